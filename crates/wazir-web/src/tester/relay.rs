//! A runner that passes each job to the page, and waits to hear how it went.

use std::{
    cell::Cell,
    convert::Infallible,
    future::poll_fn,
    task::{Poll, Waker},
    time::Duration,
};

use serde::Deserialize;
use serde_json::{Value, json};
use wazir_judge::{
    Language, Limits,
    stress::{Advice, Crash, Ending, Excess, Job, Phase, Run, Runner},
};

const SANITIZED_LIMITS: Limits = Limits::new(2, 1024);
const MAX_SANITIZED_OUTPUT: usize = 16 << 20;

/// The page's account of a run.
#[derive(Deserialize)]
pub struct Ran {
    ending: End,
    stdout: String,
    stderr: String,
    milliseconds: f64,
    /// What a sanitized build found, and where.
    sanitizer: Option<(String, String)>,
    /// The page's clock, in milliseconds.
    now: f64,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum End {
    Status(i32),
    BadAddress,
    Arithmetic,
    Abort,
    Unreachable,
    Time,
    Memory,
    Output,
}

impl From<End> for Ending {
    /// A trap goes by the name of the signal that a judge would show.
    fn from(end: End) -> Self {
        match end {
            End::Status(0) => Self::Success,
            End::Status(status) => Self::Status(status),
            End::BadAddress => Self::Crashed(Crash::BadAddress, "SIGSEGV".into()),
            End::Arithmetic => Self::Crashed(Crash::Arithmetic, "SIGFPE".into()),
            End::Abort => Self::Crashed(Crash::Abort, "SIGABRT".into()),
            End::Unreachable => Self::Crashed(Crash::Unreachable, "SIGILL".into()),
            End::Time => Self::Exceeded(Excess::Time),
            End::Memory => Self::Exceeded(Excess::Memory),
            End::Output => Self::Exceeded(Excess::Output),
        }
    }
}

pub struct Relay {
    time_factor: u32,
    language: Language,
    phase: Cell<Phase>,
    wish: Cell<Value>,
    ran: Cell<Option<Ran>>,
    waker: Cell<Option<Waker>>,
    now: Cell<Duration>,
}

impl Relay {
    pub fn new(time_factor: u32, language: Language) -> Self {
        let (wish, ran, waker, now) = Default::default();
        Self { time_factor, language, phase: Cell::new(Phase::Core), wish, ran, waker, now }
    }

    /// The run that the hunt waits for.
    pub fn wish(&self) -> Value {
        self.wish.take()
    }

    pub fn take_in(&self, ran: Ran) {
        self.now.set(duration(ran.now));
        self.ran.set(Some(ran));
        if let Some(waker) = self.waker.take() {
            waker.wake();
        }
    }

    async fn ask(&self, job: Job, is_sanitized: bool) -> Ran {
        self.wish.set(json!({
            "phase": self.language.translate(&self.phase.get().to_string()),
            "isSanitized": is_sanitized,
            "job": {
                "input": job.input,
                "milliseconds": job.limits.time.as_millis(),
                "mebibytes": job.limits.mebibytes,
                "maxOutput": job.max_output,
            },
        }));
        let arrival = poll_fn(|context| {
            self.waker.set(Some(context.waker().clone()));
            self.ran.take().map_or(Poll::Pending, Poll::Ready)
        });
        arrival.await
    }
}

fn duration(milliseconds: f64) -> Duration {
    Duration::from_micros((milliseconds * 1000.0) as u64)
}

impl Runner for Relay {
    type Error = Infallible;

    async fn run(&self, job: Job) -> Result<Run, Infallible> {
        let Ran { ending, stdout, stderr, milliseconds, .. } = self.ask(job, false).await;
        let (stdout, stderr, cpu) = (stdout.into(), stderr.into(), duration(milliseconds));
        Ok(Run { ending: ending.into(), stdout, stderr, cpu })
    }

    async fn sanitize(&self, input: &str) -> Option<Advice> {
        let job = Job::new(input, SANITIZED_LIMITS, MAX_SANITIZED_OUTPUT);
        let (what, place) = self.ask(job, true).await.sanitizer?;
        Some(Advice::UndefinedBehaviour { what, place: Some(place) })
    }

    fn elapsed(&self) -> Duration {
        self.now.get()
    }

    fn time_factor(&self) -> u32 {
        self.time_factor
    }

    fn progress(&self, phase: Phase) {
        self.phase.set(phase);
    }
}
