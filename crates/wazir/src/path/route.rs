//! The answer to a path puzzle.

use std::{fmt, iter};

use crate::grid::{Cell, Direction, Sides, Size};

/// One or more different cells, each a step from the one before.
///
/// It displays as the contest's answer: the cells' numbers, with a space between.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    size: Size,
    cells: Vec<Cell>,
}

impl Route {
    /// The caller vouches for the cells. Other people's routes come in by [`Self::from_indices`].
    pub(super) fn new(size: Size, cells: Vec<Cell>) -> Self {
        debug_assert!(!cells.is_empty());
        Self { size, cells }
    }

    /// The route that leaves `start` and goes on for as long as a cell `is_linked` onwards.
    pub(super) fn follow(
        size: Size,
        start: Cell,
        is_linked: impl Fn(Cell, Direction) -> bool,
    ) -> Self {
        Self::new(size, trace(size, start, is_linked).collect())
    }

    /// The size of its board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells, from start to finish.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The cells' numbers, counting row by row from 0.
    pub fn indices(&self) -> impl ExactSizeIterator<Item = usize> {
        self.cells.iter().map(|&cell| self.size.index(cell))
    }

    /// The first and the last cell.
    pub fn ends(&self) -> [Cell; 2] {
        [self.cells[0], self.cells[self.cells.len() - 1]]
    }

    /// For each cell of the board, row by row, the sides by which the route links it to others.
    pub fn links(&self) -> Vec<Sides> {
        let mut links = vec![Sides::NONE; self.size.area()];
        for pair in self.cells.windows(2) {
            for (from, to) in [(pair[0], pair[1]), (pair[1], pair[0])] {
                let sides = &mut links[self.size.index(from)];
                *sides = from.direction_to(to).into_iter().collect::<Sides>() | *sides;
            }
        }
        links
    }

    /// The cells that the two routes treat differently, row by row.
    pub fn differences(&self, other: &Self) -> Vec<Cell> {
        let links = self.links().into_iter().zip(other.links());
        let cells = self.size.cells().zip(links);
        cells.filter(|(_, (ours, theirs))| ours != theirs).map(|(cell, _)| cell).collect()
    }
}

/// The cells from `start` on, for as long as one `is_linked` onwards. A loop makes them endless.
pub(super) fn trace(
    size: Size,
    start: Cell,
    is_linked: impl Fn(Cell, Direction) -> bool,
) -> impl Iterator<Item = Cell> {
    let onward = move |&(cell, back): &(Cell, Option<Direction>)| {
        let mut sides = Direction::ALL.into_iter();
        let side = sides.find(|&side| Some(side) != back && is_linked(cell, side))?;
        Some((size.neighbour(cell, side)?, Some(side.opposite())))
    };
    iter::successors(Some((start, None)), onward).map(|(cell, _)| cell)
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut separator = "";
        for index in self.indices() {
            write!(f, "{separator}{index}")?;
            separator = " ";
        }
        Ok(())
    }
}
