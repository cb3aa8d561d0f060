//! Entering a puzzle piece by piece. A draft is a puzzle whose counts may still be blank.

use crate::{
    grid::{Cell, Direction, Sides, Size},
    path::{Clue, InvalidPuzzle, Puzzle},
};

/// What can be put on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Part {
    /// The end A.
    Start,
    /// The end B.
    Finish,
    /// Placing a piece twice takes it away.
    Piece(Sides),
}

/// A puzzle without counts or clues, from corner to corner.
///
/// # Errors
/// If the size is out of range.
pub fn blank(size: Size) -> Result<Puzzle, InvalidPuzzle> {
    let ends = vec![
        Cell::new(0, 0),
        Cell::new(size.height.saturating_sub(1), size.width.saturating_sub(1)),
    ];
    Puzzle::new(vec![None; size.width], vec![None; size.height], ends)
}

/// `puzzle` with other `counts`: the columns', then the rows'.
///
/// # Errors
/// As [`Puzzle::new`].
pub fn count(puzzle: &Puzzle, mut counts: Vec<Option<usize>>) -> Result<Puzzle, InvalidPuzzle> {
    let size = puzzle.size();
    counts.resize(size.width + size.height, None);
    let rows = counts.split_off(size.width);
    with_clues_of(puzzle, Puzzle::new(counts, rows, puzzle.terminals().to_vec())?)
}

/// `puzzle` with `part` on `cell`.
///
/// # Errors
/// If the cell is off the board.
pub fn place(puzzle: &Puzzle, part: Part, cell: Cell) -> Result<Puzzle, InvalidPuzzle> {
    let sides = match part {
        Part::Start => return with_end(puzzle, 0, cell),
        Part::Finish => return with_end(puzzle, 1, cell),
        Part::Piece(sides) => sides,
    };
    let mut puzzle = puzzle.clone();
    if puzzle.remove_clue(cell) == Some(Clue::Piece(sides)) {
        return Ok(puzzle);
    }
    puzzle.set_clue(cell, Clue::Piece(sides))?;
    let leaves = |cell, side| puzzle.size().neighbour(cell, side).is_none();
    let gate = sides.iter().find(|&side| leaves(cell, side));
    let Some(gate) = gate.filter(|_| !puzzle.terminals().contains(&cell)) else {
        return Ok(puzzle);
    };
    // A piece that leaves the board is an end: the likelier one, unless a piece has taken that.
    let likelier = usize::from(matches!(gate, Direction::Right | Direction::Down));
    let is_taken = |end: usize| {
        let cell = puzzle.terminals()[end];
        matches!(puzzle.clue(cell), Some(Clue::Piece(it)) if it.iter().any(|it| leaves(cell, it)))
    };
    let swap = is_taken(likelier) && !is_taken(1 - likelier);
    with_end(&puzzle, likelier ^ usize::from(swap), cell)
}

/// Moves terminal number `end` to `cell`. One that was there takes its old place.
fn with_end(puzzle: &Puzzle, end: usize, cell: Cell) -> Result<Puzzle, InvalidPuzzle> {
    let mut ends = puzzle.terminals().to_vec();
    match ends.iter().position(|&other| other == cell) {
        Some(other) => ends.swap(end, other),
        None => ends[end] = cell,
    }
    let moved = Puzzle::new(puzzle.column_counts().to_vec(), puzzle.row_counts().to_vec(), ends)?;
    with_clues_of(puzzle, moved)
}

fn with_clues_of(source: &Puzzle, mut puzzle: Puzzle) -> Result<Puzzle, InvalidPuzzle> {
    source.clues().try_for_each(|(cell, clue)| puzzle.set_clue(cell, clue))?;
    Ok(puzzle)
}
