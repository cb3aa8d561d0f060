//! What a caller can ask about a board, and what comes back.

use super::moves::Move;
use crate::budget::GaveUp;

/// How much to find out about a board. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
pub enum Stopped {
    /// The budget ran out.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
    /// Going on would have taken more memory than allowed.
    #[error("the search would outgrow its memory limit")]
    OutOfMemory,
}

/// What a board comes to: `Ok(None)` if the goal is out of reach, or beyond the most moves allowed.
pub type Outcome = Result<Option<Solution>, Stopped>;
