//! What a caller can ask about a board, and what comes back.

use super::{board::Tally, moves::Move};
use crate::{budget::GaveUp, grid::Cell};

/// How much to find out about a board. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Detail {
    /// The fewest moves.
    Distance,
    /// One shortest list of moves.
    Moves,
    /// The number of shortest lists.
    Count,
}

/// A shortest way to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Solution {
    /// The fewest moves.
    pub distance: usize,
    /// The moves, or none with [`Detail::Distance`].
    pub moves: Vec<Move>,
    /// With [`Detail::Count`], how many lists of moves are as short. `u128::MAX` means at least that.
    pub count: Option<u128>,
}

/// A search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// The budget ran out.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
    /// Going on would have taken more memory than allowed.
    #[error("the search would outgrow its memory limit")]
    OutOfMemory,
}

/// What a board comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Answer {
    /// It reaches the goal within the most moves allowed.
    Solved(Solution),
    /// No number of moves reaches the goal.
    Unreachable(Obstacle),
    /// The most moves allowed are too few. Whether more would do is not known.
    TooFar,
}

impl Answer {
    /// The solution, if there is one within the most moves allowed.
    pub fn solution(self) -> Option<Solution> {
        if let Self::Solved(solution) = self { Some(solution) } else { None }
    }
}

/// Why no moves lead from a board to its goal. It displays as a clause about the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Obstacle {
    /// The size or the holes differ.
    #[error("it has other squares than the goal")]
    OtherSquares,
    /// Every square has a knight.
    #[error("no square is empty, so no knight can move")]
    NoEmptySquare,
    /// What the board has, and what the goal has.
    #[error("it has other numbers of knights than the goal: {0}, where the goal has {1}")]
    OtherKnights(Tally, Tally),
    /// This square is wrong, and has no jump.
    #[error("{0} is not as in the goal, and no knight can jump to it or from it")]
    CutOff(Cell),
    /// This square is wrong, and its part of the board has the wrong knights.
    #[error("the squares that a knight can reach from {0} hold other knights than in the goal")]
    UnbalancedPart(Cell),
    /// This square is wrong, and its part of the board is full.
    #[error("{0} is not as in the goal, and no square that a knight can reach from it is empty")]
    FullPart(Cell),
    /// Knights would have to change places in a passage.
    #[error("knights would have to pass each other in a place that is too narrow")]
    NarrowPlace,
    /// There is no shorter reason.
    #[error("the goal is not among the boards that it can reach")]
    Search,
}
