//! Lists and numbers in sentences.

use crate::grid::{Cell, Direction};

/// `a`, `a and b`, or `a, b and c`.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// A list of the cells, in which three or more in a row or column are `r1c2 to r1c5`.
pub fn runs(cells: &[Cell]) -> String {
    let is_column = cells.iter().all(|cell| cell.column == cells[0].column);
    let onward = if is_column { Direction::Down } else { Direction::Right };
    let runs = cells.chunk_by(|cell, &next| cell.direction_to(next) == Some(onward));
    list(runs.flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(Cell::to_string).collect(),
    }))
}

/// `1 cell` or `2 cells`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
