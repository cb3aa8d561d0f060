//! What a front end must do: run the program, and tell the time.

use std::time::Duration;

use super::advice::Advice;
use crate::Limits;

/// A way to run the program under test.
pub trait Runner {
    /// Why a program could not be run at all, which ends the hunt.
    type Error;

    /// Runs the program once, and stops it at the limits.
    ///
    /// Up to [`Self::runs_at_once`] of these futures are under way together. If that is more than
    /// one, a future may be dropped before it is ready, and should then end its program.
    fn run(&self, job: Job) -> impl Future<Output = Result<Run, Self::Error>>;

    /// The time since any fixed moment. It serves only to end the random tests.
    fn elapsed(&self) -> Duration;

    /// How many runs may overlap. No verdict depends on it.
    fn runs_at_once(&self) -> usize {
        1
    }

    /// How many times the problem's own time limit judges give a program in this language.
    fn time_factor(&self) -> u32 {
        1
    }

    /// Runs a build with sanitizers on `input`, and gives [`Advice::UndefinedBehaviour`] if they
    /// find some.
    fn sanitize(&self, _input: &str) -> impl Future<Output = Option<Advice>> {
        async { None }
    }

    /// Hears of each run before it starts, for a sign of life.
    fn progress(&self, _phase: Phase) {}
}

/// What the runs are for at the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// The fixed tests.
    Core,
    /// The inputs that are made to be slow.
    Hard,
    /// The random tests, for as long as there is patience.
    Extra,
    /// The search for a smaller failing input.
    Shrinking,
    /// The search for the mistake.
    Probing,
}

/// One run to be made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Job {
    /// Standard input.
    pub input: String,
    /// The time and memory at which to stop the program.
    pub limits: Limits,
    /// The bytes of standard output beyond which to stop it.
    pub max_output: usize,
}

impl Job {
    /// A run on `input`.
    pub fn new(input: impl Into<String>, limits: Limits, max_output: usize) -> Self {
        Self { input: input.into(), limits, max_output }
    }
}

/// What a program did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// Its standard error, or the end of that.
    pub stderr: Vec<u8>,
    /// The CPU time that it used.
    pub cpu: Duration,
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// By itself, with exit status 0.
    #[default]
    Success,
    /// By itself, with another status.
    Status(i32),
    /// By a signal, trap or exception of the system, which has this name there.
    Crashed(Crash, String),
    /// At a limit.
    Exceeded(Excess),
}

/// What the system objected to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Crash {
    /// An address outside the program's memory or stack.
    BadAddress,
    /// A division by zero.
    Arithmetic,
    /// The program's runtime gave up.
    Abort,
    /// An instruction that was never meant to be reached.
    Unreachable,
    /// Something from outside.
    Other,
}

/// The limit that a program ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Excess {
    /// It worked for too long.
    Time,
    /// It neither ended nor worked, for twice the time limit.
    Waiting,
    /// It held too much memory.
    Memory,
    /// It printed too much.
    Output,
}
