//! A puzzle as a contest problem: its input, its limits and its verdicts.

use std::{fmt::Write as _, time::Duration};

use wazir::{
    budget::Budget,
    text::{ParseError, Parsed},
};

use crate::{strict::Strict, tokens::Tokens, wrong::Wrong};

/// What a judge needs to know about a puzzle.
pub trait Problem {
    /// Its name on the command line.
    const NAME: &str;
    /// What a program may use on one test.
    const LIMITS: Limits;
    /// The most cases in one test. Unless that is 1, the test starts with their number.
    const MAX_CASES: usize;

    /// One question of a test.
    type Case: Clone + Send + Sync + 'static;

    /// The words after `wazir` that run `verb` on this problem.
    fn command(verb: &str) -> String {
        format!("{} {verb}", Self::NAME)
    }

    /// Reads an input as people bring it.
    ///
    /// # Errors
    /// If it is malformed.
    fn parse(input: &[u8]) -> Result<Parsed<Self::Case>, ParseError>;

    /// Reads one case of a test, byte for byte.
    ///
    /// # Errors
    /// At the first byte that the statement does not allow.
    fn read_strictly(test: &mut Strict) -> Result<Self::Case, ParseError>;

    /// Makes sure of what the statement promises beyond format and bounds.
    ///
    /// # Errors
    /// If the promise is broken, or the budget runs out first.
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

    /// Why `cases` cannot be one test of a package, though the contest allows them.
    fn too_large_to_ship(_cases: &[Self::Case]) -> Option<String> {
        None
    }

    /// Reads the answer to `case` from `output`, and accepts any right one.
    ///
    /// # Errors
    /// The first fault in the answer.
    fn judge(case: &Self::Case, output: &mut Tokens, is_last: bool) -> Result<(), Wrong>;

    /// The cases of a test whose format and bounds are legal.
    ///
    /// # Errors
    /// At the first byte that the statement does not allow.
    fn read_test(bytes: &[u8]) -> Result<Vec<Self::Case>, ParseError> {
        let mut test = Strict::new(bytes);
        let mut count = 1;
        if Self::MAX_CASES > 1 {
            count = test.number("the number of cases", 1..=Self::MAX_CASES)?;
            test.line_end()?;
        }
        let cases = (0..count).map(|_| Self::read_strictly(&mut test)).collect::<Result<_, _>>()?;
        test.finish()?;
        Ok(cases)
    }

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
    ///
    /// # Errors
    /// The first fault in it.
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

/// What a program may use on one test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Memory.
    pub mebibytes: u64,
}

impl Limits {
    /// Limits of whole seconds.
    pub const fn new(seconds: u64, mebibytes: u64) -> Self {
        Self { time: Duration::from_secs(seconds), mebibytes }
    }

    /// The memory in bytes.
    pub const fn bytes(self) -> u64 {
        self.mebibytes << 20
    }
}

/// Why a well-formed case is not known to be legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// It breaks a promise of the statement.
    Because(String),
    /// The budget ran out.
    Undecided,
}
