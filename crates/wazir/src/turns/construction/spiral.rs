//! The tour of an odd square: it spirals in to the middle, and out again through the gaps.
//!
//! The square sheds an L two cells thick, which leaves a smaller odd square. One arm of the L
//! belongs to the way in, the other to the way out. The next L is the same, a quarter turn on.
//! Arms are numbered as they are shed: `2k` is the inward arm of the L number `k`, `2k + 1` its
//! outward arm, and the last, `side - 1`, is the one cell that remains.

use std::ops::Range;

use super::band::{Band, Window, moved};
use crate::grid::{Cell, Direction};

/// Of every eight arms, the two that come off the left, the bottom, the right and the top.
const ARMS_BY_WALL: [[usize; 2]; 4] = [[0, 3], [2, 5], [4, 7], [1, 6]];

/// A square that is entered at its top left cell and left at its top right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spiral {
    pub side: usize,
    /// The rows above it, which the tour has filled before.
    pub top: usize,
}

impl Spiral {
    /// The band that holds `step`.
    pub fn band_of(&self, step: u64) -> Band {
        let (side, steps) = (self.side as u64, self.steps());
        let (before, after) = (step - steps.start, steps.end - 1 - step);
        if after < steps_in_arms(side - 1, side / 2) {
            self.arm(2 * arms_in_steps(side - 1, after) + 1)
        } else {
            self.arm(2 * arms_in_steps(side + 1, before))
        }
    }

    /// Visits the bands that meet `window`, and a few that pass it by.
    pub fn for_each_band(&self, window: &Window, mut visit: impl FnMut(Band)) {
        let rows =
            window.rows.start.saturating_sub(self.top)..window.rows.end.saturating_sub(self.top);
        let mirrored = |lines: &Range<usize>| self.side - lines.end..self.side - lines.start;
        if rows.is_empty() {
            return;
        }
        let depths = [window.columns.clone(), mirrored(&rows), mirrored(&window.columns), rows];
        for (wall, arms) in ARMS_BY_WALL.into_iter().enumerate() {
            // An arm stops at least as far from the walls at its ends as it is from its own.
            let deepest =
                depths[wall].end.min(depths[(wall + 1) % 4].end).min(depths[(wall + 3) % 4].end);
            (depths[wall].start / 2..deepest.div_ceil(2))
                .map(|layer| layer / 2 * 8 + arms[layer % 2])
                .take_while(|&arm| arm < self.side)
                .for_each(|arm| visit(self.arm(arm)));
        }
    }

    /// How many lines beside a wall lie in arms that run past all of `places` along that wall.
    pub fn lines_past(&self, places: &Range<usize>) -> usize {
        places.start.min(self.side - places.end) / 2 * 2
    }

    fn steps(&self) -> Range<u64> {
        let first_step_of_row = |row: usize| 1 + row as u64 * self.side as u64;
        first_step_of_row(self.top)..first_step_of_row(self.top + self.side)
    }

    #[inline]
    fn arm(&self, arm: usize) -> Band {
        let (shed, side) = (arm / 2, self.side as u64);
        let remaining = self.side - 2 * shed;
        let shed_from = |wall: usize| -> usize {
            ARMS_BY_WALL[wall].iter().map(|first| (2 * shed + 7 - first) / 8 * 2).sum()
        };
        let (top, left) = (self.top + shed_from(3), shed_from(0));
        let (bottom, right) = (top + remaining - 1, left + remaining - 1);
        let (row, column) = [(top, left), (bottom, left), (bottom, right), (top, right)][shed % 4];
        let corner = Cell::new(row, column);
        let (along_wall, from_wall) = (Direction::ALL[(shed + 3) % 4], Direction::ALL[shed % 4]);
        if arm.is_multiple_of(2) {
            Band {
                first_step: self.steps().start + steps_in_arms(side + 1, shed as u64),
                first_cell: corner,
                along: along_wall,
                across: (remaining > 1).then_some(from_wall),
                length: remaining,
            }
        } else {
            Band {
                first_step: self.steps().end - steps_in_arms(side - 1, shed as u64 + 1),
                first_cell: moved(moved(corner, along_wall, 1), from_wall, 2),
                along: from_wall,
                across: Some(along_wall.opposite()),
                length: remaining - 2,
            }
        }
    }
}

/// The steps in `arms` zigzags of the lengths `bound - 1`, `bound - 3` and so on.
fn steps_in_arms(bound: u64, arms: u64) -> u64 {
    2 * arms * (bound - arms)
}

/// How many of those zigzags `steps` steps complete.
fn arms_in_steps(bound: u64, steps: u64) -> usize {
    let root_rounded_up = (bound * bound - 2 * steps - 1).isqrt() + 1;
    ((bound - root_rounded_up) / 2) as usize
}
