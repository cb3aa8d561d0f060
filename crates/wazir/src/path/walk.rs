//! The state of the textbook backtracking search.

use super::{Notation, Puzzle};
use crate::grid::{Cell, Direction, Line, Size};

/// A walk from the top left of a square that spends one of a column's count and one of a row's on
/// each cell. It does not stop a count from going below zero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    side: usize,
    head: Cell,
    /// What is left of each column's count, and of each row's.
    left: [[i8; Self::MAX_SIDE]; 2],
    /// A bit for each visited cell of each row.
    visited: [u32; Self::MAX_SIDE],
}

impl Walk {
    /// The longest side.
    pub const MAX_SIDE: usize = 30;

    /// The walk that has entered the first cell of `puzzle`. That must be a contest case with a
    /// side of at most [`Self::MAX_SIDE`], and no count above its side.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let side = puzzle.size().width;
        if side > Self::MAX_SIDE || Notation::Contest.write(puzzle).is_err() {
            return None;
        }
        let mut left = [[0; Self::MAX_SIDE]; 2];
        for (left, counts) in left.iter_mut().zip([puzzle.column_counts(), puzzle.row_counts()]) {
            for (left, count) in left.iter_mut().zip(counts) {
                *left = count.filter(|&count| count <= side)? as i8;
            }
        }
        Some(Self::start(side, left))
    }

    /// A walk that no count holds back.
    pub(super) fn free(side: usize) -> Self {
        Self::start(side, [[side as i8; Self::MAX_SIDE]; 2])
    }

    fn start(side: usize, left: [[i8; Self::MAX_SIDE]; 2]) -> Self {
        let start = Cell::new(0, 0);
        let mut walk = Self { side, head: start, left, visited: [0; Self::MAX_SIDE] };
        walk.enter(start);
        walk
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        Size::square(self.side)
    }

    /// The last cell entered.
    pub fn head(&self) -> Cell {
        self.head
    }

    /// What is left of each column's count, and of each row's.
    pub fn left(&self) -> [&[i8]; 2] {
        self.left.each_ref().map(|left| &left[..self.side])
    }

    /// Whether the head is at the bottom right.
    pub fn is_at_exit(&self) -> bool {
        self.head == Cell::new(self.side - 1, self.side - 1)
    }

    /// Whether every count is at zero.
    pub fn is_spent(&self) -> bool {
        self.left().into_iter().flatten().all(|&left| left == 0)
    }

    /// The cell beside the head, if it is on the board and not yet visited.
    pub fn free_neighbour(&self, direction: Direction) -> Option<Cell> {
        let cell = self.size().neighbour(self.head, direction)?;
        (self.visited[cell.row] >> cell.column & 1 == 0).then_some(cell)
    }

    /// A line through `cell` that has nothing left to spend.
    pub fn used_up(&self, cell: Cell) -> Option<Line> {
        self.line_through(cell, |left, line| left[line] <= 0)
    }

    /// A line that entering `cell` would use up while a line before it has some left. The walk
    /// could not both go back for that and reach the exit.
    pub fn wall(&self, cell: Cell) -> Option<Line> {
        self.line_through(cell, |left, line| {
            left[line] == 1 && left[..line].iter().any(|&before| before > 0)
        })
    }

    fn line_through(&self, cell: Cell, is_it: impl Fn(&[i8], usize) -> bool) -> Option<Line> {
        if !self.size().contains(cell) {
            None
        } else if is_it(&self.left[0], cell.column) {
            Some(Line::Column(cell.column))
        } else {
            is_it(&self.left[1], cell.row).then_some(Line::Row(cell.row))
        }
    }

    /// Steps to a [`free_neighbour`](Self::free_neighbour).
    ///
    /// # Panics
    /// May panic for any other cell.
    pub fn enter(&mut self, cell: Cell) {
        self.head = cell;
        self.visited[cell.row] ^= 1 << cell.column;
        self.left[0][cell.column] -= 1;
        self.left[1][cell.row] -= 1;
    }

    /// Undoes the last step, which came from `previous`.
    pub fn retreat(&mut self, previous: Cell) {
        let cell = std::mem::replace(&mut self.head, previous);
        self.visited[cell.row] ^= 1 << cell.column;
        self.left[0][cell.column] += 1;
        self.left[1][cell.row] += 1;
    }
}
