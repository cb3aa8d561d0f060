//! The judge kit: `check`, `validate`, `gen`, `stress` and `export`.
//!
//! Each verb is written once. What it needs to know about a puzzle is a trait of its own, which
//! the modules `path`, `knights` and `turns` implement.

// Only Unix can run the tests that the puzzles offer to `stress`.
#![cfg_attr(not(unix), allow(dead_code))]

mod chance;
mod check;
mod export;
mod knights;
mod path;
mod problem;
mod stress;
mod strict;
mod tokens;
mod turns;
mod validate;

use self::{export::Exported, problem::Generate, stress::Stressed};
use crate::failure::{Failure, Status};

/// The text of a file in the crate's `assets`.
macro_rules! asset {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $path))
    };
}
use asset;

pub type PathVerb = Verb<path::Path>;
pub type KnightsVerb = Verb<knights::Knights>;
pub type TurnsVerb = Verb<turns::Turns>;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Verb<P: Stressed + Exported> {
    #[command(after_help = examples(P::NAME, &[
        "stress main.cpp",
        "stress --save failing.in -- node main.js",
    ]))]
    Stress(stress::Stress),

    #[command(after_help = examples(P::NAME, &[
        "check test.in mine.out",
        "check --protocol kattis test.in test.ans feedback/ < mine.out",
    ]))]
    Check(check::Check),

    #[command(after_help = examples(P::NAME, &["validate test.in"]))]
    Validate(validate::Validate),

    Gen(P::Gen),

    #[command(after_help = examples(P::NAME, &[
        "export --judge kattis --out problem",
        "export --judge luogu --seed 7 --out problem.zip",
    ]))]
    Export(export::Export<P>),
}

impl<P: Stressed + Exported> Verb<P> {
    pub fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Stress(verb) => verb.run::<P>(),
            Self::Check(verb) => verb.run::<P>(),
            Self::Validate(verb) => verb.run::<P>(),
            Self::Gen(verb) => verb.run(),
            Self::Export(verb) => verb.run(),
        }
    }
}

fn examples(puzzle: &str, commands: &[&str]) -> String {
    let lines = commands.iter().map(|command| format!("\n  wazir {puzzle} {command}"));
    lines.fold("Example:".to_owned(), |text, line| text + &line)
}
