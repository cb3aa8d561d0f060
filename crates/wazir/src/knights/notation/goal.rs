//! One board of any shape.

use std::str::FromStr;

use super::rows::{Rows, meaning, skip_headings, symbols, wrong_length};
use crate::{
    grid::Size,
    knights::{
        board::{Board, MAX_CELLS},
        position::MAX_SQUARES,
    },
    text::{ParseError, Parsed, Text},
};

/// Reads one board of any shape, a row per line: `0` or `W` is a white knight, `1` or `B` a black
/// one, `*` or `.` an empty square and `#` a hole.
///
/// # Errors
/// At the first thing that is malformed, or past [`MAX_SQUARES`] or [`MAX_CELLS`].
pub fn parse_goal(input: impl AsRef<[u8]>) -> Result<Parsed<Board>, ParseError> {
    let text = Text::decode(input.as_ref());
    let mut reader = text.reader();
    let headings = skip_headings(&mut reader);
    let (mut contents, mut squares, mut size) = (Vec::new(), 0, Size::new(0, 0));
    for row in Rows::new(reader.clone(), 0) {
        for (symbol, token) in symbols(row) {
            let content = meaning(symbol, token)?;
            contents.push(content);
            squares += usize::from(content.is_some());
            if contents.len() > MAX_CELLS || squares > MAX_SQUARES {
                let most = format!("at most {MAX_SQUARES} squares, or {MAX_CELLS} with the holes");
                return Err(token.error(most).found("a board that is too large"));
            }
        }
        let length = symbols(row).count();
        if size.height > 0 && length != size.width {
            return Err(wrong_length(row, length, size.width));
        }
        size = Size::new(length, size.height + 1);
    }
    let board = Board::from_fn(size, |cell| contents[size.index(cell)])
        .map_err(|_| reader.ended("a board with at least one square"))?;
    Ok(Parsed { cases: vec![board], headings })
}

impl FromStr for Board {
    type Err = ParseError;

    /// Reads a board as [`parse_goal`] does.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(parse_goal(text)?.cases[0])
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Board {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{self:?}"))
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Board {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
