//! How hard a puzzle is.

use super::{Conflict, Difficulty, board::Board, rules::Solver};
use crate::path::{Puzzle, Route};

/// How far the rules get with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// They find its one route, and need this tier to do so.
    Solved(Difficulty),
    /// They run out. The puzzle may have any number of routes, or none.
    Guess,
    /// They show that it has no route.
    Impossible(Conflict),
}

/// Grades `puzzle` by the hardest rule that it needs. This never searches.
pub fn grade(puzzle: &Puzzle) -> Grade {
    let solve = |mut board| Solver::default().run(&mut board, Difficulty::Expert);
    match Board::new(puzzle).and_then(solve) {
        Ok(Some(hardest)) => Grade::Solved(hardest),
        Ok(None) => Grade::Guess,
        Err(conflict) => Grade::Impossible(conflict),
    }
}

/// The one route of `puzzle`, if the rules find it.
pub(in crate::path) fn deduce(puzzle: &Puzzle) -> Option<Route> {
    let mut board = Board::new(puzzle).ok()?;
    Solver::default().run(&mut board, Difficulty::Expert).ok()??;
    Some(board.route(puzzle))
}
