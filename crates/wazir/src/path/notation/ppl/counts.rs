//! The `rows` and `cols` lines, as people type them and as spreadsheets save them.

use super::statement::{Keyword, Statement};
use crate::{
    grid::{Line, Size},
    path::{
        MAX_SIDE,
        notation::parts::{MAX_COUNT, is_blank, totals_agree},
    },
    text::{ParseError, Token},
};

type Counts = Vec<Option<usize>>;

/// Counts without spaces have one digit each, which a longer line does not promise.
const MAX_PACKED_SIDE: usize = 9;

const SPACES: &str = "spaces between the counts of a board this large";

struct List<'a> {
    counts: Counts,
    line: Token<'a>,
    /// The only value, if it could be several counts without spaces.
    packed: Option<Token<'a>>,
    /// Whether an empty cell of a spreadsheet stands for a blank count.
    has_empty_cells: bool,
    /// The empty cells after the last count: blanks, or padding.
    trailing: usize,
}

/// The counts of the columns and of the rows, given the `lists` among a puzzle's `statements`.
pub fn read(lists: [&Statement; 2], statements: &[Statement]) -> Result<[Counts; 2], ParseError> {
    // A spreadsheet gives each line as many tabs, and someone who lines up a file does not.
    let tabs = |statement: &Statement| statement.line.whole_line().text.matches('\t').count();
    let is_table = statements.iter().all(|statement| tabs(statement) == tabs(lists[0]));
    let mut lists = [List::read(lists[0], is_table)?, List::read(lists[1], is_table)?];

    if lists.iter().any(|list| list.packed.is_some() || list.trailing > 0) {
        let needed = extent(statements);
        let needed = [needed.width, needed.height];
        if lists.iter().zip(needed).any(|(list, needed)| list.packed.is_some() && needed > 1) {
            unpack(&mut lists)?;
        }
        let has_blanks = lists.iter().any(|list| list.has_empty_cells);
        let writes_blanks = lists.iter().any(|list| list.counts.contains(&None)) && !has_blanks;
        let is_padding =
            writes_blanks || (!has_blanks && totals_agree(&lists[0].counts, &lists[1].counts));
        for (list, needed) in lists.iter_mut().zip(needed).filter(|(list, _)| list.trailing > 0) {
            if needed == list.counts.len() + list.trailing && !writes_blanks {
                list.counts.resize(needed, None);
            } else if !is_padding {
                let expected =
                    "`-` for every blank count, as empty cells at the end may be padding";
                return Err(list.line.reader().ended(expected).found("an empty cell"));
            }
        }
    }
    Ok(lists.map(|list| list.counts))
}

/// The smallest board with all the cells that `statements` speak of.
fn extent(statements: &[Statement]) -> Size {
    let cells = statements.iter().filter(|statement| !statement.is_list());
    let cells = cells.filter_map(|statement| statement.read(Size::square(MAX_SIDE)).ok());
    cells.fold(Size::square(1), |size, (cell, _)| {
        Size::new(size.width.max(cell.column + 1), size.height.max(cell.row + 1))
    })
}

fn unpack(lists: &mut [List; 2]) -> Result<(), ParseError> {
    for list in lists.iter_mut() {
        if let Some(packed) = list.packed {
            let digits = packed.text.chars().map(|digit| digit.to_digit(10).map(|n| n as usize));
            (list.counts, list.trailing) = (digits.collect(), 0);
        }
    }
    match lists.iter().find_map(|list| list.packed) {
        Some(packed) if lists.iter().any(|list| list.counts.len() > MAX_PACKED_SIDE) => {
            Err(packed.error(SPACES))
        }
        _ => Ok(()),
    }
}

impl<'a> List<'a> {
    fn read(statement: &Statement<'a>, is_table: bool) -> Result<Self, ParseError> {
        let line = if statement.keyword == Keyword::Rows { Line::Row } else { Line::Column };
        let mut values = statement.values.clone();
        let first = values.clone().require("counts")?;
        let is_packed = first.text.len() > 1
            && first.text.bytes().all(|byte| byte.is_ascii_digit() || b"-?".contains(&byte))
            && values.clone().nth(1).is_none();
        if is_packed && first.text.len() > MAX_PACKED_SIDE + 1 {
            return Err(first.error(SPACES));
        }
        let delimiters = |text: &str| {
            text.matches(|between| matches!(between, ',' | ';') || (is_table && between == '\t'))
                .count()
        };
        let (mut counts, mut has_empty_cells) = (Vec::new(), false);
        while let (gap, Some(token)) = (values.gap(), values.next()) {
            let empty_cells = delimiters(gap).saturating_sub(1);
            if counts.len() + empty_cells >= MAX_SIDE {
                return Err(token.error(format_args!("at most {MAX_SIDE} counts")));
            }
            has_empty_cells |= empty_cells > 0;
            counts.resize(counts.len() + empty_cells, None);
            let what = format_args!("`-` or the count of {}", line(counts.len()));
            let has_blank =
                is_blank(token.text) || (is_packed && token.text[1..].contains(['-', '?']));
            let count = (!has_blank).then(|| token.number(what, 0..=MAX_COUNT)).transpose();
            counts.push(count?);
        }
        // A comment's commas are its own.
        let has_comment = statement.line.text.contains('#');
        let after = statement.line.whole_line().text.rsplit(statement.line.text).next();
        let trailing = after.filter(|_| !has_comment).map_or(0, delimiters);
        let packed = is_packed.then_some(first);
        Ok(Self { counts, line: statement.line, packed, has_empty_cells, trailing })
    }
}
