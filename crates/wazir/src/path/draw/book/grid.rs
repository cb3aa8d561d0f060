//! How a chapter's pictures share a page.

use kurbo::{Insets, Point, Rect, Size};

use super::{
    Entry,
    page::{self, Page},
};
use crate::{
    path::draw::scene,
    scene::{CELL, Ink, board, typeset},
};

const LABEL_ROOM: f64 = 18.0;
const GAP: f64 = 10.0;
/// A pencil needs cells of about 7 mm, and reading a solution 4 mm. More than 14 mm looks childish.
const PUZZLE_CELL: f64 = 19.5;
const SOLUTION_CELL: f64 = 11.0;
const LARGEST_CELL: f64 = 40.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    pub per_page: usize,
    columns: usize,
    /// The side of a cell of the largest board, in points.
    pub cell: f64,
    /// The room around any board for its counts and gates, so that boards line up.
    surround: Insets,
}

impl Grid {
    /// With as many puzzles to a page as suit a pencil, up to `most`.
    pub fn of_puzzles(entries: &[Entry], body: Size, most: usize) -> Self {
        Self::fullest(entries, body, &[6, 4, 2], most, PUZZLE_CELL)
    }

    /// With as many solutions to a page as can be read, up to `most`.
    pub fn of_solutions(entries: &[Entry], body: Size, most: usize) -> Self {
        Self::fullest(entries, body, &[12, 9, 6, 4, 2], most, SOLUTION_CELL)
    }

    fn fullest(entries: &[Entry], body: Size, counts: &[usize], most: usize, cell: f64) -> Self {
        let grids = counts.iter().filter(|&&it| it <= most).map(|&it| Self::new(entries, body, it));
        grids
            .into_iter()
            .find(|grid| grid.cell >= cell)
            .unwrap_or_else(|| Self::new(entries, body, 1))
    }

    /// With the number of columns that shows `per_page` pictures largest.
    pub fn new(entries: &[Entry], body: Size, per_page: usize) -> Self {
        let (mut largest, mut surround) = (Size::new(CELL, CELL), Insets::ZERO);
        for Entry { puzzle, .. } in entries {
            let area = board::area(puzzle.size());
            largest = largest.max(area.size());
            surround = surround.max(page::inked_bounds(puzzle) - area);
        }
        let picture = largest + surround.size();
        let with = |columns| {
            let mut grid = Self { per_page, columns, cell: 0.0, surround };
            let slot = grid.slot(body.to_rect(), 0);
            let scale = (slot.width() / picture.width).min(slot.height() / picture.height);
            grid.cell = (scale * CELL).clamp(0.1, LARGEST_CELL);
            grid
        };
        (2..=per_page)
            .map(with)
            .fold(with(1), |best, it| if it.cell > best.cell { it } else { best })
    }

    /// The room for picture number `place` of a page, below its label.
    fn slot(&self, body: Rect, place: usize) -> Rect {
        let width = (body.width() + GAP) / self.columns as f64;
        let height = body.height() / self.per_page.div_ceil(self.columns) as f64;
        let (row, column) = ((place / self.columns) as f64, (place % self.columns) as f64);
        Rect::from_origin_size((body.x0 + column * width, body.y0 + row * height), (width, height))
            - Insets::new(0.0, LABEL_ROOM, GAP, GAP / 2.0)
    }

    /// Draws a page's `entries`, the first of which has the number `first`.
    pub fn draw(&self, page: &mut Page, entries: &[Entry], first: usize, solved: bool) {
        for (place, Entry { puzzle, solution, label }) in entries.iter().enumerate() {
            let frame = board::area(puzzle.size()) + self.surround;
            let mut slot = self.slot(page.body(), place);
            slot.y0 += (slot.height() - frame.height() * self.cell / CELL).max(0.0) / 2.0;
            let label = format!("No. {} · {label}", first + place);
            let (label, size) = typeset::fit(&label, if solved { 8.5 } else { 11.0 }, slot.width());
            let middle = Point::new(slot.center().x, slot.y0 - size * 0.7);
            page.scene.write(Ink::Text, middle, size, label);
            page.picture(scene(puzzle, solved.then_some(solution)), frame, slot, self.cell);
        }
    }
}
