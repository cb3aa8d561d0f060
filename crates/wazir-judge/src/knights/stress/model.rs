//! The textbook search, IDA*, within wrong bounds, to compare a program with.

use std::ops::Range;

use wazir::{grid::Cell, knights::Board};

use crate::knights::boards::{SIDE, empty_square, misplaced};

const JUMPS: [(isize, isize); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// Where a program lets the empty square land.
pub struct Model {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Model {
    /// The fewest such moves to the goal, or -1 beyond `limit`.
    pub fn answer(&self, board: &Board, limit: usize) -> i64 {
        let symbols = |board: &Board| board.to_string().replace('\n', "").into_bytes();
        let mut search =
            Deepening { model: self, squares: symbols(board), goal: symbols(&Board::GOAL) };
        let (empty, misplaced) = (empty_square(board), misplaced(board));
        let depth = (0..=limit).find(|&depth| search.solves(empty, empty, misplaced, depth));
        depth.map_or(-1, |depth| depth as i64)
    }
}

struct Deepening<'a> {
    model: &'a Model,
    /// What stands where the empty square is does not matter.
    squares: Vec<u8>,
    goal: Vec<u8>,
}

impl Deepening<'_> {
    fn solves(&mut self, empty: Cell, last: Cell, misplaced: usize, depth: usize) -> bool {
        if misplaced == 0 || misplaced > depth {
            return misplaced == 0;
        }
        JUMPS.iter().any(|&(down, right)| {
            let row = empty.row.wrapping_add_signed(down);
            let next = Cell::new(row, empty.column.wrapping_add_signed(right));
            let Model { rows, columns } = self.model;
            if next == last || !rows.contains(&next.row) || !columns.contains(&next.column) {
                return false;
            }
            let [from, to] = [next, empty].map(|cell| cell.row * SIDE + cell.column);
            let knight = self.squares[from];
            let is_wrong_on = |square: usize| usize::from(knight != self.goal[square]);
            let misplaced = misplaced + is_wrong_on(to) - is_wrong_on(from);
            self.squares[to] = knight;
            let is_solved = self.solves(next, empty, misplaced, depth - 1);
            self.squares[from] = knight;
            is_solved
        })
    }
}
