//! Which items of a picture's rows are its cells.

use super::items::{Item, Sign};
use crate::{
    path::MAX_SIDE,
    text::{ParseError, Token},
};

/// How many characters a cell may take: as `draw` prints them first, and then as people type them.
const PITCHES: [usize; 7] = [3, 5, 7, 9, 11, 2, 4];

/// A line of a picture, with its count taken out.
#[derive(Clone)]
pub struct Row<'a> {
    pub line: Token<'a>,
    pub count: Option<Item<'a>>,
    pub items: Vec<Item<'a>>,
}

/// A row of the board.
pub struct Cells<'a> {
    /// Where each cell stands.
    pub xs: Vec<usize>,
    /// What the cells hold, each with its column. A letter beside the board is in the nearest.
    pub items: Vec<(usize, Item<'a>)>,
}

/// The cells of a spreadsheet, which are the columns that hold a count or a sign.
pub fn of_sheet<'a>(rows: &[Row<'a>], counts: &[Item]) -> Result<Vec<Cells<'a>>, ParseError> {
    let signs = rows.iter().flat_map(|row| &row.items).filter(|item| !item.is_letter());
    let xs = signs.chain(counts).map(|item| item.x);
    let (left, right) = (xs.clone().min().unwrap_or(0), xs.max().unwrap_or(0));
    if right - left >= MAX_SIDE {
        return Err(rows[0].line.error(format_args!("at most {MAX_SIDE} columns")));
    }
    let cells = rows.iter().map(|row| {
        if let Some(count) = row.count.filter(|count| (left..=right).contains(&count.x)) {
            return Err(count.token.error("the count of a row beside the board, and not on it"));
        }
        let items = row.items.iter().map(|&item| (item.x.clamp(left, right) - left, item));
        Ok(Cells { xs: (left..=right).collect(), items: items.collect() })
    });
    cells.collect()
}

/// The cells of a text, under so many `counts`. If they stand at even steps, any rails between them
/// only join them. Otherwise each sign is a cell.
pub fn of_text<'a>(rows: &[Row<'a>], counts: usize) -> Result<Vec<Cells<'a>>, ParseError> {
    let anchors = rows.iter().flat_map(|row| &row.items);
    let anchors = anchors.filter(|item| !item.is_rail() && !item.is_letter()).map(|item| item.x);
    // With nothing but straight track, the first cell is a rail's length from the start.
    let first_rail = rows[0].items.iter().find(|item| item.is_rail());
    let evenly = PITCHES.into_iter().find_map(|pitch| {
        let phase = anchors.clone().next().or(first_rail.map(|rail| rail.x + pitch / 2))? % pitch;
        anchors.clone().all(|x| x % pitch == phase).then_some(())?;
        with_cells(rows, counts, |item| item.x % pitch == phase).ok()
    });
    evenly.map_or_else(|| with_cells(rows, counts, |_| true), Ok)
}

fn with_cells<'a>(
    rows: &[Row<'a>],
    counts: usize,
    may_be_cell: impl Fn(&Item) -> bool,
) -> Result<Vec<Cells<'a>>, ParseError> {
    let cells_of =
        |row: &Row<'a>| row.items.iter().copied().filter(&may_be_cell).collect::<Vec<_>>();
    // A letter at the end of a row is a cell if the row is too short without it.
    let letters = |cells: &[Item]| {
        [cells.first(), cells.last().filter(|_| cells.len() > 1)]
            .map(|end| end.is_some_and(Item::is_letter))
    };
    let least = |row| {
        let cells = cells_of(row);
        cells.len() - letters(&cells).into_iter().filter(|&is_letter| is_letter).count()
    };
    let plain = rows.iter().map(cells_of).find(|cells| letters(cells) == [false; 2]);
    let width = plain.map_or_else(|| least(&rows[0]).max(1), |cells| cells.len()).max(counts);
    if !(1..=MAX_SIDE).contains(&width) {
        return Err(rows[0].line.error(format_args!("from 1 to {MAX_SIDE} cells in a row")));
    }
    let cells = rows.iter().map(|row| {
        let all = cells_of(row);
        let [first, last] = letters(&all);
        let start = usize::from(first && all.len() > width);
        let cells = &all[start..all.len() - usize::from(last && all.len() - start > width)];
        if cells.len() != width {
            let expected = format_args!("{width} cells, with `.` for each that is not given");
            return Err(row.line.error(expected).found(format!("a row of {}", cells.len())));
        }
        let xs: Vec<usize> = cells.iter().map(|cell| cell.x).collect();
        let place = |item: &Item<'a>| match xs.binary_search(&item.x) {
            Ok(column) => Some((column, *item)),
            Err(next) => {
                matches!(item.sign, Sign::Terminal(_)).then_some((next.min(width - 1), *item))
            }
        };
        let items = row.items.iter().filter_map(place).collect();
        Ok(Cells { xs, items })
    });
    cells.collect()
}
