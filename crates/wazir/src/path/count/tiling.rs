//! A lower bound on the number of routes, for boards that are too large to count.
//!
//! Cut the board into tiles, and take one known route. In each tile, its longest stretch can be
//! replaced by any other that has the same ends, meets the clues, uses as many cells of each line
//! with a count, and avoids the rest of the route. These choices do not affect each other, so their
//! numbers multiply. Each is the count of a small puzzle.
//!
//! ```text
//!     S ─ ─ │ ─ ─ ─ │ ─ ─ E      Each of these three tiles has 4 ways between its upper
//!     . . . │ . . . │ . . .      corners, so there are at least 64 routes. There are 256.
//! ```
//!
//! Larger tiles give better bounds and cost more, so tilings are tried from the smallest up.

use std::{
    collections::{BTreeMap, VecDeque},
    iter,
    ops::Range,
};

use num_bigint::BigUint;

use super::sweep::{Progress, Sweep};
use crate::{
    grid::{Cell, Size},
    path::{Clue, Puzzle, Route, check},
};

/// The shorter side of a tile.
const SIDES: Range<usize> = 3..16;

/// No tiling starts after this much work, which is some tens of seconds.
const MOST_WORK: u64 = 2_000_000_000;

pub struct Tilings<'a> {
    puzzle: &'a Puzzle,
    route: Route,
    is_on_route: Vec<bool>,
    /// The sizes of tile yet to try, the next last.
    untried: Vec<Size>,
    tile: Size,
    /// The stretches of the route that are yet to be counted in this tiling.
    stretches: Vec<Range<usize>>,
    sweep: Option<Sweep>,
    /// Over the tiles of this tiling that are done.
    product: BigUint,
    /// The best bound so far.
    pub at_least: BigUint,
    /// In the steps of a budget.
    pub work: u64,
}

impl<'a> Tilings<'a> {
    pub fn new(puzzle: &'a Puzzle, route: Route) -> Self {
        let board = puzzle.size();
        let mut is_on_route = vec![false; board.area()];
        route.indices().for_each(|index| is_on_route[index] = true);
        // Strips give more than squares, unless the lines along them have counts.
        let tiles = |side| {
            [Size::square(side), Size::new(side, board.height), Size::new(board.width, side)]
        };
        let sides = SIDES.filter(|&side| side < board.width.max(board.height));
        let mut untried: Vec<Size> = sides.flat_map(tiles).rev().collect();
        untried.retain(|tile| tile.width < board.width || tile.height < board.height);
        Self {
            puzzle,
            route,
            is_on_route,
            untried,
            tile: board,
            stretches: Vec::new(),
            sweep: None,
            product: BigUint::ONE,
            at_least: BigUint::ONE,
            work: 0,
        }
    }

    /// Whether it has no better bound to come.
    pub fn is_exhausted(&self) -> bool {
        let is_between_tilings = self.sweep.is_none() && self.stretches.is_empty();
        is_between_tilings && (self.untried.is_empty() || self.work > MOST_WORK)
    }

    pub fn take_turn(&mut self) {
        if let Some(sweep) = &mut self.sweep {
            let before = sweep.work;
            let progress = sweep.take_turn();
            self.work += sweep.work - before;
            // A tile that is given up keeps the ways found so far, and at least the known one.
            if progress != Progress::Going || sweep.work > patience(self.tile) {
                self.product *= (&sweep.routes).max(&BigUint::ONE);
                self.at_least = (&self.at_least).max(&self.product).clone();
                self.sweep = None;
            }
        } else if let Some(stretch) = self.stretches.pop() {
            let puzzle = self.puzzle_of(&self.route.cells()[stretch]);
            self.work += Sweep::cost_of_planning(puzzle.size());
            self.sweep = Sweep::new(&puzzle);
        } else if let Some(tile) = self.untried.pop() {
            (self.tile, self.product) = (tile, BigUint::ONE);
            self.stretches = self.longest_stretches();
            self.work += self.route.cells().len() as u64;
        }
    }

    /// The top left cell of the tile of `cell`.
    fn corner(&self, Cell { row, column }: Cell) -> Cell {
        Cell::new(row - row % self.tile.height, column - column % self.tile.width)
    }

    fn longest_stretches(&self) -> Vec<Range<usize>> {
        let (mut longest, mut start) = (BTreeMap::new(), 0);
        for cells in
            self.route.cells().chunk_by(|&one, &next| self.corner(one) == self.corner(next))
        {
            let known = longest.entry(self.corner(cells[0])).or_insert(0..0);
            if cells.len() > known.len() {
                *known = start..start + cells.len();
            }
            start += cells.len();
        }
        longest.into_values().filter(|stretch| stretch.len() > 1).collect()
    }

    /// The puzzle on one tile whose routes can stand in for `stretch`. A piece at an end of the
    /// stretch keeps its meaning, as its link to the rest of the route leads off the tile.
    fn puzzle_of(&self, stretch: &[Cell]) -> Puzzle {
        let (board, corner) = (self.puzzle.size(), self.corner(stretch[0]));
        let size = Size::new(
            self.tile.width.min(board.width - corner.column),
            self.tile.height.min(board.height - corner.row),
        );
        let on_tile = |cell: &Cell| Cell::new(cell.row - corner.row, cell.column - corner.column);
        let stretch = Route::new(size, stretch.iter().map(on_tile).collect());
        let (full, links) = (Puzzle::of_route(&stretch), stretch.links());
        let where_given = |counts: &[Option<usize>], given: &[Option<usize>]| {
            counts.iter().zip(given).map(|(&count, given)| given.and(count)).collect()
        };
        let mut puzzle = Puzzle::new(
            where_given(full.column_counts(), &self.puzzle.column_counts()[corner.column..]),
            where_given(full.row_counts(), &self.puzzle.row_counts()[corner.row..]),
            stretch.ends().to_vec(),
        )
        .expect("a stretch lies on its tile");
        for (cell, links) in size.cells().zip(links) {
            let on_board = Cell::new(corner.row + cell.row, corner.column + cell.column);
            let is_taken = self.is_on_route[board.index(on_board)] && links.count() == 0;
            if let Some(clue) = is_taken.then_some(Clue::Absent).or(self.puzzle.clue(on_board)) {
                puzzle.set_clue(cell, clue).expect("the clue is a puzzle's, and lies on the tile");
            }
        }
        puzzle
    }
}

/// The work that a tile may take: a few times that of an open one.
fn patience(tile: Size) -> u64 {
    tile.area() as u64 * 3_u64.pow(tile.width.min(tile.height) as u32) * 4
}

/// A route to start from that takes no search: on a board without counts, a shortest way between the
/// first two terminals, if the clues allow it. It leaves the most room for others.
pub fn shortest_route(puzzle: &Puzzle) -> Option<Route> {
    let (size, start, end) = (puzzle.size(), puzzle.terminals()[0], puzzle.terminals()[1]);
    if start == end || size.lines().any(|line| puzzle.count(line).is_some()) {
        return None;
    }
    // Breadth-first search from the end. By cell: the next on its way there.
    let (mut onward, mut queue) = (vec![None; size.area()], VecDeque::from([end]));
    while let Some(cell) = queue.pop_front() {
        for next in size.neighbours(cell).filter(|&next| next != end) {
            if onward[size.index(next)].is_none() && puzzle.clue(next).is_none_or(Clue::is_used) {
                onward[size.index(next)] = Some(size.index(cell));
                queue.push_back(next);
            }
        }
    }
    let indices: Vec<usize> = iter::successors(Some(size.index(start)), |&at| onward[at]).collect();
    check(puzzle, &indices).ok()
}
