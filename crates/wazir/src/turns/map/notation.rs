//! Maps as text: `.` is a cell to visit, `#` an obstacle, and `S` and `E` are the ends.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use super::request::{MAX_MAP_CELLS, Map};
use crate::{
    grid::{Cell, Size},
    text::{ParseError, Text},
};

impl Map {
    /// Reads a map with a row on each line. Spaces or commas may stand between its cells.
    ///
    /// # Errors
    /// If it is malformed, has no free cell, or is past [`MAX_MAP_CELLS`].
    pub fn parse(input: impl AsRef<[u8]>) -> Result<Self, ParseError> {
        let text = Text::decode(input.as_ref());
        let mut reader = text.reader();
        let (mut is_free, mut ends, mut size) = (Vec::new(), [None; 2], Size::new(0, 0));
        while let Some(line) = reader.line() {
            let mut column = 0;
            for (mark, token) in line.reader().flat_map(crate::text::Token::characters) {
                match mark.to_ascii_uppercase() {
                    '.' | '。' | '#' => {}
                    letter @ ('S' | 'E') => {
                        let end = &mut ends[usize::from(letter == 'E')];
                        if end.replace(Cell::new(size.height, column)).is_some() {
                            return Err(token.error("one `S` and one `E` at most"));
                        }
                    }
                    _ => {
                        return Err(
                            token.error("`.` for a free cell, `#` for an obstacle, `S` or `E`")
                        );
                    }
                }
                if is_free.len() == MAX_MAP_CELLS {
                    return Err(token.error(format_args!("a map of at most {MAX_MAP_CELLS} cells")));
                }
                is_free.push(mark != '#');
                column += 1;
            }
            if size.height > 0 && column != size.width {
                let error = line.error(format_args!("a row as long as the first, {}", size.width));
                return Err(error.found(format!("a row of length {column}")));
            }
            size = Size::new(column, size.height + 1);
        }
        Self::new(size, |cell| is_free[size.index(cell)])
            .and_then(|map| map.with_ends(ends[0], ends[1]))
            .map_err(|_| reader.ended("a map with a free cell, `.`"))
    }
}

impl FromStr for Map {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text)
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for cell in self.size().cells() {
            f.write_char(match Some(cell) {
                here if here == self.start() => 'S',
                here if here == self.end() => 'E',
                _ if self.is_free(cell) => '.',
                _ => '#',
            })?;
            if cell.column + 1 == self.size().width {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}
