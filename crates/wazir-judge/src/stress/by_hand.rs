//! Tests for a program that no front end can run: its author runs it, and brings back the output.

use std::{collections::BTreeMap, rc::Rc};

use super::{
    hunt::finding,
    report::{Fault, Report, Tally, Verdict},
    runner::Run,
    strategy::{StageKind, Strategy},
    tester::Trial,
};
use crate::Tokens;

/// A longer answer is a chore to copy out of a console.
const MAX_WORDS: usize = 200;
const MAX_CASES: usize = 5;

/// A problem whose programs can be tested by hand.
pub trait ByHand {
    /// A few tests from the core of the hunt: its heaviest case of each size, the smallest first.
    fn hand_tests() -> Vec<HandTest>;
}

/// An input, and the way to judge what a program printed for it.
#[derive(Clone, Debug)]
pub struct HandTest {
    input: String,
    check: fn(&str, &str) -> Report,
}

impl HandTest {
    /// What to give to the program.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// The report on `output`. It has no advice, which takes further runs.
    pub fn check(&self, output: &str) -> Report {
        (self.check)(&self.input, output)
    }
}

impl<P: Strategy> ByHand for P {
    fn hand_tests() -> Vec<HandTest> {
        let stages = P::stages(0, Some(P::LUOGU_SIZE)).into_iter();
        let core = stages.filter(|stage| stage.kind == StageKind::Core);
        let mut cases: Vec<_> = core.flat_map(|stage| stage.tests.flatten()).collect();
        cases.retain(|case| P::answer_shape(case).area() <= MAX_WORDS);
        cases.sort_by_cached_key(P::weight);
        let heaviest: BTreeMap<_, _> =
            cases.into_iter().map(|case| (P::weight(&case).size, case)).collect();
        let cases: Vec<_> = heaviest.into_values().collect();
        let tests = cases.chunks(P::MAX_CASES.min(MAX_CASES));
        tests.map(|cases| HandTest { input: P::input(cases), check: check::<P> }).collect()
    }
}

fn check<P: Strategy>(input: &str, output: &str) -> Report {
    let cases = P::parse(input.as_bytes()).expect("the input is our own").cases;
    let fault = P::judge_all(&cases, &mut Tokens::new(output.as_bytes())).err().map(Fault::Wrong);
    let run = Rc::new(Run { stdout: output.into(), ..Run::default() });
    let finding = fault.is_some().then(|| finding::<P>(&Trial { cases, run, fault }, false));
    let verdict = if finding.is_some() { Verdict::Failed } else { Verdict::Passed };
    Report { verdict, finding, advice: Vec::new(), tally: Tally::default(), limits: P::LIMITS }
}
