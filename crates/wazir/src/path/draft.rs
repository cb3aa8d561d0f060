//! Entering a puzzle piece by piece, as from a newspaper.

use super::{Clue, InvalidPuzzle, Puzzle};
use crate::grid::{Cell, Direction, Sides, Size};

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
    /// Takes away any clue.
    Nothing,
}

/// A puzzle that is being entered.
///
/// A piece that runs off the board is an end for as long as it lies there. So a draft keeps the
/// ends as they were placed, and works out the real ones from the pieces.
///
/// ```
/// use wazir::{grid::{Cell, Direction::{Left, Right}, Size}, path::{Draft, Part}};
///
/// let mut draft = Draft::blank(Size::square(4))?;
/// let (piece, cell) = (Part::Piece([Left, Right].into_iter().collect()), Cell::new(2, 0));
/// draft.place(piece, cell)?;
/// assert_eq!(draft.puzzle()?.terminals()[0], cell);
/// draft.place(piece, cell)?;
/// assert_eq!(draft.puzzle()?.terminals()[0], Cell::new(0, 0));
/// # Ok::<(), wazir::path::InvalidPuzzle>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft(Puzzle);

impl From<Puzzle> for Draft {
    fn from(puzzle: Puzzle) -> Self {
        Self(puzzle)
    }
}

impl Draft {
    /// No counts and no clues, from corner to corner.
    ///
    /// # Errors
    /// If the size is out of range.
    pub fn blank(size: Size) -> Result<Self, InvalidPuzzle> {
        if !super::puzzle::is_board(size) {
            return Err(InvalidPuzzle::Size(size));
        }
        Puzzle::new(vec![None; size.width], vec![None; size.height], corners(size).into()).map(Self)
    }

    /// The draft with its ends as they were placed. This is the form to save, and to make a draft of.
    pub fn as_entered(&self) -> &Puzzle {
        &self.0
    }

    /// The puzzle that it stands for.
    ///
    /// # Errors
    /// As [`Puzzle::new`].
    pub fn puzzle(&self) -> Result<Puzzle, InvalidPuzzle> {
        let puzzle = &self.0;
        rebuilt(puzzle, puzzle.column_counts().into(), puzzle.row_counts().into(), self.ends())
    }

    /// Replaces the counts: the columns', then the rows'. Those that are missing are blank.
    ///
    /// # Errors
    /// As [`Puzzle::new`].
    pub fn set_counts(&mut self, counts: &[Option<usize>]) -> Result<(), InvalidPuzzle> {
        let size = self.0.size();
        let mut columns = padded(counts, size.width + size.height);
        let rows = columns.split_off(size.width);
        self.0 = rebuilt(&self.0, columns, rows, self.0.terminals().into())?;
        Ok(())
    }

    /// Adds or drops columns on the right and rows at the bottom. B stays in its corner.
    ///
    /// # Errors
    /// If the size is out of range.
    pub fn resize(&mut self, size: Size) -> Result<(), InvalidPuzzle> {
        let (old, last) = (&self.0, Self::blank(size)?.0.terminals()[1]);
        let moved = |&end: &Cell| match end {
            _ if end == corners(old.size())[1] && old.clue(end).is_none() => last,
            Cell { row, column } => Cell::new(row.min(last.row), column.min(last.column)),
        };
        let ends = old.terminals().iter().map(moved).collect();
        let columns = padded(old.column_counts(), size.width);
        self.0 = rebuilt(old, columns, padded(old.row_counts(), size.height), ends)?;
        Ok(())
    }

    /// Puts `part` on `cell`.
    ///
    /// # Errors
    /// If the cell is off the board, or a piece does not have one or two sides.
    pub fn place(&mut self, part: Part, cell: Cell) -> Result<(), InvalidPuzzle> {
        match part {
            Part::Start => self.move_end(0, cell),
            Part::Finish => self.move_end(1, cell),
            Part::Piece(sides) if self.0.clue(cell) != Some(Clue::Piece(sides)) => {
                self.0.set_clue(cell, Clue::Piece(sides))
            }
            Part::Piece(_) | Part::Nothing => {
                self.0.remove_clue(cell);
                Ok(())
            }
        }
    }

    /// Moves terminal number `end` to `cell`. One that was there takes its old place.
    fn move_end(&mut self, end: usize, cell: Cell) -> Result<(), InvalidPuzzle> {
        let puzzle = &self.0;
        let mut ends = puzzle.terminals().to_vec();
        match ends.iter().position(|&other| other == cell) {
            Some(other) => ends.swap(end, other),
            None => ends[end] = cell,
        }
        self.0 = rebuilt(puzzle, puzzle.column_counts().into(), puzzle.row_counts().into(), ends)?;
        Ok(())
    }

    /// The side by which the piece on `cell` runs off the board.
    fn exit(&self, cell: Cell) -> Option<Direction> {
        let Clue::Piece(sides) = self.0.clue(cell)? else { return None };
        sides.iter().find(|&side| self.0.size().neighbour(cell, side).is_none())
    }

    /// Each piece that runs off the board takes an end that no other piece has: one that was never
    /// moved from its corner if it can, and then A on the left or the top and B elsewhere.
    fn ends(&self) -> Vec<Cell> {
        let mut ends = self.0.terminals().to_vec();
        let corners = corners(self.0.size());
        let exits = self.0.clues().filter_map(|(cell, _)| Some((cell, self.exit(cell)?)));
        for (cell, side) in exits {
            let likelier = usize::from(matches!(side, Direction::Right | Direction::Down));
            let free = (0..2).filter(|&end| self.exit(ends[end]).is_none());
            let taken = free.min_by_key(|&end| (ends[end] != corners[end], end != likelier));
            if let Some(end) = taken.filter(|_| !ends.contains(&cell)) {
                ends[end] = cell;
            }
        }
        ends
    }
}

fn corners(size: Size) -> [Cell; 2] {
    [Cell::new(0, 0), size.cell(size.area() - 1)]
}

fn padded(counts: &[Option<usize>], length: usize) -> Vec<Option<usize>> {
    (0..length).map(|line| *counts.get(line)?).collect()
}

/// A puzzle with those clues of `source` that lie on it.
fn rebuilt(
    source: &Puzzle,
    columns: Vec<Option<usize>>,
    rows: Vec<Option<usize>>,
    ends: Vec<Cell>,
) -> Result<Puzzle, InvalidPuzzle> {
    let mut puzzle = Puzzle::new(columns, rows, ends)?;
    let size = puzzle.size();
    let mut clues = source.clues().filter(|&(cell, _)| size.contains(cell));
    clues.try_for_each(|(cell, clue)| puzzle.set_clue(cell, clue))?;
    Ok(puzzle)
}
