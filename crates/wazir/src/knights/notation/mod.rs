//! Reading boards: the contest's, those of UVa 10422, and those of any goal.

mod goal;
mod plain;
mod rows;
mod uva;

use std::ops::RangeInclusive;

pub use goal::parse_goal;
use plain::parse_packed;
pub use plain::{PackedBoard, read_packed};
use rows::{PartialBoard, Rows, skip_headings};

use super::board::Board;
use crate::text::{ParseError, Parsed, Text, Token};

const BOARD_COUNTS: RangeInclusive<usize> = 1..=1_000_000_000;

/// How the boards of an input are written.
enum Dialect<'a> {
    Contest,
    Uva(&'a uva::Indents),
    Like(&'a Board),
}

/// Reads the contest's boards, with or without the line that counts them.
///
/// # Errors
/// At the first thing that is malformed, which includes a board with the wrong knights.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Parsed<Board>, ParseError> {
    match parse_packed(input.as_ref()).map(|boards| boards.into_iter().map(Board::from).collect()) {
        Some(cases) => Ok(Parsed { cases, headings: Vec::new() }),
        None => read(input.as_ref(), &Dialect::Contest),
    }
}

/// Like [`parse`], with a space for the empty square as in UVa 10422 and Kattis `knightsfen`.
///
/// # Errors
/// At the first thing that is malformed.
pub fn parse_uva(input: impl AsRef<[u8]>) -> Result<Parsed<Board>, ParseError> {
    read(input.as_ref(), &Dialect::Uva(&uva::Indents::of(input.as_ref())))
}

/// Reads boards with the squares and holes of `goal` and any knights, in the letters of
/// [`parse_goal`], with or without a line that counts them.
///
/// # Errors
/// At the first thing that is malformed.
pub fn parse_like(goal: &Board, input: impl AsRef<[u8]>) -> Result<Parsed<Board>, ParseError> {
    read(input.as_ref(), &Dialect::Like(goal))
}

fn read(input: &[u8], dialect: &Dialect) -> Result<Parsed<Board>, ParseError> {
    let text = Text::decode(input);
    let mut reader = text.reader();
    let headings = skip_headings(&mut reader);
    let mut after_first = reader.clone();
    let Some(first) = after_first.line() else {
        return Err(reader.ended("the number of boards, or a board"));
    };
    let uncounted = || dialect.boards(Rows::new(reader.clone(), headings.len()), None, 0);
    let counted = || {
        let count = first.number("the number of boards", BOARD_COUNTS)?;
        let rows = Rows::new(after_first.clone(), headings.len() + 1);
        dialect.boards(rows, Some(count), count.min(input.len() / dialect.model().size().area()))
    };
    let is_number =
        first.text.trim_start_matches(['-', '+']).bytes().all(|byte| byte.is_ascii_digit());
    let cases = if !is_number {
        uncounted()
    } else if dialect.could_be_row(first) {
        // `10000` is a count or a row. If neither reading works, the one that got further is meant.
        counted().or_else(|one| {
            uncounted().map_err(|other| if one.line > other.line { one } else { other })
        })
    } else {
        counted()
    }?;
    Ok(Parsed { cases, headings })
}

impl Dialect<'_> {
    fn model(&self) -> &Board {
        if let Self::Like(goal) = self { goal } else { &Board::GOAL }
    }

    /// Whether a line of digits is a row, perhaps one with a square too few or too many.
    fn could_be_row(&self, digits: Token) -> bool {
        digits.text.len().abs_diff(self.model().size().width) <= 1
            && digits.text.bytes().all(|digit| matches!(digit, b'0' | b'1'))
    }

    fn boards(
        &self,
        mut rows: Rows,
        count: Option<usize>,
        capacity: usize,
    ) -> Result<Vec<Board>, ParseError> {
        let mut boards = Vec::with_capacity(capacity);
        while count.map_or_else(|| !rows.is_empty(), |count| boards.len() < count) {
            boards.push(self.board(&mut rows, boards.len() + 1, count)?);
        }
        let Some(extra) = rows.next() else { return Ok(boards) };
        let expected = format!("the end of the input, as the count of boards is {}", boards.len());
        Err(extra.error(expected))
    }

    fn board(
        &self,
        rows: &mut Rows,
        number: usize,
        count: Option<usize>,
    ) -> Result<Board, ParseError> {
        let model = self.model();
        let mut draft = PartialBoard::new(model, matches!(self, Self::Like(_)));
        for row in 1..=model.size().height {
            let Some(text) = rows.next() else {
                let of = count.map(|count| format!(" of {count}")).unwrap_or_default();
                return Err(rows.ended(format_args!("row {row} of board {number}{of}")));
            };
            match self {
                Self::Uva(indents) => uva::read_row(&mut draft, text, || {
                    indents.stands_out(rows.lines_read() - 1, row - 1)
                }),
                _ => draft.read_row(text),
            }?;
        }
        Ok(model.with(draft.position))
    }
}
