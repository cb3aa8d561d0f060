//! A map as a grid of marks, which is how people type it and paint it.

use super::request::{Map, MapError};
use crate::grid::{Cell, Size};

/// What a cell of a map holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Mark {
    /// A cell to visit, `.`.
    Free,
    /// An obstacle, `#`.
    Obstacle,
    /// The first cell, `S`.
    Start,
    /// The last cell, `E`.
    End,
}

impl Mark {
    /// How a map's text shows it.
    pub fn symbol(self) -> char {
        match self {
            Self::Free => '.',
            Self::Obstacle => '#',
            Self::Start => 'S',
            Self::End => 'E',
        }
    }
}

impl Map {
    /// What `cell` holds. Beyond the map, all is an obstacle.
    pub fn mark(&self, cell: Cell) -> Mark {
        match Some(cell) {
            here if here == self.start() => Mark::Start,
            here if here == self.end() => Mark::End,
            _ if self.is_free(cell) => Mark::Free,
            _ => Mark::Obstacle,
        }
    }

    /// The map with `mark` on the cells of `stroke`, or with that end moved to the last of them.
    ///
    /// # Errors
    /// If no cell would be free.
    pub fn painted(&self, stroke: &[Cell], mark: Mark) -> Result<Self, MapError> {
        let (size, is_end) = (self.size(), matches!(mark, Mark::Start | Mark::End));
        let mut is_painted = vec![false; size.area()];
        let on_map = stroke.iter().rev().filter(|&&cell| size.contains(cell));
        for &cell in on_map.take(if is_end { 1 } else { stroke.len() }) {
            is_painted[size.index(cell)] = true;
        }
        Self::of_marks(size, |cell| match self.mark(cell) {
            _ if is_painted[size.index(cell)] => mark,
            old if is_end && old == mark => Mark::Free,
            old => old,
        })
    }

    /// The map cut or widened to `size`, at the right and the bottom. New cells are free.
    ///
    /// # Errors
    /// As [`Self::new`].
    pub fn resized(&self, size: Size) -> Result<Self, MapError> {
        let is_old = |cell| self.size().contains(cell);
        Self::of_marks(size, |cell| if is_old(cell) { self.mark(cell) } else { Mark::Free })
    }

    pub(super) fn of_marks(size: Size, mark: impl Fn(Cell) -> Mark) -> Result<Self, MapError> {
        let find = |end| size.cells().find(|&cell| mark(cell) == end);
        Self::new(size, |cell| mark(cell) != Mark::Obstacle)?
            .with_ends(find(Mark::Start), find(Mark::End))
    }
}
