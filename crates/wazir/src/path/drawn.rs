//! A route as a person draws it: a character for each cell, and no counts.
//!
//! The drawing is read as a puzzle that says which cells hold track, and the solver puts them in
//! order.

use super::notation::drawn_sides;
use crate::{
    budget::Budget,
    grid::{Cell, Direction, Size},
    path::{Clue, Puzzle, Route, Uniqueness, uniqueness},
    text::{ParseError, Text, Token},
};

/// No larger puzzle is made.
const MAX_DRAWN_SIDE: usize = 100;

/// Far more than any drawing takes that has just one route.
const SEARCH_STEPS: u64 = 200_000_000;

const SIGNS: &str = "`.` for an empty cell, `#` or a line for track, or `A` or `B` for an end";

/// A cell of a drawing.
struct Sign<'a> {
    clue: Clue,
    /// 0 for A, and 1 for B.
    end: Option<usize>,
    token: Token<'a>,
}

struct Drawing<'a> {
    size: Size,
    signs: Vec<Sign<'a>>,
}

/// Reads a route from its drawing: a row on each line, with `.` for an empty cell and `#` for track.
///
/// Where the track runs beside itself, lines such as `-`, `|` and `╭` say which way it goes, and `A`
/// and `B` mark its ends. Spaces mean nothing.
///
/// # Errors
/// Unless the drawing shows exactly one route.
pub fn parse_route(input: impl AsRef<[u8]>) -> Result<Route, ParseError> {
    let text = Text::decode(input.as_ref());
    let mut reader = text.reader();
    let (mut size, mut signs) = (Size::new(0, 0), Vec::new());
    let mut lines = Vec::new();
    while let Some(line) = reader.line() {
        lines.push(line);
        let before = signs.len();
        let characters = line.characters().filter(|(_, token)| token.reader().next().is_some());
        for (character, token) in characters.take(MAX_DRAWN_SIDE + 1) {
            signs.push(sign(character, token)?);
        }
        let width = signs.len() - before;
        if width.max(size.height + 1) > MAX_DRAWN_SIDE {
            return Err(line.error(format_args!("at most {MAX_DRAWN_SIDE} rows and columns")));
        } else if size.height > 0 && width != size.width {
            let expected =
                format!("{} cells as in the first row, with `.` for an empty one", size.width);
            return Err(line.error(expected).found(format!("a row {width} wide")));
        }
        size = Size::new(width, size.height + 1);
    }
    if signs.is_empty() {
        return Err(reader.ended(format_args!("a drawing, with {SIGNS}")));
    }
    // Without this, a drawing whose empty cells are spaces would close up into another route.
    let spaces = |line: &Token| -> Vec<bool> {
        line.whole_line().text.trim_end().chars().map(char::is_whitespace).collect()
    };
    if signs.iter().all(|sign| sign.clue.is_used())
        && let Some(line) = lines.iter().find(|line| spaces(line) != spaces(&lines[0]))
    {
        return Err(line.error("`.` for each empty cell").found("spaces in place of cells"));
    }
    Drawing { size, signs }.route()
}

fn sign(character: char, token: Token<'_>) -> Result<Sign<'_>, ParseError> {
    let (clue, end) = match character {
        '.' | '·' | '_' | '□' => (Clue::Empty, None),
        '#' | '*' | '+' | 'X' | 'x' | 'O' | 'o' | '█' | '■' => (Clue::Used, None),
        'A' | 'a' => (Clue::Used, Some(0)),
        'B' | 'b' => (Clue::Used, Some(1)),
        _ => {
            let sides = drawn_sides(character).filter(|sides| (1..=2).contains(&sides.count()));
            (Clue::Piece(sides.ok_or_else(|| token.error(SIGNS))?), None)
        }
    };
    Ok(Sign { clue, end, token })
}

impl Drawing<'_> {
    fn at(&self, cell: Cell) -> &Sign<'_> {
        &self.signs[self.size.index(cell)]
    }

    /// How many neighbours the track in `cell` could run to.
    fn ways(&self, cell: Cell) -> usize {
        let allows = |cell, side| match self.at(cell).clue {
            Clue::Piece(sides) => sides.contains(side),
            clue => clue.is_used(),
        };
        let is_way = |&side: &Direction| {
            let next = self.size.neighbour(cell, side);
            allows(cell, side) && next.is_some_and(|next| allows(next, side.opposite()))
        };
        Direction::ALL.into_iter().filter(is_way).count()
    }

    /// The cells with letters, and where those are missing, the cells in which the track stops.
    fn ends(&self) -> Result<[Cell; 2], ParseError> {
        let mut ends = [None; 2];
        let track = self.size.cells().filter(|&cell| self.at(cell).clue.is_used());
        for cell in track.clone() {
            let Sign { end, token, .. } = *self.at(cell);
            if self.ways(cell) == 0 {
                let found = "track that joins no other";
                return Err(token.error("steps across or down, not diagonal ones").found(found));
            } else if end.is_some_and(|end| ends[end].replace(cell).is_some()) {
                return Err(token.error("one `A` and one `B`"));
            }
        }
        for cell in track.clone().filter(|&it| self.ways(it) == 1 && self.at(it).end.is_none()) {
            let third =
                || self.at(cell).token.error("one track with no branch").found("a third end");
            *ends.iter_mut().find(|end| end.is_none()).ok_or_else(third)? = Some(cell);
        }
        let [Some(start), Some(finish)] = ends else {
            let first = self.at(track.min().unwrap_or(Cell::new(0, 0))).token;
            return Err(first
                .error("`A` and `B` at its ends")
                .found("no track with two clear ends"));
        };
        Ok([start, finish])
    }

    fn route(&self) -> Result<Route, ParseError> {
        let (size, ends) = (self.size, self.ends()?);
        let [columns, rows] = [size.width, size.height].map(|side| vec![None; side]);
        let mut puzzle = Puzzle::new(columns, rows, ends.to_vec()).expect("it is in range");
        for cell in size.cells() {
            // The line in an end may point on to a cell that is empty.
            let is_loose = ends.contains(&cell) && self.ways(cell) == 1;
            let clue = if is_loose { Clue::Used } else { self.at(cell).clue };
            puzzle.set_clue(cell, clue).expect("each sign is a clue");
        }
        let lines = "lines such as `-`, `|` and `╭` that show its way";
        let (cell, found, expected) = match uniqueness(&puzzle, &mut Budget::steps(SEARCH_STEPS)) {
            Uniqueness::Unique(route) => return Ok(route),
            Uniqueness::Ambiguous([one, other]) => {
                (one.differences(&other)[0], "track that can run in more than one way", lines)
            }
            Uniqueness::Unknown(_) => (ends[0], "track that is too hard to follow", lines),
            Uniqueness::None(_) => (
                ends[0],
                "track that cannot take in every cell drawn",
                "one track from here to the other end, with no gap, branch or loop",
            ),
        };
        Err(self.at(cell).token.error(expected).found(found))
    }
}
