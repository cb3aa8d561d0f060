//! The textbook search, as a yardstick for how hard a case is for a contestant's program.

use rand::RngExt;

use super::MAX_UNIQUE_SIDE;
use crate::{
    grid::{Cell, Direction, Size},
    path::Route,
    random::Random,
};

/// A walk from the top left that spends one of a column's count and one of a row's on each cell.
#[derive(Clone)]
pub struct Walk {
    side: usize,
    head: Cell,
    /// What is left of each column's count, and of each row's.
    pub left: [[u8; MAX_UNIQUE_SIDE]; 2],
    /// A bit for each visited cell of each row.
    visited: [u32; MAX_UNIQUE_SIDE],
}

impl Walk {
    /// A walk that has entered its first cell, with these counts before that.
    fn new(side: usize, left: [[u8; MAX_UNIQUE_SIDE]; 2]) -> Self {
        let start = Cell::new(0, 0);
        let mut walk = Self { side, head: start, left, visited: [0; MAX_UNIQUE_SIDE] };
        walk.enter(start);
        walk
    }

    /// A walk that no count holds back.
    pub fn free(side: usize) -> Self {
        Self::new(side, [[side as u8; MAX_UNIQUE_SIDE]; 2])
    }

    pub fn with_counts_of(route: &Route) -> Self {
        let mut counts = [[0; MAX_UNIQUE_SIDE]; 2];
        for cell in route.cells() {
            counts[0][cell.column] += 1;
            counts[1][cell.row] += 1;
        }
        Self::new(route.size().width, counts)
    }

    fn open_neighbour(&self, direction: Direction) -> Option<Cell> {
        let cell = Size::square(self.side).neighbour(self.head, direction)?;
        let is_free = self.visited[cell.row] >> cell.column & 1 == 0;
        (is_free && self.left[0][cell.column] > 0 && self.left[1][cell.row] > 0).then_some(cell)
    }

    fn enter(&mut self, cell: Cell) {
        self.head = cell;
        self.visited[cell.row] ^= 1 << cell.column;
        self.left[0][cell.column] -= 1;
        self.left[1][cell.row] -= 1;
    }

    fn retreat(&mut self, to: Cell) {
        let cell = std::mem::replace(&mut self.head, to);
        self.visited[cell.row] ^= 1 << cell.column;
        self.left[0][cell.column] += 1;
        self.left[1][cell.row] += 1;
    }

    /// Shows `at_exit` every way on that reaches the exit, unless that takes more than `steps`.
    /// It goes on past the exit, as some programs do.
    pub fn explore(&mut self, steps: &mut u64, at_exit: &mut impl FnMut(&Self)) -> Option<()> {
        *steps = steps.checked_sub(1)?;
        let head = self.head;
        if head == Cell::new(self.side - 1, self.side - 1) {
            at_exit(self);
        }
        for direction in Direction::ALL {
            if let Some(cell) = self.open_neighbour(direction) {
                self.enter(cell);
                self.explore(steps, at_exit)?;
                self.retreat(head);
            }
        }
        Some(())
    }

    /// Adds the walk that is one step longer to `walks`, unless that step uses up a line and so
    /// walls off what lies behind it.
    fn branch(&self, direction: Direction, walks: &mut Vec<Self>) {
        let walls_off = |left: &[u8], line: usize| {
            left[line] == 1 && left[..line].iter().any(|&behind| behind > 0)
        };
        if let Some(cell) = self.open_neighbour(direction)
            && !walls_off(&self.left[0], cell.column)
            && !walls_off(&self.left[1], cell.row)
        {
            let place = walks.len();
            walks.push(self.clone());
            walks[place].enter(cell);
        }
    }
}

/// About how many steps the search wastes before it finds `route`, with the luckiest order of
/// directions. It counts no further than `enough`.
pub fn least_work(route: &Route, enough: u64, random: &mut Random) -> u64 {
    // By the direction that is right and then the one that is tried: the walks that go astray.
    let mut astray: [[Vec<Walk>; 4]; 4] = Default::default();
    let mut walk = Walk::with_counts_of(route);
    for &cell in &route.cells()[1..] {
        let right = walk.head.direction_to(cell).expect("a route's cells are neighbours");
        for tried in Direction::ALL.into_iter().filter(|&tried| tried != right) {
            walk.branch(tried, &mut astray[right as usize][tried as usize]);
        }
        walk.enter(cell);
    }
    let wasted = astray.map(|walks| walks.map(|walks| tree_size(walks, enough, random)));
    least_over_orders(&wasted, 0b1111)
}

/// The least waste with the directions whose bits are in `unplaced` still to be put in order.
fn least_over_orders(wasted: &[[u64; 4]; 4], unplaced: u8) -> u64 {
    let directions = (0..4).filter(|direction| unplaced >> direction & 1 == 1);
    let with_first = |first: usize| {
        let before_others: u64 = directions.clone().map(|right| wasted[right][first]).sum();
        before_others + least_over_orders(wasted, unplaced ^ 1 << first)
    };
    directions.clone().map(with_first).min().unwrap_or(0)
}

/// Estimates the nodes below `level` without bias: whenever the walks become too many, each is
/// dropped or stands for two, by the toss of a coin.
fn tree_size(mut level: Vec<Walk>, enough: u64, random: &mut Random) -> u64 {
    const MOST_WALKS: usize = 40;
    let (mut size, mut weight, mut next) = (0, 1, Vec::new());
    while !level.is_empty() && size < enough {
        size += weight * level.len() as u64;
        let halvings = (level.len() / MOST_WALKS + 1).ilog2();
        weight <<= halvings;
        for walk in level.iter().filter(|_| random.random::<u32>().trailing_zeros() >= halvings) {
            for direction in Direction::ALL {
                walk.branch(direction, &mut next);
            }
        }
        level.clear();
        std::mem::swap(&mut level, &mut next);
    }
    size
}
