//! One line of a `.ppl` file.

use crate::{
    grid::{Cell, Sides, Size},
    path::{
        Clue,
        notation::parts::{End, named_sides, shows_an_end},
    },
    text::{ParseError, Reader, Token},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keyword {
    Rows,
    Columns,
    Terminal(End),
    Piece,
    Mark(Clue),
}

const KEYWORDS: [(&str, Keyword); 10] = [
    ("rows", Keyword::Rows),
    ("cols", Keyword::Columns),
    ("columns", Keyword::Columns),
    ("terminal", Keyword::Terminal(End::Unnamed)),
    ("piece", Keyword::Piece),
    ("used", Keyword::Mark(Clue::Used)),
    ("empty", Keyword::Mark(Clue::Empty)),
    ("absent", Keyword::Mark(Clue::Absent)),
    ("a", Keyword::Terminal(End::A)),
    ("b", Keyword::Terminal(End::B)),
];

pub const ANY_KEYWORD: &str = "`rows`, `cols`, `terminal`, `A`, `B`, `piece`, `used`, `empty`, `absent`, or `#` before a remark";

/// The keyword that the first word of `line` is, or misses by a letter.
pub fn nearest_keyword(line: Token) -> Option<&'static str> {
    let word = line.text.split(|letter: char| !letter.is_alphabetic()).next()?;
    let is_near = |name: &&str| {
        name.len() > 1
            && word.len().abs_diff(name.len()) <= 1
            && strsim::osa_distance(name, &word.to_lowercase()) <= 1
    };
    KEYWORDS.iter().map(|&(name, _)| name).find(is_near)
}

pub struct Statement<'a> {
    pub keyword: Keyword,
    pub line: Token<'a>,
    pub values: Reader<'a>,
}

impl<'a> Statement<'a> {
    /// The statement that `line` is, if it starts with a keyword.
    pub fn of(line: Token<'a>) -> Option<Self> {
        let mut values = line.reader().with_comments();
        let word = values.next()?.text;
        let word = word.strip_suffix(':').unwrap_or(word);
        let &(_, keyword) = KEYWORDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word))?;
        // `A` also starts a title, or a row of a picture.
        let is_number = |token: &Token| token.text.parse::<usize>().is_ok();
        let names_a_cell = || {
            values.peek().is_some_and(|first| first.text.parse::<Cell>().is_ok())
                || values.clone().take_while(is_number).nth(1).is_some()
        };
        (word.len() > 1 || names_a_cell()).then_some(Self { keyword, line, values })
    }

    pub fn is_list(&self) -> bool {
        matches!(self.keyword, Keyword::Rows | Keyword::Columns)
    }

    /// The cell that it speaks of, and its clue unless it names a terminal.
    pub fn read(&self, size: Size) -> Result<(Cell, Option<Clue>), ParseError> {
        let mut values = self.values.clone();
        let cell = read_cell(&mut values, size)?;
        let clue = match self.keyword {
            Keyword::Mark(clue) => Some(clue),
            Keyword::Piece => Some(Clue::Piece(read_sides(&mut values)?)),
            _ => None,
        };
        values.finish("the end of the line")?;
        Ok((cell, clue))
    }

    /// The end of the route that it gives on a board of `size`, by name or by its piece.
    pub fn end(&self, size: Size) -> Option<Cell> {
        let (cell, clue) = (!self.is_list()).then(|| self.read(size).ok())??;
        clue.is_none_or(|clue| shows_an_end(size, cell, clue)).then_some(cell)
    }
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

fn read_sides(values: &mut Reader) -> Result<Sides, ParseError> {
    const EXPECTED: &str = "the piece's sides, such as `up right`, `UR`, `NE` or `└`";
    values.clone().require(EXPECTED)?;
    values.try_fold(Sides::NONE, |sides, token| {
        Ok(sides | named_sides(token.text).ok_or_else(|| token.error(EXPECTED))?)
    })
}
