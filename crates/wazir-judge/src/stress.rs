//! The hunt for an input that breaks a program.

#![allow(missing_docs)]

use wazir::grid::Size;

use crate::Problem;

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

    pub fn name(self) -> &'static str {
        match self {
            Self::Small => "small inputs",
            Self::Edge => "edge cases",
            Self::Random => "random inputs",
            Self::Hard => "hard inputs",
        }
    }
}
