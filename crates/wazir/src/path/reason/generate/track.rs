//! A route that can be bent a little at a time: a linked list on a board with a wall around it.

use crate::{
    grid::{Cell, Direction, Sides, Size},
    path::Route,
};

// What `Track::next` holds where it holds no cell.
const FREE: u32 = u32::MAX;
const WALL: u32 = u32::MAX - 1;
const FINISH: u32 = u32::MAX - 2;

/// The route goes the other way round a square of four cells.
#[derive(Clone, Copy)]
pub(super) struct Bend {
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
}

pub(super) struct Track {
    size: Size,
    next: Vec<u32>,
    start: usize,
    pub length: usize,
    /// The length that bends tend towards.
    pub wanted: usize,
    /// Where bends are tried. Some of these cells may since have left the route.
    pub sites: Vec<u32>,
    /// How many cells the route has in each line, as [`Size::lines`] orders them.
    counts: Vec<u16>,
    longest_straight: usize,
}

impl Track {
    /// The route that runs straight from each of `corners` to the next.
    pub fn through(size: Size, corners: impl IntoIterator<Item = Cell>, wanted: usize) -> Self {
        let mut track = Self {
            size,
            next: vec![WALL; (size.height + 2) * (size.width + 1) + 1],
            start: 0,
            length: 0,
            wanted,
            sites: Vec::with_capacity(2 * size.area()),
            counts: vec![0; size.width + size.height],
            longest_straight: 3 + size.width.max(size.height).ilog2() as usize,
        };
        for row in 0..size.height {
            let first = track.index(Cell::new(row, 0));
            track.next[first..][..size.width].fill(FREE);
        }
        let mut corners = corners.into_iter();
        let mut here = corners.next().expect("a route has a cell");
        track.start = track.index(here);
        track.take(track.start, FINISH);
        for corner in corners {
            let (mut at, goal) = (track.index(here), track.index(corner));
            let step = if here.row == corner.row { 1 } else { track.stride() };
            while at != goal {
                let after = if at < goal { at + step } else { at - step };
                track.insert(at, after);
                at = after;
            }
            here = corner;
        }
        track
    }

    fn stride(&self) -> usize {
        self.size.width + 1
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.stride() + cell.column + 1
    }

    pub fn cell(&self, at: usize) -> Cell {
        let (at, stride) = (at as u32, self.stride() as u32);
        Cell::new((at / stride) as usize - 1, (at % stride) as usize - 1)
    }

    /// The numbers of a cell's column and row.
    pub fn lines(&self, at: usize) -> [usize; 2] {
        let Cell { row, column } = self.cell(at);
        [column, self.size.width + row]
    }

    /// The route's cells, from its start.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        let after = |&at: &usize| (self.next[at] != FINISH).then_some(self.next[at] as usize);
        std::iter::successors(Some(self.start), after)
    }

    /// The sides by which the route links a cell to its neighbours.
    pub fn links(&self, at: usize) -> Sides {
        let is_linked = |side: &Direction| {
            let (down, right) = side.offset();
            let beside = at.wrapping_add_signed(down * self.stride() as isize + right);
            self.next[at] as usize == beside || self.next[beside] as usize == at
        };
        Direction::ALL.into_iter().filter(is_linked).collect()
    }

    pub fn route(&self) -> Route {
        let mut cells = Vec::with_capacity(self.length);
        cells.extend(self.cells().map(|at| self.cell(at)));
        Route::new(self.size, cells)
    }

    /// Whether the route has a long straight.
    pub fn is_dull(&self) -> bool {
        let is_long = |at: usize| self.straight(at, self.next[at] as usize) > self.longest_straight;
        self.cells().take(self.length - 1).any(is_long)
    }

    /// The site that the high bits of `dice` pick, if it is still on the route.
    pub fn site(&mut self, dice: u32) -> Option<usize> {
        let number = ((u64::from(dice) * self.sites.len() as u64) >> 32) as usize;
        let at = *self.sites.get(number)? as usize;
        if self.next[at] == FREE {
            self.sites.swap_remove(number);
            return None;
        }
        Some(at)
    }

    /// The bend that pushes the step from `from` to one side, as the low bits of `dice` say.
    pub fn bend_at(&self, from: usize, dice: u32) -> Option<Bend> {
        let to = Some(self.next[from]).filter(|&to| to != FINISH)? as usize;
        let shift = either_way(if from.abs_diff(to) == 1 { self.stride() } else { 1 }, dice);
        let square @ [_, _, third, fourth] =
            [from, to, to.wrapping_add(shift), from.wrapping_add(shift)];
        let follows = |at: usize, after: usize| self.next[at] as usize == after;
        let sides = match (self.next[fourth] == FREE, follows(to, third)) {
            (true, false) if self.next[third] == FREE && self.may_grow() => 1,
            (true, true) => 2,
            (false, true) if follows(third, fourth) && self.may_shrink() => 3,
            _ => return None,
        };
        Some(Bend { square, sides })
    }

    /// Whether `bend` makes no long straight, and leaves enough track in each line.
    pub fn looks_good(&self, bend: Bend) -> bool {
        let [first, _, third, fourth] = bend.square;
        bend.sides == 1
            || self.can_spare(bend.lost())
                && self.straight(first, fourth).max(self.straight(fourth, third))
                    <= self.longest_straight
    }

    pub fn apply(&mut self, bend: Bend) {
        let from = bend.square[0];
        bend.lost().iter().for_each(|_| self.remove_after(from));
        bend.gained().iter().for_each(|&at| self.insert(from, at));
    }

    /// Tries to slide the start along the left side, or the finish along the bottom, by a cell.
    pub fn slide_end(&mut self, at: usize, dice: u32) {
        let next = self.next[at] as usize;
        if at == self.start {
            let beside = at.wrapping_add(either_way(self.stride(), dice));
            if beside == next && self.may_shrink() && self.can_spare(&[at]) {
                self.start = next;
                self.release(at);
            } else if self.next[beside] == FREE && self.may_grow() {
                self.start = beside;
                self.take(beside, at as u32);
            }
        } else if self.next[at] == FINISH {
            let beside = at.wrapping_add(either_way(1, dice));
            if self.next[beside] as usize == at && self.may_shrink() && self.can_spare(&[at]) {
                self.remove_after(beside);
            } else if self.next[beside] == FREE && self.may_grow() {
                self.insert(at, beside);
            }
        }
    }

    fn may_grow(&self) -> bool {
        self.length < self.wanted + 2
    }

    fn may_shrink(&self) -> bool {
        self.length >= self.wanted
    }

    /// Whether, without `cells`, no line is bare and no two side by side are merely crossed.
    fn can_spare(&self, cells: &[usize]) -> bool {
        let lines = || cells.iter().flat_map(|&at| self.lines(at));
        let left = |line: usize| {
            let lost = lines().filter(|&other| other == line).count();
            self.counts.get(line).map_or(1, |&count| usize::from(count) - lost)
        };
        lines().all(|line| match left(line) {
            0 => false,
            1 => left(line.wrapping_sub(1)) > 1 && left(line + 1) > 1,
            _ => true,
        })
    }

    /// The steps in the straight that a step from `from` to `to` would be part of.
    fn straight(&self, mut from: usize, mut to: usize) -> usize {
        let (step, mut steps) = (to.wrapping_sub(from), 1);
        while self.next[to] as usize == to.wrapping_add(step) {
            (to, steps) = (to.wrapping_add(step), steps + 1);
        }
        while self.next[from.wrapping_sub(step)] as usize == from {
            (from, steps) = (from.wrapping_sub(step), steps + 1);
        }
        steps
    }

    fn insert(&mut self, after: usize, at: usize) {
        let next = std::mem::replace(&mut self.next[after], at as u32);
        self.take(at, next);
    }

    fn remove_after(&mut self, at: usize) {
        let removed = self.next[at] as usize;
        self.next[at] = self.next[removed];
        self.release(removed);
    }

    fn take(&mut self, at: usize, next: u32) {
        self.next[at] = next;
        self.sites.push(at as u32);
        self.length += 1;
        self.lines(at).into_iter().for_each(|line| self.counts[line] += 1);
    }

    fn release(&mut self, at: usize) {
        self.next[at] = FREE;
        self.length -= 1;
        self.lines(at).into_iter().for_each(|line| self.counts[line] -= 1);
    }
}

fn either_way(step: usize, dice: u32) -> usize {
    if dice & 1 == 0 { step } else { step.wrapping_neg() }
}
