//! Brute force, in the terms of the rules.

use wazir::{
    grid::Cell,
    path::{self, Puzzle, Route, reason::Move},
    random,
};

/// The routes of brute force, as values.
pub fn all_routes(puzzle: &Puzzle) -> Vec<Route> {
    let checked = |walk: Vec<Cell>| {
        let indices: Vec<usize> = walk.into_iter().map(|cell| puzzle.size().index(cell)).collect();
        path::check(puzzle, &indices).unwrap()
    };
    crate::oracle::routes(puzzle).into_iter().map(checked).collect()
}

pub fn holds(made: Move, route: &Route) -> bool {
    match made {
        Move::Fill(cell) => route.cells().contains(&cell),
        Move::Join(from, to) => {
            route.cells().windows(2).any(|pair| pair == [from, to] || pair == [to, from])
        }
        Move::Empty(_) | Move::Separate(..) => !holds(made.opposite(), route),
    }
}

pub fn any_puzzle(case: u64) -> Puzzle {
    crate::oracle::random_puzzle(&mut random::seeded(7, case))
}
