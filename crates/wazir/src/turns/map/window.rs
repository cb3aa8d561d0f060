//! A rectangle of a field, and the way in which a sweep goes through it.

use std::ops::Range;

use super::field::{DOWN, Field, LEFT, RIGHT, UP, opposite};
use crate::grid::Cell;

/// A sweep sees a window as rows from the top, so it may see it transposed or turned round.
#[derive(Clone)]
pub struct Window {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    /// Bit 0 turns it round. Its width is its shorter side, or with bit 1 its longer one.
    pub way: u8,
}

impl Window {
    /// The smallest window with all free sites.
    pub fn whole(field: &Field) -> Self {
        let span = |place: fn(Cell) -> usize| {
            let places = field.sites().map(|site| place(field.cell(site)));
            places.clone().min().unwrap_or(0)..places.max().unwrap_or(0) + 1
        };
        Self { rows: span(|cell| cell.row), columns: span(|cell| cell.column), way: 0 }
    }

    /// The window of at most `rows` by `columns` within this one that is most nearly around `cell`.
    pub fn around(&self, cell: Cell, rows: usize, columns: usize) -> Self {
        let span = |whole: &Range<usize>, middle: usize, length: usize| {
            let length = length.min(whole.len());
            let start = middle.saturating_sub(length / 2).clamp(whole.start, whole.end - length);
            start..start + length
        };
        let (rows, columns) =
            (span(&self.rows, cell.row, rows), span(&self.columns, cell.column, columns));
        Self { rows, columns, way: 0 }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.columns.contains(&cell.column)
    }

    fn is_turned(&self) -> bool {
        self.way & 1 != 0
    }

    fn is_transposed(&self) -> bool {
        (self.columns.len() > self.rows.len()) != (self.way & 2 != 0)
    }

    pub fn width(&self) -> usize {
        if self.is_transposed() { self.rows.len() } else { self.columns.len() }
    }

    pub fn height(&self) -> usize {
        if self.is_transposed() { self.columns.len() } else { self.rows.len() }
    }

    /// The site that a sweep sees in row `y` and column `x`.
    pub fn site(&self, field: &Field, y: usize, x: usize) -> usize {
        let (y, x) =
            if self.is_turned() { (self.height() - 1 - y, self.width() - 1 - x) } else { (y, x) };
        let (row, column) = if self.is_transposed() { (x, y) } else { (y, x) };
        field.site(Cell::new(self.rows.start + row, self.columns.start + column))
    }

    /// All its sites, in the order of a sweep.
    pub fn sites(&self, field: &Field) -> impl Iterator<Item = usize> {
        (0..self.height()).flat_map(move |y| (0..self.width()).map(move |x| self.site(field, y, x)))
    }

    /// A shape of the field as a sweep sees it, or the other way round.
    pub fn view(&self, shape: u8) -> u8 {
        let shape = if self.is_turned() { opposite(shape) } else { shape };
        if self.is_transposed() { shape.reverse_bits() >> 4 } else { shape }
    }

    /// The rows, columns and sides on its rim as a sweep sees them, clockwise from the bottom left.
    pub fn rim(&self) -> impl Iterator<Item = (usize, usize, u8)> {
        let (width, height) = (self.width(), self.height());
        let left = (0..height).rev().map(|y| (y, 0, LEFT));
        let top = (0..width).map(|x| (0, x, UP));
        let right = (0..height).map(move |y| (y, width - 1, RIGHT));
        let bottom = (0..width).rev().map(move |x| (height - 1, x, DOWN));
        left.chain(top).chain(right).chain(bottom)
    }
}
