//! A puzzle as a contest problem: its input, its limits and its verdicts.

use std::{
    fmt::{Display, Write as _},
    time::Duration,
};

use wazir::{
    budget::Budget,
    text::{ParseError, Parsed},
};

use super::{strict::Strict, tokens::Tokens};
use crate::failure::{Failure, Status};

/// The most cases that `gen` makes at once.
pub const MAX_GENERATED: i64 = 1_000_000;

/// What every verb of the judge kit needs to know about a puzzle.
pub trait Problem {
    /// Its name on the command line.
    const NAME: &str;
    const LIMITS: Limits;
    /// The most cases in one test. Unless that is 1, the test starts with their number.
    const MAX_CASES: usize;

    type Case: Clone + Send + Sync + 'static;
    /// The options of `gen`.
    type Gen: clap::Args + Generate;

    /// Reads an input as people bring it.
    fn parse(input: &[u8]) -> Result<Parsed<Self::Case>, ParseError>;

    /// Reads one case of a test, byte for byte.
    fn read_strictly(test: &mut Strict) -> Result<Self::Case, ParseError>;

    /// Makes sure of what the statement promises beyond format and bounds.
    fn keeps_promise(_case: &Self::Case, _budget: &mut Budget) -> Result<(), Illegal> {
        Ok(())
    }

    /// The case as it stands in a test, without a final newline.
    fn write(case: &Self::Case) -> String;

    /// A right answer to a legal case, with its final newline.
    fn answer(case: &Self::Case) -> String;

    /// Why no answer to `case` can be checked, if none can.
    fn too_large_to_judge(_case: &Self::Case) -> Option<String> {
        None
    }

    /// Reads the answer to `case` from `output`, and accepts any right one.
    fn judge(case: &Self::Case, output: &mut Tokens, is_last: bool) -> Result<(), Wrong>;

    /// The input that holds `cases`.
    fn input(cases: &[Self::Case]) -> String {
        let mut text =
            if Self::MAX_CASES > 1 { format!("{}\n", cases.len()) } else { String::new() };
        for case in cases {
            let _ = writeln!(text, "{}", Self::write(case));
        }
        text
    }

    /// A right output for `cases`.
    fn output(cases: &[Self::Case]) -> String {
        cases.iter().map(Self::answer).collect()
    }

    /// Judges a whole output.
    fn judge_all(cases: &[Self::Case], output: &mut Tokens) -> Result<(), Wrong> {
        for (number, case) in cases.iter().enumerate() {
            let is_last = number + 1 == cases.len();
            Self::judge(case, output, is_last)
                .and_then(|()| if is_last { output.finish() } else { Ok(()) })
                .map_err(|wrong| Wrong { case: number, ..wrong })?;
        }
        Ok(())
    }
}

/// A puzzle's `gen` verb.
pub trait Generate {
    fn run(self) -> Result<Status, Failure>;
}

/// What a program may use on one test.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub mebibytes: u64,
}

impl Limits {
    pub const fn new(seconds: u64, mebibytes: u64) -> Self {
        Self { time: Duration::from_secs(seconds), mebibytes }
    }

    pub const fn bytes(self) -> u64 {
        self.mebibytes << 20
    }
}

/// Why a well-formed case is not known to be legal.
pub enum Illegal {
    Because(String),
    Undecided,
}

/// The first thing wrong with an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wrong {
    /// Whether the output is no answer at all, which testlib tells from a wrong one.
    pub is_malformed: bool,
    /// From 0.
    pub case: usize,
    /// The place of the token at fault in the whole output, from 0.
    pub token: Option<usize>,
    pub reason: String,
}

impl Wrong {
    pub fn answer(token: Option<usize>, reason: impl Display) -> Self {
        Self { is_malformed: false, case: 0, token, reason: reason.to_string() }
    }

    pub fn format(token: Option<usize>, reason: impl Display) -> Self {
        Self { is_malformed: true, ..Self::answer(token, reason) }
    }

    /// The verdict in testlib's words.
    pub fn verdict(&self) -> &'static str {
        if self.is_malformed { "wrong output format" } else { "wrong answer" }
    }

    /// The reason, with the number of its case if there are several `cases`.
    pub fn explain(&self, cases: usize) -> String {
        if cases > 1 {
            format!("case {}: {}", self.case + 1, self.reason)
        } else {
            self.reason.clone()
        }
    }
}
