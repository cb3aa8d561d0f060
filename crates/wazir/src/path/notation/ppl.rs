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

use std::collections::BTreeSet;

use super::MAX_COUNT;
use crate::{
    grid::{Cell, Direction, Line, Sides, Size},
    path::{Clue, InvalidPuzzle, MAX_SIDE, Puzzle},
    text::{ParseError, Reader, Token},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Keyword {
    Rows,
    Columns,
    Terminal,
    Piece,
    Mark(Clue),
}

const KEYWORDS: [(&str, Keyword); 8] = [
    ("rows", Keyword::Rows),
    ("cols", Keyword::Columns),
    ("columns", Keyword::Columns),
    ("terminal", Keyword::Terminal),
    ("piece", Keyword::Piece),
    ("used", Keyword::Mark(Clue::Used)),
    ("empty", Keyword::Mark(Clue::Empty)),
    ("absent", Keyword::Mark(Clue::Absent)),
];

/// Twice what the largest board takes with a terminal and a clue in every cell.
const MAX_STATEMENTS: usize = 4 * MAX_SIDE * MAX_SIDE;

const ANY_KEYWORD: &str = "`rows`, `cols`, `terminal`, `piece`, `used`, `empty` or `absent`";

fn keyword(word: &str) -> Option<Keyword> {
    let word = word.strip_suffix(':').unwrap_or(word);
    KEYWORDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, keyword)| keyword)
}

pub(super) fn is_keyword(word: &str) -> bool {
    keyword(word).is_some()
}

pub(super) fn starts_with(token: Token) -> bool {
    is_keyword(token.text)
}

struct Statement<'a> {
    keyword: Keyword,
    line: Token<'a>,
    values: Reader<'a>,
}

pub(super) fn read(reader: &mut Reader) -> Result<Puzzle, ParseError> {
    let statements = read_statements(reader)?;
    let missing = |what: &str| {
        let last = statements.last().map_or_else(|| reader.clone(), |last| last.line.reader());
        last.ended(what).found("the end of the puzzle")
    };
    let counts = |keyword, line: fn(usize) -> Line, what| {
        let statement = statements.iter().find(|statement| statement.keyword == keyword);
        read_counts(statement.ok_or_else(|| missing(what))?.values.clone(), line)
    };
    let rows = counts(Keyword::Rows, Line::Row, "a `rows` line")?;
    let columns = counts(Keyword::Columns, Line::Column, "a `cols` line")?;
    let size = Size::new(columns.len(), rows.len());

    let (mut terminals, mut clues) = (Vec::new(), Vec::new());
    for &Statement { keyword, line, ref values } in &statements {
        let mut values = values.clone();
        match keyword {
            Keyword::Rows | Keyword::Columns => continue,
            Keyword::Terminal => terminals.push((read_cell(&mut values, size)?, line)),
            Keyword::Mark(clue) => clues.push((read_cell(&mut values, size)?, clue, line)),
            Keyword::Piece => {
                let cell = read_cell(&mut values, size)?;
                clues.push((cell, Clue::Piece(read_sides(&mut values)?), line));
            }
        }
        values.finish("the end of the line")?;
    }

    let cells = terminals.iter().map(|&(cell, _)| cell).collect();
    let mut puzzle = Puzzle::new(columns, rows, cells).map_err(|invalid| {
        let is_repeat = |&&(cell, _): &&_| invalid == InvalidPuzzle::RepeatedTerminal(cell);
        match terminals.iter().rfind(is_repeat) {
            Some((_, line)) => line.error("different terminals").found(invalid.to_string()),
            None => missing("two or more `terminal` lines"),
        }
    })?;
    for (cell, clue, line) in clues {
        puzzle.add_clue(cell, clue).map_err(|why| {
            line.error("one clue for a cell, and one or two sides for a piece")
                .found(why.to_string())
        })?;
    }
    Ok(puzzle)
}

/// Takes the lines of one puzzle. Empty lines may be stray or missing, so it ends where `rows` or
/// `cols` comes again, less the lines just before that, if an empty line cuts them off.
fn read_statements<'a>(reader: &mut Reader<'a>) -> Result<Vec<Statement<'a>>, ParseError> {
    let mut statements: Vec<Statement> = Vec::new();
    let mut lists = BTreeSet::new();
    let mut last_gap = None;
    while let Some(line) = reader.clone().line() {
        let mut values = line.reader();
        let first = values.require(ANY_KEYWORD)?;
        let Some(keyword) = keyword(first.text) else {
            if lists.len() == 2 && first.text.starts_with(|digit: char| digit.is_ascii_digit()) {
                break;
            }
            return Err(first.error(ANY_KEYWORD));
        };
        if lists.len() == 2 && reader.at_empty_line() {
            last_gap = Some((statements.len(), reader.clone()));
        }
        if matches!(keyword, Keyword::Rows | Keyword::Columns)
            && !lists.insert(keyword == Keyword::Rows)
        {
            // Only a file that puts other statements first has any to give to the next puzzle.
            let lists_come_first =
                matches!(statements[0].keyword, Keyword::Rows | Keyword::Columns);
            if let Some((kept, at_gap)) = last_gap.filter(|_| !lists_come_first) {
                statements.truncate(kept);
                *reader = at_gap;
            }
            break;
        }
        if statements.len() == MAX_STATEMENTS {
            return Err(line.error(format_args!("at most {MAX_STATEMENTS} lines in a puzzle")));
        }
        statements.push(Statement { keyword, line, values });
        reader.line();
    }
    Ok(statements)
}

fn read_counts(values: Reader, line: fn(usize) -> Line) -> Result<Vec<Option<usize>>, ParseError> {
    values.clone().require("counts")?;
    let read = |(place, token): (usize, Token)| match token.text {
        _ if place == MAX_SIDE => Err(token.error(format_args!("at most {MAX_SIDE} counts"))),
        "-" | "–" | "—" | "−" | "?" => Ok(None),
        _ => token
            .number(format_args!("`-` or the count of {}", line(place)), 0..=MAX_COUNT)
            .map(Some),
    };
    values.enumerate().map(read).collect()
}

/// Reads `ROW COLUMN` from 0, or `r1c1` for the top left, as sentences name it.
fn read_cell(values: &mut Reader, size: Size) -> Result<Cell, ParseError> {
    let first = values.require("a row")?;
    if first.text.starts_with(['r', 'R'])
        && let Some(middle) = first.text.find(['c', 'C'])
    {
        let row = first.slice(1..middle).number("a row", 1..=size.height)?;
        let column =
            first.slice(middle + 1..first.text.len()).number("a column", 1..=size.width)?;
        return Ok(Cell::new(row - 1, column - 1));
    }
    let row = first.number("a row", 0..=size.height - 1)?;
    Ok(Cell::new(row, values.number("a column", 0..=size.width - 1)?))
}

/// Reads sides as words (`up right`, `north east`), initials (`UR`, `NE`) or a picture (`└`).
fn read_sides(values: &mut Reader) -> Result<Sides, ParseError> {
    const EXPECTED: &str = "the piece's sides, such as `up right`, `UR`, `NE` or `└`";
    const WORDS: [&str; 8] = ["right", "up", "left", "down", "east", "north", "west", "south"];
    const PICTURES: [(&str, u8); 6] =
        [("─━═-", 5), ("│┃║|", 10), ("└╰┗╚", 3), ("┘╯┛╝", 6), ("┌╭┏╔", 9), ("┐╮┓╗", 12)];
    let side = |word: usize| Sides::from(Direction::ALL[word % 4]);
    let of_character = |character: char| {
        let initial =
            WORDS.iter().position(|word| word.starts_with(character.to_ascii_lowercase()));
        let picture = PICTURES.iter().find(|(forms, _)| forms.contains(character));
        initial.map(side).or(picture.map(|&(_, bits)| Sides::from_bits(bits)))
    };
    values.clone().require(EXPECTED)?;
    let mut sides = Sides::NONE;
    for token in values {
        if let Some(word) = WORDS.iter().position(|word| word.eq_ignore_ascii_case(token.text)) {
            sides = sides | side(word);
            continue;
        }
        for character in token.text.chars() {
            sides = sides | of_character(character).ok_or_else(|| token.error(EXPECTED))?;
        }
    }
    Ok(sides)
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
