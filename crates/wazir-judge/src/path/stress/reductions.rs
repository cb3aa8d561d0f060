//! Smaller legal cases that resemble a given one.

use std::collections::HashSet;

use wazir::{
    budget::Budget,
    grid::{Cell, Direction, Size},
    path::{self, Puzzle},
    random::seeded,
};

use crate::{
    path::{cases, problem::route},
    shuffle::shuffled,
};

/// The solver's steps for proving a shrunken case unique.
const PROOF_STEPS: u64 = 2_000_000;

pub fn reductions(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    /// Smaller boards are many and alike, and there is no time to try them all.
    const TRIES_PER_SIDE: usize = 12;
    let (side, route) = (puzzle.size().width, route(puzzle).expect("the case is legal"));
    let (mut smaller, mut seen) = (Vec::new(), HashSet::new());
    for lines in [side / 2, side / 4, 1].into_iter().filter(|lines| (1..side).contains(lines)) {
        let all = shuffled(squeezed(route.cells(), side, lines), &mut seeded(0, 0));
        smaller
            .extend(all.into_iter().filter(|case| seen.insert(case.clone())).take(TRIES_PER_SIDE));
    }
    smaller.extend(shortened(route.cells(), side).filter(|case| seen.insert(case.clone())));
    let is_legal = |case: &Puzzle| path::count(case, 2, &mut Budget::steps(PROOF_STEPS)) == Ok(1);
    smaller.into_iter().filter(is_legal)
}

/// The steps of the route through `cells`, without its pauses and loops.
fn steps_without_loops(cells: impl Iterator<Item = Cell>) -> Vec<Direction> {
    let mut route: Vec<Cell> = Vec::new();
    for cell in cells {
        route.truncate(route.iter().position(|&earlier| earlier == cell).unwrap_or(route.len()));
        route.push(cell);
    }
    route.windows(2).filter_map(|pair| pair[0].direction_to(pair[1])).collect()
}

/// The route on a smaller board: with `lines` rows and as many columns merged into their neighbours.
fn squeezed(cells: &[Cell], side: usize, lines: usize) -> impl Iterator<Item = Puzzle> {
    let squeeze = move |place: usize, from: usize| place - place.saturating_sub(from).min(lines);
    Size::square(side - lines).cells().filter_map(move |from| {
        let moved = cells
            .iter()
            .map(|cell| Cell::new(squeeze(cell.row, from.row), squeeze(cell.column, from.column)));
        cases::of_steps(side - lines, steps_without_loops(moved))
    })
}

/// The route without a step and the next one that undoes it.
fn shortened(cells: &[Cell], side: usize) -> impl Iterator<Item = Puzzle> {
    let steps = steps_without_loops(cells.iter().copied());
    (0..steps.len()).filter_map(move |out| {
        let back = out + steps[out..].iter().position(|&step| step == steps[out].opposite())?;
        cases::of_steps(side, [&steps[..out], &steps[out + 1..back], &steps[back + 1..]].concat())
    })
}
