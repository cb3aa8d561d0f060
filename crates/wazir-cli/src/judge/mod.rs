//! The verbs that are written once for every [`Problem`](wazir_judge::Problem).

mod check;
mod export;
mod protocol;
mod stress;
mod validate;

pub use self::{check::Check, export::Export, stress::Stress, validate::Validate};

/// The end of the help for `verb`, which is one of these, under `puzzle`.
pub fn examples(puzzle: &str, verb: &str) -> String {
    const ALL: [&str; 7] = [
        "stress main.cpp",
        "stress --save failing.in -- node main.js",
        "check test.in mine.out",
        "check --protocol kattis test.in test.ans feedback/ < mine.out",
        "validate test.in",
        "export --judge kattis --out problem",
        "export --judge luogu --out problem.zip",
    ];
    let commands = ALL.iter().filter(|command| command.starts_with(verb));
    commands
        .fold("Example:".to_owned(), |text, command| format!("{text}\n  wazir {puzzle} {command}"))
}
