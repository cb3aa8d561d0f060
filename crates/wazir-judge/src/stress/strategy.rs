//! What the hunt needs to know about a problem.

use std::{rc::Rc, time::Duration};

use wazir::grid::Size;

use super::{
    advice::Advice,
    runner::{Ending, Run},
};
use crate::Problem;

/// A problem's tests, and the mistakes that it knows.
pub(crate) trait Strategy: Problem + Sized {
    /// Whether a legal case has only one right answer. If so, a judge compares line by line and
    /// overlooks spaces at their ends.
    const HAS_ONE_ANSWER: bool;
    /// The largest size that any judge asks for.
    const LARGEST_SIZE: usize;
    /// The largest size on Luogu, if it is less.
    const LUOGU_SIZE: usize = Self::LARGEST_SIZE;

    fn weight(case: &Self::Case) -> Weight;

    /// How many lines the answer has, and how many words on each.
    fn answer_shape(case: &Self::Case) -> Size;

    /// The tests in the order to run them. Cases above `max_size` will be dropped.
    fn stages(seed: u64, max_size: Option<usize>) -> Vec<Stage<Self::Case>>;

    /// Lighter legal cases that resemble `case`, the lightest first.
    fn reductions(case: &Self::Case) -> impl Iterator<Item = Self::Case>;

    /// Cases whose answers tell the known mistakes apart, the quickest first.
    fn probes() -> Vec<Self::Case>;

    /// The numbers that an output for one case means.
    fn numbers(output: &str) -> Vec<i64> {
        integers(output)
    }

    /// The known mistakes that `seen` bears out: the answers to the probes and to the failed case,
    /// as far as the program gave any.
    async fn mistakes(seen: &[Observation<Self::Case>], prober: &impl Prober) -> Vec<Advice>;

    /// Why a program with right answers does too much work, if probes show it.
    async fn waste(slowness: Slowness, prober: &impl Prober) -> Option<Advice>;
}

/// Runs the program on any input, legal or not.
pub(crate) trait Prober {
    fn time_limit(&self) -> Duration;

    /// `None` if the program could not be run.
    async fn probe(&self, input: String, time: Duration) -> Option<Rc<Run>>;

    /// What the program prints, if it ends by itself.
    async fn output(&self, input: String) -> Option<String> {
        let run = self.probe(input, self.time_limit()).await?;
        (run.ending == Ending::Success).then(|| String::from_utf8_lossy(&run.stdout).into_owned())
    }

    /// The CPU time that the program takes, which counts as all of `time` if it is stopped.
    async fn cost(&self, input: String, time: Duration) -> Option<Duration> {
        let run = self.probe(input, time).await?;
        match run.ending {
            Ending::Success => Some(run.cpu.min(time)),
            Ending::Exceeded(_) => Some(time),
            _ => None,
        }
    }

    /// Whether the program runs into a limit.
    async fn is_slow_on(&self, input: String) -> bool {
        self.cost(input, self.time_limit()).await == Some(self.time_limit())
    }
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

/// The smallest test found on which a program does too much work.
#[derive(Clone, Copy)]
pub struct Slowness {
    pub size: usize,
    pub cases: usize,
    pub is_hard: bool,
}

/// Tests of rising difficulty. They are made when they are needed, since a failure ends the hunt.
pub struct Stage<Case> {
    pub kind: StageKind,
    pub tests: Box<dyn Iterator<Item = Vec<Case>>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StageKind {
    /// The usual algorithm passes these with time to spare, in any language.
    Core,
    /// These are made to be slow for it.
    Hard,
    /// More like the core, for as long as there is patience.
    Extra,
}

impl StageKind {
    pub fn of<Case>(self, tests: impl IntoIterator<Item = Vec<Case>> + 'static) -> Stage<Case> {
        Stage { kind: self, tests: Box::new(tests.into_iter()) }
    }
}

/// The whole numbers in `text`, whatever stands between them.
pub fn integers(text: &str) -> Vec<i64> {
    let words = text.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
    words.filter_map(|word| word.parse().ok()).collect()
}
