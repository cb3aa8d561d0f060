//! The parts of a puzzle that someone has typed, each with its place in the input.

use crate::{
    grid::{Cell, Direction, Sides, Size},
    path::{Clue, InvalidPuzzle, Puzzle},
    text::{ParseError, Token},
};

/// What a terminal is called. The route starts at the first of its ends in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum End {
    A,
    Unnamed,
    B,
}

#[derive(Default)]
pub(super) struct Parts<'a> {
    pub columns: Vec<Option<usize>>,
    pub rows: Vec<Option<usize>>,
    pub terminals: Vec<(End, Cell, Token<'a>)>,
    pub clues: Vec<(Cell, Clue, Token<'a>)>,
}

impl Parts<'_> {
    pub fn size(&self) -> Size {
        Size::new(self.columns.len(), self.rows.len())
    }

    /// The puzzle. If it lacks an end, the error is at the end of its `last` line.
    pub fn build(mut self, last: Token, two_ends: &str) -> Result<Puzzle, ParseError> {
        if self.terminals.len() < 2 {
            self.add_ends_of_pieces(two_ends)?;
        }
        self.terminals.sort_by_cached_key(|&(end, ..)| end as usize);
        let mut pairs = self.terminals.iter().zip(self.terminals.iter().skip(1));
        if let Some((_, (end, _, token))) =
            pairs.find(|(one, next)| one.0 == next.0 && one.0 != End::Unnamed)
        {
            return Err(token.error("one `A` and one `B`").found(format!("a second `{end:?}`")));
        }
        let cells = self.terminals.iter().map(|&(_, cell, _)| cell).collect();
        let mut puzzle = Puzzle::new(self.columns, self.rows, cells).map_err(|invalid| {
            let is_repeat = |&&(_, cell, _): &&_| invalid == InvalidPuzzle::RepeatedTerminal(cell);
            match self.terminals.iter().rfind(is_repeat) {
                Some((.., token)) => token.error("different terminals").found(invalid.to_string()),
                None => last.reader().ended(two_ends).found("the end of the puzzle"),
            }
        })?;
        for (cell, clue, token) in self.clues {
            puzzle.add_clue(cell, clue).map_err(|why| {
                let expected = "one clue for a cell, and one or two sides for a piece";
                token.error(expected).found(why.to_string())
            })?;
        }
        Ok(puzzle)
    }

    /// A newspaper shows the ends only by their pieces.
    fn add_ends_of_pieces(&mut self, two_ends: &str) -> Result<(), ParseError> {
        let size = self.size();
        for &(cell, clue, token) in &self.clues {
            let is_new = self.terminals.iter().all(|&(_, terminal, _)| terminal != cell);
            if is_new && shows_an_end(size, cell, clue) {
                if let [(_, one, _), (_, other, _)] = self.terminals[..] {
                    let found = format!("a third end at {cell}, after {one} and {other}");
                    return Err(token.error(two_ends).found(found));
                }
                self.terminals.push((End::Unnamed, cell, token));
            }
        }
        Ok(())
    }
}

/// Whether `clue` is a piece that runs off the rim, or stops.
pub(super) fn shows_an_end(size: Size, cell: Cell, clue: Clue) -> bool {
    let links = |sides: Sides| sides.iter().filter_map(|side| size.neighbour(cell, side)).count();
    matches!(clue, Clue::Piece(sides) if links(sides) < 2)
}

/// The sides that a box-drawing character shows, in any weight.
pub fn drawn_sides(character: char) -> Option<Sides> {
    const PICTURES: [(&str, u8); 10] = [
        ("─━═-=", 5),
        ("│┃║|", 10),
        ("└╰┗╚", 3),
        ("┘╯┛╝", 6),
        ("┌╭┏╔", 9),
        ("┐╮┓╗", 12),
        ("╶╺", 1),
        ("╵╹", 2),
        ("╴╸", 4),
        ("╷╻", 8),
    ];
    let picture = PICTURES.iter().find(|(forms, _)| forms.contains(character));
    picture.map(|&(_, bits)| Sides::from_bits(bits))
}

/// The sides that `word` names: as a word (`up`, `north`), initials (`UR`, `NE`) or a picture (`└`).
pub(super) fn named_sides(word: &str) -> Option<Sides> {
    const WORDS: [&str; 8] = ["right", "up", "left", "down", "east", "north", "west", "south"];
    let side = |word: usize| Sides::from(Direction::ALL[word % 4]);
    if let Some(word) = WORDS.iter().position(|name| name.eq_ignore_ascii_case(word)) {
        return Some(side(word));
    }
    word.chars().try_fold(Sides::NONE, |sides, character| {
        let initial =
            WORDS.iter().position(|name| name.starts_with(character.to_ascii_lowercase()));
        Some(sides | initial.map(side).or_else(|| drawn_sides(character))?)
    })
}

/// Whether `text` stands for a count that is not given.
pub(super) fn is_blank(text: &str) -> bool {
    matches!(text, "-" | "–" | "—" | "−" | "?")
}

/// Whether the given counts of the columns and of the rows add up to the same.
pub(super) fn totals_agree(columns: &[Option<usize>], rows: &[Option<usize>]) -> bool {
    let total = |counts: &[Option<usize>]| counts.iter().flatten().map(|&n| n as u64).sum::<u64>();
    total(columns) == total(rows)
}

/// A count above this is taken for a mistake, and not for a puzzle without a route.
pub(super) const MAX_COUNT: usize = i32::MAX as usize;

/// The counts of the columns and then of the rows, for the notations that need them all.
pub(super) fn all_counts(puzzle: &Puzzle) -> Result<Vec<usize>, &'static str> {
    let counts = puzzle.size().lines().map(|line| puzzle.count(line));
    counts.collect::<Option<_>>().ok_or("a blank count")
}
