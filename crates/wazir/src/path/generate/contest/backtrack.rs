//! The textbook search, as a yardstick for how hard a case is for a contestant's program.

use rand::RngExt;

use crate::{
    grid::{Cell, Direction},
    path::{Puzzle, Route, Walk, generate::error::MAX_UNIQUE_SIDE},
    random::Random,
};

const _: () = assert!(MAX_UNIQUE_SIDE <= Walk::MAX_SIDE);

pub fn with_counts_of(route: &Route) -> Walk {
    Walk::new(&Puzzle::of_route(route)).expect("the route joins the corners of a small square")
}

fn open_neighbour(walk: &Walk, direction: Direction) -> Option<Cell> {
    walk.free_neighbour(direction).filter(|&cell| walk.used_up(cell).is_none())
}

/// Shows `at_exit` every way on that reaches the exit, unless that takes more than `steps`.
/// It goes on past the exit, as some programs do.
pub fn explore(walk: &mut Walk, steps: &mut u64, at_exit: &mut impl FnMut(&Walk)) -> Option<()> {
    *steps = steps.checked_sub(1)?;
    let head = walk.head();
    if walk.is_at_exit() {
        at_exit(walk);
    }
    for direction in Direction::ALL {
        if let Some(cell) = open_neighbour(walk, direction) {
            walk.enter(cell);
            explore(walk, steps, at_exit)?;
            walk.retreat(head);
        }
    }
    Some(())
}

/// Adds the walk that is one step longer to `walks`, unless that step makes a wall.
fn branch(walk: &Walk, direction: Direction, walks: &mut Vec<Walk>) {
    if let Some(cell) = open_neighbour(walk, direction).filter(|&cell| walk.wall(cell).is_none()) {
        let place = walks.len();
        walks.push(walk.clone());
        walks[place].enter(cell);
    }
}

/// About how many steps the search wastes before it finds `route`, with the luckiest order of
/// directions. It counts no further than `enough`.
pub fn least_work(route: &Route, enough: u64, random: &mut Random) -> u64 {
    // By the direction that is right and then the one that is tried: the walks that go astray.
    let mut astray: [[Vec<Walk>; 4]; 4] = Default::default();
    let mut walk = with_counts_of(route);
    for &cell in &route.cells()[1..] {
        let right = walk.head().direction_to(cell).expect("a route's cells are neighbours");
        for tried in Direction::ALL.into_iter().filter(|&tried| tried != right) {
            branch(&walk, tried, &mut astray[right as usize][tried as usize]);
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
                branch(walk, direction, &mut next);
            }
        }
        level.clear();
        std::mem::swap(&mut level, &mut next);
    }
    size
}
