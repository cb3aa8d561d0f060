//! The one building block of every tour.

use std::ops::Range;

use crate::grid::{Cell, Direction};

/// A rectangle of cells.
#[derive(Clone, Debug)]
pub struct Window {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Window {
    /// The part that `other` covers too.
    pub fn within(&self, other: &Self) -> Self {
        let shared = |one: &Range<usize>, other: &Range<usize>| {
            one.start.max(other.start)..one.end.min(other.end)
        };
        Self {
            rows: shared(&self.rows, &other.rows),
            columns: shared(&self.columns, &other.columns),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty() || self.columns.is_empty()
    }

    pub fn transposed(&self) -> Self {
        Self { rows: self.columns.clone(), columns: self.rows.clone() }
    }
}

impl From<Cell> for Window {
    fn from(Cell { row, column }: Cell) -> Self {
        Self { rows: row..row + 1, columns: column..column + 1 }
    }
}

/// A stretch of a tour that fills a strip: a straight line, or a zigzag two cells thick.
///
/// ```text
/// 1 4 5 8 9       along: right, across: down, length: 5
/// 2 3 6 7 10
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Band {
    pub first_step: u64,
    pub first_cell: Cell,
    pub along: Direction,
    /// The way of a zigzag's first step. A straight line has none.
    pub across: Option<Direction>,
    /// In cells, along the strip.
    pub length: usize,
}

impl Band {
    pub fn thickness(&self) -> usize {
        1 + usize::from(self.across.is_some())
    }

    pub fn steps(&self) -> Range<u64> {
        self.first_step..self.first_step + (self.length * self.thickness()) as u64
    }

    /// The cells that the band fills.
    pub fn window(&self) -> Window {
        let (first, last) = (self.first_cell, self.cell_at(self.length - 1, 1));
        let span = |one: usize, other: usize| one.min(other)..one.max(other) + 1;
        Window { rows: span(first.row, last.row), columns: span(first.column, last.column) }
    }

    /// The cell of one of the band's steps.
    pub fn cell(&self, step: u64) -> Cell {
        let offset = (step - self.first_step) as usize;
        let place = offset / self.thickness();
        self.cell_at(place, (offset + place) % 2)
    }

    /// The step at one of the band's cells.
    pub fn step(&self, cell: Cell) -> u64 {
        let down = cell.row.abs_diff(self.first_cell.row);
        let right = cell.column.abs_diff(self.first_cell.column);
        let place = if self.is_horizontal() { right } else { down };
        let offset = if self.across.is_some() { 2 * place + (down + right) % 2 } else { place };
        self.first_step + offset as u64
    }

    /// The directions that the band repeats.
    pub fn cycle(&self) -> [Direction; 4] {
        let along = self.along;
        self.across.map_or([along; 4], |across| [across, along, across.opposite(), along])
    }

    pub fn is_horizontal(&self) -> bool {
        matches!(self.along, Direction::Left | Direction::Right)
    }

    /// The mirror image in the main diagonal.
    pub fn transposed(self) -> Self {
        let mirror = |direction: Direction| Direction::ALL[3 - direction as usize];
        Self {
            first_cell: Cell::new(self.first_cell.column, self.first_cell.row),
            along: mirror(self.along),
            across: self.across.map(mirror),
            ..self
        }
    }

    fn cell_at(&self, place: usize, lane: usize) -> Cell {
        let cell = moved(self.first_cell, self.along, place);
        self.across.map_or(cell, |across| moved(cell, across, lane))
    }
}

/// The cell `distance` steps from `cell`.
pub fn moved(cell: Cell, direction: Direction, distance: usize) -> Cell {
    let (down, right) = direction.offset();
    Cell::new(
        cell.row.wrapping_add_signed(down * distance as isize),
        cell.column.wrapping_add_signed(right * distance as isize),
    )
}
