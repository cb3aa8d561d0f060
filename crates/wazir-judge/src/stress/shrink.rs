//! From a failing test to a smallest one.
//!
//! Small changes to the failing test go downhill fast but can get stuck, so the stages are then
//! swept once more for anything lighter, and the descent starts again from what that finds. All
//! budgets are in the program's CPU time, so a busy machine shrinks as far as an idle one.

use std::{pin::pin, time::Duration};

use futures_util::StreamExt;

use super::{
    runner::{Phase, Runner},
    strategy::{Stage, Strategy, Weight},
    tester::{Tester, Trial},
};

const BUDGET: Duration = Duration::from_secs(12);
/// A sweep seldom finds anything, so the user should not wait long for it.
const SWEEP_BUDGET: Duration = Duration::from_secs(2);
const SWEPT_PER_STAGE: usize = 300;
/// With a slow program each try is long, and the exact edge of its speed matters little.
const SLOW_BUDGET_IN_TIME_LIMITS: u32 = 3;

pub async fn smallest<P: Strategy, R: Runner>(
    tester: &Tester<'_, P, R>,
    failed: Trial<P::Case>,
    stages: impl Fn(usize) -> Vec<Stage<P::Case>>,
) -> Result<Trial<P::Case>, R::Error> {
    let allowing = |budget| Shrinker { tester, deadline: tester.spent() + budget };
    if failed.is_too_much_work() {
        return allowing(tester.limits.time * SLOW_BUDGET_IN_TIME_LIMITS).descend(failed).await;
    }
    let shrinker = allowing(BUDGET);
    let mut best = shrinker.descend(failed).await?;
    let sweeper = allowing(SWEEP_BUDGET);
    loop {
        let heaviest = best.cases.iter().map(P::weight).max().unwrap_or_default();
        let stages = stages(heaviest.size).into_iter();
        let tests = stages.flat_map(|stage| stage.tests.take(SWEPT_PER_STAGE));
        let lighter = tests.filter_map(|mut cases| {
            cases.retain(|case| P::weight(case) < heaviest);
            (!cases.is_empty()).then_some(cases)
        });
        let Some(other) = sweeper.substitute(&best, lighter).await? else { break };
        let other = shrinker.descend(other).await?;
        if total_weight::<P>(&other.cases) >= total_weight::<P>(&best.cases) {
            break;
        }
        best = other;
    }
    Ok(best)
}

struct Shrinker<'a, P, R> {
    tester: &'a Tester<'a, P, R>,
    /// No test starts once the tester has spent this.
    deadline: Duration,
}

impl<P: Strategy, R: Runner> Shrinker<'_, P, R> {
    async fn descend(&self, mut failed: Trial<P::Case>) -> Result<Trial<P::Case>, R::Error> {
        loop {
            let tests = fewer_cases::<P>(&failed.cases).chain(lighter_cases::<P>(&failed.cases));
            match self.substitute(&failed, tests).await? {
                Some(smaller) => failed = smaller,
                None => return Ok(failed),
            }
        }
    }

    /// The first of `tests` that can stand in for `failed`. Slowness never replaces another fault.
    async fn substitute(
        &self,
        failed: &Trial<P::Case>,
        tests: impl Iterator<Item = Vec<P::Case>>,
    ) -> Result<Option<Trial<P::Case>>, R::Error> {
        // Shrinking seeks the edge, where a test would fail on one run and pass on the next.
        let time = self.tester.limits.time * 3 / 2;
        let tests = tests.take_while(|_| self.tester.spent() < self.deadline);
        let mut trials = pin!(self.tester.trials(Phase::Shrinking, tests, time));
        while let Some(trial) = trials.next().await.transpose()? {
            if trial.fault.is_some() && (!trial.is_too_much_work() || trial.fault == failed.fault) {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }
}

fn total_weight<P: Strategy>(cases: &[P::Case]) -> (usize, Weight) {
    let sum = |part: fn(Weight) -> usize| cases.iter().map(P::weight).map(part).sum();
    (cases.len(), Weight { size: sum(|weight| weight.size), detail: sum(|weight| weight.detail) })
}

/// Each case alone, each pair of neighbours, and then the test without a half, a quarter, and so on.
fn fewer_cases<P: Strategy>(cases: &[P::Case]) -> impl Iterator<Item = Vec<P::Case>> {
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
fn lighter_cases<P: Strategy>(cases: &[P::Case]) -> impl Iterator<Item = Vec<P::Case>> {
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
