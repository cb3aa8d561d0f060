//! The eight ways to turn and mirror a board.

use super::Route;
use crate::grid::{Cell, Direction, Size};

/// Swaps rows with columns or not, and then mirrors each or not.
#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    transposes: bool,
    flips_rows: bool,
    flips_columns: bool,
}

impl Symmetry {
    /// All eight, from the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            transposes: bits & 4 != 0,
            flips_rows: bits & 2 != 0,
            flips_columns: bits & 1 != 0,
        })
    }

    /// The image of `size`, which is also what has `size` as its image.
    pub fn size(self, size: Size) -> Size {
        if self.transposes { Size::new(size.height, size.width) } else { size }
    }

    /// The image of `cell` on a board of `size`.
    pub fn cell(self, size: Size, cell: Cell) -> Cell {
        let Size { width, height } = self.size(size);
        let Cell { row, column } =
            if self.transposes { Cell::new(cell.column, cell.row) } else { cell };
        Cell::new(
            if self.flips_rows { height - 1 - row } else { row },
            if self.flips_columns { width - 1 - column } else { column },
        )
    }

    pub fn side(self, side: Direction) -> Direction {
        use Direction::{Down, Left, Right, Up};
        let side = if self.transposes { [Down, Left, Up, Right][side as usize] } else { side };
        let flips = if matches!(side, Up | Down) { self.flips_rows } else { self.flips_columns };
        if flips { side.opposite() } else { side }
    }

    pub fn route(self, route: &Route) -> Route {
        let cells = route.cells().iter().map(|&cell| self.cell(route.size(), cell));
        Route::new(self.size(route.size()), cells.collect())
    }
}

impl Route {
    /// One route that stands for this one however it is turned, mirrored or reversed.
    #[must_use]
    pub fn canonical(&self) -> Self {
        let reversed = Self::new(self.size(), self.cells().iter().rev().copied().collect());
        let images = Symmetry::all().flat_map(|it| [it.route(self), it.route(&reversed)]);
        let least = images.min_by(|one, other| {
            (one.size().width, one.cells()).cmp(&(other.size().width, other.cells()))
        });
        least.unwrap_or(reversed)
    }
}
