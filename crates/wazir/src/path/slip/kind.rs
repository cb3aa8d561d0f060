//! The slips that people make in copying a puzzle, and how to undo each.

use std::fmt;

use crate::{
    grid::{Cell, Line, Sides},
    path::{Clue, Puzzle},
};

/// A mistake in copying a puzzle. It displays as what mends it, to follow "with".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Slip {
    /// The counts of the rows were given for the columns, and the other way round.
    AxesExchanged,
    /// Each cell was given by its column first.
    CellsTransposed,
    /// The counts of the rows were read from the bottom.
    RowsReversed,
    /// The counts of the columns were read from the right.
    ColumnsReversed,
    /// Both were.
    BothReversed,
    /// Two counts of a list have changed places.
    CountsSwapped(Line, Line),
    /// The line's count should be this number.
    CountMistyped(Line, usize),
    /// A count of this number was left out, and belongs at the line.
    CountLeftOut(Line, usize),
    /// The line's count is one too many in its list.
    CountAdded(Line),
    /// The cell's piece should have these sides.
    PieceMistyped(Cell, Sides),
    /// The clue of the first cell belongs in the second.
    ClueMisplaced(Cell, Cell),
    /// The end at the first cell, with any piece there, belongs in the second.
    EndMisplaced(Cell, Cell),
    /// The cell should have no clue.
    Stray(Cell),
}

/// A puzzle in parts that need not fit together.
struct Draft {
    columns: Vec<Option<usize>>,
    rows: Vec<Option<usize>>,
    terminals: Vec<Cell>,
    clues: Vec<(Cell, Clue)>,
}

impl Draft {
    /// The list that has the count of `line`, and the place in it.
    fn list(&mut self, line: Line) -> (&mut Vec<Option<usize>>, usize) {
        match line {
            Line::Column(column) => (&mut self.columns, column),
            Line::Row(row) => (&mut self.rows, row),
        }
    }

    fn count(&mut self, line: Line) -> Option<&mut Option<usize>> {
        let (list, place) = self.list(line);
        list.get_mut(place)
    }

    fn clue(&mut self, cell: Cell) -> Option<&mut (Cell, Clue)> {
        self.clues.iter_mut().find(|clue| clue.0 == cell)
    }

    fn cells(&mut self) -> impl Iterator<Item = &mut Cell> {
        self.terminals.iter_mut().chain(self.clues.iter_mut().map(|(cell, _)| cell))
    }
}

impl Slip {
    /// `puzzle` as it would be without this slip, unless that is no puzzle.
    pub fn undo(self, puzzle: &Puzzle) -> Option<Puzzle> {
        let mut draft = Draft {
            columns: puzzle.column_counts().to_vec(),
            rows: puzzle.row_counts().to_vec(),
            terminals: puzzle.terminals().to_vec(),
            clues: puzzle.clues().collect(),
        };
        match self {
            Self::AxesExchanged => std::mem::swap(&mut draft.columns, &mut draft.rows),
            Self::CellsTransposed => {
                draft.cells().for_each(|cell| *cell = Cell::new(cell.column, cell.row));
            }
            Self::RowsReversed => draft.rows.reverse(),
            Self::ColumnsReversed => draft.columns.reverse(),
            Self::BothReversed => {
                draft.rows.reverse();
                draft.columns.reverse();
            }
            Self::CountsSwapped(one, other) => {
                *draft.count(one)? = puzzle.count(other);
                *draft.count(other)? = puzzle.count(one);
            }
            Self::CountMistyped(line, count) => *draft.count(line)? = Some(count),
            Self::CountLeftOut(line, count) => {
                let (list, place) = draft.list(line);
                (place <= list.len()).then(|| list.insert(place, Some(count)))?;
            }
            Self::CountAdded(line) => {
                let (list, place) = draft.list(line);
                (place < list.len()).then(|| list.remove(place))?;
            }
            Self::PieceMistyped(cell, sides) => draft.clue(cell)?.1 = Clue::Piece(sides),
            Self::ClueMisplaced(from, to) => draft.clue(from)?.0 = to,
            Self::EndMisplaced(from, to) => {
                draft.cells().filter(|cell| **cell == from).for_each(|cell| *cell = to);
            }
            Self::Stray(cell) => draft.clues.retain(|clue| clue.0 != cell),
        }
        let mut mended = Puzzle::new(draft.columns, draft.rows, draft.terminals).ok()?;
        draft.clues.into_iter().try_for_each(|(cell, clue)| mended.add_clue(cell, clue)).ok()?;
        Some(mended)
    }

    /// The one or two lines whose counts it is about, if any.
    pub fn lines(self) -> Vec<Line> {
        match self {
            Self::CountsSwapped(one, other) => vec![one, other],
            Self::CountMistyped(line, _) | Self::CountAdded(line) => vec![line],
            _ => Vec::new(),
        }
    }

    /// The one or two cells that it is about, if any.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::ClueMisplaced(from, to) | Self::EndMisplaced(from, to) => vec![from, to],
            Self::PieceMistyped(cell, _) | Self::Stray(cell) => vec![cell],
            _ => Vec::new(),
        }
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::AxesExchanged => f.write_str("the counts of the rows and columns exchanged"),
            Self::CellsTransposed => f.write_str("row and column exchanged in each end and clue"),
            Self::RowsReversed => f.write_str("the counts of the rows reversed"),
            Self::ColumnsReversed => f.write_str("the counts of the columns reversed"),
            Self::BothReversed => f.write_str("both lists of counts reversed"),
            Self::CountsSwapped(one, other) => write!(f, "the counts of {one} and {other} swapped"),
            Self::CountMistyped(line, count) => write!(f, "the count of {line} changed to {count}"),
            Self::CountLeftOut(line, count) => write!(f, "a count of {count} inserted as {line}"),
            Self::CountAdded(line) => write!(f, "the count of {line} deleted"),
            Self::PieceMistyped(cell, sides) => {
                let sides: Vec<String> = sides.iter().map(|side| side.to_string()).collect();
                write!(f, "the piece at {cell} turned to run {}", sides.join(" and "))
            }
            Self::ClueMisplaced(from, to) => write!(f, "the clue at {from} moved to {to}"),
            Self::EndMisplaced(from, to) => write!(f, "the end at {from} moved to {to}"),
            Self::Stray(cell) => write!(f, "the clue at {cell} taken away"),
        }
    }
}
