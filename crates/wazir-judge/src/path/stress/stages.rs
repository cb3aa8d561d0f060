//! The tests, in the order to run them.

use std::ops::RangeInclusive;

use rand::RngExt;
use wazir::{
    path::{Puzzle, generate::MAX_LISTED_SIDE},
    random::seeded,
};

use crate::{
    path::{
        cases::{self, EASY_FOR_PYTHON, Kind},
        problem::MAX_SIDE,
    },
    shuffle::shuffled,
    stress::{Stage, StageKind},
};

pub const LUOGU_SIDE: usize = 10;
/// Lanqiao's site admits one more than its contest paper. It is tried only on request.
pub const LANQIAO_SIDE: usize = 20;
/// How many cases of side 5 the core has.
const LISTED_IN_CORE: usize = 16;

/// All that Luogu could ask comes first, so that a fault found later is known to need more.
pub fn all(seed: u64, max_size: Option<usize>) -> Vec<Stage<Puzzle>> {
    let largest = max_size.map_or(MAX_SIDE, |most| most.clamp(1, LANQIAO_SIDE));
    let listed = small().chain(listed(seed, MAX_LISTED_SIDE).take(LISTED_IN_CORE));
    let mut stages = vec![stage(StageKind::Core, listed)];
    for sides in [MAX_LISTED_SIDE..=largest.min(LUOGU_SIDE), LUOGU_SIDE + 1..=largest] {
        if !sides.is_empty() {
            stages.push(stage(StageKind::Core, easy(seed, sides.clone())));
            stages.push(stage(StageKind::Hard, hard(seed, sides)));
        }
    }
    stages.push(stage(StageKind::Extra, random(seed, largest)));
    stages
}

fn stage(kind: StageKind, cases: impl Iterator<Item = Puzzle> + 'static) -> Stage<Puzzle> {
    kind.of(cases.map(|case| vec![case]))
}

/// Every case up to 3×3, the sample, and a third of the 4×4 cases, with routes of every length.
pub fn small() -> impl Iterator<Item = Puzzle> {
    let sample = [cases::sample(), cases::transposed(&cases::sample())];
    (1..=3).flat_map(cases::all).chain(cases::all(4).iter().step_by(3)).cloned().chain(sample)
}

/// Every case of `side` in a random order, but the long routes first.
fn listed(seed: u64, side: usize) -> impl Iterator<Item = Puzzle> {
    std::iter::once(side).flat_map(move |side| {
        let mut all = shuffled(cases::all(side).iter().cloned(), &mut seeded(seed, 2));
        all.sort_by_key(|puzzle| cases::length(puzzle) < 3 * side);
        all
    })
}

/// The sides rise, so that a slow search meets the one at which it gets slow.
fn easy(seed: u64, sides: RangeInclusive<usize>) -> impl Iterator<Item = Puzzle> {
    let (mut random, largest) = (seeded(seed, *sides.start() as u64), *sides.end());
    sides.flat_map(move |side| {
        let (shapes, bent) = if side == largest { (4, 3) } else { (1, 1) };
        let bent: Vec<_> =
            (0..bent).map(|_| cases::easy(side, EASY_FOR_PYTHON, &mut random)).collect();
        cases::plain_shapes(side).take(shapes).chain(bent)
    })
}

/// The longest routes, which overrun short arrays; long random ones; and those that defeat a
/// search with every usual cut.
fn hard(seed: u64, sides: RangeInclusive<usize>) -> impl Iterator<Item = Puzzle> {
    let serpents = cases::serpent(*sides.end()).map(|case| [cases::transposed(&case), case]);
    let long = sides.clone().map(move |side| {
        Puzzle::of_route(&cases::generate(Kind::Any, side, &mut seeded(seed, 100 + side as u64)))
    });
    let mut defeating = cases::hard();
    defeating.retain(|case| sides.contains(&case.size().width));
    serpents.into_iter().flatten().chain(defeating).chain(long)
}

/// The listed cases, with a larger one after every few.
fn random(seed: u64, largest: usize) -> impl Iterator<Item = Puzzle> {
    let mut random = seeded(seed, 1);
    let listed = (4..=largest.min(MAX_LISTED_SIDE)).flat_map(move |side| listed(seed, side));
    listed.enumerate().flat_map(move |(number, listed)| {
        let is_time = largest > MAX_LISTED_SIDE && number % (2 + number / 200) == 0;
        let larger = is_time.then(|| {
            let side = random.random_range(MAX_LISTED_SIDE + 1..=largest);
            cases::easy(side, EASY_FOR_PYTHON, &mut random)
        });
        [Some(listed), larger].into_iter().flatten()
    })
}
