//! The test data of a problem on Hydro, within the limits that it has by default.

use std::{fmt::Write, time::Duration};

use super::{
    documents::{documents, with_tests},
    layout::Layout,
    written::{Group, Package},
};

/// Hydro cancels a submission whose tests may take over 60 s in all, and gives Java twice the time.
const TOTAL_TIME: Duration = Duration::from_secs(30);
const MAX_FILES: usize = 99;

/// A judge runs fewer tests than a package needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "Hydro runs at most {most} tests with this time limit, but the subtasks and your own tests \
     need {needed}"
)]
pub struct TooManyTests {
    most: usize,
    needed: usize,
}

pub fn test_data(package: &Package) -> Result<Layout, TooManyTests> {
    let (time, memory) = (package.limits.time.as_millis(), package.limits.mebibytes);
    let in_time = (TOTAL_TIME.as_millis() / time.max(1)) as usize;
    let most = in_time.min(MAX_FILES.saturating_sub(documents(package).len() + 1) / 2);
    let mut package = package.clone();
    thin(&mut package.subtasks, most)?;
    let mut layout = with_tests(&package, "");
    // Test data is flat there.
    layout.files =
        layout.files.into_iter().map(|(path, bytes)| (path.replace('/', "-"), bytes)).collect();
    let time = if time % 1000 == 0 { format!("{}s", time / 1000) } else { format!("{time}ms") };
    // Naming the validator would turn hacking on, and each hack would add a test to the total time.
    let mut settings = format!("type: default\ntime: {time}\nmemory: {memory}m\n");
    // Hydro takes the language from a file's ending, and knows C++ as `cc`.
    if let Some(checker) = layout.files.remove("checker.cpp") {
        layout.add("checker.cc", checker);
        settings += "checker: checker.cc\nchecker_type: testlib\n";
    }
    settings += "subtasks:\n";
    for (number, (points, inputs)) in (1..).zip(&layout.subtasks) {
        let _ =
            write!(settings, "  - id: {number}\n    score: {points}\n    type: min\n    cases:\n");
        for name in inputs.iter().map(|input| input.trim_end_matches(".in")) {
            let _ = write!(settings, "      - input: {name}.in\n        output: {name}.out\n");
        }
    }
    layout.add("config.yaml", settings);
    Ok(layout)
}

/// Leaves `most` tests at most: the setter's own, and an even spread of each subtask's others.
fn thin(subtasks: &mut [Group], most: usize) -> Result<(), TooManyTests> {
    let made = |group: &Group| group.tests.iter().filter(|test| !test.is_own).count();
    let total = |cap: usize| -> usize {
        subtasks.iter().map(|group| group.tests.len() - made(group).saturating_sub(cap)).sum()
    };
    let cap = (1..=most).rev().find(|&cap| total(cap) <= most);
    let cap = cap.ok_or(TooManyTests { most, needed: total(1) })?;
    for group in subtasks.iter_mut().filter(|group| made(group) > cap) {
        let own = group.tests.split_off(made(group));
        // The first and the last stay, as the extremes of their subtask.
        let last = group.tests.len() - 1;
        let places = (0..cap).rev().map(|place| last - place * last / (cap - 1).max(1));
        group.tests = places.map(|place| group.tests[place].clone()).chain(own).collect();
    }
    Ok(())
}
