//! How hard a puzzle is.

use super::{
    Conflict, Difficulty,
    board::{Board, Outcome},
    rules::Solver,
};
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
    match work_through(puzzle) {
        Ok(Some((hardest, _))) => Grade::Solved(hardest),
        Ok(None) => Grade::Guess,
        Err(conflict) => Grade::Impossible(conflict),
    }
}

/// The one route of `puzzle` or the proof that it has none, unless the rules run out.
pub(in crate::path) fn deduce(puzzle: &Puzzle) -> Result<Option<Route>, Conflict> {
    Ok(work_through(puzzle)?.map(|(_, board)| board.route(puzzle)))
}

/// The hardest tier needed and the finished board, unless the rules run out.
fn work_through(puzzle: &Puzzle) -> Outcome<Option<(Difficulty, Board)>> {
    let mut board = Board::new(puzzle)?;
    let hardest = Solver::default().run(&mut board, Difficulty::Expert)?;
    Ok(hardest.map(|hardest| (hardest, board)))
}
