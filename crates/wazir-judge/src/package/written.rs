//! A package with its tests written out.

use std::collections::HashSet;

use wazir::parallel;

use super::contents::{Bilingual, Contents, Solution};
use crate::{Limits, Problem, score::Exam};

/// The solution that Kattis takes its time limit from.
pub(super) const PACER: &str = "sets_time_limit.cpp";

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
    pub(super) answer_validator: Option<&'static str>,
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
        let Contents { statements, solutions, validator, checker, samples, subtasks, .. } =
            contents;
        // Identical tests only waste a judge's time.
        let mut seen = HashSet::new();
        let mut written = |mut tests: Vec<Vec<P::Case>>, is_own| {
            tests.retain(|cases| seen.insert(P::input(cases)));
            let test =
                |cases: &Vec<_>| Test { input: P::input(cases), answer: P::output(cases), is_own };
            parallel::map(tests.iter().collect(), true, test)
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
            answer_validator: contents.answer_validator,
            samples,
            subtasks: subtasks.collect(),
        }
    }

    /// The number of tests, without the samples.
    pub fn test_count(&self) -> usize {
        self.subtasks.iter().map(|group| group.tests.len()).sum()
    }

    /// The tests and limits, for scoring programs. `P` is the problem that it was made for.
    ///
    /// # Panics
    /// If `P` is another.
    pub fn exam<P: Problem>(&self) -> Exam<P> {
        let (mut exam, mut numbers) = (Exam::new(self.limits), 1..);
        for group in &self.subtasks {
            let tests = group.tests.iter().zip(&mut numbers).map(|(test, number)| {
                (self.test_name(number), P::read_test(test.input.as_bytes()).expect("it is legal"))
            });
            exam.add_subtask(group.points, tests);
        }
        exam
    }

    /// All names are equally long, as judges order tests by them.
    pub(super) fn test_name(&self, number: usize) -> String {
        format!("{number:0digits$}", digits = self.test_count().max(10).ilog10() as usize + 1)
    }

    /// Adds `solution` under a name that judges allow and that no other file has, and gives that.
    pub fn add_solution(&mut self, mut solution: Solution) -> &str {
        let (stem, ending) = solution.name.rsplit_once('.').unwrap_or((&solution.name, ""));
        let stem: String =
            stem.chars().filter(|&next| next.is_ascii_alphanumeric() || next == '_').collect();
        let file = format!(
            "{}.{}",
            if stem.is_empty() { "solution" } else { &stem },
            ending.to_lowercase()
        );
        let is_free = |name: &String| {
            let others = self.solutions.iter().map(|other| &*other.name);
            let mut taken = others.chain(["checker.cpp", "checker.cc", "validator.cpp", PACER]);
            !taken.any(|other| other.eq_ignore_ascii_case(name))
        };
        // A folder makes the name unique, because Java ties a file's name to its class.
        let in_folders = (1..=self.solutions.len() + 1).map(|number| format!("own{number}/{file}"));
        solution.name =
            [file.clone()].into_iter().chain(in_folders).find(is_free).unwrap_or_default();
        self.solutions.push(solution);
        &self.solutions[self.solutions.len() - 1].name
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
