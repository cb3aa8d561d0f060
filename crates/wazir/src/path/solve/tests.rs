//! Each method alone. Through the public calls, clause learning settles small puzzles first.

use rand::RngExt;

use super::{
    anneal::Annealer,
    dual::BranchAndBound,
    encoding::Encoding,
    method::{Finding, Method},
    sweep::{Beam, Exhaustive, RollingHorizon},
    tuning::Tuning,
};
use crate::{
    budget::Budget,
    grid::{Cell, Size},
    path::{Clue, Puzzle, Route, check, generate::Shape, obstacle, oracle},
    random,
};

fn sorted(routes: impl IntoIterator<Item = Route>) -> Vec<Vec<Cell>> {
    let mut routes: Vec<_> = routes.into_iter().map(|route| route.cells().to_vec()).collect();
    routes.sort();
    routes
}

/// All that a complete method finds, or `None` if it gives up.
fn all_by(mut method: Method) -> Option<Vec<Vec<Cell>>> {
    let mut routes = Vec::new();
    loop {
        method.deposit()?;
        match method.take_turn(&mut Budget::unlimited()).unwrap() {
            None => {}
            Some(Finding::Route(route)) => routes.push(route),
            Some(Finding::NoOtherRoute) => return Some(sorted(routes)),
            Some(Finding::AllRoutes(diagram)) => {
                let (total, routes) = (diagram.total(), sorted(diagram));
                assert_eq!(total, routes.len() as u64);
                return Some(routes);
            }
            Some(Finding::SomeRoutes(_)) => panic!("a beam is not complete"),
        }
    }
}

fn by_exhaustive_sweep(puzzle: &Puzzle) -> Option<Vec<Vec<Cell>>> {
    all_by(Method::Exhaustive(Exhaustive::new(puzzle, Tuning::Best)))
}

fn by_clauses(puzzle: &Puzzle, has_counters: bool) -> Vec<Vec<Cell>> {
    let mut encoding = Encoding::new(puzzle, Tuning::Best);
    if has_counters {
        encoding.add_counters();
    }
    all_by(Method::Clauses(encoding.into())).unwrap()
}

fn by_branch_and_bound(puzzle: &Puzzle) -> Vec<Vec<Cell>> {
    all_by(Method::Dual(puzzle, None)).unwrap()
}

fn needs_search(puzzle: &Puzzle) -> bool {
    obstacle(puzzle).is_none() && puzzle.terminals()[0] != puzzle.terminals()[1]
}

#[test]
fn each_method_agrees_with_brute_force() {
    let (mut counted, mut found) = (0, 0);
    let puzzles = (0..3000).map(|case| oracle::random_puzzle(&mut random::seeded(6, case)));
    for puzzle in puzzles.filter(needs_search) {
        let expected = oracle::routes(&puzzle);
        if let Some(routes) = by_exhaustive_sweep(&puzzle) {
            assert_eq!(routes, expected, "{puzzle:?}");
            counted += 1;
        }
        assert_eq!(by_clauses(&puzzle, true), expected, "{puzzle:?}");
        if BranchAndBound::suits(&puzzle) {
            assert_eq!(by_branch_and_bound(&puzzle), expected, "{puzzle:?}");
        }
        let attempt = Beam::new(&puzzle, Tuning::Best, 0, 1)
            .and_then(|mut beam| beam.attempt(&mut Budget::unlimited()).unwrap());
        for route in attempt.into_iter().flatten() {
            assert!(expected.iter().any(|right| right == route.cells()), "{puzzle:?} {route}");
            found += 1;
        }
    }
    assert!(counted > 800 && found > 1500, "{counted} {found}");
}

fn check_that_the_complete_methods_agree(cases: u64, most_routes: usize) {
    let mut outcomes = [0; 3];
    for (case, shape) in (0..cases).zip(Shape::ALL.into_iter().cycle()) {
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
            let routes = by_exhaustive_sweep(&puzzle).unwrap();
            outcomes[routes.len().min(2)] += 1;
            if routes.len() <= most_routes {
                assert_eq!(by_clauses(&puzzle, case % 4 > 0), routes, "{puzzle:?}");
            }
            if routes.len() <= 4 {
                assert_eq!(by_branch_and_bound(&puzzle), routes, "{puzzle:?}");
            }
        }
    }
    assert!(outcomes.iter().all(|&cases| cases > 10), "{outcomes:?}");
}

#[test]
fn the_complete_methods_agree_beyond_brute_force() {
    check_that_the_complete_methods_agree(260, usize::MAX);
}

#[test]
#[ignore = "takes half a minute; .ci/checks/8-proofs.sh runs it"]
fn the_complete_methods_agree_on_many_boards() {
    check_that_the_complete_methods_agree(10_000, 4);
}

#[test]
fn clause_learning_keeps_listing_on_a_blank_board() {
    let ends = vec![Cell::new(0, 0), Cell::new(11, 11)];
    let puzzle = Puzzle::new(vec![None; 12], vec![None; 12], ends).unwrap();
    let mut encoding = Encoding::new(&puzzle, Tuning::Best);
    for _ in 0..2000 {
        assert_eq!(encoding.search(10_000_000), super::cdcl::SearchResult::Model);
        encoding.take_route();
    }
}

#[test]
fn the_exhaustive_sweep_of_a_tall_board_is_right_or_declined() {
    for (height, is_counted) in [(100, true), (140, true), (300, false)] {
        let (half, ends) = (height / 2, vec![Cell::new(0, 0), Cell::new(height - 1, 1)]);
        let columns = vec![Some(half + 2), Some(half + 1)];
        let puzzle = Puzzle::new(columns, vec![None; height], ends).unwrap();
        // Three rungs cut the ladder into four stretches, two in each column, of fixed total lengths.
        let routes = by_exhaustive_sweep(&puzzle).map(|routes| routes.len());
        assert_eq!(routes, is_counted.then_some(half * (half - 1)), "{height}");
    }
}

#[test]
fn a_rolling_horizon_finds_right_routes_whatever_the_ends_and_clues() {
    let mut found = 0;
    for case in 0..12 {
        let (random, size) = (&mut random::seeded(11, case), Size::new(24, 27));
        let ends = [0, 1].map(|half| size.cell(random.random_range(0..324) + 324 * half));
        let route = Shape::Crumpled(45).route_between(size, ends, random);
        let mut puzzle = Puzzle::of_route(&route);
        for (cell, links) in size.cells().zip(route.links()).filter(|_| random.random_bool(0.02)) {
            let clue = if links.count() == 0 { Clue::Absent } else { Clue::Piece(links) };
            puzzle.set_clue(cell, clue).unwrap();
        }
        let (mut search, mut budget) = (RollingHorizon::new(&puzzle, 1), Budget::steps(3_000_000));
        for route in std::iter::from_fn(|| search.pass(&mut budget).ok()).flatten() {
            assert_eq!(check(&puzzle, &route.indices().collect::<Vec<_>>()), Ok(route));
            found += 1;
        }
    }
    assert!(found > 12, "{found}");
}

#[test]
fn annealing_finds_right_routes_whatever_the_ends() {
    for case in 0..6 {
        let (random, size) = (&mut random::seeded(14, case), Size::new(24, 29));
        let ends = [0, 1].map(|half| size.cell(random.random_range(0..348) + 348 * half));
        let ends = if case % 2 == 0 { ends } else { [ends[1], ends[0]] };
        let puzzle = Puzzle::of_route(&Shape::Crumpled(50).route_between(size, ends, random));
        let mut annealer = Annealer::new(&puzzle, case);
        let route = (0..50_000).find_map(|_| annealer.sweep().1).expect("such counts are easy");
        assert_eq!(check(&puzzle, &route.indices().collect::<Vec<_>>()), Ok(route));
    }
}

/// If this changes, so do the cases that a seed gives.
#[test]
fn the_frozen_tuning_takes_the_same_steps_as_ever() {
    let steps = |side| {
        let route = Shape::Straights.route(Size::square(side), &mut random::seeded(12, 0));
        let (puzzle, mut budget) = (Puzzle::of_route(&route), Budget::steps(2_000_000));
        _ = super::count_up_to(super::routes_by(&puzzle, Tuning::Frozen), 2, &mut budget);
        budget.spent()
    };
    assert_eq!([12, 16, 19, 30].map(steps), [2116, 14_167, 767_869, 470_101]);
}
