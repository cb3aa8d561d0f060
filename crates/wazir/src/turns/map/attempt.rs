//! Reading someone's tour of a map, in any format that wazir writes.

use super::{
    check::{MapFault, check},
    request::{Map, Request},
};
#[cfg(feature = "serde")]
use crate::text::json;
use crate::{
    grid::{Cell, Size},
    text::{ParseError, Reader, Text},
    turns::notation::{direction, read_directions},
};

/// About a second of trying where directions start. A tour of every cell has one place.
const MAX_TRIED_STEPS: usize = 1 << 29;

const FORMATS: &str = "a matrix of steps, directions, corners under `row,column`, or JSON";

/// What someone offers as a tour of a map, well formed but not yet checked.
///
/// ```
/// use wazir::turns::map::{Attempt, Goal, Map, Request};
///
/// let map: Map = "S..\n##.".parse()?;
/// for text in ["1 2 3\n# # 4", "RRD", "row,column\n0,0\n0,2\n1,2"] {
///     assert_eq!(Attempt::parse(&map, text)?.check(Request::new(Goal::Most))?, 1);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt<'a> {
    map: &'a Map,
    /// Directions and corners come back to the first cell of a closed tour, and so do these.
    cells: Vec<Cell>,
    claimed_turns: Option<u64>,
}

impl<'a> Attempt<'a> {
    /// Reads a matrix of steps, the directions R, U, L and D, corners under the heading
    /// `row,column`, or with the `serde` feature a JSON object with `cells`.
    ///
    /// Directions start at the map's `S`, or else end at its `E`, or else lie where they fit.
    ///
    /// # Errors
    /// If the input is malformed, is not of the map's size, or leaves too many places to try.
    pub fn parse(map: &'a Map, input: impl AsRef<[u8]>) -> Result<Self, ParseError> {
        let text = Text::decode(input.as_ref());
        let mut reader = text.reader();
        let cells = match reader.peek() {
            #[cfg(feature = "serde")]
            Some(first) if json::starts(first) => return Self::of_json(map, reader),
            Some(first) if first.text.eq_ignore_ascii_case("row") => {
                reader.line();
                read_corners(map.size(), reader)?
            }
            Some(first) if first.text.starts_with(|it| matches!(it, '0'..='9' | '#' | '.')) => {
                read_matrix(map.size(), reader)?
            }
            Some(first) if !first.text.starts_with(|it| direction(it).is_some()) => {
                return Err(first.error(FORMATS));
            }
            None if map.free_cells().count() > 1 => return Err(reader.ended(FORMATS)),
            _ => {
                let (extent, walk) = read_directions(reader.clone())?;
                let unplaced = || reader.ended("`S` on the map, or a tour in another format");
                place(map, extent, &walk).ok_or_else(|| {
                    unplaced().found("directions that could start in too many places")
                })?
            }
        };
        Ok(Self { map, cells, claimed_turns: None })
    }

    #[cfg(feature = "serde")]
    fn of_json(map: &'a Map, mut reader: Reader) -> Result<Self, ParseError> {
        let (size, object) = (map.size(), json::object(&mut reader)?);
        reader.finish("the end of the tour")?;
        let cells = if object.fields.contains_key("matrix") {
            let rows: Vec<Vec<u64>> = object.field("matrix", "rows of steps")?;
            let tour = crate::turns::check_matrix(size, &rows.concat());
            tour.map_err(|fault| object.error(format_args!("that {fault}"), "a tour"))?
                .cells()
                .collect()
        } else {
            let numbers: Vec<usize> = object.field("cells", "the numbers of the cells")?;
            numbers.into_iter().map(|number| size.cell(number)).collect()
        };
        let claim = object.fields.contains_key("turns").then(|| object.field("turns", "a number"));
        Ok(Self { map, cells, claimed_turns: claim.transpose()? })
    }

    /// Its turns.
    ///
    /// # Errors
    /// As [`check`], or if it states another number of turns.
    pub fn check(&self, request: Request) -> Result<u64, MapFault> {
        let turns =
            check(self.map, request, if request.is_closed { self.cells() } else { &self.cells })?;
        match self.claimed_turns {
            Some(claimed) if claimed != turns => Err(MapFault::Miscounted { claimed, turns }),
            _ => Ok(turns),
        }
    }

    /// Its cells in order, without a last step back to the first.
    pub fn cells(&self) -> &[Cell] {
        match &self.cells[..] {
            [first, .., last] if first == last => &self.cells[..self.cells.len() - 1],
            cells => cells,
        }
    }
}

fn read_matrix(size: Size, mut reader: Reader) -> Result<Vec<Cell>, ParseError> {
    let mut visits = Vec::new();
    for row in 0..size.height {
        let line = reader.line();
        let missing = || reader.ended(format_args!("row {} of a map of {size}", row + 1));
        let mut line = line.ok_or_else(missing)?.reader();
        for cell in (0..size.width).map(|column| Cell::new(row, column)) {
            let what = format_args!("the step at {cell}");
            let token = line.require(what)?;
            if !matches!(token.text, "#" | "." | "0") {
                visits.push((token.number(what, 1..=size.area())?, token, cell));
            }
        }
        line.finish(format_args!("the end of the line, as the map is {size}"))?;
    }
    reader.finish("the end of the tour")?;
    visits.sort_by_key(|&(step, ..)| step);
    match visits.iter().zip(1..).find(|&(&(step, ..), due)| step != due) {
        Some((&(step, token, _), due)) if step < due => Err(token.error("each step only once")),
        Some((&(_, token, _), due)) => {
            Err(token.error(format_args!("step {due} before it, which no cell holds")))
        }
        None => Ok(visits.into_iter().map(|(.., cell)| cell).collect()),
    }
}

fn read_corners(size: Size, mut reader: Reader) -> Result<Vec<Cell>, ParseError> {
    let mut cells: Vec<Cell> = Vec::new();
    // More cells than these must repeat one, and the checker will say which.
    while let Some(line) = reader.line().filter(|_| cells.len() <= size.area() + 1) {
        let mut fields = line.reader();
        let row = fields.number("the row of a corner", 0..=size.height - 1)?;
        let corner = Cell::new(row, fields.number("the column of a corner", 0..=size.width - 1)?);
        fields.finish("one corner on each line")?;
        let towards = |from: usize, to| from + usize::from(from < to) - usize::from(from > to);
        match cells.last() {
            None => cells.push(corner),
            Some(last) if last.row != corner.row && last.column != corner.column => {
                return Err(line.error("a corner in the row or the column of the one before"));
            }
            Some(_) => {}
        }
        while let Some(&Cell { row, column }) = cells.last().filter(|&&last| last != corner) {
            cells.push(Cell::new(towards(row, corner.row), towards(column, corner.column)));
        }
    }
    Ok(cells)
}

/// Lays on the map a `walk` that fills a rectangle of `extent`. It may stick out, for the checker
/// to say where. `None` if there are too many places to try.
fn place(map: &Map, extent: Size, walk: &[Cell]) -> Option<Vec<Cell>> {
    let moved = |from: Cell, to: Cell| {
        walk.iter().map(move |cell| {
            let shift = |place: usize, from, to| place.wrapping_sub(from).wrapping_add(to);
            Cell::new(shift(cell.row, from.row, to.row), shift(cell.column, from.column, to.column))
        })
    };
    let (origin, first, last) = (Cell::new(0, 0), walk[0], walk[walk.len() - 1]);
    let (from, to) = match (map.start(), map.end()) {
        (Some(start), _) => (first, start),
        (_, Some(end)) if first != last => (last, end),
        _ => {
            let room = |line: fn(Cell) -> usize, taken: usize| {
                let free = || map.free_cells().map(line);
                Some(free().min()?..(free().max()? + 2).saturating_sub(taken))
            };
            let rows = room(|cell| cell.row, extent.height)?;
            let columns = room(|cell| cell.column, extent.width)?;
            if (rows.len() * columns.len()).saturating_mul(walk.len()) > MAX_TRIED_STEPS {
                return None;
            }
            let top_left = Cell::new(rows.start, columns.start);
            let mut corners =
                rows.flat_map(|row| columns.clone().map(move |it| Cell::new(row, it)));
            let fits = |&corner: &Cell| moved(origin, corner).all(|cell| map.is_free(cell));
            (origin, corners.find(fits).unwrap_or(top_left))
        }
    };
    Some(moved(from, to).collect())
}
