//! `stress`: hunts for an input that breaks a program, shrinks it, and explains the failure.

mod print;

use std::{ffi::OsString, fs, io::Write, path::PathBuf, time::Duration};

use clap::value_parser;
use indicatif::{ProgressBar, ProgressFinish};
use wazir_judge::stress::{Options, Report, StressError, Stressed, Verdict};

use crate::{
    failure::{Failure, Status},
    interrupt,
    language::translate,
    limit::parse_seconds,
    output,
    program::{Guardian, Program, ThreadRunner},
    save,
    seed::Seed,
};

/// Find the smallest input that breaks your program
#[derive(clap::Args)]
pub struct Stress {
    /// Your program, in C, C++, Python, Rust or Java
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,

    /// Any command that reads a test on standard input
    #[arg(last = true)]
    command: Vec<OsString>,

    /// Write the smallest failing input to FILE
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    #[command(flatten)]
    seed: Seed,

    /// Try no case with a larger N (for knights, a larger distance)
    #[arg(long, value_name = "N")]
    max_size: Option<usize>,

    /// Fail a program that is slow only on the inputs that are made to be hard
    #[arg(long, conflicts_with = "skip_hard")]
    hard: bool,

    /// Leave out the inputs that are made to be hard for the usual algorithms
    #[arg(long)]
    skip_hard: bool,

    /// The CPU time that the program may use on a test [default: the contest's, twice for Java]
    #[arg(long, value_name = "SECONDS", value_parser = parse_hours_at_most)]
    time_limit: Option<Duration>,

    /// The memory that the program may use [default: the contest's]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u64).range(8..=1 << 20))]
    memory_limit: Option<u64>,

    /// How long to run random tests, after the fixed ones
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = parse_hours_at_most)]
    patience: Duration,

    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn parse_hours_at_most(text: &str) -> Result<Duration, &'static str> {
    let duration = parse_seconds(text)?;
    if duration.as_secs() < 100_000 { Ok(duration) } else { Err("expected under 100000 seconds") }
}

impl Stress {
    pub fn run<P: Stressed>(self) -> Result<Status, Failure> {
        if let (Some(source), Some(save)) = (&self.source, &self.save)
            && fs::canonicalize(save).is_ok_and(|save| fs::canonicalize(source).ok() == Some(save))
        {
            return Err(Failure::bad_input("--save names the program, which it would overwrite"));
        }
        let report = interrupt::deferred(|| self.hunt::<P>()).map_err(Failure::bad_input)??;
        let to_save = self.save.as_ref().zip(report.finding.as_ref());
        let saved = to_save.map(|(path, finding)| save::file(path, finding.input.as_bytes()));
        let text = if self.json { print::json(&report) } else { print::text(&report) };
        let mut out = anstream::stdout().lock();
        out.write_all(text.as_bytes())?;
        out.flush()?;
        print::notes(&report).iter().for_each(output::note);
        saved.transpose()?;
        if let Some((path, _)) = to_save {
            output::note(format_args!("saved the input to {}", path.display()));
        }
        Ok(if report.verdict == Verdict::Failed { Status::No } else { Status::Done })
    }

    fn hunt<P: Stressed>(&self) -> Result<Report, Failure> {
        let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        progress.enable_steady_tick(Duration::from_millis(100));
        progress.set_message(translate("compiling"));
        let _guardian = Guardian::new();
        let program = match &self.source {
            Some(source) => Program::compile(source)?,
            None => Program::command(self.command.clone()),
        };
        let (options, advice) = (self.options(&program), program.advice.clone());
        let runner = ThreadRunner::new(program, &progress);
        let mut report = match futures_executor::block_on(P::stress(&runner, &options)) {
            Ok(report) => report,
            Err(StressError::Runner(failure)) => return Err(failure),
            Err(StressError::NoTests) => {
                return Err(Failure::bad_input("no test was run; raise --max-size"));
            }
        };
        report.advice.extend(advice);
        Ok(report)
    }

    fn options(&self, program: &Program) -> Options {
        let mut options = Options::default();
        options.seed = self.seed.seed;
        options.max_size = self.max_size;
        options.skips_hard = self.skip_hard;
        options.requires_hard = self.hard;
        options.time_limit = self.time_limit;
        options.memory_limit = self.memory_limit;
        options.patience = self.patience;
        options.source.clone_from(&program.text);
        options
    }
}
