//! Rows in which a space is the empty square.

use super::rows::{PartialBoard, symbols};
use crate::{
    knights::position::Square,
    text::{ParseError, Token},
};

const SIDE: usize = 5;

/// Whether `row` starts further right than another of the `rows` of its board.
pub fn stands_out(row: Token, rows: &[Token]) -> bool {
    let indent = |row: Token| {
        let before = row.whole_line().text.split(char::is_alphanumeric).next().unwrap_or_default();
        before.matches([' ', '\t']).count()
    };
    rows.iter().any(|&other| indent(other) < indent(row))
}

pub fn read_row(
    draft: &mut PartialBoard,
    row: Token,
    is_indented: impl Fn() -> bool,
) -> Result<(), ParseError> {
    if row.text.bytes().filter(|&byte| byte > b' ').count() != SIDE - 1 {
        return draft.read_row(row);
    }
    let text = row.text.as_bytes();
    // With spaces between the squares too, every other character is a square.
    let step = if text.len() > SIDE { 2 } else { 1 };
    let gap = text.iter().step_by(step).position(|&byte| byte <= b' ');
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
