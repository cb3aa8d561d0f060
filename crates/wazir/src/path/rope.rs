//! A route that can be bent into any other shape, one square of four cells at a time.
//!
//! A bend is a face flip: the route gives up the sides of the square that it takes, and takes the
//! others. It is a linked list on a board with a wall around it, so a bend costs a few steps.
//!
//! ```text
//!  one side       two sides      three sides
//!  a─b    a b     a─b    a ·     a─b    a ·
//!       → │ │       │  → │         │  → │
//!  · ·    d─c     · c    d─c     d─c    d ·
//! ```

use crate::{
    grid::{Cell, Direction, Sides, Size},
    path::Route,
};

// What `Rope::next` holds where it holds no cell.
const FREE: u32 = u32::MAX;
const WALL: u32 = u32::MAX - 1;
const FINISH: u32 = u32::MAX - 2;

/// The route goes the other way round a square of four cells.
#[derive(Clone, Copy)]
pub struct Bend {
    /// In order round the square. The route runs from the first to the second.
    pub square: [usize; 4],
    /// How many of the square's sides the route takes before the bend: 1, 2 or 3.
    sides: usize,
}

impl Bend {
    /// The cells that the route leaves.
    pub fn lost(&self) -> &[usize] {
        &self.square[1..self.sides]
    }

    /// The cells that it takes in, last first.
    pub fn gained(&self) -> &[usize] {
        &self.square[self.sides + 1..]
    }

    /// What it adds to the cells of its two columns, or else rows, and to the links between them.
    #[inline]
    pub fn change(&self, of_columns: bool) -> ([i32; 2], i32) {
        let [first, second, _, fourth] = self.square;
        // By sides taken: for the line of the first cell, for the other, and for the links.
        let (beyond, (own, other, links)) = if (first.abs_diff(second) == 1) == of_columns {
            (second, [(1, 1, 0), (1, -1, 0), (0, -2, -2)][self.sides - 1])
        } else {
            (fourth, [(0, 2, 2), (-1, 1, 0), (-1, -1, 0)][self.sides - 1])
        };
        (if first < beyond { [own, other] } else { [other, own] }, links)
    }

    /// The change in the route's length: 2, 0 or -2.
    pub fn growth(&self) -> isize {
        4 - 2 * self.sides as isize
    }
}

/// Its cells are numbered row by row, with the wall counted.
pub struct Rope {
    size: Size,
    next: Vec<u32>,
    pub start: usize,
    pub length: usize,
}

impl Rope {
    /// The route that runs straight from each of `corners` to the next, and never meets itself.
    pub fn through(size: Size, corners: impl IntoIterator<Item = Cell>) -> Self {
        let next = vec![WALL; (size.height + 2) * (size.width + 1) + 1];
        let mut rope = Self { size, next, start: 0, length: 0 };
        for row in 0..size.height {
            let first = rope.index(Cell::new(row, 0));
            rope.next[first..][..size.width].fill(FREE);
        }
        let mut corners = corners.into_iter();
        let mut here = corners.next().expect("a route has a cell");
        rope.start = rope.index(here);
        rope.take(rope.start, FINISH);
        for corner in corners {
            debug_assert!(here.row == corner.row || here.column == corner.column);
            let (mut at, goal) = (rope.index(here), rope.index(corner));
            let step = if here.row == corner.row { 1 } else { rope.stride() };
            while at != goal {
                let after = if at < goal { at + step } else { at - step };
                rope.insert(at, after);
                at = after;
            }
            here = corner;
        }
        rope
    }

    /// How far apart the numbers of two cells are, one above the other.
    pub fn stride(&self) -> usize {
        self.size.width + 1
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.stride() + cell.column + 1
    }

    pub fn cell(&self, at: usize) -> Cell {
        let (at, stride) = (at as u32, self.stride() as u32);
        Cell::new((at / stride) as usize - 1, (at % stride) as usize - 1)
    }

    /// The numbers of a cell's column and row, as [`Size::lines`] orders them.
    pub fn lines(&self, at: usize) -> [usize; 2] {
        let Cell { row, column } = self.cell(at);
        [column, self.size.width + row]
    }

    /// Whether `at` is on the board and off the route.
    pub fn is_free(&self, at: usize) -> bool {
        self.next[at] == FREE
    }

    /// Whether the route steps from `from` to `to`.
    pub fn leads(&self, from: usize, to: usize) -> bool {
        self.next[from] as usize == to
    }

    /// The cell after `at`, which must be on the route.
    pub fn after(&self, at: usize) -> Option<usize> {
        (self.next[at] != FINISH).then_some(self.next[at] as usize)
    }

    /// The route's cells, from its start.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(self.start), |&at| self.after(at))
    }

    /// The sides by which the route links a cell to its neighbours.
    pub fn links(&self, at: usize) -> Sides {
        let is_linked = |side: &Direction| {
            let (down, right) = side.offset();
            let beside = at.wrapping_add_signed(down * self.stride() as isize + right);
            self.leads(at, beside) || self.leads(beside, at)
        };
        Direction::ALL.into_iter().filter(is_linked).collect()
    }

    pub fn route(&self) -> Route {
        let mut cells = Vec::with_capacity(self.length);
        cells.extend(self.cells().map(|at| self.cell(at)));
        Route::new(self.size, cells)
    }

    /// The bend of `square`, if the route stays simple. It must step from the first cell to the
    /// second.
    #[inline]
    pub fn bend(&self, square @ [_, second, third, fourth]: [usize; 4]) -> Option<Bend> {
        let sides = match (self.is_free(fourth), self.leads(second, third)) {
            (true, false) if self.is_free(third) => 1,
            (true, true) => 2,
            (false, true) if self.leads(third, fourth) => 3,
            _ => return None,
        };
        Some(Bend { square, sides })
    }

    /// The bend of the square that has `corner` at its top left, if the route stays simple.
    #[inline]
    pub fn bend_round(&self, corner: Cell) -> Option<Bend> {
        let (square, next) = self.square(corner);
        // The route takes one run of the square's sides, and no corner outside that run.
        if self.sides_taken(corner) + next.iter().filter(|&&next| next == FREE).count() != 3 {
            return None;
        }
        (0..4).find_map(|first| {
            let turn = if next[first] as usize == square[(first + 1) % 4] { 1 } else { 3 };
            let at = |place: usize| square[(first + place * turn) % 4];
            (next[first] as usize == at(1)).then(|| self.bend([at(0), at(1), at(2), at(3)]))?
        })
    }

    /// How many sides of the square that has `corner` at its top left are on the route.
    #[inline]
    pub fn sides_taken(&self, corner: Cell) -> usize {
        let (square, next) = self.square(corner);
        let steps = |from: usize, to: usize| usize::from(next[from] as usize == square[to]);
        (0..4).map(|from| steps(from, (from + 1) % 4) + steps(from, (from + 3) % 4)).sum()
    }

    /// The cells of a square, clockwise from `corner` at its top left, and what comes after each.
    #[inline]
    fn square(&self, corner: Cell) -> ([usize; 4], [u32; 4]) {
        let (top, bottom) = (self.index(corner), self.index(corner) + self.stride());
        let next = &self.next;
        (
            [top, top + 1, bottom + 1, bottom],
            [next[top], next[top + 1], next[bottom + 1], next[bottom]],
        )
    }

    #[inline]
    pub fn apply(&mut self, bend: Bend) {
        let from = bend.square[0];
        bend.lost().iter().for_each(|_| self.remove_after(from));
        bend.gained().iter().for_each(|&at| self.insert(from, at));
    }

    pub fn insert(&mut self, after: usize, at: usize) {
        let next = std::mem::replace(&mut self.next[after], at as u32);
        self.take(at, next);
    }

    pub fn remove_after(&mut self, at: usize) {
        self.next[at] = self.release(self.next[at] as usize);
    }

    pub fn push_front(&mut self, at: usize) {
        self.take(at, self.start as u32);
        self.start = at;
    }

    pub fn pop_front(&mut self) {
        self.start = self.release(self.start) as usize;
    }

    fn take(&mut self, at: usize, next: u32) {
        debug_assert!(self.is_free(at), "a route visits no cell twice");
        self.next[at] = next;
        self.length += 1;
    }

    /// Frees a cell, and gives what came after it.
    fn release(&mut self, at: usize) -> u32 {
        self.length -= 1;
        std::mem::replace(&mut self.next[at], FREE)
    }
}
