//! From a failing test to a smallest one.
//!
//! Small changes to the failing test go downhill fast but can get stuck, so the stages are then
//! swept once more for anything lighter, and the descent starts again from what that finds.

use std::time::Duration;

use super::tester::{Failed, Tester};
use crate::failure::Failure;
use wazir_judge::stress::{Stage, Stressed, Weight};

/// A sweep seldom finds anything, so the user should not wait long for it.
const SWEEP_TIME: Duration = Duration::from_secs(2);
/// With a slow program each try is long, and the exact edge of its speed matters little.
const SLOW_PROGRAM_TIME: Duration = Duration::from_secs(4);

pub fn smallest<P: Stressed>(
    tester: &Tester<P>,
    failed: Failed<P::Case>,
    stages: impl Fn(usize) -> Vec<Stage<P::Case>>,
    deadline: Duration,
) -> Result<Failed<P::Case>, Failure> {
    let at_most = |time| deadline.min(tester.now() + time);
    if failed.is_too_slow() {
        return descend(tester, failed, at_most(SLOW_PROGRAM_TIME));
    }
    let mut best = descend(tester, failed, deadline)?;
    let sweep_deadline = at_most(SWEEP_TIME);
    loop {
        let heaviest = best.cases.iter().map(P::weight).max().unwrap_or_default();
        let tests = stages(heaviest.size).into_iter().flat_map(|stage| stage.tests);
        let lighter =
            tests.take_while(|_| tester.now() < sweep_deadline).filter_map(|mut cases| {
                cases.retain(|case| P::weight(case) < heaviest);
                (!cases.is_empty()).then_some(cases)
            });
        let Some(other) = tester.substitute(&best, lighter, sweep_deadline)? else { break };
        let other = descend(tester, other, deadline)?;
        if total_weight::<P>(&other.cases) >= total_weight::<P>(&best.cases) {
            break;
        }
        best = other;
    }
    Ok(best)
}

fn total_weight<P: Stressed>(cases: &[P::Case]) -> (usize, Weight) {
    let sum = |part: fn(Weight) -> usize| cases.iter().map(P::weight).map(part).sum();
    (cases.len(), Weight { size: sum(|weight| weight.size), detail: sum(|weight| weight.detail) })
}

fn descend<P: Stressed>(
    tester: &Tester<P>,
    mut failed: Failed<P::Case>,
    deadline: Duration,
) -> Result<Failed<P::Case>, Failure> {
    loop {
        let tests = fewer_cases::<P>(&failed.cases).chain(lighter_cases::<P>(&failed.cases));
        match tester.substitute(&failed, tests, deadline)? {
            Some(smaller) => failed = smaller,
            None => return Ok(failed),
        }
    }
}

/// Each case alone, each pair of neighbours, and then the test without a half, a quarter, and so on.
fn fewer_cases<P: Stressed>(cases: &[P::Case]) -> impl Iterator<Item = Vec<P::Case>> + Send {
    let mut short: Vec<_> = cases.windows(1).chain(cases.windows(2)).map(<[_]>::to_vec).collect();
    short.retain(|few| few.len() < cases.len());
    short.sort_by_cached_key(|few| total_weight::<P>(few));
    let lengths = std::iter::successors(Some(cases.len() / 2), |length| Some(length / 2));
    let gaps = lengths.take_while(|&length| length > 0).flat_map(move |length| {
        (0..cases.len()).step_by(length).map(move |start| start..cases.len().min(start + length))
    });
    short.into_iter().chain(gaps.map(|gap| [&cases[..gap.start], &cases[gap.end..]].concat()))
}

/// The test with one lighter case in every place, and then in each place by itself.
fn lighter_cases<P: Stressed>(cases: &[P::Case]) -> impl Iterator<Item = Vec<P::Case>> + Send {
    let all_alike = (cases.len() > 1).then_some(0..cases.len());
    let places = all_alike.into_iter().chain((0..cases.len()).map(|place| place..place + 1));
    places.flat_map(move |places| {
        let lightest = cases[places.clone()].iter().min_by_key(|case| P::weight(case));
        lightest.into_iter().flat_map(P::reductions).map(move |lighter| {
            let mut test = cases.to_vec();
            test[places.clone()].fill(lighter);
            test
        })
    })
}
