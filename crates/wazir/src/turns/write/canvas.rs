//! The matrix of a tour, a window at a time.

use std::io;

use crate::{
    grid::{Cell, Direction},
    turns::{
        Tour,
        construction::{Band, Window},
    },
};

/// A window of this many cells stays in the first-level cache.
const SMALL_WINDOW: usize = 1 << 12;

/// A window has no more cells than this.
const LARGE_WINDOW: usize = 1 << 20;

/// Finding a band costs as much as painting dozens of cells, so upright ones get this many rows.
const UPRIGHT_ROWS: usize = 32;

/// The steps in one window, row by row.
#[derive(Default)]
pub struct Canvas {
    steps: Vec<u64>,
}

impl Canvas {
    /// Shows the matrix to `visit` in reading order: whole rows, or parts of one that is too long.
    pub fn for_each_window(
        &mut self,
        tour: Tour,
        mut visit: impl FnMut(&Window, &[u64]) -> io::Result<()>,
    ) -> io::Result<()> {
        let (size, layout) = (tour.size(), tour.layout());
        let least_rows = if layout.has_upright_bands() { UPRIGHT_ROWS } else { 0 };
        // Multiples of four make one window of stripes like the next.
        let rows = (SMALL_WINDOW / size.width).max(least_rows).min(LARGE_WINDOW / size.width) & !3;
        let (rows, columns) = if rows == 0 { (1, SMALL_WINDOW) } else { (rows, size.width) };
        let mut previous: Option<Window> = None;
        for top in (0..size.height).step_by(rows) {
            for left in (0..size.width).step_by(columns) {
                let window = Window {
                    rows: top..size.height.min(top + rows),
                    columns: left..size.width.min(left + columns),
                };
                let area = window.rows.len() * window.columns.len();
                if self.steps.len() < area {
                    self.steps.resize(area, 0);
                }
                let steps = &mut self.steps[..area];
                match previous.and_then(|previous| layout.increase(&previous, &window)) {
                    Some(increase) => steps.iter_mut().for_each(|step| *step += increase),
                    None => layout.for_each_band(&window, |band| paint(&band, &window, steps)),
                }
                visit(&window, steps)?;
                previous = Some(window);
            }
        }
        Ok(())
    }
}

/// Fills in the part of `band` that lies in `window`.
#[inline]
fn paint(band: &Band, window: &Window, steps: &mut [u64]) {
    let Window { rows, columns } = band.window().within(window);
    if rows.is_empty() || columns.is_empty() {
        return;
    }
    let width = window.columns.len();
    let index =
        |row: usize| (row - window.rows.start) * width + columns.start - window.columns.start;
    let step = |row, column| band.step(Cell::new(row, column));
    // Two cells further along a band, the step has always changed by the same amount.
    let forward = matches!(band.along, Direction::Right | Direction::Down);
    let change = 2 * band.thickness() as u64;
    let change = if forward { change } else { change.wrapping_neg() };
    let advance = |pair: [u64; 2]| pair.map(|step| step.wrapping_add(change));
    if band.is_horizontal() {
        for row in rows {
            let mut pair = [step(row, columns.start), step(row, columns.start + 1)];
            let (pairs, rest) = steps[index(row)..][..columns.len()].as_chunks_mut();
            for cells in pairs {
                (*cells, pair) = (pair, advance(pair));
            }
            rest.fill(pair[0]);
        }
    } else {
        let pair_in = |row| [step(row, columns.start), step(row, columns.end - 1)];
        let (mut pair, mut next) = (pair_in(rows.start), pair_in(rows.start + 1));
        let mut at = index(rows.start);
        for _ in rows {
            if columns.len() == 2 {
                steps[at..at + 2].copy_from_slice(&pair);
            } else {
                steps[at] = pair[0];
            }
            (pair, next, at) = (next, advance(pair), at + width);
        }
    }
}
