//! The tests of `path stress`, and the mistakes that it knows.

mod flaws;
mod mistakes;
mod model;
mod reductions;
mod stages;

use wazir::{grid::Size, path::Puzzle};

use super::{
    cases,
    problem::{MAX_SIDE, Path},
};
use crate::{
    Problem,
    stress::{Advice, Observation, Prober, Slowness, Stage, Strategy, Weight},
};

impl Strategy for Path {
    const HAS_ONE_ANSWER: bool = true;
    const LARGEST_SIZE: usize = stages::LANQIAO_SIDE;
    const LUOGU_SIZE: usize = stages::LUOGU_SIDE;

    fn weight(puzzle: &Puzzle) -> Weight {
        Weight { size: puzzle.size().width, detail: cases::length(puzzle) }
    }

    fn answer_shape(puzzle: &Puzzle) -> Size {
        Size::new(cases::length(puzzle), 1)
    }

    fn stages(seed: u64, max_size: Option<usize>) -> Vec<Stage<Puzzle>> {
        stages::all(seed, max_size)
    }

    fn reductions(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
        reductions::reductions(puzzle)
    }

    fn probes() -> Vec<Puzzle> {
        stages::small().collect()
    }

    async fn mistakes(seen: &[Observation<Puzzle>], prober: &impl Prober) -> Vec<Advice> {
        mistakes::find(seen, prober).await
    }

    /// Each cut has a case that is no work at all with it, and too much without it in one of two
    /// mirror images, whichever way the search turns first.
    async fn waste(slowness: Slowness, prober: &impl Prober) -> Option<Advice> {
        /// On a smaller board even a search without cuts is quick.
        const LEAST_SLOW_SIDE: usize = 5;
        let (case, advice) = match slowness {
            Slowness { size: ..LEAST_SLOW_SIDE, .. } => return None,
            Slowness { is_hard: true, .. } => (cases::serpent(MAX_SIDE)?, Advice::NoWallCut),
            _ => (cases::plain_shapes(stages::LUOGU_SIDE).next()?, Advice::NoCountCut),
        };
        for case in [cases::transposed(&case), case] {
            if prober.is_slow_on(Self::input(&[case])).await {
                return Some(advice);
            }
        }
        None
    }
}
