//! The tests of `turns stress`, and the mistakes that it knows.

use std::iter;

use wazir::{
    grid::Size,
    random::seeded,
    turns::{Checked, check_matrix},
};

use super::{
    problem::{MAX_SIDE, Turns, missing_turns},
    sizes::{THRESHOLDS, covering, packed},
};
use crate::{
    Problem,
    stress::{Kind, Observation, Stage, Stressed, Weight},
};

/// The tour that a program printed, if it is one after `change` to each number.
fn tour_of(seen: &Observation<usize>, change: &dyn Fn(i64) -> i64) -> Option<Checked> {
    let changed: Vec<u64> = seen.numbers.iter().map(|&number| change(number) as u64).collect();
    check_matrix(Size::square(seen.case), &changed).ok()
}

impl Stressed for Turns {
    const SIZE: &str = "N";
    const HAS_ONE_ANSWER: bool = false;
    const SPEED_ADVICE: &str = "a search cannot reach N = 512. Build the tour from a pattern that \
        repeats, keep one matrix of integers, and buffer the output.";

    fn weight(&side: &usize) -> Weight {
        Weight { size: side, detail: 0 }
    }

    fn answer_shape(&side: &usize) -> Size {
        Size::square(side)
    }

    fn stages(seed: u64, max_size: usize) -> Vec<Stage<usize>> {
        // One largest matrix to a test leaves a right program in a slow language its time.
        let one_matrix = MAX_SIDE * MAX_SIDE;
        let (largest, mut random) = (max_size.clamp(2, MAX_SIDE), seeded(seed, 0));
        let pairs = (2..=5).flat_map(|first| (2..=5).map(move |second| vec![first, second]));
        let small = (2..=13).map(|side| vec![side]).chain([(2..=40).rev().collect()]).chain(pairs);
        let mut edge = vec![covering(largest.min(16), Self::MAX_CASES, &mut random)];
        edge.extend((2..=largest).rev().take(4).map(|side| vec![side, 2, 3]));
        edge.extend(packed(THRESHOLDS, one_matrix));
        let hard = [covering(largest.min(90), Self::MAX_CASES, &mut random), vec![largest; 2]];
        let mixed = iter::repeat_with(move || covering(largest.min(40), 20, &mut random)).take(20);
        vec![
            Kind::Small.of(small),
            Kind::Edge.of(edge.into_iter()),
            Kind::Hard.of(hard.into_iter()),
            Kind::Random.of(mixed.chain(packed(2..=largest, one_matrix))),
        ]
    }

    /// A binary search among the sides of the same parity, and the side before.
    fn reductions(&side: &usize) -> impl Iterator<Item = usize> + Send {
        let rounded = (1..=MAX_SIDE.ilog2()).rev().map(move |bits| (side - 2) >> bits << bits);
        let smallest = 2..side.min(10);
        let sides = smallest.chain(rounded.map(move |even| even + side % 2)).chain([side - 1]);
        sides.filter(|&smaller| smaller >= 2)
    }

    fn probes() -> Vec<usize> {
        (4..=7).collect()
    }

    fn mistake(wrong: &Observation<usize>, probes: &[Observation<usize>]) -> Option<String> {
        let (side, numbers) = (wrong.case, &wrong.numbers);
        let tour = |change: &dyn Fn(i64) -> i64| tour_of(wrong, change);
        // Any tour of a tiny square is nearly enough, so the probes must be as close.
        let is_close =
            |probe| tour_of(probe, &|number| number).is_none_or(|it| missing_turns(&it) <= 1);
        let last = (side * side) as i64;
        let text = match tour(&|number| number).as_ref().map(missing_turns) {
            Some(0) => return None,
            Some(1) if probes.iter().all(is_close) => {
                "the tour is one turn short. Look where its parts join, and at its two ends: \
                 somewhere it runs straight through a cell in which it could turn."
            }
            Some(_) => {
                "the tour runs straight too often. Nearly every cell must be a turn, so zigzag \
                 along bands that are two cells wide."
            }
            None if tour(&|number| number.saturating_add(1)).is_some() => {
                "the steps are numbered from 0. They run from 1 to N²."
            }
            None if tour(&|number| if number == 0 { last } else { number }).is_some() => {
                "the final move is miscounted: the tour stops before its last cell gets N²."
            }
            None if numbers.iter().any(|&number| number < 0) && last > i16::MAX.into() => {
                "the numbers overflow. N² does not fit in 16 bits."
            }
            None => return None,
        };
        Some(text.to_owned())
    }
}
