//! Judges a route by the rules alone, without the solver.

use super::{Clue, InvalidPuzzle, Puzzle, Route, puzzle::is_board};
use crate::grid::{Cell, Line, Sides, Size};

/// The first thing wrong with a route. Steps count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
#[non_exhaustive]
pub enum Fault {
    #[error("no route lies on {}", InvalidPuzzle::Size(*.0))]
    Board(Size),
    #[error("the route has no cells")]
    NoCells,
    #[error("step {step} is cell {index}, which is off the board")]
    OffBoard { step: usize, index: usize },
    #[error("the route starts at {0}, which is not its start")]
    WrongStart(Cell),
    #[error("step {step} jumps from {from} to {to}, which are not neighbours")]
    Jump { step: usize, from: Cell, to: Cell },
    #[error("step {step} visits {cell} a second time")]
    Revisited { step: usize, cell: Cell },
    #[error("step {step} enters {cell}, which must stay empty")]
    Forbidden { step: usize, cell: Cell },
    #[error(
        "step {step}, at {cell}, is one cell too many for {line}, which has a count of {count}"
    )]
    Overfull { step: usize, cell: Cell, line: Line, count: usize },
    #[error("the route ends at {0}, which is not its end")]
    WrongEnd(Cell),
    #[error("the route visits {visited} of the {count} cells that {line} needs")]
    Underfull { line: Line, visited: usize, count: usize },
    #[error("the route misses {0}, which it must visit")]
    Missed(Cell),
    #[error("the route does not follow the piece at {0}")]
    WrongPiece(Cell),
}

/// Accepts any right answer: the route's cells, numbered row by row from 0, from its start.
///
/// # Errors
/// With the first fault along the route.
pub fn check(puzzle: &Puzzle, indices: &[usize]) -> Result<Route, Fault> {
    let route = walk(puzzle, indices)?;
    let (size, links) = (puzzle.size(), route.links());
    for (cell, clue) in puzzle.clues().filter(|(_, clue)| clue.is_used()) {
        let linked = links[size.index(cell)];
        if linked == Sides::NONE && route.cells()[0] != cell {
            return Err(Fault::Missed(cell));
        }
        if let Clue::Piece(sides) = clue {
            let inward = sides.iter().filter(|&side| size.neighbour(cell, side).is_some());
            if linked != inward.collect() {
                return Err(Fault::WrongPiece(cell));
            }
        }
    }
    Ok(route)
}

impl Route {
    /// The route through the cells with these numbers, counting row by row from 0.
    ///
    /// # Errors
    /// If no puzzle has this size, or the cells are not all different and each a step from the last.
    pub fn from_indices(size: Size, indices: &[usize]) -> Result<Self, Fault> {
        if !is_board(size) {
            return Err(Fault::Board(size));
        }
        // The walk itself reports an end that is missing or off the board.
        let end = |index: Option<&usize>| size.cell(index.map_or(0, |index| index % size.area()));
        let ends = vec![end(indices.first()), end(indices.last())];
        let blank = Puzzle::new(vec![None; size.width], vec![None; size.height], ends);
        walk(&blank.map_err(|_| Fault::Board(size))?, indices)
    }
}

/// Follows the route, checking its steps, its ends and the counts.
fn walk(puzzle: &Puzzle, indices: &[usize]) -> Result<Route, Fault> {
    let (size, terminals) = (puzzle.size(), puzzle.terminals());
    let mut visits = vec![0; size.width + size.height];
    let mut seen = vec![false; size.area()];
    let mut cells: Vec<Cell> = Vec::new();
    let mut possible_ends: &[Cell] = &[];
    for (step, &index) in (1..).zip(indices) {
        let seen = seen.get_mut(index).ok_or(Fault::OffBoard { step, index })?;
        let cell = size.cell(index);
        if let Some(&from) = cells.last() {
            from.direction_to(cell).ok_or(Fault::Jump { step, from, to: cell })?;
        } else {
            let listed = terminals[..terminals.len() - 1].iter().position(|&end| end == cell);
            possible_ends = &terminals[listed.ok_or(Fault::WrongStart(cell))? + 1..];
        }
        if std::mem::replace(seen, true) {
            return Err(Fault::Revisited { step, cell });
        }
        if puzzle.clue(cell).is_some_and(|clue| !clue.is_used()) {
            return Err(Fault::Forbidden { step, cell });
        }
        for line in [Line::Column(cell.column), Line::Row(cell.row)] {
            let visited = &mut visits[size.line_index(line)];
            *visited += 1;
            if let Some(count) = puzzle.count(line).filter(|&count| *visited > count) {
                return Err(Fault::Overfull { step, cell, line, count });
            }
        }
        cells.push(cell);
    }
    let &last = cells.last().ok_or(Fault::NoCells)?;
    if !possible_ends.contains(&last) {
        return Err(Fault::WrongEnd(last));
    }
    for (line, visited) in size.lines().zip(visits) {
        if let Some(count) = puzzle.count(line).filter(|&count| visited < count) {
            return Err(Fault::Underfull { line, visited, count });
        }
    }
    Ok(Route::new(size, cells))
}
