//! The sweep and the tilings alone. Through the public calls, the search settles small puzzles first.

use rand::RngExt;

use super::{
    BigUint,
    plan::{Plan, View},
    shapes,
    sweep::{MEMORY, Progress, Sweep},
    tiling::Tilings,
};
use crate::{
    budget::Budget,
    grid::{Cell, Size},
    path::{Clue, Puzzle, Route, generate::Shape, oracle, solve},
    random::{self, Random},
};

fn finish(sweep: &mut Sweep) -> Progress {
    std::iter::repeat_with(|| sweep.take_turn()).find(|&turn| turn != Progress::Going).unwrap()
}

/// The count from each of the eight sides.
fn by_sweeps(puzzle: &Puzzle) -> [BigUint; 8] {
    std::array::from_fn(|symmetry| {
        let Some(shapes) = shapes::propagate(puzzle) else { return BigUint::ZERO };
        let plan = Plan::new(&View::new(puzzle, &shapes, symmetry as u8)).unwrap();
        let mut sweep = Sweep::of(plan, MEMORY);
        assert_eq!(finish(&mut sweep), Progress::Finished);
        sweep.routes
    })
}

fn by_tilings(puzzle: &Puzzle, route: Route) -> BigUint {
    let mut tilings = Tilings::new(puzzle, route);
    while !tilings.is_exhausted() {
        tilings.take_turn();
    }
    tilings.at_least
}

/// A route with ends anywhere, and a puzzle with some of its counts and clues.
fn puzzle_with_route(size: Size, random: &mut Random) -> (Puzzle, Route) {
    let half = size.area() / 2;
    let ends = [0, half].map(|first| size.cell(first + random.random_range(0..half)));
    let route = Shape::Crumpled(random.random_range(20..70)).route_between(size, ends, random);
    let (full, given) = (Puzzle::of_route(&route), random.random_range(0.3..1.0));
    let [columns, rows] = [full.column_counts(), full.row_counts()].map(|counts| {
        counts.iter().map(|count| count.filter(|_| random.random_bool(given))).collect()
    });
    let mut puzzle = Puzzle::new(columns, rows, ends.to_vec()).unwrap();
    for (cell, links) in size.cells().zip(route.links()) {
        let clue = match (links.count(), random.random_range(0..30)) {
            (0, 0 | 1) => Clue::Absent,
            (_, 0) => Clue::Used,
            (_, 1) => Clue::Piece(links),
            _ => continue,
        };
        puzzle.set_clue(cell, clue).unwrap();
    }
    (puzzle, route)
}

#[test]
fn sweeps_from_every_side_agree_with_brute_force() {
    let mut outcomes = [0; 3];
    let puzzles = (0..5000).map(|case| oracle::random_puzzle(&mut random::seeded(9, case)));
    for puzzle in puzzles.filter(|puzzle| puzzle.terminals()[0] != puzzle.terminals()[1]) {
        let expected = oracle::routes(&puzzle).len();
        assert_eq!(by_sweeps(&puzzle), [expected; 8].map(BigUint::from), "{puzzle:?}");
        outcomes[expected.min(2)] += 1;
    }
    assert!(outcomes.iter().all(|&cases| cases > 400), "{outcomes:?}");
}

#[test]
fn sweeps_agree_with_the_search_beyond_brute_force_and_tilings_stay_below() {
    let mut improved = 0;
    for case in 0..150 {
        let random = &mut random::seeded(10, case);
        let size = Size::new(random.random_range(4..=8), random.random_range(5..=7));
        let (puzzle, route) = puzzle_with_route(size, random);
        let expected = solve::count(&puzzle, u64::MAX, &mut Budget::unlimited()).unwrap();
        assert_eq!(by_sweeps(&puzzle), [expected; 8].map(BigUint::from), "{puzzle:?}");
        let bound = by_tilings(&puzzle, route);
        assert!(bound <= expected.into(), "{puzzle:?}");
        improved += usize::from(bound > BigUint::ONE);
    }
    assert!(improved > 75, "{improved}");
}

#[test]
fn the_tiles_of_a_ladder_multiply() {
    // Along the top of two rows: each tile of n columns has 2^(n-1) ways, and 7 = 3 + 3 + 1 = 6 + 1.
    let route = Route::new(Size::new(7, 2), (0..7).map(|column| Cell::new(0, column)).collect());
    let puzzle = Puzzle::new(vec![None; 7], vec![None; 2], route.ends().to_vec()).unwrap();
    assert_eq!(by_tilings(&puzzle, route), 32_u8.into());
}

#[test]
fn a_sweep_stops_at_its_memory() {
    let ends = vec![Cell::new(0, 0), Cell::new(19, 19)];
    let puzzle = Puzzle::new(vec![None; 20], vec![None; 20], ends).unwrap();
    let plan = Plan::best(&puzzle, &shapes::propagate(&puzzle).unwrap()).unwrap();
    assert_eq!(finish(&mut Sweep::of(plan, 1 << 20)), Progress::OutOfMemory);
}
