//! The best tours of a rectangle, as values.

use std::iter;

use super::construction::Layout;
use crate::grid::{Cell, Size};

/// The longest side of a [`Tour`].
pub const MAX_SIDE: usize = 1_000_000_000;

/// A side is 0 or longer than [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a tour's sides are from 1 to {MAX_SIDE}, so there is none of {0}")]
pub struct SizeError(pub Size);

/// A path through every cell of a rectangle, with both ends on the border.
///
/// Steps count from 1. A tour of any size is a few words long, and allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Fields"))]
pub struct Tour {
    width: u32,
    height: u32,
    turns_most: bool,
}

/// A tour as it is read, before its sides are checked.
#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
struct Fields {
    width: usize,
    height: usize,
    turns_most: bool,
}

#[cfg(feature = "serde")]
impl TryFrom<Fields> for Tour {
    type Error = SizeError;

    fn try_from(Fields { width, height, turns_most }: Fields) -> Result<Self, SizeError> {
        Self::new(Size::new(width, height), turns_most)
    }
}

impl Tour {
    /// A tour with the most turns possible.
    ///
    /// # Errors
    /// If a side is 0 or longer than [`MAX_SIDE`].
    pub fn most_turns(size: Size) -> Result<Self, SizeError> {
        Self::new(size, true)
    }

    /// A tour with the fewest turns possible.
    ///
    /// # Errors
    /// If a side is 0 or longer than [`MAX_SIDE`].
    pub fn fewest_turns(size: Size) -> Result<Self, SizeError> {
        Self::new(size, false)
    }

    fn new(size: Size, turns_most: bool) -> Result<Self, SizeError> {
        let side =
            |side| (1..=MAX_SIDE).contains(&side).then_some(side as u32).ok_or(SizeError(size));
        Ok(Self { width: side(size.width)?, height: side(size.height)?, turns_most })
    }

    /// The answer to a contest case, whose side is known to be in range.
    pub(super) fn square(side: u32) -> Self {
        Self { width: side, height: side, turns_most: true }
    }

    pub(super) fn layout(self) -> Layout {
        if self.turns_most {
            Layout::most_turns(self.size())
        } else {
            Layout::fewest_turns(self.size())
        }
    }

    /// The rectangle that it fills.
    pub fn size(self) -> Size {
        Size::new(self.width as usize, self.height as usize)
    }

    /// The number of its last step, which is the number of cells.
    pub fn steps(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    /// How many times it turns.
    pub fn turns(self) -> u64 {
        self.steps() - self.layout().non_turns()
    }

    /// The cell that holds `step`, if the tour has that step. Takes constant time.
    pub fn cell(self, step: u64) -> Option<Cell> {
        (1..=self.steps()).contains(&step).then(|| self.layout().band_of(step).cell(step))
    }

    /// The step that `cell` holds, if it is on the grid. Takes constant time.
    pub fn step(self, cell: Cell) -> Option<u64> {
        let mut step = None;
        if self.size().contains(cell) {
            self.layout().for_each_band(&cell.into(), |band| {
                if !band.window().within(&cell.into()).is_empty() {
                    step = Some(band.step(cell));
                }
            });
        }
        step
    }

    /// Its cells, from step 1 to the last.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let band_of = move |step| (step <= self.steps()).then(|| self.layout().band_of(step));
        iter::successors(band_of(1), move |band| band_of(band.steps().end))
            .flat_map(|band| band.steps().map(move |step| band.cell(step)))
    }
}
