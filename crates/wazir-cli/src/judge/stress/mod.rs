//! `stress`: hunts for an input that breaks a program, shrinks it, and explains the failure.

#[cfg(unix)]
mod unix;

use std::{ffi::OsString, path::PathBuf, time::Duration};

use clap::value_parser;

use crate::{limit::parse_seconds, seed::Seed};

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

    /// Leave out the inputs that are made to be slow for the usual algorithms
    #[arg(long)]
    skip_hard: bool,

    /// The CPU time that the program may use on a test [default: the contest's]
    #[arg(long, value_name = "SECONDS", value_parser = parse_hours_at_most)]
    time_limit: Option<Duration>,

    /// The memory that the program may use [default: the contest's]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u64).range(8..=1 << 20))]
    memory_limit: Option<u64>,

    /// Stop hunting after this long, even if tests are left
    #[arg(long, value_name = "SECONDS", default_value = "6", value_parser = parse_hours_at_most)]
    patience: Duration,

    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn parse_hours_at_most(text: &str) -> Result<Duration, &'static str> {
    let duration = parse_seconds(text)?;
    if duration.as_secs() < 100_000 { Ok(duration) } else { Err("expected under 100000 seconds") }
}

#[cfg(not(unix))]
impl Stress {
    pub fn run<P: wazir_judge::stress::Stressed>(
        self,
    ) -> Result<crate::failure::Status, crate::failure::Failure> {
        Err(crate::failure::Failure::bad_input(format_args!(
            "`{} stress` is unsupported here: it needs Linux or macOS, or WSL on Windows",
            P::NAME
        )))
    }
}
