//! The files of a package, and where its tests are among them.

use std::collections::BTreeMap;

use super::written::{Package, Test};

/// The bytes of each file, by its path in the package.
pub type Files = BTreeMap<String, Vec<u8>>;

/// A package as one judge wants it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// All that it holds.
    pub files: Files,
    /// The points of each subtask, and the paths of its inputs.
    pub subtasks: Vec<(usize, Vec<String>)>,
}

impl Layout {
    /// The tests of `package`, numbered from `01`, in the `folder` of their subtask from 1. An
    /// answer's name has the ending `answer`.
    pub(super) fn of_tests(
        package: &Package,
        folder: impl Fn(usize) -> String,
        answer: &str,
    ) -> Self {
        let mut numbers = 1..;
        let mut layout = Self::default();
        for (subtask, group) in (1..).zip(&package.subtasks) {
            let inputs = group.tests.iter().zip(&mut numbers).map(|(test, number)| {
                layout.add_test(&(folder(subtask) + &package.test_name(number)), answer, test)
            });
            let inputs = inputs.collect();
            layout.subtasks.push((group.points, inputs));
        }
        layout
    }

    pub(super) fn add_samples(&mut self, package: &Package, folder: &str, answer: &str) {
        for (number, sample) in (1..).zip(&package.samples) {
            self.add_test(&format!("{folder}{number}"), answer, sample);
        }
    }

    /// Gives the path of the input.
    fn add_test(&mut self, stem: &str, answer: &str, test: &Test) -> String {
        let input = format!("{stem}.in");
        self.add(&input, &test.input);
        self.add(format!("{stem}.{answer}"), &test.answer);
        input
    }

    pub(super) fn add(&mut self, path: impl Into<String>, content: impl AsRef<[u8]>) {
        self.files.insert(path.into(), content.as_ref().to_vec());
    }
}
