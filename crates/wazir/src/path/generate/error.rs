//! What the generators refuse.

use crate::{budget::GaveUp, grid::Size, path::rules::Difficulty};

/// The largest side of a generated case. The contest's is 19.
pub const MAX_UNIQUE_SIDE: usize = 30;

/// The most columns or rows that [`tracks`](super::tracks()) makes.
pub const MAX_GENERATED_SIDE: usize = 100;

/// Why no puzzle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// A side of a Train Tracks puzzle is out of range.
    #[error("cannot make a puzzle of {0}: each side must be from 2 to {MAX_GENERATED_SIDE}")]
    Size(Size),
    /// The side of a contest case is out of range.
    #[error("cannot make a case with a side of {side}: it must be from 1 to {most}")]
    Side {
        /// The side asked for.
        side: usize,
        /// The largest for this kind of case.
        most: usize,
    },
    /// The board has no room for a puzzle of this tier.
    #[error("found no {1} puzzle of {0}, which leaves too little room; try sides of 5 or more")]
    TooSmall(Size, Difficulty),
    /// No puzzle that was tried has a score in the range.
    #[error(
        "found no {difficulty} puzzle of {size} with that score; those tried have from {least} to \
         {most}, and a larger board or a harder grade scores more"
    )]
    Score {
        /// The size asked for.
        size: Size,
        /// The tier asked for.
        difficulty: Difficulty,
        /// The lowest score found.
        least: u32,
        /// The highest score found.
        most: u32,
    },
    /// The budget ran out.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
}

/// The board of a contest case, if `side` is from 1 to `most`.
pub(super) fn square(side: usize, most: usize) -> Result<Size, GenerateError> {
    (1..=most)
        .contains(&side)
        .then_some(Size::square(side))
        .ok_or(GenerateError::Side { side, most })
}
