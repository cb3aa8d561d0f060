//! Reading boards: the contest's, those of UVa 10422, and those of any goal.

mod goal;
mod plain;
mod rows;
mod uva;

use std::ops::RangeInclusive;

pub use goal::parse_goal;
use plain::parse_packed;
pub use plain::{PackedBoard, read_packed};
use rows::{PartialBoard, Rows, is_data};

use super::board::Board;
#[cfg(feature = "serde")]
use crate::text::json;
use crate::text::{ParseError, Parsed, Skipped, Text, Token};

const BOARD_COUNTS: RangeInclusive<usize> = 1..=1_000_000_000;

/// How the boards of an input are written.
enum Dialect<'a> {
    Contest,
    Uva,
    Like(&'a Board),
}

/// Reads the contest's boards, with or without the line that counts them.
///
/// # Errors
/// At the first thing that is malformed, which includes a board with the wrong knights.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Parsed<Board>, ParseError> {
    match parse_packed(input.as_ref()).map(|boards| boards.into_iter().map(Board::from).collect()) {
        Some(cases) => Ok(Skipped::default().with_cases(cases)),
        None => read(input.as_ref(), &Dialect::Contest),
    }
}

/// Like [`parse`], with a space for the empty square as in UVa 10422 and Kattis `knightsfen`.
///
/// # Errors
/// At the first thing that is malformed.
pub fn parse_uva(input: impl AsRef<[u8]>) -> Result<Parsed<Board>, ParseError> {
    read(input.as_ref(), &Dialect::Uva)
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
    let skipped = Skipped::above(&mut reader, is_data);
    let mut after_first = reader.clone();
    let Some(first) = after_first.line() else {
        return Err(reader.ended("the number of boards, or a board"));
    };
    #[cfg(feature = "serde")]
    if json::starts(first) {
        let boards =
            json::objects(&mut reader, *BOARD_COUNTS.end(), |one| dialect.board_of_json(one));
        return Ok(skipped.with_cases(boards?));
    }
    let uncounted = || dialect.boards(Rows::new(reader.clone()), skipped.clone(), None, 0);
    let counted = || {
        let count = first.number("the number of boards", BOARD_COUNTS)?;
        let capacity = count.min(input.len() / dialect.model().size().area());
        dialect.boards(Rows::new(after_first.clone()), skipped.clone(), Some(count), capacity)
    };
    let is_number =
        first.text.trim_start_matches(['-', '+']).bytes().all(|byte| byte.is_ascii_digit());
    if !is_number {
        uncounted()
    } else if dialect.could_be_row(first) {
        // `10000` is a count or a row. If neither reading works, the one that got further is meant.
        counted().or_else(|one| {
            uncounted().map_err(|other| if one.line > other.line { one } else { other })
        })
    } else {
        counted()
    }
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
        mut skipped: Skipped,
        count: Option<usize>,
        capacity: usize,
    ) -> Result<Parsed<Board>, ParseError> {
        let (mut boards, mut lines) = (Vec::with_capacity(capacity), Vec::new());
        if count.is_some() {
            rows.skip_headings(&mut skipped);
        }
        while count.map_or_else(|| !rows.is_empty(), |count| boards.len() < count) {
            let height = self.model().size().height;
            lines.clear();
            lines.extend(rows.by_ref().take(height));
            let board = self.board(&lines)?;
            if lines.len() < height {
                let of = count.map(|count| format!(" of {count}")).unwrap_or_default();
                let (row, number) = (lines.len() + 1, boards.len() + 1);
                return Err(rows.ended(format_args!("row {row} of board {number}{of}")));
            }
            boards.push(board);
            if rows.skip_headings(&mut skipped) {
                rows.skip_output(&mut skipped, boards.len(), |line| self.could_be_row(line));
            }
        }
        let Some(extra) = rows.next() else { return Ok(skipped.with_cases(boards)) };
        let expected = format!("the end of the input, as the count of boards is {}", boards.len());
        Err(extra.error(expected))
    }

    /// The board with these `rows`, and no knights below them.
    fn board(&self, rows: &[Token]) -> Result<Board, ParseError> {
        let model = self.model();
        let mut draft = PartialBoard::new(model, matches!(self, Self::Like(_)));
        for &row in rows {
            match self {
                Self::Uva => uva::read_row(&mut draft, row, || uva::stands_out(row, rows)),
                _ => draft.read_row(row),
            }?;
        }
        Ok(model.with(draft.position))
    }

    /// The board whose `rows` are a field of `object`.
    #[cfg(feature = "serde")]
    fn board_of_json(&self, object: &json::Object) -> Result<Board, ParseError> {
        let rows = object.field::<Vec<String>>("rows", "a string for each row")?.join("\n");
        let text = Text::decode(rows.as_bytes());
        let parsed = self.boards(Rows::new(text.reader()), Skipped::default(), Some(1), 1);
        Ok(parsed.map_err(|error| object.blame(error))?.cases[0])
    }
}
