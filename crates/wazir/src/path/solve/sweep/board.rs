//! The puzzle as a sweep sees it: turned so that it is swept from the top.

use std::array;

use super::portable_math::exp2;
use crate::{
    grid::{Cell, Direction, Line, Sides, Size},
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

/// Which routes a sweep prefers before it has looked at the counts.
#[derive(Clone, Copy)]
pub struct Prior {
    pub weights: Weights,
    /// How strongly to keep to the diagonal that the ends lie on.
    pub pull: f32,
    /// The least weight of anything that is possible, where the most is 1.
    pub floor: f32,
    /// How strongly to expect that the route just crosses a thin line, and never runs along it.
    pub crossing: f32,
    /// In so many last rows it leans the other way, which saves spare cells of thin lines for them.
    pub reserve: usize,
}

impl Prior {
    /// Every weight is 0 or 1, so none is rounded away, and a frontier without weight has no route.
    pub const EXACT: Self =
        Self { weights: [1.0; 8], pull: 0.0, floor: 1.0, crossing: 0.0, reserve: 0 };
}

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

/// How many cells of a line are used, in a form that serves a blank count too.
#[derive(Clone, Copy)]
pub struct Quota {
    pub total: usize,
    /// What a used cell takes from the total: 1, or 0 if the count is blank.
    pub cost: usize,
    /// Whether the route crosses from this line to the next an odd number of times.
    pub is_crossed_oddly: bool,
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
        let [across, down] = [puzzle.column_counts(), puzzle.row_counts()].map(progress);
        let [start, end] = ends;
        let thin_columns = thinness(puzzle.column_counts(), [start.column, end.column]);
        let thin_rows = thinness(puzzle.row_counts(), [start.row, end.row]);
        let slope = (across[end.column] - across[start.column]) * (down[end.row] - down[start.row]);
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
            let aside = across[original.column] - slope.signum() * down[original.row];
            let crossing =
                if cell.row + prior.reserve < size.height { prior.crossing } else { -0.5 };
            let closeness = exp2(-prior.pull * slope.abs() * aside * aside);
            let weights = array::from_fn(|tile| {
                let sides = tiles[tile];
                let is_possible =
                    fits(sides, inward, clue) && (sides == Sides::NONE || is_in_reach(original));
                if is_possible {
                    let along = |side: Direction| {
                        f32::from(sides.contains(side)) + f32::from(sides.contains(side.opposite()))
                    };
                    let thin = thin_columns[original.column] * along(Direction::Up)
                        + thin_rows[original.row] * along(Direction::Left);
                    exp2(-crossing * thin)
                        * prior.weights[tile]
                        * if sides == Sides::NONE { 1.0 } else { closeness }
                } else {
                    0.0
                }
            });
            board.squares.push(Square { weights, is_end: end.is_some() });
        }

        let quota = |cell: Cell, is_column: bool| {
            let Cell { row, column } = board.original(cell);
            let line =
                if is_column == view.is_sideways { Line::Row(row) } else { Line::Column(column) };
            let is_passed = board
                .ends
                .map(|end| if is_column { end.column <= cell.column } else { end.row <= cell.row });
            let count = puzzle.count(line);
            Quota {
                total: count.unwrap_or(0),
                cost: count.is_some().into(),
                is_crossed_oddly: is_passed[0] != is_passed[1],
            }
        };
        let columns = (0..size.width).map(|column| quota(Cell::new(0, column), true)).collect();
        let rows = (0..size.height).map(|row| quota(Cell::new(row, 0), false)).collect();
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

/// For each line with `counts`, from 0 to 1: how much it looks as if the route, which runs from line
/// `start` to `end`, only crossed it. Its count then has the parity of the crossings, and is well
/// below the nearest other counts.
fn thinness(counts: &[Option<usize>], [start, end]: [usize; 2]) -> Vec<f32> {
    let of = |line: usize| {
        let is_between = (start.min(end)..=start.max(end)).contains(&line);
        let count = counts[line].filter(|count| count % 2 == usize::from(is_between))?;
        let differs = |other: &&Option<usize>| **other != Some(count);
        let sides = [counts[..line].iter().rfind(differs), counts[line..].iter().find(differs)];
        let least = *sides.into_iter().flatten().flatten().min()?;
        Some((2.0 * least.saturating_sub(count) as f32 / least.max(1) as f32).min(1.0))
    };
    (0..counts.len()).map(|line| of(line).unwrap_or(0.0)).collect()
}

/// For each line with `counts`: the part of the route that lies before its middle, less a half.
fn progress(counts: &[Option<usize>]) -> Vec<f32> {
    let given = || counts.iter().flatten();
    let usual = (given().sum::<usize>() + 1) as f32 / (given().count() + 1) as f32;
    let masses = counts.iter().map(|count| count.map_or(usual, |count| count as f32));
    let (total, mut passed) = (masses.clone().sum::<f32>().max(1.0), 0.0);
    let middle = |mass| {
        passed += mass;
        (passed - mass / 2.0) / total - 0.5
    };
    masses.map(middle).collect()
}
