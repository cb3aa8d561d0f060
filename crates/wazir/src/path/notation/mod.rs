//! The three ways to write a path puzzle down.

mod contest;
mod ppl;
mod tracks;

use std::{fmt, str::FromStr};

use super::Puzzle;
use crate::text::{ParseError, Parsed, Text};

/// The most puzzles in an input.
pub const MAX_CASES: usize = 1_000_000;

/// An input ends once its puzzles have this many counts, terminals and clues, which bounds memory.
const MAX_VALUES: usize = 30_000_000;

const ANY_PUZZLE: &str = "a puzzle: a contest case, a Tracks game ID or `rows` and `cols`";

/// A count above this is taken for a mistake, and not for a puzzle without a route.
const MAX_COUNT: usize = i32::MAX as usize;

/// A way to write a puzzle down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// The side, the column counts and the row counts of a square, solved from corner to corner.
    Contest,
    /// A game ID of Simon Tatham's Tracks, such as `5x4:Cp9b,2,2,S2,4,2,S4,4,2,2`.
    Tracks,
    /// Lines that start with `rows`, `cols`, `terminal` and so on. It holds every puzzle.
    Ppl,
}

/// A notation has no way to say something that the puzzle does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{notation} cannot hold {feature}")]
pub struct Unwritable {
    notation: Notation,
    feature: &'static str,
}

impl Notation {
    /// The text of `puzzle`, without a final newline.
    ///
    /// # Errors
    /// If this notation cannot hold all of the puzzle.
    pub fn write(self, puzzle: &Puzzle) -> Result<String, Unwritable> {
        let text = match self {
            Self::Contest => contest::write(puzzle),
            Self::Tracks => tracks::write(puzzle),
            Self::Ppl => Ok(ppl::write(puzzle)),
        };
        text.map_err(|feature| Unwritable { notation: self, feature })
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Contest => "a contest case",
            Self::Tracks => "a Tracks game ID",
            Self::Ppl => "a .ppl file",
        })
    }
}

/// Reads one or more puzzles, each in any [`Notation`].
///
/// # Errors
/// At the first thing that is malformed, or past [`MAX_CASES`] or another limit.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Parsed<Puzzle>, ParseError> {
    parse_at_most(MAX_CASES, input.as_ref())
}

impl FromStr for Puzzle {
    type Err = ParseError;

    /// Reads just one puzzle, as [`parse`] does.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(parse_at_most(1, text.as_bytes())?.cases.swap_remove(0))
    }
}

/// The puzzle in [`Notation::Ppl`], which holds all of it.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&ppl::write(self))
    }
}

fn parse_at_most(max_cases: usize, input: &[u8]) -> Result<Parsed<Puzzle>, ParseError> {
    let text = Text::decode(input);
    let mut reader = text.reader();
    let headings = reader.skip_headings(ppl::is_keyword);
    let mut cases = Vec::new();
    let mut values = 0;
    while let Some(first) = reader.peek() {
        if cases.len() == max_cases {
            return Err(first
                .error(format_args!("at most {max_cases}"))
                .found("one puzzle too many"));
        }
        if values > MAX_VALUES {
            let expected = format_args!("at most {MAX_VALUES} counts, terminals and clues in all");
            return Err(first.error(expected).found("one puzzle too many"));
        }
        let puzzle = if tracks::starts_with(first) {
            tracks::read(&mut reader)?
        } else if ppl::starts_with(first) {
            ppl::read(&mut reader)?
        } else if first.text.contains(|digit: char| digit.is_ascii_digit()) {
            contest::read(&mut reader)?
        } else {
            return Err(first.error(ANY_PUZZLE));
        };
        values += puzzle.size().lines().count() + puzzle.terminals().len() + puzzle.clues().len();
        cases.push(puzzle);
    }
    if cases.is_empty() {
        return Err(reader.ended(ANY_PUZZLE));
    }
    Ok(Parsed { cases, headings })
}

/// The counts of the columns and then of the rows, for the notations that need them all.
fn all_counts(puzzle: &Puzzle) -> Result<Vec<usize>, &'static str> {
    let counts = puzzle.size().lines().map(|line| puzzle.count(line));
    counts.collect::<Option<_>>().ok_or("a blank count")
}
