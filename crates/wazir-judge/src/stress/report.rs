//! The result of a hunt, as data.

use std::time::Duration;

use super::{
    advice::Advice,
    runner::{Crash, Ending, Excess, Run},
};
use crate::{Limits, Problem, Tokens, Wrong};

/// The result of a hunt. [`Report::blocks`] puts it into words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Whether the program is to be believed.
    pub verdict: Verdict,
    /// The test behind any verdict but [`Verdict::Passed`].
    pub finding: Option<Finding>,
    /// The most telling first. A front end may add what it learnt when compiling.
    pub advice: Vec<Advice>,
    /// What passed.
    pub tally: Tally,
    /// The limits that applied.
    pub limits: Limits,
}

/// Whether a program is to be believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No test broke it.
    Passed,
    /// Every answer was right, and only inputs that are made to be hard took it past a limit.
    SlowOnHardInputs,
    /// It failed a test that counts.
    Failed,
}

/// A test that the program did not pass.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// What went wrong.
    pub fault: Fault,
    /// The test, which [`Problem::parse`](crate::Problem::parse) reads.
    pub input: String,
    /// How many cases it has.
    pub cases: usize,
    /// The largest N among them; for knights, the largest distance.
    pub size: usize,
    /// Whether it is made to be hard, and too hard it was. Any other test has been shrunk.
    pub is_hard: bool,
    /// What the program printed.
    pub output: String,
    /// The end of its standard error.
    pub errors: String,
    /// A right output.
    pub answer: String,
    /// Whether no other output is right.
    pub has_one_answer: bool,
}

/// How a run failed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The output is wrong.
    Wrong(Wrong),
    /// The program ended with this exit status.
    Status(i32),
    /// The system ended it, and has this name for the reason.
    Crashed(Crash, String),
    /// It ran into a limit.
    Exceeded(Excess),
}

impl Fault {
    /// What is wrong with `run` on a test of `cases`.
    pub(crate) fn of<P: Problem>(
        run: &Run,
        cases: &[P::Case],
        time_limit: Duration,
    ) -> Option<Self> {
        /// How programs in each language say that memory ran out.
        const OUT_OF_MEMORY: [&str; 3] = ["bad_alloc", "MemoryError", "memory allocation of"];
        let is_out_of_memory = || {
            let errors = String::from_utf8_lossy(&run.stderr);
            OUT_OF_MEMORY.iter().any(|words| errors.contains(words))
        };
        match &run.ending {
            Ending::Success if run.cpu > time_limit => Some(Self::Exceeded(Excess::Time)),
            Ending::Success => {
                P::judge_all(cases, &mut Tokens::new(&run.stdout[..])).err().map(Self::Wrong)
            }
            Ending::Exceeded(excess) => Some(Self::Exceeded(*excess)),
            _ if is_out_of_memory() => Some(Self::Exceeded(Excess::Memory)),
            Ending::Status(status) => Some(Self::Status(*status)),
            Ending::Crashed(crash, name) => Some(Self::Crashed(*crash, name.clone())),
        }
    }

    /// Whether the program might have been right, given more time or memory.
    pub fn is_too_much_work(&self) -> bool {
        matches!(self, Self::Exceeded(Excess::Time | Excess::Waiting | Excess::Memory))
    }

    /// The verdict as judges name it, such as `wrong answer`. It is the same in every language.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Wrong(_) => "wrong answer",
            Self::Status(_) | Self::Crashed(..) => "crash",
            Self::Exceeded(Excess::Time | Excess::Waiting) => "time limit exceeded",
            Self::Exceeded(Excess::Memory) => "memory limit exceeded",
            Self::Exceeded(Excess::Output) => "output limit exceeded",
        }
    }
}

/// What the program passed during the hunt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The number of tests.
    pub tests: usize,
    /// The cases in them.
    pub cases: usize,
    /// The CPU time of the slowest.
    pub most_cpu: Duration,
    /// Whether patience ran out before the random tests did.
    pub is_cut_short: bool,
}
