//! A move, and its two notations.

use std::fmt;

use crate::grid::{Cell, Size};

/// A knight's jump into an empty square. It displays for people, as `r1c2 to r3c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// Where the knight stands.
    pub from: Cell,
    /// Where it lands.
    pub to: Cell,
}

impl Move {
    /// Whether the cells lie two apart one way and one apart the other.
    pub const fn is_jump(self) -> bool {
        let Self { from, to } = self;
        matches!((from.row.abs_diff(to.row), from.column.abs_diff(to.column)), (1, 2) | (2, 1))
    }

    /// The move in chess notation on a board of `size`, such as `b5-c3`. `a1` is the bottom left.
    pub fn in_chess_notation(self, size: Size) -> impl fmt::Display {
        InChessNotation(self, size)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} to {}", self.from, self.to)
    }
}

struct InChessNotation(Move, Size);

impl fmt::Display for InChessNotation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(Move { from, to }, size) = *self;
        let letter = |number: usize| char::from(b'a' + (number % 26) as u8);
        for (Cell { row, column }, after) in [(from, "-"), (to, "")] {
            // The file after `z` is `aa`.
            if column >= 26 {
                write!(f, "{}", letter(column / 26 - 1))?;
            }
            write!(f, "{}{}{after}", letter(column), size.height.saturating_sub(row))?;
        }
        Ok(())
    }
}
