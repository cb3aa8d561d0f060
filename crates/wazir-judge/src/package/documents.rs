//! The files of a package that people read.

use std::fmt::Write;

use super::{
    layout::{Files, Layout},
    statement::{self, LANGUAGES},
    written::Package,
};

/// The statements, the programs, and a page that says how they fit the tests.
pub fn documents(package: &Package) -> Files {
    let mut layout = Layout::default();
    for (suffix, language) in LANGUAGES {
        layout.add(format!("statement.{suffix}.md"), statement::markdown(package, language));
    }
    for solution in &package.solutions {
        layout.add(&solution.name, &solution.source);
    }
    if let Some(checker) = package.checker {
        layout.add("checker.cpp", checker);
    }
    layout.add("validator.cpp", &package.validator);
    layout.add("README.md", overview(package));
    layout.files
}

/// The documents, and all tests in one `folder`.
pub fn with_tests(package: &Package, folder: &str) -> Layout {
    let mut layout = Layout::of_tests(package, |_| folder.to_owned(), "out");
    layout.files.extend(documents(package));
    layout
}

fn overview(package: &Package) -> String {
    let judging = if package.checker.is_some() {
        "A test has many right answers. Run `checker INPUT OUTPUT ANSWER`, as with testlib."
    } else {
        "Each test has one right answer, so the judge's own comparison does, by lines or by tokens."
    };
    let mut text = format!(
        "{}\nThis page is for the setter alone: its seed gives away the tests.\n\n{}\n\n{judging}\n\
         The validator reads a test on standard input, and exits with 0 if its format and bounds are \
         legal.\n\n| Subtask | Points | Tests |\n|---|---|---|\n",
        statement::heading(package, 0),
        package.origin()
    );
    let mut last = 0;
    for (number, subtask) in (1..).zip(&package.subtasks) {
        let first = last + 1;
        last += subtask.tests.len();
        let _ = writeln!(text, "| {number} | {} | {first:02} to {last:02} |", subtask.points);
    }
    text
}
