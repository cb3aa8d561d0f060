//! The contest's input: N, then N column counts, then N row counts.

use super::parts::{MAX_COUNT, all_counts};
use crate::{
    grid::{Cell, Size},
    path::{MAX_SIDE, Puzzle},
    text::{ParseError, Reader},
};

pub(super) fn read(reader: &mut Reader) -> Result<Puzzle, ParseError> {
    let mut numbers = reader.clone().with_comments();
    let first = numbers.require("the side N")?;
    let side = first.number("the side N", 1..=MAX_SIDE)?;
    let counts = if let Some(counts) = read_packed(&mut numbers, side) {
        counts
    } else {
        reject_uneven_lists(numbers.clone(), side)?;
        (Size::square(side).lines())
            .map(|line| numbers.number(format_args!("the count of {line}"), 0..=MAX_COUNT))
            .collect::<Result<Vec<_>, _>>()?
    };
    reader.catch_up(&numbers);
    let (columns, rows) = counts.split_at(side);
    Puzzle::corner_to_corner(columns, rows).map_err(|invalid| first.error(invalid))
}

/// Reads two lists without spaces, such as `2434`. As counts, those would be far too large.
fn read_packed(reader: &mut Reader, side: usize) -> Option<Vec<usize>> {
    let mut ahead = reader.clone();
    let mut list =
        || ahead.next().filter(|list| (3..10).contains(&side) && list.text.len() == side);
    let digits = list()?.text.chars().chain(list()?.text.chars());
    let counts = digits.map(|digit| Some(digit.to_digit(10)? as usize)).collect::<Option<_>>()?;
    *reader = ahead;
    Some(counts)
}

/// A line that starts with a list and ends within one is short or long. Reading on would shift
/// every later number, and report the wrong spot or solve the wrong puzzle. Lists that an editor
/// has wrapped are fine, as long as each ends with a line.
fn reject_uneven_lists(mut reader: Reader, side: usize) -> Result<(), ParseError> {
    let mut seen = 0;
    let mut previous: Option<Reader> = None;
    while seen < 2 * side && reader.peek().is_some() {
        let (list, left) = (if seen < side { "column" } else { "row" }, side - seen % side);
        let start = reader.clone();
        // Many cases may share one line, so this stops with the case.
        let mut length = 0;
        while reader.next().is_some() {
            length += 1;
            if reader.at_line_end() || length == 2 * side {
                break;
            }
        }
        if length > left && !(seen == 0 && length == 2 * side) {
            let expected = format!("{side} {list} counts");
            let is_wrapped = left < side;
            let Some(line) = previous.filter(|_| is_wrapped).unwrap_or(start).line() else { break };
            return Err(if is_wrapped {
                line.reader().ended(expected).found(format!("only {}", side - left))
            } else {
                line.error(expected).found(format!("{} numbers", line.reader().count()))
            });
        }
        seen += length;
        previous = Some(start);
    }
    Ok(())
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String, &'static str> {
    let side = puzzle.size().width;
    if puzzle.size().height != side {
        return Err("a board that is not square");
    }
    if puzzle.terminals() != [Cell::new(0, 0), Cell::new(side - 1, side - 1)] {
        return Err("a route that does not run from the top left to the bottom right");
    }
    if puzzle.clues().len() > 0 {
        return Err("given pieces or cells");
    }
    let counts: Vec<String> = all_counts(puzzle)?.iter().map(usize::to_string).collect();
    Ok(format!("{side}\n{}\n{}", counts[..side].join(" "), counts[side..].join(" ")))
}
