//! Replays a list of moves on a plain grid, with a rule for jumps of its own.
//!
//! All that it shares with the solvers is how a [`Board`] stores its squares, through `Board::get`.

use super::{board::Board, moves::Move, position::Square};
use crate::grid::Cell;

/// Why a list of moves is no solution. Moves are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The move starts or ends on a hole or off the board.
    #[error("move {0} uses {1}, which is no square of the board")]
    NoSquare(usize, Cell),
    /// The move has another shape than a knight's.
    #[error("move {0}, {1}, is no knight's jump")]
    NoJump(usize, Move),
    /// The move starts on an empty square.
    #[error("move {0} starts on {1}, which is empty")]
    NoKnight(usize, Cell),
    /// The move ends on a knight.
    #[error("move {0} ends on {1}, which is taken")]
    Taken(usize, Cell),
    /// The moves are legal, but end elsewhere than at the goal.
    #[error("after the last move, {0} is not as in the goal")]
    NotTheGoal(Cell),
}

/// Checks that `moves` are legal and lead from `start` to `goal`, not that they are the fewest.
///
/// # Errors
/// The first fault.
pub fn check(start: &Board, moves: &[Move], goal: &Board) -> Result<(), Fault> {
    let size = start.size();
    let mut grid: Vec<Option<Square>> = size.cells().map(|cell| start.get(cell)).collect();
    let look =
        |grid: &[Option<Square>], cell| size.contains(cell).then(|| grid[size.index(cell)])?;
    for (number, &Move { from, to }) in (1..).zip(moves) {
        let jumper = look(&grid, from).ok_or(Fault::NoSquare(number, from))?;
        let target = look(&grid, to).ok_or(Fault::NoSquare(number, to))?;
        if from.row.abs_diff(to.row) * from.column.abs_diff(to.column) != 2 {
            return Err(Fault::NoJump(number, Move { from, to }));
        }
        if jumper == Square::Empty {
            return Err(Fault::NoKnight(number, from));
        }
        if target != Square::Empty {
            return Err(Fault::Taken(number, to));
        }
        grid.swap(size.index(from), size.index(to));
    }
    let mut cells = size.cells().chain(goal.size().cells());
    let difference = cells.find(|&cell| look(&grid, cell) != goal.get(cell));
    difference.map_or(Ok(()), |cell| Err(Fault::NotTheGoal(cell)))
}
