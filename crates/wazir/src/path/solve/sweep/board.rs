//! The puzzle as a sweep sees it: turned so that it is swept from the top.

use std::array;

use super::{prior::Prior, quota::Quota};
use crate::{
    grid::{Cell, Direction, Sides, Size},
    path::{Clue, Puzzle, solve::bottleneck},
};

/// A set of columns.
pub type Columns = u128;

/// The most columns that a sweep can have.
pub const MAX_WIDTH: usize = Columns::BITS as usize - 1;

/// What a route does in a cell, as three bits: whether it leaves to the right, arrives from the
/// left and leaves downwards. Whether it arrives from above follows, as it passes through or ends.
pub type Tile = usize;

pub const RIGHT: Tile = 1;
pub const LEFT: Tile = 2;
pub const DOWN: Tile = 4;

/// A weight for each [`Tile`].
pub type Weights = [f32; 8];

/// Whether `tile` arrives from above: a cell links an odd number of sides only if it is an end.
pub const fn has_up(tile: Tile, is_end: bool) -> bool {
    (tile.count_ones() % 2 == 1) != is_end
}

/// One of the four sides of a puzzle to sweep from.
#[derive(Clone, Copy)]
pub struct View {
    pub is_sideways: bool,
    pub is_backwards: bool,
}

impl View {
    pub const UPRIGHT: Self = Self { is_sideways: false, is_backwards: false };

    /// The views from which a board of `size` can be swept, each across the one before if it can be.
    pub fn all(size: Size) -> Vec<Self> {
        let views = (0..4).map(|turn| Self { is_sideways: turn % 2 == 1, is_backwards: turn > 1 });
        let mut views: Vec<_> = views.collect();
        views.retain(|view| {
            let Size { width, height } = view.size(size);
            // A wide, flat board leaves too little room to make its columns come out even.
            (2..=MAX_WIDTH.min(4 * height)).contains(&width)
        });
        views
    }

    pub fn size(self, size: Size) -> Size {
        if self.is_sideways { Size::new(size.height, size.width) } else { size }
    }
}

#[derive(Clone, Copy)]
pub struct Square {
    /// 0 for the tiles that are ruled out.
    pub weights: Weights,
    pub is_end: bool,
}

pub struct OrientedBoard {
    pub size: Size,
    pub ends: [Cell; 2],
    pub columns: Vec<Quota>,
    pub rows: Vec<Quota>,
    /// As in [`Prior`].
    pub floor: f32,
    squares: Vec<Square>,
    view: View,
}

impl OrientedBoard {
    /// The search for a route between `ends` that has the `settled` links in those cells.
    pub fn new(
        puzzle: &Puzzle,
        ends: [Cell; 2],
        settled: &[(Cell, Sides)],
        view: View,
        prior: Prior,
    ) -> Self {
        let (size, is_in_reach) = (view.size(puzzle.size()), bottleneck::reach(puzzle, ends));
        let mut clues = vec![None; size.area()];
        let settled = settled.iter().map(|&(cell, sides)| (cell, Clue::Piece(sides)));
        for (cell, clue) in puzzle.clues().chain(settled) {
            clues[puzzle.size().index(cell)] = Some(clue);
        }
        let (columns, rows, squares) = (Vec::new(), Vec::new(), Vec::new());
        let mut board = Self { size, ends, columns, rows, floor: prior.floor, squares, view };
        let tiles =
            [false, true].map(|is_end| array::from_fn(|tile| board.original_sides(tile, is_end)));
        let mut shapes = [1.0; 8];
        (shapes[LEFT | RIGHT], shapes[DOWN]) = (prior.straight, prior.straight);
        shapes[RIGHT | DOWN] = prior.opening;
        for cell in size.cells() {
            let original = board.original(cell);
            let end = ends.iter().position(|&end| end == original);
            if let Some(end) = end {
                board.ends[end] = cell;
            }
            let inward = Direction::ALL.into_iter();
            let inward =
                inward.filter(|&side| puzzle.size().neighbour(original, side).is_some()).collect();
            let clue = clues[puzzle.size().index(original)];
            let tiles: &[Sides; 8] = &tiles[usize::from(end.is_some())];
            let weights = array::from_fn(|tile| {
                let sides = tiles[tile];
                let is_possible =
                    fits(sides, inward, clue) && (sides == Sides::NONE || is_in_reach(original));
                if is_possible { shapes[tile] * (prior.bias)(original, sides) } else { 0.0 }
            });
            board.squares.push(Square { weights, is_end: end.is_some() });
        }

        let (mut across, mut down) =
            (puzzle.column_counts().to_vec(), puzzle.row_counts().to_vec());
        if view.is_sideways {
            (across, down) = (down, across);
        }
        if view.is_backwards {
            down.reverse();
        }
        let transposed = board.ends.map(|end| Cell::new(end.column, end.row));
        let columns = Quota::of_rows(&across, transposed, prior.heeds_colours);
        let rows = Quota::of_rows(&down, board.ends, prior.heeds_colours);
        Self { columns, rows, ..board }
    }

    pub fn original_size(&self) -> Size {
        self.view.size(self.size)
    }

    pub fn row(&self, row: usize) -> &[Square] {
        &self.squares[row * self.size.width..][..self.size.width]
    }

    /// The cell of the puzzle that lies at `cell`.
    pub fn original(&self, Cell { row, column }: Cell) -> Cell {
        let row = if self.view.is_backwards { self.size.height - 1 - row } else { row };
        if self.view.is_sideways { Cell::new(column, row) } else { Cell::new(row, column) }
    }

    fn original_side(&self, side: Direction) -> Direction {
        use Direction::{Down, Left, Right, Up};
        let is_mirrored = self.view.is_backwards && matches!(side, Up | Down);
        let side = if is_mirrored { side.opposite() } else { side };
        if self.view.is_sideways { [Down, Left, Up, Right][side as usize] } else { side }
    }

    /// The sides that `tile` links, as the puzzle has them.
    pub fn original_sides(&self, tile: Tile, is_end: bool) -> Sides {
        let links = [tile & RIGHT != 0, has_up(tile, is_end), tile & LEFT != 0, tile & DOWN != 0];
        let linked = Direction::ALL.into_iter().zip(links).filter(|&(_, is_linked)| is_linked);
        linked.map(|(side, _)| self.original_side(side)).collect()
    }
}

/// Whether a cell with neighbours `inward` and with `clue` can link `sides`.
fn fits(sides: Sides, inward: Sides, clue: Option<Clue>) -> bool {
    let fits_clue = match clue {
        Some(Clue::Piece(given)) => sides.bits() == given.bits() & inward.bits(),
        Some(clue) => clue.is_used() == (sides != Sides::NONE),
        None => true,
    };
    fits_clue && sides.count() <= 2 && sides | inward == inward
}
