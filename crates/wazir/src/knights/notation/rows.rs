//! The rows of an input, and a board that grows by them.

use std::fmt::Display;

use crate::{
    knights::{
        board::Board,
        position::{Position, Square},
    },
    text::{ParseError, Reader, Skipped, Token},
};

/// The lines of an input, or their parts between slashes.
pub struct Rows<'a> {
    reader: Reader<'a>,
    rest_of_line: Option<Token<'a>>,
}

impl<'a> Rows<'a> {
    pub fn new(reader: Reader<'a>) -> Self {
        Self { reader, rest_of_line: None }
    }

    /// Moves past any headings between boards, and tells whether there were some.
    pub fn skip_headings(&mut self, skipped: &mut Skipped) -> bool {
        self.rest_of_line.is_none() && skipped.headings(&mut self.reader, is_data)
    }

    /// Moves past the answers to so many `boards`, of which none `could_be_row`.
    pub fn skip_output(
        &mut self,
        skipped: &mut Skipped,
        boards: usize,
        could_be_row: impl Fn(Token) -> bool,
    ) {
        let mut unanswered = 0..boards;
        skipped.output(&mut self.reader, |line| {
            line.text.parse::<i16>().is_ok() && !could_be_row(line) && unanswered.next().is_some()
        });
        self.skip_headings(skipped);
    }

    pub fn is_empty(&self) -> bool {
        self.rest_of_line.is_none() && self.reader.peek().is_none()
    }

    pub fn ended(&self, expected: impl Display) -> ParseError {
        self.reader.ended(expected)
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        let line = self.rest_of_line.take().or_else(|| self.reader.line())?;
        let Some(slash) = line.text.bytes().position(|byte| byte == b'/') else {
            return Some(line);
        };
        self.rest_of_line = line.slice(slash + 1..line.text.len()).reader().line();
        Some(line.slice(0..slash))
    }
}

/// Whether `line` could be a row with a slip in it, or a board behind a label.
pub fn is_data(line: Token) -> bool {
    let is_symbol = |symbol: char| "01WBwb*.#/".contains(symbol);
    if line.text.starts_with("# ") || line.text.starts_with("## ") || line.text.starts_with("### ")
    {
        return line.reader().all(|token| token.text.chars().count() == 1);
    }
    // `BOW` and `O1l0` are mistyped rows.
    let slips =
        symbols(line).filter(|&(symbol, _)| !is_symbol(symbol) && !"oilOIL".contains(symbol));
    let runs = line.text.split(|symbol| !is_symbol(symbol));
    let is_row = |run: &str| run.len() >= 5 && run.contains(['0', '1', 'W', 'B']);
    3 * slips.count() <= symbols(line).count()
        || runs.into_iter().any(is_row)
        || line.text.contains('{')
}

/// The characters of `row` that stand for cells.
pub fn symbols(row: Token<'_>) -> impl Iterator<Item = (char, Token<'_>)> + Clone {
    row.reader().flat_map(Token::characters)
}

/// What `symbol` stands for on a board of any shape; `None` is a hole.
pub fn meaning(symbol: char, token: Token) -> Result<Option<Square>, ParseError> {
    match symbol {
        '0' | 'W' | 'w' => Ok(Some(Square::White)),
        '1' | 'B' | 'b' => Ok(Some(Square::Black)),
        '*' | '.' => Ok(Some(Square::Empty)),
        '#' => Ok(None),
        _ => Err(token.error("a knight (`0`, `W`, `1`, `B`), an empty square (`*`, `.`) or `#`")),
    }
}

/// The error for a `row` of `length` cells, where `width` belong.
pub fn wrong_length(row: Token, length: usize, width: usize) -> ParseError {
    row.error(format_args!("a row of {width}")).found(format!("a row of {length}"))
}

/// The first rows of a board with the shape of `model`.
pub struct PartialBoard<'a> {
    model: &'a Board,
    /// Whether a goal file's rules hold, with more letters and any knights, or the contest's.
    is_free: bool,
    pub position: Position,
    cells: usize,
    squares: usize,
    /// How many squares have each value of [`Square`].
    tally: [u8; 3],
}

impl<'a> PartialBoard<'a> {
    pub fn new(model: &'a Board, is_free: bool) -> Self {
        Self { model, is_free, position: Position::default(), cells: 0, squares: 0, tally: [0; 3] }
    }

    pub fn read_row(&mut self, row: Token) -> Result<(), ParseError> {
        let (width, length) = (self.model.size().width, symbols(row).count());
        for (symbol, token) in symbols(row) {
            let content = self.meaning(symbol, token)?;
            if length == width {
                self.push(content, token)?;
            }
        }
        if length == width { Ok(()) } else { Err(wrong_length(row, length, width)) }
    }

    fn meaning(&self, symbol: char, token: Token) -> Result<Option<Square>, ParseError> {
        if self.is_free || "01*WBwb.".contains(symbol) {
            meaning(symbol, token)
        } else {
            Err(token.error("`0` for a white knight, `1` for a black one or `*` for none"))
        }
    }

    /// Adds the next cell, which `token` shows.
    pub fn push(&mut self, content: Option<Square>, token: Token) -> Result<(), ParseError> {
        let is_square = self.model.outline.has(self.cells);
        self.cells += 1;
        let square = match content {
            Some(square) if is_square => square,
            None if !is_square => return Ok(()),
            Some(_) => return Err(token.error("`#`, as the goal has a hole here")),
            None => return Err(token.error("a square, as the goal has one here")),
        };
        self.position.place(self.squares, square);
        self.squares += 1;
        self.tally[square as usize] += 1;
        let (most, one_more) = match square {
            Square::Empty => (1, "a second empty square"),
            Square::White => (12, "a 13th white knight"),
            Square::Black => (12, "a 13th black knight"),
        };
        if self.is_free || self.tally[square as usize] <= most {
            return Ok(());
        }
        Err(token
            .error("12 knights of each colour and one empty square on a board")
            .found(one_more))
    }
}
