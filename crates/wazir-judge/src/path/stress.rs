//! The tests of `path stress`, and the mistakes that it knows.

use std::collections::HashSet;

use rand::RngExt;
use wazir::{
    budget::Budget,
    grid::{Cell, Direction, Size},
    path::{
        self, Fault, Puzzle,
        generate::{self, MAX_LISTED_SIDE},
    },
    random::seeded,
};

use super::{
    cases::{self, EASY_FOR_PYTHON},
    problem::{MAX_SIDE, Path, route},
};
use crate::{
    shuffle::shuffled,
    stress::{Kind, Observation, Stage, Stressed, Weight},
};

/// The solver's steps for proving a shrunken case unique.
const PROOF_STEPS: u64 = 2_000_000;

fn alone(cases: impl Iterator<Item = Puzzle>) -> impl Iterator<Item = Vec<Puzzle>> {
    cases.map(|case| vec![case])
}

/// Every side. A few far apart come first, for the sake of programs that are slow to start. They
/// rise, so that a slow search meets the side at which it gets slow.
fn edge(seed: u64, largest: usize) -> impl Iterator<Item = Puzzle> {
    let mut random = seeded(seed, 0);
    let apart = [5, 6, 7, 8, 11, 16].into_iter().filter(move |&side| side < largest);
    let first = apart.chain([largest]).map(|side| (side, 1));
    first.chain((5..=largest).rev().map(|side| (side, 4))).flat_map(move |(side, shapes)| {
        cases::plain_shapes(side).take(shapes).chain([cases::easy(
            side,
            EASY_FOR_PYTHON,
            &mut random,
        )])
    })
}

/// Every case up to 4×4. Of those, the longest routes come first, with the most to get wrong.
fn small() -> impl Iterator<Item = Puzzle> {
    (1..=3).flat_map(cases::all).chain(cases::all(4).iter().rev()).cloned()
}

/// The listed cases in a random order, with a larger one after every few.
fn random(seed: u64, largest: usize) -> impl Iterator<Item = Puzzle> {
    let mut random = seeded(seed, 1);
    let listed = (4..=largest.min(MAX_LISTED_SIDE)).flat_map(move |side| {
        // The longest routes have the most bends to get wrong.
        let mut all = shuffled(cases::all(side), &mut seeded(seed, 2));
        all.sort_by_key(|puzzle| cases::length(puzzle) < 3 * side);
        all
    });
    listed.enumerate().flat_map(move |(number, listed)| {
        let is_time = largest > MAX_LISTED_SIDE && number % (2 + number / 200) == 0;
        let larger = is_time.then(|| {
            let side = random.random_range(MAX_LISTED_SIDE + 1..=largest);
            cases::easy(side, EASY_FOR_PYTHON, &mut random)
        });
        [Some(listed.clone()), larger].into_iter().flatten()
    })
}

/// Long routes of rising size, those that defeat a pruned search too, the longest, and more.
fn hard(seed: u64, largest: usize) -> impl Iterator<Item = Puzzle> {
    let long = move |(case, side)| {
        Puzzle::of_route(&generate::unique(side, &mut seeded(seed, case)).expect(cases::IN_RANGE))
    };
    let sides = |most: usize| (MAX_LISTED_SIDE + 1..=largest.min(most)).flat_map(|side| [side; 2]);
    let serpents = cases::serpent(largest).map(|serpent| [cases::transposed(&serpent), serpent]);
    let (first, more) = ((3..).zip(sides(9)).map(long), (100..).zip(sides(MAX_SIDE)).map(long));
    first.chain(cases::hard()).chain(serpents.into_iter().flatten()).chain(more)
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

impl Stressed for Path {
    const SIZE: &str = "N";
    const HAS_ONE_ANSWER: bool = true;
    const SPEED_ADVICE: &str = "spend the counts step by step, and never enter a row or a column \
        that is used up. Never use one up before those above it or to its left. No backtracking \
        solves every legal input, though; that takes deduction or clause learning.";

    fn weight(puzzle: &Puzzle) -> Weight {
        Weight { size: puzzle.size().width, detail: cases::length(puzzle) }
    }

    fn answer_shape(puzzle: &Puzzle) -> Size {
        Size::new(cases::length(puzzle), 1)
    }

    /// The hard cases come last, so that a slow program hears about its wrong answers first.
    fn stages(seed: u64, max_size: usize) -> Vec<Stage<Puzzle>> {
        let largest = max_size.clamp(1, MAX_SIDE);
        vec![
            Kind::Small.of(alone(small())),
            Kind::Edge.of(alone(edge(seed, largest))),
            Kind::Random.of(alone(random(seed, largest))),
            Kind::Hard.of(alone(hard(seed, largest))),
        ]
    }

    fn reductions(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> + Send {
        /// Smaller boards are many and alike, and there is no time to try them all.
        const TRIES_PER_SIDE: usize = 12;
        let (side, route) = (puzzle.size().width, route(puzzle).expect("the case is legal"));
        let (mut smaller, mut seen) = (Vec::new(), HashSet::new());
        for lines in [side / 2, side / 4, 1].into_iter().filter(|lines| (1..side).contains(lines)) {
            let all = shuffled(squeezed(route.cells(), side, lines), &mut seeded(0, 0));
            smaller.extend(
                all.into_iter().filter(|case| seen.insert(case.clone())).take(TRIES_PER_SIDE),
            );
        }
        smaller.extend(shortened(route.cells(), side).filter(|case| seen.insert(case.clone())));
        let is_legal =
            |case: &Puzzle| path::count(case, 2, &mut Budget::steps(PROOF_STEPS)) == Ok(1);
        smaller.into_iter().filter(is_legal)
    }

    fn probes() -> Vec<Puzzle> {
        let short = cases::plain_shapes(4).take(2);
        short.chain([cases::transposed(&cases::sample()), cases::sample()]).collect()
    }

    fn mistake(wrong: &Observation<Puzzle>, probes: &[Observation<Puzzle>]) -> Option<String> {
        let check = |puzzle: &Puzzle, numbers: &[i64]| {
            path::check(puzzle, &numbers.iter().map(|&number| number as usize).collect::<Vec<_>>())
        };
        // Whether every answer becomes right after `repair`.
        let mended_by = |repair: &dyn Fn(&mut Vec<i64>, i64)| {
            probes.iter().chain([wrong]).all(|Observation { case, numbers }| {
                let mut numbers = numbers.clone();
                repair(&mut numbers, case.size().width as i64);
                check(case, &numbers).is_ok()
            })
        };
        let each = |change: fn(i64, i64) -> i64| {
            mended_by(&|cells, side| cells.iter_mut().for_each(|cell| *cell = change(*cell, side)))
        };
        let text = if each(|cell, side| (cell % side * side).saturating_add(cell / side)) {
            "swapped axes. The first list counts the columns, from the left, and the second the \
             rows, from the top. A cell's number is its row times N plus its column."
        } else if each(|cell, _| cell.saturating_sub(1)) {
            "the cells are numbered from 1. The top left cell is 0."
        } else if mended_by(&|cells, _| cells.reverse()) {
            "the route is printed backwards. It starts at cell 0."
        } else if mended_by(&|cells, side| cells.push(side * side - 1)) {
            "the final move is miscounted: the last cell of the route is not printed."
        } else if mended_by(&|cells, _| cells.insert(0, 0)) {
            "the first cell of the route, 0, is not printed."
        } else if wrong.case.size().width == 1
            && probes.iter().all(|probe| check(&probe.case, &probe.numbers).is_ok())
        {
            "with N = 1 the start is also the exit, so the route is done before its first step."
        } else {
            match check(&wrong.case, &wrong.numbers) {
                Err(Fault::Underfull { .. }) => {
                    "the route ends early. Reaching the exit is not enough: every count must be \
                     used up by then."
                }
                Err(Fault::NoCells) => {
                    "the search misses the route. Check that it tries all four directions, undoes \
                     each step when it backs up, and cuts no branch that could still succeed."
                }
                _ => return None,
            }
        };
        Some(text.to_owned())
    }
}
