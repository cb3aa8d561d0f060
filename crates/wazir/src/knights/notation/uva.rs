//! Rows in which a space is the empty square.

use super::rows::{PartialBoard, symbols};
use crate::{
    knights::position::Square,
    text::{ParseError, Token},
};

const SIDE: usize = 5;

/// The spaces before each line that is not empty, which the shared reader drops.
pub struct Indents(Vec<usize>);

impl Indents {
    pub fn of(input: &[u8]) -> Self {
        let text = crate::text::unicode(input);
        let lines = text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']);
        let indent = |line: &str| line.chars().take_while(|first| first.is_whitespace()).count();
        Self(lines.filter(|line| line.contains(char::is_alphanumeric)).map(indent).collect())
    }

    /// Whether `line`, which holds `row` of its board, starts further right than another row.
    pub fn stands_out(&self, line: usize, row: usize) -> bool {
        let mut board = self.0.iter().skip(line.saturating_sub(row)).take(SIDE);
        self.0.get(line).is_some_and(|indent| board.any(|other| other < indent))
    }
}

pub fn read_row(
    draft: &mut PartialBoard,
    row: Token,
    is_indented: impl Fn() -> bool,
) -> Result<(), ParseError> {
    if row.text.bytes().filter(|&byte| byte != b' ').count() != SIDE - 1 {
        return draft.read_row(row);
    }
    let text = row.text.as_bytes();
    // With spaces between the squares too, every other character is a square.
    let step = if text.len() > SIDE { 2 } else { 1 };
    let gap = text.iter().step_by(step).position(|&byte| byte == b' ');
    let empty = gap.unwrap_or_else(|| if is_indented() { 0 } else { SIDE - 1 });
    let is_regular = text.len() == step * (SIDE - 2 + usize::from(gap.is_some())) + 1;
    let mut knights = symbols(row);
    for column in 0..SIDE {
        match (column != empty).then(|| knights.next()).flatten() {
            Some(('0', token)) => draft.push(Some(Square::White), token),
            Some(('1', token)) => draft.push(Some(Square::Black), token),
            Some((_, token)) => Err(token.error("`0`, `1` or a space for the empty square")),
            None if is_regular => draft.push(Some(Square::Empty), row),
            None => Err(row.error("a row of 5, with one space for the empty square")),
        }?;
    }
    Ok(())
}
