//! Every tour is a chain of [`Band`]s: [`Stripes`], and below them a [`Spiral`] if both sides are
//! odd. Any band follows from its number alone, which makes the look-ups take constant time.
//!
//! `docs/turns.md` has pictures, and the proof that no tour turns more.

mod band;
mod spiral;
mod stripes;

use std::ops::Range;

pub use band::{Band, Window};
use spiral::Spiral;
use stripes::Stripes;

use crate::grid::Size;

/// The bands of one tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    stripes: Stripes,
    has_spiral: bool,
    /// Whether the stripes run down and up instead.
    transposed: bool,
}

impl Layout {
    /// Each stripe costs two turns, so there are as few as parity allows.
    pub fn most_turns(size: Size) -> Self {
        if size.width.min(size.height) == 1 {
            return Self::fewest_turns(size);
        }
        let transposed = match (size.width % 2, size.height % 2) {
            (0, 0) => size.height > size.width,
            (1, 1) => size.width > size.height,
            (_, odd_height) => odd_height == 1,
        };
        let Size { width, height } = transpose_if(transposed, size);
        let has_spiral = height % 2 == 1;
        let count = if has_spiral { height - width } else { height } / 2;
        // The last stripe must end above the spiral's top left cell.
        let starts_on_the_right = has_spiral && count % 2 == 1;
        let stripes = Stripes { width, count, thickness: 2, starts_on_the_right };
        Self { stripes, has_spiral, transposed }
    }

    /// Straight lines along the longer side.
    pub fn fewest_turns(size: Size) -> Self {
        let transposed = size.height > size.width;
        let Size { width, height } = transpose_if(transposed, size);
        let stripes = Stripes { width, count: height, thickness: 1, starts_on_the_right: false };
        Self { stripes, has_spiral: false, transposed }
    }

    /// The number of cells where the tour goes straight on or ends.
    pub fn non_turns(&self) -> u64 {
        let Stripes { count, thickness, width, .. } = self.stripes;
        if thickness == 1 {
            return self.stripes.steps() - 2 * (count as u64 - 1);
        }
        // The spiral's first cell is a turn only if the tour comes into it from a stripe.
        let in_spiral = if self.has_spiral { width + usize::from(count == 0) } else { 0 };
        (2 * count + in_spiral) as u64
    }

    /// All columns but some on the left and right, in each of which one band runs past all `rows`.
    pub fn changing_columns(&self, rows: &Range<usize>) -> Range<usize> {
        let (width, height) = (self.stripes.width, self.stripes.height());
        match self.spiral() {
            // Upright stripes have their caps in the first two rows.
            None if self.transposed && rows.start < 2 => 0..height,
            None if self.transposed => 0..0,
            Some(spiral) if self.transposed => {
                let steady = spiral.lines_past(rows);
                height + steady..height + width - steady
            }
            Some(spiral) if rows.start >= height => {
                let steady = spiral.lines_past(&(rows.start - height..rows.end - height));
                steady..width - steady
            }
            _ => 0..width,
        }
    }

    /// Steps whose directions repeat, and after how many steps they do.
    pub fn period(&self) -> (Range<u64>, u64) {
        self.stripes.period()
    }

    /// What turns the steps in the window `from` into those in `to`, if one addition does.
    pub fn increase(&self, from: &Window, to: &Window) -> Option<u64> {
        let (from, to) = (self.unoriented(from), self.unoriented(to));
        self.stripes.increase(&from.rows, &to.rows).filter(|_| from.columns == to.columns)
    }

    /// The band that holds `step`, which is one of the tour's.
    pub fn band_of(&self, step: u64) -> Band {
        self.oriented(match self.spiral() {
            Some(spiral) if step > self.stripes.steps() => spiral.band_of(step),
            _ => self.stripes.band_of(step),
        })
    }

    /// Visits every band that meets `window`, and a few that pass it by.
    pub fn for_each_band(&self, window: &Window, mut visit: impl FnMut(Band)) {
        let window = self.unoriented(window);
        self.stripes.for_each_band(&window.rows, |band| visit(self.oriented(band)));
        if let Some(spiral) = self.spiral() {
            spiral.for_each_band(&window, |band| visit(self.oriented(band)));
        }
    }

    fn spiral(&self) -> Option<Spiral> {
        self.has_spiral.then(|| Spiral { side: self.stripes.width, top: self.stripes.height() })
    }

    fn unoriented(&self, window: &Window) -> Window {
        if self.transposed { window.transposed() } else { window.clone() }
    }

    fn oriented(&self, band: Band) -> Band {
        if self.transposed { band.transposed() } else { band }
    }
}

fn transpose_if(transposed: bool, size: Size) -> Size {
    if transposed { Size::new(size.height, size.width) } else { size }
}
