//! Finds each bridge among the undecided sides as it comes about, by planar duality.
//!
//! Draw each decided side, and the rim, as a stroke between two corners of its cell. An undecided
//! side is a bridge just when strokes already connect its corners, since it is then the only gap in
//! a closed fence. Strokes are never wiped out, so union-find keeps the connected corners. The
//! smaller set is the one that is searched and renamed, which makes n log n steps in all.

use super::board::{PartialBoard, bit, directions};
use crate::grid::{Cell, Direction, Size};

pub(super) struct Walls {
    /// The grid of corners, which is larger than the board by one each way.
    corners: Size,
    /// For each corner, the one that names its set.
    sets: Vec<u32>,
    /// For each corner that names a set, the size of that set.
    sizes: Vec<u32>,
    /// For each corner, the next in a ring through its set.
    rings: Vec<u32>,
    /// How many of the board's changes have been drawn.
    seen: usize,
    /// The bridges found. Some may have been decided since.
    pub bridges: Vec<(usize, Direction)>,
}

impl Walls {
    pub fn new(board: Size) -> Self {
        let corners = Size::new(board.width + 1, board.height + 1);
        let each: Vec<u32> = (0..corners.area() as u32).collect();
        let (sizes, bridges) = (vec![1; each.len()], Vec::new());
        Self { corners, sets: each.clone(), sizes, rings: each, seen: 0, bridges }
    }

    /// Draws the sides that have been decided since the last call.
    pub fn catch_up(&mut self, board: &PartialBoard) {
        while let Some(at) = board.change(self.seen) {
            self.seen += 1;
            let cell = board.cell(at);
            for side in directions(!board.squares[at].open) {
                let [one, other] = self.sets_at(cell, side);
                if one != other {
                    let is_smaller = self.sizes[one] < self.sizes[other];
                    let (small, large) = if is_smaller { (one, other) } else { (other, one) };
                    self.merge(board, small, large);
                }
            }
        }
    }

    /// The sets of the corners at the two ends of a side.
    fn sets_at(&self, cell: Cell, side: Direction) -> [usize; 2] {
        let (top_left, down) = (self.corners.index(cell), self.corners.width);
        let offsets = match side {
            Direction::Right => [1, down + 1],
            Direction::Up => [0, 1],
            Direction::Left => [0, down],
            Direction::Down => [down, down + 1],
        };
        offsets.map(|offset| self.sets[top_left + offset] as usize)
    }

    fn merge(&mut self, board: &PartialBoard, small: usize, large: usize) {
        use Direction::{Down, Left, Right, Up};
        let members = || {
            let next =
                |&corner: &usize| Some(self.rings[corner] as usize).filter(|&it| it != small);
            std::iter::successors(Some(small), next)
        };
        for after in members().map(|corner| self.corners.cell(corner)) {
            // The four sides at a corner belong to the cells diagonally before and after it.
            let before = Cell::new(after.row.wrapping_sub(1), after.column.wrapping_sub(1));
            for (cell, side) in [(after, Up), (after, Left), (before, Down), (before, Right)] {
                if board.size().contains(cell)
                    && board.squares[board.index(cell)].open & bit(side) != 0
                    && self.sets_at(cell, side).contains(&large)
                {
                    self.bridges.push((board.index(cell), side));
                }
            }
        }
        members().for_each(|corner| self.sets[corner] = large as u32);
        self.sizes[large] += self.sizes[small];
        self.rings.swap(small, large);
    }
}
