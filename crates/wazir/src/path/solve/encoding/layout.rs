//! Where the variables of cells, edges and faces lie.

use crate::{
    grid::{Cell, Direction, Size},
    path::solve::cdcl::Literal,
};

/// Each site has a variable of each kind, in this order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The route visits the site's cell.
    Cell,
    /// The route links the cell to the one on its right.
    Right,
    /// The route links the cell to the one below.
    Down,
    /// The colour of the face between the cell and the one below and to the right.
    Face,
}

pub const KINDS: [Kind; 4] = [Kind::Cell, Kind::Right, Kind::Down, Kind::Face];

impl Kind {
    #[inline]
    pub fn at(self, site: usize) -> Literal {
        Literal::of(KINDS.len() * site + self as usize)
    }
}

/// Numbers the cells of a board with a margin of one all round, so that no neighbour is missing.
#[derive(Clone, Copy)]
pub struct Layout {
    pub size: Size,
    /// From a site to the one below.
    pub stride: usize,
}

impl Layout {
    pub fn new(size: Size) -> Self {
        Self { size, stride: size.width + 2 }
    }

    pub fn sites(self) -> usize {
        self.stride * (self.size.height + 2)
    }

    pub fn site(self, cell: Cell) -> usize {
        (cell.row + 1) * self.stride + cell.column + 1
    }

    #[inline]
    pub fn beside(self, site: usize, side: Direction) -> usize {
        [site + 1, site - self.stride, site - 1, site + self.stride][side as usize]
    }

    pub fn cell(self, cell: Cell) -> Literal {
        Kind::Cell.at(self.site(cell))
    }

    pub fn edge(self, cell: Cell, side: Direction) -> Literal {
        self.edges(self.site(cell))[side as usize]
    }

    /// The edges of a site, in the order of [`Direction::ALL`].
    #[inline]
    pub fn edges(self, site: usize) -> [Literal; 4] {
        let (left, above) = (site - 1, site - self.stride);
        [Kind::Right.at(site), Kind::Down.at(above), Kind::Right.at(left), Kind::Down.at(site)]
    }
}
