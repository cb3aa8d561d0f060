//! Boards: their squares, and the knights on them.

use std::fmt;

use super::{
    moves::Move,
    position::{MAX_SQUARES, Position, Square},
};
use crate::grid::{Cell, Size};

/// The most cells, squares and holes together, in the rectangle around a board.
pub const MAX_CELLS: usize = 256;

/// The contest's answer is `-1` for a board that takes more moves than this.
pub const CONTEST_MAX_MOVES: usize = 15;

/// The most moves that a board of the contest takes.
pub const CONTEST_DIAMETER: usize = 39;

/// A board would have no square, more than [`MAX_SQUARES`], or more than [`MAX_CELLS`] cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a board has from 1 to {MAX_SQUARES} squares, and at most {MAX_CELLS} cells with the holes"
)]
#[non_exhaustive]
pub struct BoardSizeError;

/// How many squares of a board hold what. It displays as `2 white, 2 black and 5 empty`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tally {
    /// The white knights.
    pub white: u32,
    /// The black knights.
    pub black: u32,
    /// The empty squares.
    pub empty: u32,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} white, {} black and {} empty", self.white, self.black, self.empty)
    }
}

/// Which cells of a rectangle are squares. The squares are numbered row by row, without the holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Outline {
    width: u16,
    height: u16,
    is_square: [u32; MAX_CELLS / 32],
}

impl Outline {
    pub const fn size(&self) -> Size {
        Size::new(self.width as usize, self.height as usize)
    }

    /// Whether the cell with the number `index` is a square.
    pub const fn has(&self, index: usize) -> bool {
        self.is_square[index / 32] >> (index % 32) & 1 == 1
    }

    /// The cell of each square.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.size().cells().filter(move |&cell| self.has(self.size().index(cell)))
    }

    /// The bit of the square at `cell`.
    fn bit(&self, cell: Cell) -> Option<u64> {
        let index = self.size().contains(cell).then(|| self.size().index(cell))?;
        let in_earlier_words: u32 =
            self.is_square[..index / 32].iter().map(|word| word.count_ones()).sum();
        let in_this_word = (self.is_square[index / 32] & !(!0 << (index % 32))).count_ones();
        self.has(index).then(|| 1 << (in_earlier_words + in_this_word))
    }
}

/// Black and white knights on up to [`MAX_SQUARES`] squares of a rectangle.
///
/// It displays a row per line, without a final newline: `0` is a white knight, `1` a black one,
/// `*` an empty square and `#` a hole. [`str::parse`] reads that, also with `/` between the rows,
/// which is its form for serde.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) outline: Outline,
    pub(super) position: Position,
}

impl Board {
    /// The contest's goal: `11111/01111/00*11/00001/00000`.
    pub const GOAL: Self = Self {
        outline: Outline { width: 5, height: 5, is_square: [(1 << 25) - 1, 0, 0, 0, 0, 0, 0, 0] },
        // The first square is the lowest bit, so these read backwards.
        position: Position {
            black: 0b00000_10000_11000_11110_11111,
            white: 0b11111_01111_00011_00001_00000,
        },
    };

    /// The board of `size` that has `content(cell)` on each cell, where `None` is a hole.
    ///
    /// With [`Self::get`], this also resizes a board:
    ///
    /// ```
    /// use wazir::{grid::Size, knights::{Board, Square}};
    ///
    /// let board: Board = "B#/.W".parse()?;
    /// let kept = |cell| if board.size().contains(cell) { board.get(cell) } else { Some(Square::Empty) };
    /// assert_eq!(Board::from_fn(Size::new(3, 2), kept)?, "B#./.W.".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it has no square, or is too large.
    pub fn from_fn(
        size: Size,
        mut content: impl FnMut(Cell) -> Option<Square>,
    ) -> Result<Self, BoardSizeError> {
        if !(1..=MAX_CELLS).contains(&size.width.saturating_mul(size.height)) {
            return Err(BoardSizeError);
        }
        let (mut is_square, mut position, mut squares) = ([0; _], Position::default(), 0);
        for (index, cell) in size.cells().enumerate() {
            let Some(content) = content(cell) else { continue };
            if squares == MAX_SQUARES {
                return Err(BoardSizeError);
            }
            is_square[index / 32] |= 1 << (index % 32);
            position.place(squares, content);
            squares += 1;
        }
        let outline = Outline { width: size.width as u16, height: size.height as u16, is_square };
        if squares == 0 { Err(BoardSizeError) } else { Ok(Self { outline, position }) }
    }

    /// Puts `content` on `cell`, where `None` is a hole. A cell off the board is left alone.
    ///
    /// # Errors
    /// If no square would be left, or too many. The board then stays as it was.
    pub fn set(&mut self, cell: Cell, content: Option<Square>) -> Result<(), BoardSizeError> {
        let edited = |other| if other == cell { content } else { self.get(other) };
        *self = Self::from_fn(self.size(), edited)?;
        Ok(())
    }

    /// The rectangle around the board.
    pub const fn size(&self) -> Size {
        self.outline.size()
    }

    /// What stands on `cell`, unless that is a hole or off the board.
    pub fn get(&self, cell: Cell) -> Option<Square> {
        self.outline.bit(cell).map(|bit| self.position.on(bit))
    }

    /// Every square with what stands on it, row by row.
    pub fn squares(&self) -> impl Iterator<Item = (Cell, Square)> + Clone + use<> {
        let position = self.position;
        self.outline.cells().enumerate().map(move |(square, cell)| (cell, position.on(1 << square)))
    }

    /// The legal moves, ordered by where they land and then by where they start.
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone + use<> {
        let knights = self.squares().filter(|&(_, square)| square != Square::Empty);
        (self.squares().filter(|&(_, square)| square == Square::Empty))
            .flat_map(move |(to, _)| knights.clone().map(move |(from, _)| Move { from, to }))
            .filter(|candidate| candidate.is_jump())
    }

    /// The board after `jump`, if that is legal.
    pub fn after(&self, jump: Move) -> Option<Self> {
        let (from, to) = (self.outline.bit(jump.from)?, self.outline.bit(jump.to)?);
        let is_legal = jump.is_jump() && self.position.knights() & (from | to) == from;
        is_legal.then(|| self.with(self.position.after(from | to)))
    }

    /// How many squares hold what.
    pub fn tally(&self) -> Tally {
        let squares: u32 = self.outline.is_square.iter().map(|word| word.count_ones()).sum();
        let (black, white) = self.position.counts();
        Tally { white, black, empty: squares - white - black }
    }

    /// Whether `other` has the same squares and holes, and as many knights of each colour.
    #[inline]
    pub fn has_pieces_of(&self, other: &Self) -> bool {
        self.outline == other.outline && self.position.counts() == other.position.counts()
    }

    pub(super) const fn with(&self, position: Position) -> Self {
        Self { outline: self.outline, position }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::with_capacity(2 * self.size().area());
        let mut bit = 1;
        for cell in self.size().cells() {
            if cell.column == 0 && cell.row > 0 {
                text.push('\n');
            }
            if self.outline.has(self.size().index(cell)) {
                text.push(['*', '0', '1'][self.position.on(bit) as usize]);
                bit <<= 1;
            } else {
                text.push('#');
            }
        }
        f.write_str(&text)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.to_string().replace('\n', "/"))
    }
}
