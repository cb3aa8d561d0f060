//! The matrix of a tour, a window at a time.
//!
//! Most of a window follows from the one before by addition: stripes repeat, and an upright band
//! goes on as it began. Only the rest is painted, band by band.

use std::{io, ops::Range};

use crate::{
    grid::{Cell, Direction},
    turns::{
        Tour,
        construction::{Band, Layout, Window},
    },
};

/// A window of this many cells stays in the first-level cache.
const WINDOW: usize = 1 << 11;

/// Rows longer than this are taken in parts.
const LONGEST_ROW: usize = 1 << 17;

/// The steps in one window.
#[derive(Default)]
pub struct Canvas {
    /// Row by row.
    steps: Vec<u64>,
    /// For each column, how much greater its upright band's steps are one window further down.
    increases: Vec<u64>,
}

impl Canvas {
    /// Shows `rows` to `visit` in reading order: several at once, or parts of one that is too long.
    pub fn for_each_window(
        &mut self,
        tour: Tour,
        rows: Range<usize>,
        mut visit: impl FnMut(&Window, &[u64]) -> io::Result<()>,
    ) -> io::Result<()> {
        let (size, layout) = (tour.size(), tour.layout());
        // Stripes repeat after four lines.
        let (height, width) = match size.width {
            width @ ..=LONGEST_ROW => ((WINDOW / width).max(1).next_multiple_of(4), width),
            _ => (1, WINDOW),
        };
        self.steps.resize(height.min(rows.len()) * width, 0);
        self.increases.resize(width, 0);
        let mut previous = None;
        for top in rows.clone().step_by(height) {
            for left in (0..size.width).step_by(width) {
                let window = Window {
                    rows: top..rows.end.min(top + height),
                    columns: left..size.width.min(left + width),
                };
                self.show(&layout, previous, &window);
                visit(&window, &self.steps[..window.rows.len() * window.columns.len()])?;
                previous = Some(window);
            }
        }
        Ok(())
    }

    /// Moves on from the `previous` window to `window`.
    fn show(&mut self, layout: &Layout, previous: Option<Window>, window: &Window) {
        let mut unknown = window.clone();
        if let Some(previous) = previous {
            if let Some(increase) = layout.increase(&previous, window) {
                return self.steps.iter_mut().for_each(|step| *step += increase);
            }
            if previous.columns == window.columns {
                unknown.columns = layout.changing_columns(&(previous.rows.start..window.rows.end));
                self.continue_bands(0..unknown.columns.start);
                self.continue_bands(unknown.columns.end..window.columns.end);
            }
        }
        layout.for_each_band(&unknown, |band| self.paint(&band, window));
    }

    fn continue_bands(&mut self, columns: Range<usize>) {
        for row in self.steps.chunks_exact_mut(self.increases.len()) {
            for (step, &increase) in
                row[columns.clone()].iter_mut().zip(&self.increases[columns.clone()])
            {
                *step = step.wrapping_add(increase);
            }
        }
    }

    /// Fills in the part of `band` that lies in `window`.
    #[inline]
    fn paint(&mut self, band: &Band, window: &Window) {
        let part = band.window().within(window);
        if part.is_empty() {
            return;
        }
        let Window { rows, columns } = part;
        let (width, left) = (window.columns.len(), columns.start - window.columns.start);
        let first = (rows.start - window.rows.start) * width + left;
        let cells = &mut self.steps[first..first + (rows.len() - 1) * width + columns.len()];
        let step = |row, column| band.step(Cell::new(row, column));
        // Two cells further along a band, the step has always changed by the same amount.
        let change = 2 * band.thickness() as u64;
        let forward = matches!(band.along, Direction::Right | Direction::Down);
        let change = if forward { change } else { change.wrapping_neg() };
        let advance = |pair: [u64; 2]| pair.map(|step| step.wrapping_add(change));
        if band.is_horizontal() {
            for (row, cells) in rows.zip(cells.chunks_mut(width)) {
                let mut pair = [step(row, columns.start), step(row, columns.start + 1)];
                let (pairs, rest) = cells[..columns.len()].as_chunks_mut();
                for cells in pairs {
                    (*cells, pair) = (pair, advance(pair));
                }
                rest.fill(pair[0]);
            }
        } else {
            let last = columns.len() - 1;
            let pair_in = |row| [step(row, columns.start), step(row, columns.end - 1)];
            let (mut pair, mut next) = (pair_in(rows.start), pair_in(rows.start + 1));
            for cells in cells.chunks_mut(width) {
                [cells[0], cells[last]] = pair;
                (pair, next) = (next, advance(pair));
            }
            let increase = change.wrapping_mul(window.rows.len() as u64 / 2);
            [self.increases[left], self.increases[left + last]] = [increase; 2];
        }
    }
}
