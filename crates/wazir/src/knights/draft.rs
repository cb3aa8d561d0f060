//! Setting up a board and its goal.

use super::{Board, BoardSizeError, Square};
use crate::grid::{Cell, Size};

/// A board and its goal while they are edited. Both get the same size and the same holes.
///
/// ```
/// use wazir::{grid::{Cell, Size}, knights::Draft};
///
/// let mut draft = Draft { start: "B./.W".parse()?, goal: "W./.B".parse()? };
/// draft.paint(Cell::new(0, 1), None)?;
/// draft.resize(Size::new(3, 2))?;
/// assert_eq!(draft, Draft { start: "B#./.W.".parse()?, goal: "W#./.B.".parse()? });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    /// Where the knights stand.
    pub start: Board,
    /// Where they should go.
    pub goal: Board,
}

impl Draft {
    /// Puts `content` on a cell of the start, where `None` is a hole. If that fills a hole, the
    /// goal gets an empty square.
    ///
    /// # Errors
    /// If no square would be left, or too many.
    pub fn paint(&mut self, cell: Cell, content: Option<Square>) -> Result<(), BoardSizeError> {
        self.start.set(cell, content)?;
        self.goal.set(cell, content.and(self.goal.get(cell).or(Some(Square::Empty))))
    }

    /// Adds empty squares on the right and at the bottom, or drops cells there.
    ///
    /// # Errors
    /// If no square would be left, or too many.
    pub fn resize(&mut self, size: Size) -> Result<(), BoardSizeError> {
        let resized = |board: Board| {
            let is_new = |cell| !board.size().contains(cell);
            Board::from_fn(size, |cell| board.get(cell).or(is_new(cell).then_some(Square::Empty)))
        };
        *self = Self { start: resized(self.start)?, goal: resized(self.goal)? };
        Ok(())
    }

    /// The draft with its start and its goal exchanged, by which the goal is painted.
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self { start: self.goal, goal: self.start }
    }
}
