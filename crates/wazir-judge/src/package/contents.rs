//! What a package holds, whatever the judge.

use wazir::budget::Budget;

use crate::{Illegal, Problem};

/// A text in English and in Chinese.
pub(crate) type Bilingual = [&'static str; 2];

/// A problem's statements, programs and tests, with the tests still as cases.
#[derive(Debug)]
pub struct Contents<Case> {
    pub(crate) statements: Bilingual,
    pub(crate) solutions: Vec<Solution>,
    pub(crate) validator: &'static str,
    /// Only a problem with several right answers needs one.
    pub(crate) checker: Option<&'static str>,
    /// Without a checker, this vouches for the form of the jury's answers.
    pub(crate) answer_validator: Option<&'static str>,
    pub(crate) samples: Vec<Vec<Case>>,
    /// The last admits every legal case.
    pub(crate) subtasks: Vec<Subtask<Case>>,
}

#[derive(Debug)]
pub(crate) struct Subtask<Case> {
    pub points: usize,
    pub constraint: Bilingual,
    /// Whether a case meets the constraint.
    pub admits: fn(&Case) -> bool,
    pub tests: Vec<Vec<Case>>,
    pub own_tests: Vec<Vec<Case>>,
}

impl<Case> Subtask<Case> {
    pub fn new(
        points: usize,
        constraint: Bilingual,
        admits: fn(&Case) -> bool,
        tests: Vec<Vec<Case>>,
    ) -> Self {
        Self { points, constraint, admits, tests, own_tests: Vec::new() }
    }

    pub fn unconstrained(points: usize, tests: Vec<Vec<Case>>) -> Self {
        Self::new(points, ["No further constraints", "无特殊限制"], |_| true, tests)
    }
}

impl<Case> Contents<Case> {
    /// Adds a setter's own test to the first subtask that admits it, and gives that one's number.
    ///
    /// # Errors
    /// If it is no legal test, or the budget runs out before that is known.
    pub fn add_test<P: Problem<Case = Case>>(
        &mut self,
        cases: Vec<Case>,
        budget: &mut Budget,
    ) -> Result<usize, Illegal> {
        P::read_test(P::input(&cases).as_bytes()).map_err(|error| {
            Illegal::Because(format!("found {}, expected {}", error.found, error.expected))
        })?;
        P::too_large_to_ship(&cases).map(Illegal::Because).map_or(Ok(()), Err)?;
        cases.iter().try_for_each(|case| P::keeps_promise(case, budget))?;
        let admits = |subtask: &Subtask<Case>| cases.iter().all(subtask.admits);
        let place = self.subtasks.iter().position(admits).unwrap_or(self.subtasks.len() - 1);
        self.subtasks[place].own_tests.push(cases);
        Ok(place + 1)
    }
}

/// A program that comes with a package.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The file's name, whose ending tells the language.
    pub name: String,
    /// The file's bytes, in whatever encoding its author saved it.
    pub source: Vec<u8>,
    /// Whether it passes every test, and not only some subtasks.
    pub is_accepted: bool,
}

impl Solution {
    /// A program that passes every test.
    pub fn accepted(name: impl Into<String>, source: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), source: source.into(), is_accepted: true }
    }
}
