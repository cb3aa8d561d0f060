//! Sizes, cells, lines and directions of a rectangular grid.
//!
//! ```
//! use wazir::grid::{Cell, Direction, Size};
//!
//! let size: Size = "4x3".parse()?;
//! let below = size.neighbour(Cell::new(0, 3), Direction::Down).unwrap();
//! assert_eq!((size.index(below), below.to_string().as_str()), (7, "r2c4"));
//! assert_eq!(size.neighbour(below, Direction::Right), None);
//! # Ok::<(), wazir::grid::ParseSizeError>(())
//! ```

use std::{fmt, ops::BitOr, str::FromStr};

/// The extent of a grid, written `WIDTHxHEIGHT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Size {
    /// A grid `width` columns wide and `height` rows high.
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// A square grid.
    pub const fn square(side: usize) -> Self {
        Self::new(side, side)
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width * self.height
    }

    /// Whether `cell` lies on the grid.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.column < self.width
    }

    /// The number of `cell`, counting row by row from 0.
    pub const fn index(self, cell: Cell) -> usize {
        cell.row * self.width + cell.column
    }

    /// The cell with the number `index`.
    ///
    /// # Panics
    /// If the grid has no columns.
    pub const fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.width, index % self.width)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |row| self.cells_of(Line::Row(row)))
    }

    /// Every column from the left, then every row from the top.
    pub fn lines(self) -> impl Iterator<Item = Line> + Clone {
        (0..self.width).map(Line::Column).chain((0..self.height).map(Line::Row))
    }

    /// The place of `line` among [`Self::lines`].
    pub(crate) const fn line_index(self, line: Line) -> usize {
        match line {
            Line::Column(column) => column,
            Line::Row(row) => self.width + row,
        }
    }

    /// The cells of `line`, from the left or from the top.
    pub fn cells_of(self, line: Line) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let length = match line {
            Line::Column(_) => self.height,
            Line::Row(_) => self.width,
        };
        (0..length).map(move |place| match line {
            Line::Column(column) => Cell::new(place, column),
            Line::Row(row) => Cell::new(row, place),
        })
    }

    /// The cell one step from `cell`, unless that is off the grid.
    pub fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (down, right) = direction.offset();
        let next =
            Cell::new(cell.row.wrapping_add_signed(down), cell.column.wrapping_add_signed(right));
        self.contains(next).then_some(next)
    }

    /// The up to four cells one step from `cell`.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        Direction::ALL.into_iter().filter_map(move |direction| self.neighbour(cell, direction))
    }

    /// Whether `cell` lies in the first or last row or column.
    pub fn on_border(self, cell: Cell) -> bool {
        self.neighbours(cell).count() < 4
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// The text was not a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected WIDTHxHEIGHT, such as 8x5, or one side for a square; a side is at least 1")]
pub struct ParseSizeError;

impl FromStr for Size {
    type Err = ParseSizeError;

    /// Reads `8x5`, or `8` for a square.
    fn from_str(text: &str) -> Result<Self, ParseSizeError> {
        let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
        let (width, height) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
        Ok(Self::new(side(width).ok_or(ParseSizeError)?, side(height).ok_or(ParseSizeError)?))
    }
}

/// A place on a grid, counted from 0. It displays for people, as `r1c1` for the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
}

impl Cell {
    /// The cell in `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The way to `other`, if that is one step away.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        let offset = (
            other.row.wrapping_sub(self.row) as isize,
            other.column.wrapping_sub(self.column) as isize,
        );
        Direction::ALL.into_iter().find(|direction| direction.offset() == offset)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

/// The text was not a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a cell by its row and column, such as r1c1 for the top left")]
pub struct ParseCellError;

impl FromStr for Cell {
    type Err = ParseCellError;

    /// Reads `r1c1`, in either case.
    fn from_str(text: &str) -> Result<Self, ParseCellError> {
        let place = |text: &str| text.parse::<usize>().ok()?.checked_sub(1);
        let halves = text.strip_prefix(['r', 'R']).and_then(|rest| rest.split_once(['c', 'C']));
        let cell = halves.and_then(|(row, column)| Some(Self::new(place(row)?, place(column)?)));
        cell.ok_or(ParseCellError)
    }
}

/// A column or a row, counted from 0. It displays for people, as `row 1` for the top row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Line {
    /// From the left.
    Column(usize),
    /// From the top.
    Row(usize),
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Column(column) => write!(f, "column {}", column + 1),
            Self::Row(row) => write!(f, "row {}", row + 1),
        }
    }
}

/// An orthogonal step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Direction {
    /// To the next column.
    Right,
    /// To the row before.
    Up,
    /// To the column before.
    Left,
    /// To the next row.
    Down,
}

impl Direction {
    /// All four, anticlockwise.
    pub const ALL: [Self; 4] = [Self::Right, Self::Up, Self::Left, Self::Down];

    /// The way back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The change in row and column.
    pub const fn offset(self) -> (isize, isize) {
        [(0, 1), (-1, 0), (0, -1), (1, 0)][self as usize]
    }

    /// The direction's initial: `R`, `U`, `L` or `D`.
    pub const fn letter(self) -> char {
        ['R', 'U', 'L', 'D'][self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["right", "up", "left", "down"][*self as usize])
    }
}

/// A set of a cell's four sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "Vec<Direction>", into = "Vec<Direction>"))]
pub struct Sides(u8);

impl Sides {
    /// No side.
    pub const NONE: Self = Self(0);

    /// The sides in the low four bits: right 1, up 2, left 4, down 8.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & 15)
    }

    /// The sum of right 1, up 2, left 4, down 8.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// How many sides there are.
    pub const fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether `side` is one of them.
    pub const fn contains(self, side: Direction) -> bool {
        self.0 >> side as u8 & 1 == 1
    }

    /// The sides, in the order of [`Direction::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.into_iter().filter(move |&side| self.contains(side))
    }
}

impl From<Direction> for Sides {
    fn from(side: Direction) -> Self {
        Self(1 << side as u8)
    }
}

impl From<Vec<Direction>> for Sides {
    fn from(sides: Vec<Direction>) -> Self {
        sides.into_iter().collect()
    }
}

impl From<Sides> for Vec<Direction> {
    fn from(sides: Sides) -> Self {
        sides.iter().collect()
    }
}

impl<Other: Into<Self>> BitOr<Other> for Sides {
    type Output = Self;

    fn bitor(self, other: Other) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl FromIterator<Direction> for Sides {
    fn from_iter<I: IntoIterator<Item = Direction>>(sides: I) -> Self {
        sides.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_width_by_height_or_a_square() {
        assert_eq!("8x5".parse(), Ok(Size::new(8, 5)));
        assert_eq!("8×5".parse(), Ok(Size::new(8, 5)));
        assert_eq!("7".parse(), Ok(Size::square(7)));
        for bad in ["", "0x3", "3x", "3x4x5", "-1", "99999999999999999999999"] {
            assert_eq!(bad.parse::<Size>(), Err(ParseSizeError), "{bad}");
        }
    }

    #[test]
    fn a_cell_reads_as_it_displays() {
        assert_eq!("r1c12".parse(), Ok(Cell::new(0, 11)));
        assert_eq!("R3C2".parse::<Cell>().unwrap().to_string(), "r3c2");
        for bad in ["", "r0c1", "r1c", "c1r1", "1c1", "r1c1c1"] {
            assert_eq!(bad.parse::<Cell>(), Err(ParseCellError), "{bad}");
        }
    }

    #[test]
    fn steps_and_directions_are_inverses() {
        let size = Size::new(3, 2);
        for cell in size.cells() {
            for next in size.neighbours(cell) {
                let direction = cell.direction_to(next).unwrap();
                assert_eq!(size.neighbour(next, direction.opposite()), Some(cell));
            }
        }
        assert_eq!(size.cells().map(|cell| size.neighbours(cell).count()).sum::<usize>(), 14);
    }
}
