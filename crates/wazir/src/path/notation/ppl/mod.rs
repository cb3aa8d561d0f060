//! `.ppl` files: a statement per line, each starting with a keyword.
//!
//! ```text
//! rows 4 - 1
//! cols 2 2 1 3
//! terminal 0 0
//! terminal 2 3
//! piece 1 0 up right
//! empty 2 0
//! ```

mod counts;
mod split;
mod statement;

use statement::{Keyword, Statement, nearest_keyword};

use super::parts::Parts;
use crate::{
    grid::Cell,
    path::{Clue, Puzzle},
    text::{ParseError, Reader, Token},
};

pub(super) use split::unknown;

const TWO_ENDS: &str = "two or more `terminal` lines, or two pieces that run off the rim";

pub(super) fn is_statement(line: Token) -> bool {
    Statement::of(line).is_some()
}

/// Whether `line` is a statement, or could be one with a slip in its keyword.
pub(super) fn is_like_statement(line: Token) -> bool {
    let words = line.text.split(|between: char| !between.is_alphanumeric());
    is_statement(line)
        || (nearest_keyword(line).is_some() && line.text.contains(char::is_numeric))
        || words.take(4).any(|word| word.parse::<Cell>().is_ok())
}

/// Reads the puzzle whose first statement `reader` is at.
pub(super) fn read(reader: &mut Reader) -> Result<Puzzle, ParseError> {
    let statements = split::statements(reader)?;
    // A slip in the next keyword would be blamed on what it leaves missing.
    if let Some(next) = reader.clone().with_comments().line()
        && !is_statement(next)
        && is_like_statement(next)
    {
        return Err(unknown(next));
    }
    let last = statements[statements.len() - 1].line;
    let list = |keyword, what| {
        let list = statements.iter().find(|statement| statement.keyword == keyword);
        list.ok_or_else(|| last.reader().ended(what).found("the end of the puzzle"))
    };
    let rows = list(Keyword::Rows, "a `rows` line")?;
    let [columns, rows] =
        counts::read([list(Keyword::Columns, "a `cols` line")?, rows], &statements)?;

    let mut parts = Parts { columns, rows, ..Parts::default() };
    for statement in statements.iter().filter(|statement| !statement.is_list()) {
        let (cell, clue) = statement.read(parts.size())?;
        if let Keyword::Terminal(end) = statement.keyword {
            parts.terminals.push((end, cell, statement.line));
        }
        parts.clues.extend(clue.map(|clue| (cell, clue, statement.line)));
    }
    parts.build(last, TWO_ENDS)
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    let list = |counts: &[Option<usize>]| {
        let counts = counts.iter().map(|count| count.map_or("-".into(), |count| count.to_string()));
        counts.collect::<Vec<_>>().join(" ")
    };
    let mut lines = vec![
        format!("rows {}", list(puzzle.row_counts())),
        format!("cols {}", list(puzzle.column_counts())),
    ];
    lines.extend(
        puzzle.terminals().iter().map(|end| format!("terminal {} {}", end.row, end.column)),
    );
    lines.extend(puzzle.clues().map(|(Cell { row, column }, clue)| match clue {
        Clue::Used => format!("used {row} {column}"),
        Clue::Empty => format!("empty {row} {column}"),
        Clue::Absent => format!("absent {row} {column}"),
        Clue::Piece(sides) => {
            let sides: Vec<String> = sides.iter().map(|side| side.to_string()).collect();
            format!("piece {row} {column} {}", sides.join(" "))
        }
    }));
    lines.join("\n")
}
