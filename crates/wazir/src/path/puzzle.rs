//! What a path puzzle says.

use std::collections::{BTreeMap, BTreeSet};

use super::Route;
use crate::grid::{Cell, Direction, Line, Sides, Size};

/// The most columns or rows that a puzzle may have.
pub const MAX_SIDE: usize = 500;

/// Whether a puzzle can have `size`. Routes keep to such sizes too, so that each has a puzzle.
pub(super) fn is_board(size: Size) -> bool {
    [size.width, size.height].iter().all(|side| (1..=MAX_SIDE).contains(side))
}

/// What is given about one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Clue {
    /// The route visits the cell.
    Used,
    /// The route stays out of the cell.
    Empty,
    /// The cell is no part of the board.
    Absent,
    /// The route visits the cell and crosses exactly these sides. A side that leads off the board
    /// marks an end of the route.
    Piece(Sides),
}

impl Clue {
    /// Whether the route visits a cell with this clue.
    pub fn is_used(self) -> bool {
        matches!(self, Self::Used | Self::Piece(_))
    }
}

/// Why some parts do not make a puzzle. Clues that merely contradict each other do make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidPuzzle {
    /// A side is 0 or more than [`MAX_SIDE`].
    #[error("a board of {0}, where each side must be from 1 to {MAX_SIDE}")]
    Size(Size),
    /// A terminal or a clue lies outside the board.
    #[error("{0}, which is off the board")]
    OffBoard(Cell),
    /// A route needs two ends.
    #[error("fewer than two terminals")]
    TooFewTerminals,
    /// Among more than two terminals, a cell stands twice.
    #[error("{0} twice among the terminals")]
    RepeatedTerminal(Cell),
    /// A piece has one or two sides.
    #[error("a piece at {0} without one or two sides")]
    Piece(Cell),
    /// A text gives two different clues for a cell.
    #[error("a second clue for {0}")]
    SecondClue(Cell),
}

/// A board, the counts of its lines, the cells where a route may end, and clues.
///
/// A route joins two of the terminals and may pass through the others. If there are only two and
/// they are the same cell, the route is that cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    columns: Vec<Option<usize>>,
    rows: Vec<Option<usize>>,
    terminals: Vec<Cell>,
    clues: BTreeMap<Cell, Clue>,
}

impl Puzzle {
    /// A puzzle without clues. A count of `None` is left blank.
    ///
    /// # Errors
    /// If the size is out of range or the terminals are not two or more cells of the board.
    pub fn new(
        columns: Vec<Option<usize>>,
        rows: Vec<Option<usize>>,
        terminals: Vec<Cell>,
    ) -> Result<Self, InvalidPuzzle> {
        let size = Size::new(columns.len(), rows.len());
        if !is_board(size) {
            return Err(InvalidPuzzle::Size(size));
        }
        if terminals.len() < 2 {
            return Err(InvalidPuzzle::TooFewTerminals);
        }
        let mut seen = BTreeSet::new();
        for &terminal in &terminals {
            if !size.contains(terminal) {
                return Err(InvalidPuzzle::OffBoard(terminal));
            }
            if terminals.len() > 2 && !seen.insert(terminal) {
                return Err(InvalidPuzzle::RepeatedTerminal(terminal));
            }
        }
        Ok(Self { columns, rows, terminals, clues: BTreeMap::new() })
    }

    /// The contest's puzzle: every count given, from the top left to the bottom right.
    ///
    /// # Errors
    /// If the size is out of range.
    pub fn corner_to_corner(columns: &[usize], rows: &[usize]) -> Result<Self, InvalidPuzzle> {
        let given = |counts: &[usize]| counts.iter().copied().map(Some).collect();
        let last = Cell::new(rows.len().saturating_sub(1), columns.len().saturating_sub(1));
        Self::new(given(columns), given(rows), vec![Cell::new(0, 0), last])
    }

    /// The puzzle that gives the counts and the ends of `route`.
    pub fn of_route(route: &Route) -> Self {
        let size = route.size();
        let (mut columns, mut rows) = (vec![0; size.width], vec![0; size.height]);
        for cell in route.cells() {
            columns[cell.column] += 1;
            rows[cell.row] += 1;
        }
        Self {
            columns: columns.into_iter().map(Some).collect(),
            rows: rows.into_iter().map(Some).collect(),
            terminals: route.ends().to_vec(),
            clues: BTreeMap::new(),
        }
    }

    /// The same puzzle with no choice of ends.
    pub(super) fn between(&self, ends: [Cell; 2]) -> Self {
        Self { terminals: ends.to_vec(), ..self.clone() }
    }

    /// Gives `clue` for `cell`, in place of any that it had.
    ///
    /// # Errors
    /// If the cell is off the board, or a piece does not have one or two sides.
    pub fn set_clue(&mut self, cell: Cell, clue: Clue) -> Result<(), InvalidPuzzle> {
        if !self.size().contains(cell) {
            return Err(InvalidPuzzle::OffBoard(cell));
        }
        if matches!(clue, Clue::Piece(sides) if !(1..=2).contains(&sides.count())) {
            return Err(InvalidPuzzle::Piece(cell));
        }
        self.clues.insert(cell, clue);
        Ok(())
    }

    /// Gives `clue` for `cell`, which must not have another.
    pub(super) fn add_clue(&mut self, cell: Cell, clue: Clue) -> Result<(), InvalidPuzzle> {
        if self.clue(cell).is_some_and(|earlier| earlier != clue) {
            return Err(InvalidPuzzle::SecondClue(cell));
        }
        self.set_clue(cell, clue)
    }

    /// Takes away the clue of `cell`.
    pub fn remove_clue(&mut self, cell: Cell) -> Option<Clue> {
        self.clues.remove(&cell)
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        Size::new(self.columns.len(), self.rows.len())
    }

    /// How many cells of `line` the route visits, if that is given.
    pub fn count(&self, line: Line) -> Option<usize> {
        match line {
            Line::Column(column) => *self.columns.get(column)?,
            Line::Row(row) => *self.rows.get(row)?,
        }
    }

    /// The counts of the columns, from the left.
    pub fn column_counts(&self) -> &[Option<usize>] {
        &self.columns
    }

    /// The counts of the rows, from the top.
    pub fn row_counts(&self) -> &[Option<usize>] {
        &self.rows
    }

    /// The two or more cells where the route may end. It starts at the end that is listed first.
    pub fn terminals(&self) -> &[Cell] {
        &self.terminals
    }

    /// What is given about `cell`.
    pub fn clue(&self, cell: Cell) -> Option<Clue> {
        self.clues.get(&cell).copied()
    }

    /// Every clue, row by row.
    pub fn clues(&self) -> impl ExactSizeIterator<Item = (Cell, Clue)> {
        self.clues.iter().map(|(&cell, &clue)| (cell, clue))
    }

    /// The side by which track leaves the board at terminal number `terminal`, for drawing.
    ///
    /// A given piece decides. Otherwise the first terminal prefers the left and the others the
    /// bottom, as in Train Tracks. A terminal inside the board has no gate.
    pub fn gate(&self, terminal: usize) -> Option<Direction> {
        use Direction::{Down, Left, Right, Up};
        let cell = *self.terminals.get(terminal)?;
        let preferred =
            if terminal == 0 { [Left, Up, Down, Right] } else { [Down, Right, Left, Up] };
        let mut outward =
            preferred.into_iter().filter(|&side| self.size().neighbour(cell, side).is_none());
        let given = match self.clue(cell) {
            Some(Clue::Piece(sides)) => outward.clone().find(|&side| sides.contains(side)),
            _ => None,
        };
        given.or_else(|| outward.next())
    }
}
