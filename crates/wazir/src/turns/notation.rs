//! Reading the contest's input, and tours that people bring.

use super::{Checked, Fault, MAX_CHECKED_CELLS, Tour, check_cells, check_matrix};
#[cfg(feature = "serde")]
use crate::text::json;
use crate::{
    grid::{Cell, Direction, Size},
    text::{ParseError, Parsed, Reader, Skipped, Text, Token},
};

/// The most cases in an input.
pub const MAX_CASES: usize = 10_000_000;

/// The longest side in an input. Its matrix is 109 GB of text.
pub const MAX_CASE_SIDE: usize = 100_000;

/// Reads the contest's input, T and then T sides, and gives each square's tour with the most turns.
///
/// # Errors
/// If the input is malformed, or past [`MAX_CASES`] or [`MAX_CASE_SIDE`].
pub fn parse(input: impl AsRef<[u8]>) -> Result<Parsed<Tour>, ParseError> {
    let text = Text::decode(input.as_ref());
    let mut reader = text.reader();
    let is_data = |line: Token| line.text.contains('{') && !line.is_comment();
    let mut skipped = Skipped::above(&mut reader, is_data);
    #[cfg(feature = "serde")]
    if reader.peek().is_some_and(json::starts) {
        return Ok(skipped.with_cases(json::objects(&mut reader, MAX_CASES, of_json)?));
    }
    let mut reader = reader.with_comments();
    let count = reader.number("the number of cases T", 1..=MAX_CASES)?;
    let cases: Vec<Tour> = (1..=count)
        .map(|case| {
            let what = format_args!("the side N of case {case} (T is {count})");
            let side = reader.number(what, 1..=MAX_CASE_SIDE)?;
            Ok(Tour::square(side as u32))
        })
        .collect::<Result<_, _>>()?;
    if skipped.headings(&mut reader, is_data) {
        let mut sides = cases
            .iter()
            .map(|tour| tour.size().width)
            .flat_map(|side| std::iter::repeat_n(side, side));
        let is_row = |line: Token, side| {
            line.reader()
                .map(|step| step.text.parse::<u64>().ok().map(|_| 1))
                .sum::<Option<usize>>()
                == Some(side)
        };
        skipped.output(&mut reader, |line| sides.next().is_some_and(|side| is_row(line, side)));
        skipped.headings(&mut reader, is_data);
    }
    reader.finish(format_args!("the end of the input, as T is {count}"))?;
    Ok(skipped.with_cases(cases))
}

#[cfg(feature = "serde")]
fn of_json(object: &json::Object) -> Result<Tour, ParseError> {
    let expected = format!("a number from 1 to {MAX_CASE_SIDE}");
    match object.field::<usize>("side", &expected)? {
        side @ 1..=MAX_CASE_SIDE => Ok(Tour::square(side as u32)),
        side => Err(object.error(format_args!("a side of {side}"), expected)),
    }
}

/// What someone offers as a tour, well formed but not yet checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// The step at each cell, row by row.
    Matrix(Size, Vec<u64>),
    /// The cell of each step.
    Cells(Size, Vec<Cell>),
}

impl Attempt {
    /// The rectangle that it should fill.
    pub fn size(&self) -> Size {
        let (Self::Matrix(size, _) | Self::Cells(size, _)) = self;
        *size
    }

    /// Whether it is a tour.
    ///
    /// # Errors
    /// As [`check_matrix`] and [`check_cells`].
    pub fn check(&self) -> Result<Checked, Fault> {
        match self {
            Self::Matrix(size, numbers) => check_matrix(*size, numbers),
            Self::Cells(size, cells) => check_cells(*size, cells),
        }
    }
}

/// Reads one tour: a matrix with a row on each line, CSV, or the letters `R`, `U`, `L` and `D`.
/// Directions are a tour of the smallest rectangle around them.
///
/// ```
/// let matrix = wazir::turns::parse_attempt("1 2 3\n6 5 4")?.cases[0].check()?;
/// assert_eq!(matrix, wazir::turns::parse_attempt("RRDLL")?.cases[0].check()?);
/// assert_eq!(matrix.turns(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the input is malformed.
pub fn parse_attempt(input: impl AsRef<[u8]>) -> Result<Parsed<Attempt>, ParseError> {
    let text = Text::decode(input.as_ref());
    let mut reader = text.reader();
    // A slip among directions deserves an error, and must not make their line a heading.
    let skipped = Skipped::above(&mut reader, |line| {
        let word =
            line.text.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
        let is_directions =
            |word: &str| 3 * word.chars().filter_map(direction).count() >= 2 * word.len();
        let labelled =
            line.text.split_once(':').and_then(|(_, rest)| rest.split_whitespace().next());
        !line.is_comment()
            && (is_directions(word) && !word.is_empty() || labelled.is_some_and(is_directions))
    });
    let first = reader.clone().require("a matrix of steps, or the directions R, U, L and D")?;
    let attempt = if first.text.contains(|letter| direction(letter).is_some()) {
        let (size, cells) = read_directions(reader)?;
        Attempt::Cells(size, cells)
    } else {
        read_matrix(reader)?
    };
    Ok(skipped.with_cases(vec![attempt]))
}

pub(super) fn direction(letter: char) -> Option<Direction> {
    Direction::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
}

/// Counts before anything is stored.
fn reject_too_many<'a>(
    mut tokens: impl Iterator<Item = Token<'a>>,
    most: usize,
) -> Result<(), ParseError> {
    let expected = format_args!("a tour of at most {MAX_CHECKED_CELLS} cells");
    tokens.nth(most).map_or(Ok(()), |token| Err(token.error(expected).found("a cell too many")))
}

fn read_matrix(mut reader: Reader) -> Result<Attempt, ParseError> {
    let width = reader.clone().line().map_or(0, |line| line.reader().count());
    reject_too_many(reader.clone(), MAX_CHECKED_CELLS)?;
    let mut numbers = Vec::new();
    let mut height = 0;
    while let Some(line) = reader.line() {
        let mut row = line.reader();
        for column in 0..width {
            let what = format_args!("the step at {}", Cell::new(height, column));
            numbers.push(row.number(what, 0..=MAX_CHECKED_CELLS)? as u64);
        }
        row.finish(format_args!("the end of the line, as the first row ends at column {width}"))?;
        height += 1;
    }
    Ok(Attempt::Matrix(Size::new(width, height), numbers))
}

/// The smallest rectangle around a walk, and the cells of the walk in it.
pub(super) fn read_directions(reader: Reader) -> Result<(Size, Vec<Cell>), ParseError> {
    let letters = reader.flat_map(Token::characters);
    reject_too_many(letters.clone().map(|(_, token)| token), MAX_CHECKED_CELLS - 1)?;
    // The start is far enough from the top and the left for any walk within the limit.
    let mut cell = Cell::new(MAX_CHECKED_CELLS, MAX_CHECKED_CELLS);
    let (mut cells, mut least, mut greatest) = (vec![cell], cell, cell);
    for (letter, token) in letters {
        let (down, right) = direction(letter).ok_or_else(|| token.error("R, U, L or D"))?.offset();
        cell =
            Cell::new(cell.row.wrapping_add_signed(down), cell.column.wrapping_add_signed(right));
        least = Cell::new(least.row.min(cell.row), least.column.min(cell.column));
        greatest = Cell::new(greatest.row.max(cell.row), greatest.column.max(cell.column));
        cells.push(cell);
    }
    for cell in &mut cells {
        *cell = Cell::new(cell.row - least.row, cell.column - least.column);
    }
    let size = Size::new(greatest.column - least.column + 1, greatest.row - least.row + 1);
    Ok((size, cells))
}
