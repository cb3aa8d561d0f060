//! The course of a hunt: test, shrink, diagnose.

use std::{cell::Cell, collections::HashSet, pin::pin};

use futures_util::StreamExt;

use super::{
    advice::Advice,
    diagnose,
    options::Options,
    report::{Finding, Report, Tally, Verdict},
    runner::{Phase, Runner},
    shrink,
    strategy::{Stage, StageKind, Strategy},
    tester::{Tester, Trial},
};
use crate::Limits;

/// A stage ends at this many tests that are too much work, since the later ones are harder still.
const MAX_SLOW_TESTS: usize = 2;
/// How many random tests run depends on the clock, so a near miss among them must not count.
const EXTRA_TIME_FACTOR: u32 = 3;

/// A problem on which programs can be stressed: [`Path`](crate::path::Path),
/// [`Knights`](crate::knights::Knights), [`Uva`](crate::knights::Uva),
/// [`AnyDialect`](crate::knights::AnyDialect) or [`Turns`](crate::turns::Turns).
pub trait Stressed {
    /// Tests the program of `runner`. Dropping the future ends the hunt.
    ///
    /// # Errors
    /// If the runner fails, or the options leave no test.
    fn stress<R: Runner>(
        runner: &R,
        options: &Options,
    ) -> impl Future<Output = Result<Report, StressError<R::Error>>>;
}

/// Why a hunt came to no verdict.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StressError<E> {
    /// The program could not be run.
    #[error(transparent)]
    Runner(#[from] E),
    /// [`Options::max_size`] is below every case.
    #[error("no legal input is that small")]
    NoTests,
}

impl<P: Strategy> Stressed for P {
    async fn stress<R: Runner>(
        runner: &R,
        options: &Options,
    ) -> Result<Report, StressError<R::Error>> {
        let limits = Limits {
            time: options.time_limit.unwrap_or(P::LIMITS.time * runner.time_factor()),
            mebibytes: options.memory_limit.unwrap_or(P::LIMITS.mebibytes),
        };
        let tester = Tester::<P, R>::new(runner, limits);
        let mut hunt = Hunt::new(&tester, options);
        hunt.run().await?;
        let Hunt { worst, tally, layout, .. } = hunt;
        let mut report =
            Report { verdict: Verdict::Passed, finding: None, advice: Vec::new(), tally, limits };
        if let Some(Worst { mut trial, is_hard }) = worst {
            if !is_hard {
                let stages = |max_size| stages::<P>(options, Some(max_size));
                trial = shrink::smallest(&tester, trial, stages).await?;
            }
            let finding = finding::<P>(&trial, is_hard);
            report.advice =
                diagnose::advice(&tester, &trial, &finding, tally, &options.source).await;
            report.advice.extend((finding.size > P::LUOGU_SIZE).then_some(Advice::BeyondLuogu));
            let is_excused = is_hard && !options.requires_hard;
            report.verdict = if is_excused { Verdict::SlowOnHardInputs } else { Verdict::Failed };
            report.finding = Some(finding);
        } else if tally.tests == 0 {
            return Err(StressError::NoTests);
        }
        if report.verdict != Verdict::Failed {
            report.advice.splice(..0, layout);
        }
        if options.max_size > Some(P::LARGEST_SIZE) {
            report.advice.push(Advice::SizeCapped { largest: P::LARGEST_SIZE });
        }
        Ok(report)
    }
}

fn stages<P: Strategy>(options: &Options, max_size: Option<usize>) -> Vec<Stage<P::Case>> {
    let bounded = move |mut cases: Vec<P::Case>| {
        cases.retain(|case| max_size.is_none_or(|most| P::weight(case).size <= most));
        (!cases.is_empty()).then_some(cases)
    };
    (P::stages(options.seed, max_size).into_iter())
        .filter(|stage| !(options.skips_hard && stage.kind == StageKind::Hard))
        .map(|stage| stage.kind.of(stage.tests.filter_map(bounded)))
        .collect()
}

pub(super) fn finding<P: Strategy>(trial: &Trial<P::Case>, is_hard: bool) -> Finding {
    let Trial { cases, run, fault } = trial;
    Finding {
        fault: fault.clone().expect("the trial failed"),
        input: P::input(cases),
        cases: cases.len(),
        size: cases.iter().map(|case| P::weight(case).size).max().unwrap_or(0),
        is_hard,
        output: String::from_utf8_lossy(&run.stdout).into_owned(),
        errors: String::from_utf8_lossy(&run.stderr).into_owned(),
        answer: P::output(cases),
        has_one_answer: P::HAS_ONE_ANSWER,
    }
}

/// The first of the gravest failures so far.
struct Worst<Case> {
    trial: Trial<Case>,
    /// Whether it is only too much work, on an input that is made to be so.
    is_hard: bool,
}

struct Hunt<'a, P: Strategy, R> {
    tester: &'a Tester<'a, P, R>,
    options: &'a Options,
    worst: Option<Worst<P::Case>>,
    tally: Tally,
    passed: HashSet<String>,
    /// How a right output departed from the statement's layout, if one did.
    layout: Option<Advice>,
}

impl<'a, P: Strategy, R: Runner> Hunt<'a, P, R> {
    fn new(tester: &'a Tester<'a, P, R>, options: &'a Options) -> Self {
        let (worst, tally, passed, layout) = Default::default();
        Self { tester, options, worst, tally, passed, layout }
    }

    /// A wrong answer outranks slowness, so a slow program goes on to the rest of the core.
    async fn run(&mut self) -> Result<(), R::Error> {
        for stage in stages::<P>(self.options, self.options.max_size) {
            match &self.worst {
                Some(worst) if !worst.trial.is_too_much_work() || self.tally.tests == 0 => break,
                Some(worst) if !worst.is_hard && stage.kind != StageKind::Core => {}
                _ => self.run_stage(stage).await?,
            }
        }
        Ok(())
    }

    async fn run_stage(&mut self, Stage { kind, tests }: Stage<P::Case>) -> Result<(), R::Error> {
        let (tester, time) = (self.tester, self.tester.limits.time);
        let (phase, time) = match kind {
            StageKind::Core => (Phase::Core, time),
            StageKind::Hard => (Phase::Hard, time),
            StageKind::Extra => (Phase::Extra, time * EXTRA_TIME_FACTOR),
        };
        let deadline = tester.runner.elapsed().saturating_add(self.options.patience);
        let is_cut_short = Cell::new(false);
        let tests = tests.take_while(|_| {
            is_cut_short.set(kind == StageKind::Extra && tester.runner.elapsed() >= deadline);
            !is_cut_short.get()
        });
        let (mut trials, mut slow_tests) = (pin!(tester.trials(phase, tests, time)), 0);
        while slow_tests < MAX_SLOW_TESTS
            && let Some(trial) = trials.next().await.transpose()?
        {
            if trial.fault.is_none() {
                self.count(&trial);
            } else if trial.is_too_much_work() {
                slow_tests += 1;
                let is_graver = |worst: &Worst<_>| worst.is_hard && kind == StageKind::Core;
                if self.worst.as_ref().is_none_or(is_graver) {
                    self.worst = Some(Worst { trial, is_hard: kind == StageKind::Hard });
                }
            } else {
                self.worst = Some(Worst { trial, is_hard: false });
                break;
            }
        }
        self.tally.is_cut_short |= is_cut_short.get();
        Ok(())
    }

    fn count(&mut self, Trial { cases, run, .. }: &Trial<P::Case>) {
        if self.passed.insert(P::input(cases)) {
            self.tally.tests += 1;
            self.tally.cases += cases.len();
            self.tally.most_cpu = self.tally.most_cpu.max(run.cpu);
            self.layout = self.layout.take().or_else(|| diagnose::layout::<P>(cases, &run.stdout));
        }
    }
}
