//! Each method alone. Through the public calls, clause learning settles small puzzles first.

use rand::RngExt;

use super::{
    cdcl::SearchResult,
    encoding::Encoding,
    sweep::{Beam, Exhaustive, Progress},
};
use crate::{
    budget::Budget,
    grid::{Cell, Size},
    path::{Puzzle, Route, generate::Shape, obstacle, oracle},
    random,
};

fn sorted(routes: impl IntoIterator<Item = Route>) -> Vec<Vec<Cell>> {
    let mut routes: Vec<_> = routes.into_iter().map(|route| route.cells().to_vec()).collect();
    routes.sort();
    routes
}

/// `None` if the exhaustive sweep does not take the puzzle on.
fn by_exhaustive_sweep(puzzle: &Puzzle) -> Option<Vec<Vec<Cell>>> {
    let mut exhaustive = Exhaustive::new(puzzle);
    loop {
        exhaustive.next_cost()?;
        match exhaustive.take_turn(&mut Budget::unlimited()).unwrap() {
            Progress::Open => {}
            Progress::NoRoute => return Some(Vec::new()),
            Progress::Routes(diagram) => {
                let (total, routes) = (diagram.total(), sorted(diagram));
                assert_eq!(total, routes.len() as u64);
                return Some(routes);
            }
        }
    }
}

fn by_clauses(puzzle: &Puzzle) -> Vec<Vec<Cell>> {
    let (mut encoding, mut routes) = (Encoding::new(puzzle), Vec::new());
    while encoding.search(u64::MAX, &mut Budget::unlimited()) == Ok(SearchResult::Model) {
        routes.push(encoding.take_route());
        encoding.learn_of(&routes[routes.len() - 1]);
    }
    sorted(routes)
}

fn needs_search(puzzle: &Puzzle) -> bool {
    obstacle(puzzle).is_none() && puzzle.terminals()[0] != puzzle.terminals()[1]
}

#[test]
fn the_sweeps_agree_with_brute_force() {
    let (mut counted, mut found) = (0, 0);
    let puzzles = (0..3000).map(|case| oracle::random_puzzle(&mut random::seeded(6, case)));
    for puzzle in puzzles.filter(needs_search) {
        let expected = oracle::routes(&puzzle);
        if let Some(routes) = by_exhaustive_sweep(&puzzle) {
            assert_eq!(routes, expected, "{puzzle:?}");
            counted += 1;
        }
        let attempt =
            Beam::new(&puzzle).and_then(|mut beam| beam.attempt(&mut Budget::unlimited()).unwrap());
        for route in attempt.into_iter().flatten() {
            assert!(expected.iter().any(|right| right == route.cells()), "{puzzle:?} {route}");
            found += 1;
        }
    }
    assert!(counted > 800 && found > 1500, "{counted} {found}");
}

#[test]
fn the_exhaustive_sweep_and_clause_learning_agree_beyond_brute_force() {
    let mut outcomes = [0; 3];
    for (case, shape) in (0..260).zip(Shape::ALL.into_iter().cycle()) {
        let random = &mut random::seeded(7, case);
        let size = Size::new(random.random_range(5..=8), random.random_range(5..=7));
        let ends = [0, 1].map(|_| size.cell(random.random_range(0..size.area())));
        let real = Puzzle::of_route(&shape.route_between(size, ends, random));
        let mut columns = real.column_counts().to_vec();
        if random.random_bool(0.5) {
            columns.swap(1, 3);
        }
        let puzzle = Puzzle::new(columns, real.row_counts().to_vec(), ends.to_vec()).unwrap();
        if needs_search(&puzzle) {
            let routes = by_clauses(&puzzle);
            outcomes[routes.len().min(2)] += 1;
            assert_eq!(by_exhaustive_sweep(&puzzle), Some(routes), "{puzzle:?}");
        }
    }
    assert!(outcomes.iter().all(|&cases| cases > 10), "{outcomes:?}");
}

#[test]
fn clause_learning_keeps_listing_on_a_blank_board() {
    let ends = vec![Cell::new(0, 0), Cell::new(11, 11)];
    let puzzle = Puzzle::new(vec![None; 12], vec![None; 12], ends).unwrap();
    let mut encoding = Encoding::new(&puzzle);
    for _ in 0..2000 {
        assert_eq!(encoding.search(10_000_000, &mut Budget::unlimited()), Ok(SearchResult::Model));
        let route = encoding.take_route();
        encoding.learn_of(&route);
    }
}

#[test]
fn the_exhaustive_sweep_of_a_tall_board_is_right_or_declined() {
    for (height, is_counted) in [(100, true), (140, false), (300, false)] {
        let (half, ends) = (height / 2, vec![Cell::new(0, 0), Cell::new(height - 1, 1)]);
        let columns = vec![Some(half + 2), Some(half + 1)];
        let puzzle = Puzzle::new(columns, vec![None; height], ends).unwrap();
        // Three rungs cut the ladder into four stretches, two in each column, of fixed total lengths.
        let routes = by_exhaustive_sweep(&puzzle).map(|routes| routes.len());
        assert_eq!(routes, is_counted.then_some(half * (half - 1)), "{height}");
    }
}
