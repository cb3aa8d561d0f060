//! A picture of the board with counts in its margins: drawn, typed, or saved by a spreadsheet.
//!
//! ```text
//!   2  2  2  4  2          ,2,2,2,4,2,
//! A─╮  ·  ·  ·  ·   4      A,LD,,,,,4
//!   ·  ·  ·  ·  ·   4      ,,,,,,4
//!   ·  ·  ·  ·  ·   2      ,,,,,,2
//!   ·  ·  ╭─ ·  ·   2      ,,,RD,,,2
//!         B                ,,,B,,,
//! ```

mod items;
mod layout;

use items::{Item, Sign};
use layout::{Cells, Row};

use super::parts::{End, MAX_COUNT, Parts, drawn_sides, totals_agree};
use crate::{
    grid::{Cell, Direction, Sides},
    path::{Clue, MAX_SIDE, Puzzle},
    text::{ParseError, Reader, Token},
};

const ANY_SIGN: &str = "a count, `A`, `B`, or a cell: `.`, `x`, `#` or a piece such as `└` or `UR`";

/// The board's rows, and the margins' lines of counts and letters.
const MAX_LINES: usize = MAX_SIDE + 4;

type Lexer = for<'a> fn(Token<'a>) -> Result<Vec<Item<'a>>, Token<'a>>;

fn items_of(line: Token<'_>) -> Option<Vec<Item<'_>>> {
    let line = line.whole_line();
    items::of_sheet(line).or_else(|_| items::of_text(line)).ok()
}

fn numbers(items: &[Item]) -> usize {
    items.iter().filter(|item| item.sign == Sign::Number).count()
}

/// Whether `line` can only be a row of a picture.
pub(super) fn is_row(line: Token) -> bool {
    let has_cells = |items: Vec<Item>| {
        numbers(&items) <= 1 && (items.len() > 2 || !items.iter().all(Item::is_count))
    };
    // `# ...` and `#####` are comments.
    let is_spaced = line.text.starts_with("#  ") || line.reader().nth(2).is_some();
    let is_remark = line.is_comment() && line.text.is_ascii() && !is_spaced;
    !is_remark && items_of(line).is_some_and(has_cells)
}

/// Whether a picture starts at `reader`, which is at the start of a line.
pub(super) fn starts(mut reader: Reader) -> bool {
    let Some(first) = reader.line() else { return false };
    // A contest case must not pay for this.
    let has_cells = |line: Token| {
        !line.text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b' '))
            && (is_row(line) || is_like_row(line))
    };
    // Rows of a spreadsheet may hold nothing but their counts.
    let is_sheet = first.whole_line().fields().nth(1).is_some();
    let tells_nothing =
        |&line: &Token| (is_sheet && is_number(line)) || (line.is_comment() && !is_row(line));
    let mut below = std::iter::from_fn(|| reader.line()).take(MAX_LINES).skip_while(tells_nothing);
    let is_counts = || items_of(first).is_some_and(|items| items.iter().all(Item::is_count));
    has_cells(first) || (below.next().is_some_and(has_cells) && is_counts())
}

/// A picture's lines, before it is known which items are cells.
struct Picture<'a> {
    is_sheet: bool,
    /// The counts of the columns.
    counts: Vec<Item<'a>>,
    rows: Vec<Row<'a>>,
    /// The letters above the board, and those below.
    letters: [Vec<Item<'a>>; 2],
    /// Whether a spreadsheet has an empty row at the board's edge.
    has_empty_row: bool,
}

/// Reads the picture that [`starts`] at `reader`.
pub(super) fn read(reader: &mut Reader) -> Result<Puzzle, ParseError> {
    let picture = Picture::read(reader)?;
    let cells = if picture.is_sheet {
        layout::of_sheet(&picture.rows, &picture.counts)?
    } else {
        layout::of_text(&picture.rows, picture.counts.len())?
    };
    let mut parts = Parts::default();
    picture.read_counts(&cells, &mut parts)?;
    picture.read_cells(&cells, &mut parts)?;
    let last = picture.rows[picture.rows.len() - 1].line;
    let mut puzzle = parts.build(last, "two ends: `A` and `B`, or pieces that run off the rim")?;
    // Track that only leaves the board shows where an end is, and nothing of its piece.
    for end in puzzle.terminals().to_vec() {
        if let Some(Clue::Piece(sides)) = puzzle.clue(end)
            && sides.iter().all(|side| puzzle.size().neighbour(end, side).is_none())
        {
            puzzle.remove_clue(end);
        }
    }
    Ok(puzzle)
}

impl<'a> Picture<'a> {
    fn read(reader: &mut Reader<'a>) -> Result<Self, ParseError> {
        let first = reader.clone().line().ok_or_else(|| reader.ended(ANY_SIGN))?.whole_line();
        let is_sheet = first.fields().nth(1).is_some() && items::of_sheet(first).is_ok();
        let lex: Lexer = if is_sheet { items::of_sheet } else { items::of_text };
        let (mut counts, mut rows) = (Vec::new(), Vec::<Row>::new());
        for line in first.lines_on() {
            let is_in_sheet = is_sheet && line.fields().nth(1).is_some();
            let words = line.reader().line();
            if words.map_or(!is_in_sheet, |words| {
                words.is_comment() && words.text != "#" && !is_row(words)
            }) {
                continue;
            }
            let mut items = match lex(line) {
                Ok(items) => items,
                // A slip in a row must not end the picture.
                Err(token)
                    if is_like_row(line) || (is_in_sheet && line.fields().any(is_number)) =>
                {
                    return Err(token.error(ANY_SIGN));
                }
                Err(_) => break,
            };
            let is_first = counts.is_empty() && rows.is_empty();
            let is_counts = items.iter().all(Item::is_count)
                && match items[..] {
                    [only] if is_in_sheet => is_first && !has_count_below(only),
                    [_] => true,
                    _ => is_first || numbers(&items) > 1,
                };
            if is_counts && !counts.is_empty() {
                break;
            }
            reader.go_past(line);
            if is_counts {
                counts = items;
                if !is_first {
                    break;
                }
                continue;
            }
            if rows.len() == MAX_LINES {
                return Err(line.error(format_args!("at most {MAX_SIDE} rows")));
            }
            let count = take_count(&mut items)?;
            rows.push(Row { line, count, items });
        }
        Self::with_margins(is_sheet, counts, rows).ok_or_else(|| first.error("a row of the board"))
    }

    /// Sets the lines of letters apart from the board's rows, unless there are no rows.
    fn with_margins(is_sheet: bool, counts: Vec<Item<'a>>, mut rows: Vec<Row<'a>>) -> Option<Self> {
        let is_board = |row: &Row| row.count.is_some() || !row.items.iter().all(Item::is_letter);
        let below = rows.split_off(rows.iter().rposition(is_board)? + 1);
        let above: Vec<Row> = rows.drain(..rows.iter().position(is_board)?).collect();
        let has_empty_row =
            [above.last(), below.first()].into_iter().flatten().any(|row| row.items.is_empty());
        if is_sheet {
            take_blank_counts(&mut rows);
            // Where every cell is filled in, an empty row is only a space.
            if rows.iter().all(|row| {
                row.items.len() >= counts.len() || (row.count.is_none() && row.items.is_empty())
            }) {
                rows.retain(is_board);
            }
        }
        let letters =
            [above, below].map(|rows| rows.into_iter().flat_map(|row| row.items).collect());
        Some(Self { is_sheet, counts, rows, letters, has_empty_row })
    }

    /// The column of `item`, which stands above or below the cells at `xs`.
    fn column_of(&self, item: &Item, xs: &[usize]) -> Result<usize, ParseError> {
        let reach = usize::from(!self.is_sheet);
        let near =
            |reach| (0..xs.len()).filter(move |&column| xs[column].abs_diff(item.x) <= reach);
        let only = |reach| near(reach).next().filter(|_| near(reach).count() == 1);
        only(0)
            .or_else(|| only(reach))
            .ok_or_else(|| item.token.error("it in line with a column of the board"))
    }

    fn read_counts(&self, cells: &[Cells], parts: &mut Parts) -> Result<(), ParseError> {
        let value = |item: &Item| {
            (item.sign == Sign::Number)
                .then(|| item.token.number("a count", 0..=MAX_COUNT))
                .transpose()
        };
        let xs = &cells[0].xs;
        parts.columns = vec![None; xs.len()];
        for (place, count) in self.counts.iter().enumerate() {
            let column =
                if self.counts.len() == xs.len() { place } else { self.column_of(count, xs)? };
            if std::mem::replace(&mut parts.columns[column], value(count)?).is_some() {
                return Err(count.token.error("one count for a column"));
            }
        }
        for row in &self.rows {
            parts.rows.push(row.count.as_ref().map_or(Ok(None), value)?);
        }
        if parts.rows.len() > MAX_SIDE {
            return Err(self.rows[MAX_SIDE].line.error(format_args!("at most {MAX_SIDE} rows")));
        }
        // An empty row or column at the edge may be a space, or part of the board with a blank count.
        let items = self.rows.iter().flat_map(|row| row.items.iter().chain(&row.count));
        let is_filled = self.rows.iter().all(|row| row.items.len() >= xs.len());
        let is_empty = |x: &usize| {
            self.rows[0].line.fields().nth(*x).is_some() && items.clone().all(|item| item.x != *x)
        };
        let has_empty_column =
            [xs[0].checked_sub(1), Some(xs[xs.len() - 1] + 1)].iter().flatten().any(is_empty);
        let is_unsure = self.is_sheet && !is_filled && (self.has_empty_row || has_empty_column);
        if is_unsure && !totals_agree(&parts.columns, &parts.rows) {
            let expected =
                "counts with equal totals, or `.` in each cell so that the board's edges show";
            return Err(self.rows[0].line.error(expected).found("empty cells around the board"));
        }
        Ok(())
    }

    fn read_cells(&self, cells: &[Cells<'a>], parts: &mut Parts<'a>) -> Result<(), ParseError> {
        let size = parts.size();
        for (letters, row) in self.letters.iter().zip([0, size.height - 1]) {
            for letter in letters {
                let cell = Cell::new(row, self.column_of(letter, &cells[row].xs)?);
                if let Sign::Terminal(end) = letter.sign {
                    parts.terminals.push((end, cell, letter.token));
                }
            }
        }
        let has_dots =
            cells.iter().flat_map(|row| &row.items).any(|(_, item)| item.sign == Sign::Unknown);
        for (row, in_row) in cells.iter().enumerate() {
            for &(column, Item { sign, x, token }) in &in_row.items {
                let cell = Cell::new(row, column);
                match sign {
                    Sign::Terminal(end) => {
                        parts.terminals.push((end, cell, token));
                        // A letter inside the board hides its piece, but for the rails beside it.
                        if end != End::Unnamed && !self.is_sheet && !size.on_border(cell) {
                            let sides = rails_beside(&self.rows[row], x, &in_row.xs);
                            parts.clues.extend((sides != Sides::NONE).then_some((
                                cell,
                                Clue::Piece(sides),
                                token,
                            )));
                        }
                    }
                    Sign::Clue(clue) => parts.clues.push((cell, clue, token)),
                    Sign::Blank if token.text == "-" => {
                        if !has_dots && !self.is_sheet {
                            return Err(
                                token.error("`.` for a cell that is not given, or `LR` for track")
                            );
                        }
                        parts.clues.extend(
                            drawn_sides('-').map(|sides| (cell, Clue::Piece(sides), token)),
                        );
                    }
                    Sign::Blank | Sign::Unknown | Sign::Number => {}
                }
            }
        }
        Ok(())
    }
}

/// Whether the next row of a spreadsheet has a count under `count`, which is then a row's too.
fn has_count_below(count: Item) -> bool {
    let below = count.token.lines_on().nth(1).and_then(|line| items::of_sheet(line).ok());
    below.is_some_and(|items| {
        items.iter().any(|item| item.x == count.x && item.sign == Sign::Number)
    })
}

fn is_number(field: Token) -> bool {
    field.reader().line().is_some_and(|text| text.text.parse::<usize>().is_ok())
}

/// Whether most of `line` is cells, as in a row with a slip in it.
pub(super) fn is_like_row(line: Token) -> bool {
    let characters =
        line.reader().flat_map(Token::characters).filter(|(one, _)| !one.is_ascii_digit());
    let is_cell =
        |&(one, token): &(char, Token)| !"-=#*_".contains(one) && items::sign(token.text).is_some();
    let cells = characters.clone().filter(is_cell).count();
    cells >= 2 && 2 * cells > characters.count() && !line.is_comment()
}

/// Takes the row's count from either end of its `items`.
fn take_count<'a>(items: &mut Vec<Item<'a>>) -> Result<Option<Item<'a>>, ParseError> {
    let is_count = |item: &Item| item.sign == Sign::Number;
    // A letter may stand outside the count.
    let mut inner = (0..items.len()).filter(|&at| !items[at].is_letter());
    let ends = [inner.next_back(), inner.next()];
    let place = ends.iter().flatten().find(|&&at| is_count(&items[at]));
    let place = place.or_else(|| ends.iter().flatten().find(|&&at| items[at].token.text == "?"));
    let count = place.map(|&at| items.remove(at));
    match items.iter().find(|item| is_count(item)) {
        Some(second) => {
            Err(second.token.error("a cell: a row has one count, at its start or its end"))
        }
        None => Ok(count),
    }
}

/// In a spreadsheet, a `-` among the counts of the rows is a blank.
fn take_blank_counts(rows: &mut [Row]) {
    let Some(x) = rows.iter().find_map(|row| Some(row.count?.x)) else { return };
    for row in rows.iter_mut().filter(|row| row.count.is_none()) {
        let place = row.items.iter().position(|item| item.x == x && item.is_count());
        row.count = place.map(|at| row.items.remove(at));
    }
}

/// The sides on which a rail that is no cell touches the cell at `x`.
fn rails_beside(row: &Row, x: usize, xs: &[usize]) -> Sides {
    let has_rail =
        |x| !xs.contains(&x) && row.items.iter().any(|item| item.x == x && item.is_rail());
    let sides = [(Direction::Left, x - 1), (Direction::Right, x + 1)];
    sides.into_iter().filter(|&(_, x)| has_rail(x)).map(|(side, _)| side).collect()
}
