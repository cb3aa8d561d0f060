//! Knights as the solvers see them: sets of numbered squares, in 64 bits each.

use std::iter;

/// The most squares that a board has. Holes do not count.
pub const MAX_SQUARES: usize = 64;

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Square {
    /// No knight.
    Empty,
    /// A white knight.
    White,
    /// A black knight.
    Black,
}

/// The squares in `set`, from the lowest.
#[inline]
pub fn members(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// The squares of the knights of each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub black: u64,
    pub white: u64,
}

impl Position {
    pub const fn knights(self) -> u64 {
        self.black | self.white
    }

    /// How many knights are black, and how many white.
    pub const fn counts(self) -> (u32, u32) {
        (self.black.count_ones(), self.white.count_ones())
    }

    /// What stands on the square whose bit is `bit`.
    pub const fn on(self, bit: u64) -> Square {
        match (self.black & bit, self.white & bit) {
            (0, 0) => Square::Empty,
            (0, _) => Square::White,
            _ => Square::Black,
        }
    }

    /// Puts `content` on `square`, which is empty.
    pub fn place(&mut self, square: usize, content: Square) {
        debug_assert!(self.knights() >> square & 1 == 0, "the square is empty");
        self.black |= u64::from(content == Square::Black) << square;
        self.white |= u64::from(content == Square::White) << square;
    }

    /// The position after the one knight on the two squares `ends` has jumped to the other.
    #[inline]
    pub const fn after(self, ends: u64) -> Self {
        debug_assert!((self.black & ends).count_ones() <= 1 && ends.count_ones() == 2);
        let black_ends = if self.black & ends == 0 { 0 } else { ends };
        Self { black: self.black ^ black_ends, white: self.white ^ ends ^ black_ends }
    }

    pub const fn union(self, other: Self) -> Self {
        Self { black: self.black | other.black, white: self.white | other.white }
    }

    pub const fn within(self, squares: u64) -> Self {
        Self { black: self.black & squares, white: self.white & squares }
    }
}

/// A move between numbered squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump {
    pub from: u8,
    pub to: u8,
}

impl Jump {
    pub const fn new(from: usize, to: usize) -> Self {
        Self { from: from as u8, to: to as u8 }
    }

    pub const fn ends(self) -> u64 {
        1 << self.from | 1 << self.to
    }
}
