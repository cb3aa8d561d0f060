//! The verbs that are written once for every [`Problem`](wazir_judge::Problem).

mod check;
mod class;
mod export;
mod files;
mod protocol;
mod score;
mod stress;
mod validate;

pub use self::{check::Check, export::Export, score::Score, stress::Stress, validate::Validate};

/// The end of the help for `verb`, which is one of these, under `puzzle`.
pub fn examples(puzzle: &str, verb: &str) -> String {
    const ALL: [&str; 10] = [
        "stress main.cpp",
        "stress --save failing.in -- node main.js",
        "check test.in mine.out",
        "check --protocol kattis test.in test.ans feedback/ < mine.out",
        "validate test.in",
        "export --judge kattis --out problem",
        "export --judge luogu --out problem.zip",
        "export --judge hydro --settings contest.toml --out problem.zip",
        "score --package problem.zip class",
        "score --csv ann.cpp bo.py > points.csv",
    ];
    let commands = ALL.iter().filter(|command| command.starts_with(verb));
    commands
        .fold("Example:".to_owned(), |text, command| format!("{text}\n  wazir {puzzle} {command}"))
}
