//! `stress`: hunts for an input that breaks a program, shrinks it, and explains the failure.

#[cfg(unix)]
mod unix;

use std::{ffi::OsString, path::PathBuf, time::Duration};

use clap::value_parser;
use wazir::grid::Size;

use super::{chance::Seed, problem::Problem};
use crate::limit::parse_seconds;

/// What `stress` needs to know about a puzzle.
pub trait Stressed: Problem {
    /// What the size of a case is called.
    const SIZE: &str;
    /// Whether a legal case has only one right answer.
    const HAS_ONE_ANSWER: bool;
    /// Advice for a program that is right but too slow.
    const SPEED_ADVICE: &str;

    fn weight(case: &Self::Case) -> Weight;

    /// How many lines the answer has, and how many numbers on each.
    fn answer_shape(case: &Self::Case) -> Size;

    /// Legal tests, the most telling first. Cases above `max_size` will be dropped.
    fn stages(seed: u64, max_size: usize) -> Vec<Stage<Self::Case>>;

    /// Lighter legal cases that resemble `case`, the lightest first.
    fn reductions(case: &Self::Case) -> impl Iterator<Item = Self::Case> + Send;

    /// Cases whose answers tell the known mistakes apart.
    fn probes() -> Vec<Self::Case>;

    /// The known mistake that explains a wrong answer and fits the answers to the probes.
    fn mistake(
        wrong: &Observation<Self::Case>,
        probes: &[Observation<Self::Case>],
    ) -> Option<String>;
}

/// Orders cases from small to large.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    pub size: usize,
    /// Orders the cases of one size.
    pub detail: usize,
}

/// A case, and the numbers that the program printed for it.
pub struct Observation<Case> {
    pub case: Case,
    pub numbers: Vec<i64>,
}

/// Tests of one kind. They are made when they are needed, since a failure ends the hunt.
pub struct Stage<Case> {
    pub kind: Kind,
    pub tests: Box<dyn Iterator<Item = Vec<Case>> + Send>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Small,
    Edge,
    Random,
    Hard,
}

impl Kind {
    pub fn of<Case>(self, tests: impl Iterator<Item = Vec<Case>> + Send + 'static) -> Stage<Case> {
        Stage { kind: self, tests: Box::new(tests) }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Small => "small inputs",
            Self::Edge => "edge cases",
            Self::Random => "random inputs",
            Self::Hard => "hard inputs",
        }
    }
}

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
    pub fn run<P: Stressed>(self) -> Result<crate::failure::Status, crate::failure::Failure> {
        Err(crate::failure::Failure::bad_input(format_args!(
            "`{} stress` is unsupported here: it needs Linux or macOS, or WSL on Windows",
            P::NAME
        )))
    }
}
