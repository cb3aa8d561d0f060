//! The problem package format: its legacy version for Kattis, and version 2025-09.

use rand::RngExt;
use wazir::random::seeded;

use super::{
    contents::Solution,
    layout::Layout,
    statement::{self, LANGUAGES},
    written::{PACER, Package},
};

/// Kattis runs Python with `PyPy`, which starts in this much memory and not in 64 MB.
const PYPY_MEBIBYTES: u64 = 128;

/// Makes the shipped validator and checker speak the protocol of Kattis in place of testlib's.
const FOR_KATTIS: &str = "#define KATTIS\n";
const OUTPUT_MEBIBYTES: usize = 16;

pub fn legacy(package: &Package) -> Layout {
    let mut layout = shared(package, "output_validators/checker", "partially_accepted");
    let validation = if package.checker.is_some() { "custom" } else { "default" };
    let settings = format!(
        "name: {}\ntype: scoring\nvalidation: {validation}\ngrading:\n  show_test_data_groups: true\n\
         limits:\n  time_multiplier: 1\n  memory: {}\n  output: {OUTPUT_MEBIBYTES}\n",
        quoted(&package.titles[0]),
        package.limits.mebibytes
    );
    layout.add("problem.yaml", settings);
    let all_groups = |flags| format!("on_reject: continue\nrange: 0 100\ngrader_flags: {flags}\n");
    let group = |points| {
        format!("on_reject: break\naccept_score: {points}\nrange: 0 {points}\ngrader_flags: min\n")
    };
    layout.add("data/testdata.yaml", all_groups("ignore_sample"));
    layout.add("data/sample/testdata.yaml", group(0));
    layout.add("data/secret/testdata.yaml", all_groups("first_error accept_if_any_accepted"));
    for (number, subtask) in (1..).zip(&package.subtasks) {
        layout.add(format!("data/secret/subtask{number}/testdata.yaml"), group(subtask.points));
    }
    for (suffix, language) in LANGUAGES {
        let path = format!("problem_statement/problem.{suffix}.tex");
        layout.add(path, statement::latex(package, language));
    }
    if let Some(pacer) = pacer(package) {
        layout.add(format!("submissions/accepted/{PACER}"), pacer);
    }
    with_time_limit_file(layout, package)
}

/// Kattis takes the slowest accepted time, rounded up to seconds, as the limit. So a limit of over
/// a second needs a solution that takes nearly that long on any machine.
fn pacer(package: &Package) -> Option<Vec<u8>> {
    let seconds = package.limits.time.as_millis().div_ceil(1000);
    let is_usable = |solution: &&Solution| {
        solution.is_accepted && solution.name.rsplit('.').next() == Some("cpp")
    };
    let solution = package.solutions.iter().find(is_usable).filter(|_| seconds > 1)?;
    let wait = format!(
        "\n// Waits before it exits, so that the judge derives a time limit of {seconds} s.\n\
         #include <ctime>\n\nstruct Pacer {{\n    \
         ~Pacer() {{ while (std::clock() < {}.55 * CLOCKS_PER_SEC) {{}} }}\n}} pacer;\n",
        seconds - 1
    );
    Some([&solution.source, wait.as_bytes()].concat())
}

/// The problem is pass-fail, as a contest on `DOMjudge` takes no other by default.
pub fn current(package: &Package) -> Layout {
    let mut layout = shared(package, "output_validator", "time_limit_exceeded");
    let settings = format!(
        "problem_format_version: 2025-09\ntype: pass-fail\nname:\n  en: {}\nuuid: {}\nlimits:\n  \
         time_limit: {:?}\n  time_resolution: 0.001\n  time_multipliers:\n    ac_to_time_limit: 1.0\n  \
         memory: {}\n  output: {OUTPUT_MEBIBYTES}\n",
        quoted(&package.titles[0]),
        uuid(package),
        package.limits.time.as_secs_f64(),
        package.limits.mebibytes
    );
    layout.add("problem.yaml", settings);
    layout.add("statement/problem.en.tex", statement::portable_latex(package));
    if let Some(validator) = package.answer_validator {
        layout.add("answer_validators/validator.cpp", validator);
    }
    layout.add("problem.html", statement::html(package));
    layout
}

/// Adds the time limit as every release of `DOMjudge` reads it.
pub fn with_time_limit_file(mut layout: Layout, package: &Package) -> Layout {
    layout.add(".timelimit", format!("{}\n", package.limits.time.as_secs_f64()));
    layout
}

/// What both versions have. They differ in the folders of the checker and of partial solutions.
fn shared(package: &Package, checker_folder: &str, partial_folder: &str) -> Layout {
    let mut layout =
        Layout::of_tests(package, |subtask| format!("data/secret/subtask{subtask}/"), "ans");
    layout.add_samples(package, "data/sample/", "ans");
    layout.add("input_validators/validator.cpp", FOR_KATTIS.to_owned() + &package.validator);
    if let Some(checker) = package.checker {
        layout.add(format!("{checker_folder}/checker.cpp"), FOR_KATTIS.to_owned() + checker);
    }
    let can_start = |solution: &&Solution| {
        package.limits.mebibytes >= PYPY_MEBIBYTES || solution.name != "solution.py"
    };
    for Solution { name, source, is_accepted } in package.solutions.iter().filter(can_start) {
        let folder = if *is_accepted { "accepted" } else { partial_folder };
        layout.add(format!("submissions/{folder}/{name}"), source);
    }
    layout
}

/// One line of text as a YAML string.
fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}

/// A version 4 UUID from a stream of the seed that no test uses.
fn uuid(package: &Package) -> String {
    let stream = u64::MAX - package.problem.bytes().map(u64::from).sum::<u64>();
    uuid::Builder::from_random_bytes(seeded(package.seed, stream).random()).into_uuid().to_string()
}
