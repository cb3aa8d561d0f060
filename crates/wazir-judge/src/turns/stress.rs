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
    stress::{Advice, Observation, Prober, Slowness, Stage, StageKind, Strategy, Weight},
};

/// The core has every side up to this.
const EVERY_SIDE: usize = 128;
/// A construction takes no time for a side this short, in any language.
const SHORT_SIDE: usize = 40;

/// The tour that a program printed, if it is one after `change` to each number.
fn tour_of(seen: &Observation<usize>, change: impl Fn(i64, i64) -> i64) -> Option<Checked> {
    let last = (seen.case * seen.case) as i64;
    let changed: Vec<_> = seen.numbers.iter().map(|&number| change(number, last) as u64).collect();
    check_matrix(Size::square(seen.case), &changed).ok()
}

fn mistake(seen: &[Observation<usize>]) -> Option<Advice> {
    let is_mended_by =
        |change: fn(i64, i64) -> i64| seen.iter().all(|it| tour_of(it, change).is_some());
    let missing = seen.iter().map(|it| tour_of(it, |number, _| number).as_ref().map(missing_turns));
    match missing.collect::<Option<Vec<_>>>() {
        // The failed case comes last.
        Some(missing) if missing.last() == Some(&0) => None,
        Some(missing) => match missing.into_iter().max()? {
            1 => Some(Advice::OneTurnShort),
            // A seam that loses a turn in each band is another matter than no bands at all.
            most => (most > 2 * seen.iter().map(|it| it.case).max()? as u64)
                .then_some(Advice::TooFewTurns),
        },
        None if is_mended_by(|number, _| number.saturating_add(1)) => Some(Advice::StepsFromZero),
        None if is_mended_by(|number, last| if number == 0 { last } else { number }) => {
            Some(Advice::LastStepMissing)
        }
        None => is_mended_by(|number, _| (number as u16).into()).then_some(Advice::ShortOverflow),
    }
}

impl Strategy for Turns {
    const HAS_ONE_ANSWER: bool = false;
    const LARGEST_SIZE: usize = MAX_SIDE;

    fn weight(&side: &usize) -> Weight {
        Weight { size: side, detail: 0 }
    }

    fn answer_shape(&side: &usize) -> Size {
        Size::square(side)
    }

    fn stages(seed: u64, max_size: Option<usize>) -> Vec<Stage<usize>> {
        // One largest matrix to a test leaves a right program in a slow language its time.
        let one_matrix = MAX_SIDE * MAX_SIDE;
        let largest = max_size.map_or(MAX_SIDE, |most| most.clamp(2, MAX_SIDE));
        let mut random = seeded(seed, 0);
        let pairs = (2..=5).flat_map(|first| (2..=5).map(move |second| vec![first, second]));
        let small = (2..=13).map(|side| vec![side]).chain([(2..=SHORT_SIDE).rev().collect()]);
        let mut many: Vec<_> = pairs.collect();
        many.push(covering(largest.min(16), Self::MAX_CASES, &mut random));
        let mut large = packed(SHORT_SIDE + 1..=EVERY_SIDE, one_matrix);
        large.extend(packed(THRESHOLDS, one_matrix));
        large.extend((2..=largest).rev().take(4).map(|side| vec![side, 2, 3]));
        let hard = [covering(largest.min(90), Self::MAX_CASES, &mut random), vec![largest; 2]];
        let mixed = iter::repeat_with(move || covering(largest.min(SHORT_SIDE), 20, &mut random));
        vec![
            StageKind::Core.of(small),
            StageKind::Core.of([many, large].concat()),
            StageKind::Hard.of(hard),
            StageKind::Extra.of(mixed.take(20).chain(packed(EVERY_SIDE + 1..=largest, one_matrix))),
        ]
    }

    /// A binary search among the sides of the same parity, and the side before.
    fn reductions(&side: &usize) -> impl Iterator<Item = usize> {
        let rounded = (1..=MAX_SIDE.ilog2()).rev().map(move |bits| (side - 2) >> bits << bits);
        let smallest = 2..side.min(10);
        let sides = smallest.chain(rounded.map(move |even| even + side % 2)).chain([side - 1]);
        sides.filter(|&smaller| smaller >= 2)
    }

    fn probes() -> Vec<usize> {
        (4..=9).collect()
    }

    async fn mistakes(seen: &[Observation<usize>], _: &impl Prober) -> Vec<Advice> {
        Vec::from_iter(mistake(seen))
    }

    /// A construction that loops for ever on some sides is still quick on others.
    async fn waste(slowness: Slowness, prober: &impl Prober) -> Option<Advice> {
        if slowness.cases > 1 || !(5..=SHORT_SIDE).contains(&slowness.size) {
            return None;
        }
        for side in [SHORT_SIDE + 1, SHORT_SIDE + 2] {
            prober.is_slow_on(Self::input(&[side])).await.then_some(())?;
        }
        Some(Advice::SearchesForTour)
    }
}
