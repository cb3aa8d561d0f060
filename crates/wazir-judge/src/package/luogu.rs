//! The test data of a problem on Luogu.

use std::fmt::Write;

use super::{layout::Layout, written::Package};

pub fn test_data(package: &Package) -> Layout {
    let (time, memory) = (package.limits.time.as_millis(), package.limits.mebibytes << 10);
    let mut layout = Layout::of_tests(package, |_| String::new(), "out");
    let mut settings = String::new();
    for (subtask, (points, inputs)) in (1..).zip(&layout.subtasks) {
        for (place, input) in inputs.iter().enumerate() {
            // Luogu adds up the scores of the tests, so each takes a share of its subtask's points.
            let score = (points + place) / inputs.len();
            let _ = write!(
                settings,
                "{input}:\n  timeLimit: {time}\n  memoryLimit: {memory}\n  score: {score}\n  \
                 subtaskId: {subtask}\n"
            );
        }
    }
    layout.add("config.yml", settings);
    if let Some(checker) = package.checker {
        layout.add("checker.cpp", checker);
    }
    layout
}
