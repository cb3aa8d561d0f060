//! A package with its tests written out.

use std::collections::HashSet;

use super::contents::{Bilingual, Contents, Solution};
use crate::{Limits, Problem, parallel};

/// A problem that is ready for a judge's layout. A setter may change its public fields.
#[derive(Clone, Debug)]
pub struct Package {
    /// The title in English and in Chinese, each one line.
    pub titles: [String; 2],
    /// What a program may use on one test.
    pub limits: Limits,
    /// At least one of them must be accepted.
    pub solutions: Vec<Solution>,
    pub(super) problem: String,
    pub(super) seed: u64,
    pub(super) statements: Bilingual,
    pub(super) validator: String,
    pub(super) checker: Option<&'static str>,
    pub(super) samples: Vec<Test>,
    pub(super) subtasks: Vec<Group>,
}

/// The tests of one subtask.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub points: usize,
    pub constraint: Bilingual,
    /// The setter's own come last.
    pub tests: Vec<Test>,
}

#[derive(Clone, Debug)]
pub(super) struct Test {
    pub input: String,
    pub answer: String,
    pub is_own: bool,
}

impl Package {
    /// Writes out the tests of `contents`, which were made with `seed`.
    pub fn new<P: Problem>(contents: Contents<P::Case>, seed: u64) -> Self {
        let Contents { statements, solutions, validator, checker, samples, subtasks } = contents;
        // Identical tests only waste a judge's time.
        let mut seen = HashSet::new();
        let mut written = |mut tests: Vec<Vec<P::Case>>, is_own| {
            tests.retain(|cases| seen.insert(P::input(cases)));
            let test = |cases| Test { input: P::input(cases), answer: P::output(cases), is_own };
            parallel::map(&tests, |number, _| test(&tests[number]))
        };
        let samples = written(samples, false);
        let subtasks = subtasks.into_iter().map(|subtask| {
            let mut tests = written(subtask.tests, false);
            tests.extend(written(subtask.own_tests, true));
            Group { points: subtask.points, constraint: subtask.constraint, tests }
        });
        Self {
            titles: statements.map(|statement| split_title(statement).0.to_owned()),
            limits: P::LIMITS,
            solutions,
            problem: P::command("export"),
            seed,
            statements,
            validator: validator.replace("#include \"../strict.h\"\n", asset!("strict.h")),
            checker,
            samples,
            subtasks: subtasks.collect(),
        }
    }

    /// The points of each subtask, and the inputs of its tests.
    pub fn subtasks(&self) -> impl Iterator<Item = (usize, Vec<&str>)> {
        (self.subtasks.iter())
            .map(|group| (group.points, group.tests.iter().map(|test| &*test.input).collect()))
    }

    /// How it was made. The seed in this is as secret as the tests.
    pub fn origin(&self) -> String {
        format!("Made by wazir {} --seed {}", self.problem, self.seed)
    }
}

/// A statement's title, and the text below it.
pub(super) fn split_title(statement: &str) -> (&str, &str) {
    let (heading, body) = statement.split_once('\n').expect("a statement has a heading");
    (heading.trim_start_matches("# "), body)
}
