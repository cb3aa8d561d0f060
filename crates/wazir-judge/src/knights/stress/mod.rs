//! The tests of `knights stress`, and the mistakes that it knows.

mod dialect;
mod mistakes;
mod model;
mod stages;
mod waste;

use std::iter;

use wazir::{
    grid::Size,
    knights::{Board, CONTEST_DIAMETER},
};

pub use self::dialect::AnyDialect;
use self::dialect::Dialect;
use super::boards::{self, Boards, distance, misplaced};
use crate::stress::{Advice, Observation, Prober, Slowness, Stage, Strategy, Weight};

impl<D: Dialect> Strategy for D {
    const HAS_ONE_ANSWER: bool = true;
    const LARGEST_SIZE: usize = CONTEST_DIAMETER;

    fn weight(board: &Board) -> Weight {
        Weight { size: distance(board), detail: misplaced(board) }
    }

    fn answer_shape(_: &Board) -> Size {
        Size::square(1)
    }

    fn stages(seed: u64, max_size: Option<usize>) -> Vec<Stage<Board>> {
        stages::all::<D>(seed, max_size)
    }

    /// The boards along a shortest way to the goal, and then each board one move nearer.
    fn reductions(board: &Board) -> impl Iterator<Item = Board> {
        let nearer = |board: Board| {
            boards::neighbours(board).filter(move |next| distance(next) < distance(&board))
        };
        let way: Vec<Board> =
            iter::successors(Some(*board), |&board| nearer(board).next()).collect();
        way.into_iter().skip(1).rev().chain(nearer(*board))
    }

    fn probes() -> Vec<Board> {
        [boards::all_within(1), Boards::new(0, 0).at_each(2..=D::LIMIT + 3)].concat()
    }

    fn numbers(output: &str) -> Vec<i64> {
        D::moves(output)
    }

    async fn mistakes(seen: &[Observation<Board>], prober: &impl Prober) -> Vec<Advice> {
        mistakes::find::<D>(seen, prober).await
    }

    async fn waste(slowness: Slowness, prober: &impl Prober) -> Option<Advice> {
        waste::find::<D>(slowness, prober).await
    }
}
