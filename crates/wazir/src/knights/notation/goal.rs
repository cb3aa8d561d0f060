//! One board of any shape.

use std::str::FromStr;

use super::rows::{Rows, is_data, meaning, symbols, wrong_length};
use crate::{
    grid::Size,
    knights::{
        board::{Board, MAX_CELLS},
        position::MAX_SQUARES,
    },
    text::{ParseError, Parsed, Reader, Skipped, Text, Token},
};

/// Reads one board of any shape, a row per line: `0` or `W` is a white knight, `1` or `B` a black
/// one, `*` or `.` an empty square and `#` a hole.
///
/// # Errors
/// At the first thing that is malformed, or past [`MAX_SQUARES`] or [`MAX_CELLS`].
pub fn parse_goal(input: impl AsRef<[u8]>) -> Result<Parsed<Board>, ParseError> {
    let text = Text::decode(input.as_ref());
    let mut reader = text.reader();
    let skipped = Skipped::above(&mut reader, is_data);
    reject_empty_cells(reader.clone())?;
    let (mut contents, mut squares, mut size) = (Vec::new(), 0, Size::new(0, 0));
    for row in Rows::new(reader.clone()) {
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
    Ok(skipped.with_cases(vec![board]))
}

/// An empty cell of a spreadsheet could be an empty square or a hole, and must not just vanish.
fn reject_empty_cells(mut reader: Reader) -> Result<(), ParseError> {
    let mut margin = None;
    while let (gap, Some(line)) = (reader.gap(), reader.line()) {
        let is_empty = |cell: &Token| cell.reader().next().is_none();
        let before = line.whole_line().fields().take_while(is_empty).count();
        // The lines between the end of the row above and the start of this one.
        let mut between = gap.split('\n').skip(1).take(gap.matches('\n').count().saturating_sub(1));
        let is_sheet = line.whole_line().text.contains([',', ';']) || line.text.contains('\t');
        let below_empty_row = margin.is_some() && between.any(|row| row.contains([',', ';', '\t']));
        let is_shifted = *margin.get_or_insert(before) != before;
        if is_sheet && (below_empty_row || is_shifted || line.fields().any(|cell| is_empty(&cell)))
        {
            let expected = "`.` for an empty square, or `#` for a hole";
            return Err(line.error(expected).found("an empty cell in or above this row"));
        }
    }
    Ok(())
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
