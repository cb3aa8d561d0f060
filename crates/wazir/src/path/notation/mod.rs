//! The ways to write a path puzzle down.

mod contest;
#[cfg(feature = "serde")]
mod json;
mod parts;
mod picture;
mod ppl;
mod saved;
mod tracks;

pub(super) use parts::drawn_sides;

use std::{fmt, str::FromStr};

use super::{Puzzle, check};
use crate::text::{ParseError, Parsed, Reader, Skipped, Text, Token};

/// The most puzzles in an input.
pub const MAX_CASES: usize = 1_000_000;

/// An input ends once its puzzles have this many counts, terminals and clues, which bounds memory.
const MAX_VALUES: usize = 30_000_000;

const ANY_PUZZLE: &str = "a puzzle: a contest case, a Tracks game ID, `rows` and `cols`, or a \
    picture; or `#` before a remark";

/// A way to write a puzzle down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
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

    /// `puzzle` in the briefest notation from which [`parse`] reads it back exactly.
    pub fn write_briefly(puzzle: &Puzzle) -> String {
        let is_exact = |text: &String| parse(text).is_ok_and(|read| read.cases[0] == *puzzle);
        let mut brief = [Self::Contest, Self::Tracks].into_iter().flat_map(|it| it.write(puzzle));
        brief.find(is_exact).unwrap_or_else(|| ppl::write(puzzle))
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

/// Reads one or more puzzles, each in any [`Notation`], as a picture, in a link or a save file of
/// Tracks, or with the feature `serde` as JSON.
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
    let mut skipped = Skipped::above(&mut reader, is_data);
    let mut cases = Vec::new();
    let (mut values, mut answered, mut starts_line) = (0, 0, true);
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
        let puzzle = read_puzzle(&mut reader, first, starts_line, &mut skipped)?;
        values += puzzle.size().lines().count() + puzzle.terminals().len() + puzzle.clues().len();
        cases.push(puzzle);
        starts_line = reader.clone().with_comments().at_line_end();
        if starts_line && skipped.headings(&mut reader, is_data) {
            let mut unanswered = cases[answered..].iter();
            let answers = skipped.output(&mut reader, |line| {
                unanswered.next().is_some_and(|case| is_answer(case, line))
            });
            if answers > 0 {
                answered += answers;
                skipped.headings(&mut reader, is_data);
            }
        }
    }
    if cases.is_empty() {
        return Err(reader.ended(ANY_PUZZLE));
    }
    Ok(skipped.with_cases(cases))
}

/// Reads the puzzle whose `first` token `reader` is at.
fn read_puzzle(
    reader: &mut Reader,
    first: Token,
    starts_line: bool,
    skipped: &mut Skipped,
) -> Result<Puzzle, ParseError> {
    #[cfg(feature = "serde")]
    if crate::text::json::starts(first) {
        return json::read(reader, str::parse);
    }
    // Many contest cases may share a line, which must not be read again for each.
    if first.text.bytes().all(|byte| byte.is_ascii_digit()) {
        if !starts_line || !picture::starts(reader.clone()) {
            return contest::read(reader);
        }
        // Under a lone number, a mistyped contest case is likelier than a picture of one column.
        let is_lone = reader.clone().line().is_some_and(|line| line.text == first.text);
        let as_contest = is_lone.then(|| contest::read(&mut reader.clone()).err()).flatten();
        return picture::read(reader).map_err(|error| as_contest.unwrap_or(error));
    }
    let line = reader.clone().line().unwrap_or(first);
    if ppl::is_statement(line) {
        ppl::read(reader)
    } else if saved::is_save_file(line) {
        saved::read_save_file(reader, skipped)
    } else if saved::has_id(line) {
        reader.go_past(line);
        saved::read_id(line)
    } else if tracks::starts_with(first) {
        reader.go_past(line);
        tracks::read(line)
    } else if starts_line && picture::starts(reader.clone()) {
        picture::read(reader)
    } else if ppl::is_like_statement(line) {
        Err(ppl::unknown(line))
    } else if first.text.contains("://") {
        Err(first.error("a link to a game of Tracks, with its game ID").found("another link"))
    } else if first.text.contains(|digit: char| digit.is_ascii_digit()) {
        contest::read(reader)
    } else {
        Err(first.error(ANY_PUZZLE))
    }
}

/// Whether `line`, which may look like a heading or a comment, could be part of a puzzle.
fn is_data(line: Token) -> bool {
    let is_words =
        || ppl::is_like_statement(line) || saved::is_save_file(line) || saved::has_id(line);
    picture::is_row(line)
        || picture::is_like_row(line)
        || (!line.is_comment() && (is_words() || line.text.contains('{')))
}

/// Whether `line` is an answer to `puzzle`, and no puzzle itself: no case starts with 0.
fn is_answer(puzzle: &Puzzle, line: Token) -> bool {
    let cells = line.reader().map(|token| token.text.parse().ok());
    let cells: Option<Vec<usize>> = cells.take(puzzle.size().area() + 1).collect();
    line.text == "none"
        || cells.is_some_and(|cells| {
            cells[0] == 0 || (cells.len() > 1 && check(puzzle, &cells).is_ok())
        })
}
