//! The time limit of a case, and the sign of life while it runs.

use std::{
    ops::ControlFlow,
    sync::LazyLock,
    time::{Duration, Instant},
};

use indicatif::{MultiProgress, ProgressBar, ProgressFinish};
use wazir::budget::Budget;

use crate::language::translate;

/// Work that ends sooner needs no sign of life.
const QUIET_PERIOD: Duration = Duration::from_millis(500);

/// Draws only on a terminal.
static SPINNERS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// The option that limits each case's time.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct TimeLimit {
    /// Give up on a case after this long [default: never]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
}

impl TimeLimit {
    /// The budget for case number `case`, from 0. Its time starts now.
    pub fn budget(self, case: usize) -> Budget<'static> {
        let start = Instant::now();
        let mut spinner = None;
        Budget::watched(move |_| {
            let elapsed = start.elapsed();
            if elapsed > QUIET_PERIOD {
                let new = || {
                    SPINNERS.add(ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear))
                };
                let message = format!("case {}: searching for {} s", case + 1, elapsed.as_secs());
                let spinner = spinner.get_or_insert_with(new);
                spinner.set_message(translate(&message).into_owned());
                spinner.set_position(elapsed.as_secs());
            }
            match self.time_limit {
                Some(limit) if elapsed >= limit => ControlFlow::Break(()),
                _ => ControlFlow::Continue(()),
            }
        })
    }
}

/// Clears the spinners while `print` writes to the terminal.
pub fn without_spinners<T>(print: impl FnOnce() -> T) -> T {
    SPINNERS.suspend(print)
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0);
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds above 0, such as 2 or 0.5")
}
