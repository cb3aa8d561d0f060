//! Maps as text: `.` is a cell to visit, `#` an obstacle, and `S` and `E` are the ends.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use super::{
    marks::Mark,
    request::{MAX_MAP_CELLS, Map},
};
use crate::{
    grid::Size,
    text::{ParseError, Parsed, Skipped, Text, Token, ZERO_WIDTH},
};

/// Reads one map, with a row on each line. Spaces or commas may stand between its cells.
///
/// # Errors
/// If it is malformed, has no free cell, or is past [`MAX_MAP_CELLS`]. A gap that could be meant
/// as cells is an error too, and so is an empty line that could part two maps.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Parsed<Map>, ParseError> {
    let text = Text::decode(input.as_ref());
    let mut reader = text.reader();
    let skipped = Skipped::above(&mut reader, could_be_a_row);
    let (mut grid, mut is_double_spaced) = (Grid::default(), None);
    while let Some(line) = reader.line() {
        grid.add_row(line)?;
        let is_apart = reader.empty_lines() > 0;
        if let Some(next) = reader.clone().line()
            && *is_double_spaced.get_or_insert(is_apart) != is_apart
        {
            let below = if is_apart { next } else { line };
            let error = below.error("one map, without empty lines");
            return Err(error.found("a row below an empty line"));
        }
    }
    let size = Size::new(grid.indents.len(), grid.height);
    let map = Map::of_marks(size, |cell| grid.marks[size.index(cell)]);
    Ok(skipped.with_cases(vec![map.map_err(|_| reader.ended("a map with a free cell, `.`"))?]))
}

/// The cells that `symbol` stands for. Chinese keyboards and word processors change full stops.
fn marks_of(symbol: char) -> &'static [Mark] {
    match symbol {
        '.' | '。' | '·' => &[Mark::Free],
        '…' => &[Mark::Free; 3],
        '#' => &[Mark::Obstacle],
        'S' | 's' => &[Mark::Start],
        'E' | 'e' => &[Mark::End],
        _ => &[],
    }
}

/// A title has words. A row with a slip, or with `X` for its walls, must get its error instead.
fn could_be_a_row(line: Token) -> bool {
    let is_letter = |&symbol: &char| symbol.is_alphabetic() && marks_of(symbol).is_empty();
    let mut letters = line.text.chars().filter(is_letter);
    let first = letters.next();
    line.text.trim_end_matches('.').contains('.') || letters.all(|letter| Some(letter) == first)
}

#[derive(Default)]
struct Grid {
    marks: Vec<Mark>,
    height: usize,
    /// How many separators stand before each cell of the first row.
    indents: Vec<usize>,
}

impl Grid {
    fn add_row(&mut self, line: Token) -> Result<(), ParseError> {
        let (mut row, mut indents) = (line.whole_line().reader(), Vec::new());
        let mut misplaced = None;
        while let (gap, Some(token)) = (row.gap(), row.next()) {
            if !indents.is_empty() && gap.matches([',', ';', '\t']).count() > 1 {
                let error = token.error("`.` or `#` in every cell");
                return Err(error.found("an empty cell before this one"));
            }
            let mut indent = gap.bytes().filter(|&byte| byte != ZERO_WIDTH).count();
            for (symbol, token) in token.characters() {
                if marks_of(symbol).is_empty() {
                    return Err(token.error("`.` for a free cell, `#` for an obstacle, `S` or `E`"));
                }
                for &mark in marks_of(symbol) {
                    self.add(mark, token)?;
                    if self.indents.get(indents.len()).is_some_and(|&above| above != indent) {
                        misplaced.get_or_insert(token);
                    }
                    indents.push(std::mem::take(&mut indent));
                }
            }
        }
        let (length, width) = (indents.len(), self.indents.len());
        if self.height == 0 {
            self.indents = indents;
        } else if length != width {
            let error = line.error(format_args!("{width} as in the first row; a space is no cell"));
            return Err(error.found(format!("a row of length {length}")));
        } else if let Some(token) = misplaced {
            let error = token.error("cells in line with the first row's; a space is no cell");
            return Err(error.found("a cell out of line"));
        }
        self.height += 1;
        Ok(())
    }

    fn add(&mut self, mark: Mark, token: Token) -> Result<(), ParseError> {
        if self.marks.len() == MAX_MAP_CELLS {
            let error = token.error(format_args!("a map of at most {MAX_MAP_CELLS} cells"));
            return Err(error.found("a cell too many"));
        }
        if matches!(mark, Mark::Start | Mark::End) && self.marks.contains(&mark) {
            let error = token.error("one `S` and one `E` at most");
            return Err(error.found(format!("a second `{}`", mark.symbol())));
        }
        self.marks.push(mark);
        Ok(())
    }
}

impl FromStr for Map {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(parse(text)?.cases.remove(0))
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for cell in self.size().cells() {
            f.write_char(self.mark(cell).symbol())?;
            if cell.column + 1 == self.size().width {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}
