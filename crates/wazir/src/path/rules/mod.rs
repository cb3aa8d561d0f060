//! The rules that people solve by: constraint propagation in four tiers, with no search.
//!
//! The solver tries them first, the generator steers by them, and [`reason`](super::reason) puts
//! their steps before a player.

mod board;
mod deducer;
mod easy;
mod fit;
mod incremental;
mod last;
mod moves;
mod parity;
mod reach;
mod rule;
mod score;
mod step;
mod walls;
pub mod words;

pub use board::{OrConflict, PartialBoard, directions};
pub use deducer::{Deducer, Grade, apply_to_new_counts, is_solved};
pub use rule::{Difficulty, ParseDifficultyError, Rule};
pub use score::score;
pub use step::{Conflict, Mark, Move, Step};

use super::{Puzzle, Route};
use crate::budget::{Budget, GaveUp};

/// What the rules make of a puzzle.
pub enum Deduction {
    /// Its one route, and the hardest tier needed.
    Solved(Route, Difficulty),
    /// They run out.
    Stuck,
    /// It has no route.
    Refuted(Conflict),
}

/// Applies all the rules to `puzzle`.
pub fn deduce(puzzle: &Puzzle, budget: &mut Budget) -> Result<Deduction, GaveUp> {
    let mut board = match PartialBoard::new(puzzle) {
        Ok(board) => board,
        Err(conflict) => return Ok(Deduction::Refuted(conflict)),
    };
    Ok(match Deducer::following(&mut board).run(&mut board, Difficulty::Expert, budget)? {
        Grade::Solved(hardest) => Deduction::Solved(board.route(puzzle), hardest),
        Grade::Guess => Deduction::Stuck,
        Grade::Impossible(conflict) => Deduction::Refuted(conflict),
    })
}
