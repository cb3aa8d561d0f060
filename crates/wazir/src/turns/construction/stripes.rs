//! Bands that run from wall to wall and back, down the grid.
//!
//! A zigzag of odd length ends in its lower row, right above the next one's start. One of even
//! length ends in the row where it began, so at the left wall a U-shaped cap takes it down.

use std::ops::Range;

use super::band::Band;
use crate::grid::{
    Cell,
    Direction::{Down, Left, Right, Up},
};

/// The top rows of a tour, from step 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stripes {
    pub width: usize,
    pub count: usize,
    /// 2 for zigzags, 1 for straight lines.
    pub thickness: usize,
    pub starts_on_the_right: bool,
}

impl Stripes {
    pub fn height(&self) -> usize {
        self.count * self.thickness
    }

    pub fn steps(&self) -> u64 {
        self.count as u64 * self.steps_per_stripe()
    }

    /// The band that holds `step`.
    pub fn band_of(&self, step: u64) -> Band {
        let (body, cap) = self.stripe(((step - 1) / self.steps_per_stripe()) as usize);
        cap.filter(|cap| cap.steps().contains(&step)).unwrap_or(body)
    }

    /// Visits the bands that meet `rows`.
    pub fn for_each_band(&self, rows: &Range<usize>, mut visit: impl FnMut(Band)) {
        for index in rows.start / self.thickness..rows.end.div_ceil(self.thickness).min(self.count)
        {
            let (body, cap) = self.stripe(index);
            visit(body);
            if let Some(cap) = cap {
                visit(cap);
            }
        }
    }

    /// The steps of the inner stripes, where each is like the one two before, and the steps in two.
    pub fn period(&self) -> (Range<u64>, u64) {
        let stripe = self.steps_per_stripe();
        (1 + stripe..self.steps().saturating_sub(stripe), 2 * stripe)
    }

    /// What turns the steps in the rows `from` into those in `to`, if they are periods apart.
    pub fn increase(&self, from: &Range<usize>, to: &Range<usize>) -> Option<u64> {
        let distance = to.start.checked_sub(from.start)?;
        let inner = from.start >= self.thickness && to.end + self.thickness <= self.height();
        (inner && to.len() == from.len() && distance % (2 * self.thickness) == 0)
            .then_some(distance as u64 * self.width as u64)
    }

    fn steps_per_stripe(&self) -> u64 {
        (self.width * self.thickness) as u64
    }

    /// A stripe's long band, and its cap if it has one.
    fn stripe(&self, index: usize) -> (Band, Option<Band>) {
        let top = index * self.thickness;
        let leftward = (index % 2 == 1) != self.starts_on_the_right;
        let plain = Band {
            first_step: 1 + index as u64 * self.steps_per_stripe(),
            first_cell: Cell::new(top, if leftward { self.width - 1 } else { 0 }),
            along: if leftward { Left } else { Right },
            across: (self.thickness == 2).then_some(Down),
            length: self.width,
        };
        if self.thickness == 1 || self.width % 2 == 1 {
            return (plain, None);
        }
        let rising =
            |column| Band { first_cell: Cell::new(top + 1, column), across: Some(Up), ..plain };
        let cap = |first_step| Band {
            first_step,
            first_cell: Cell::new(top, 1),
            along: Down,
            across: Some(Left),
            length: 2,
        };
        let (steps, length) = (plain.steps(), self.width - 2);
        // The tour's own ends need no cap.
        match leftward {
            false if index == 0 => (rising(0), None),
            false => {
                (Band { first_step: steps.start + 4, length, ..rising(2) }, Some(cap(steps.start)))
            }
            true if index == self.count - 1 => (plain, None),
            true => (Band { length, ..plain }, Some(cap(steps.end - 4))),
        }
    }
}
