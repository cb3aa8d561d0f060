//! What a package holds, whatever the judge.

use crate::{Limits, Problem, parallel};

/// A text in English and in Chinese.
pub(crate) type Bilingual = [&'static str; 2];

/// A problem, before any judge's layout.
pub struct Contents<Case> {
    pub(crate) statements: Bilingual,
    /// C++ files by name. The first solves every test, and any other only some subtasks.
    pub(crate) solutions: Vec<(&'static str, &'static str)>,
    pub(crate) validator: &'static str,
    /// Only a problem with several right answers needs one.
    pub(crate) checker: Option<&'static str>,
    pub(crate) samples: Vec<Vec<Case>>,
    pub(crate) subtasks: Vec<Subtask<Vec<Case>>>,
}

pub(crate) struct Subtask<Test> {
    pub(crate) points: usize,
    pub(crate) constraint: Bilingual,
    pub(crate) tests: Vec<Test>,
}

impl<Test> Subtask<Test> {
    pub fn new(points: usize, constraint: Bilingual, tests: Vec<Test>) -> Self {
        Self { points, constraint, tests }
    }
}

/// [`Contents`] with its tests written out.
pub struct Package {
    /// How it was made.
    pub(crate) origin: String,
    pub(crate) limits: Limits,
    pub(crate) statements: Bilingual,
    pub(crate) solutions: Vec<(&'static str, &'static str)>,
    pub(crate) validator: &'static str,
    pub(crate) checker: Option<&'static str>,
    pub(crate) samples: Vec<Test>,
    pub(crate) subtasks: Vec<Subtask<Test>>,
}

pub(crate) struct Test {
    pub(crate) input: String,
    pub(crate) answer: String,
}

impl Package {
    /// Writes out the tests of `contents`. `origin` says how it was made.
    pub fn new<P: Problem>(contents: Contents<P::Case>, origin: String) -> Self {
        let Contents { statements, solutions, validator, checker, samples, subtasks } = contents;
        // Identical tests only waste a judge's time.
        let mut seen = std::collections::HashSet::new();
        let mut written = |mut tests: Vec<Vec<P::Case>>| {
            tests.retain(|cases| seen.insert(P::input(cases)));
            parallel::map(&tests, |_, cases| Test {
                input: P::input(cases),
                answer: P::output(cases),
            })
        };
        let samples = written(samples);
        let subtasks = (subtasks.into_iter())
            .map(|subtask| Subtask::new(subtask.points, subtask.constraint, written(subtask.tests)))
            .collect();
        let limits = P::LIMITS;
        Self { origin, limits, statements, solutions, validator, checker, samples, subtasks }
    }

    /// How many tests each subtask has.
    pub fn subtask_sizes(&self) -> impl ExactSizeIterator<Item = usize> {
        self.subtasks.iter().map(|subtask| subtask.tests.len())
    }
}
