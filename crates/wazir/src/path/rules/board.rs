//! What is known so far, kept so that each move costs a few steps however large the board is.
//!
//! A terminal has a fifth side, its gate, which holds track if the route ends there. Every cell
//! then has two sides with track or none. A move queues the cells and lines where an easy rule has
//! come to apply, and flags the lines that the other rules should look at again.

use super::step::{Conflict, Mark, Move, Step};
use crate::{
    grid::{Cell, Direction, Line, Size},
    path::{Clue, MAX_SIDE, Puzzle, Route},
};

/// The bits of the four sides that lead to neighbours.
pub const SIDES: u8 = 0b00_1111;
/// The bits of the gates. Only a route of one cell has two in the same cell.
pub const GATES: u8 = 0b11_0000;
const FIRST_GATE: u8 = 0b01_0000;

/// What a line without a count lacks and can spare: more than it can ever use up.
const BLANK: i16 = i16::MAX;
const _: () =
    assert!(MAX_SIDE < BLANK as usize / 2, "a blank count must never look like a given one");

/// Up to this area, [`PartialBoard::try_out`] works on a copy.
const MAX_COPIED_AREA: usize = 32 * 32;

/// A result that fails if the board cannot be finished. The board is of no further use then.
pub type OrConflict<T = ()> = Result<T, Conflict>;

#[derive(Clone, Copy)]
pub struct Square {
    pub mark: Mark,
    /// The sides and gates that are undecided.
    pub open: u8,
    /// The sides and gates with track.
    pub track: u8,
    /// How many sides and gates are open or have track.
    pub ways: u8,
    /// The numbers of its column and its row, as [`Size::lines`] orders them.
    pub lines: [u16; 2],
    /// At an end of a stretch of track, the other end. A cell without track is its own.
    pub far_end: u32,
}

#[derive(Clone, Copy)]
pub struct Tally {
    /// How many of the line's undecided cells hold track.
    pub missing: i16,
    /// How many of them are empty.
    pub spare: i16,
    /// A bit for each tier that has not seen the line since it last changed.
    pub unseen: u8,
    /// Whether a deduction rests on the count, though the line still has undecided cells.
    pub is_relied_on: bool,
}

#[derive(Clone, Default)]
pub struct PartialBoard {
    width: usize,
    height: usize,
    pub squares: Vec<Square>,
    pub tallies: Vec<Tally>,
    pub pending_cells: Vec<u32>,
    pub pending_lines: Vec<u16>,
    /// The terminals where the route is known to end.
    pub ends: Vec<u32>,
    /// The terminals that may be undecided.
    pub terminals: Vec<u32>,
    /// The separate stretches of track. A filled cell without a side is one.
    pub stretches: usize,
    /// How many marks have been made.
    pub progress: usize,
    /// The steps so far, if anyone wants them.
    pub journal: Option<Vec<Step>>,
    /// Each square as it was before each change to it, if anyone wants them.
    trail: Option<Vec<(u32, Square)>>,
}

/// The directions in a set of side bits.
pub fn directions(bits: u8) -> impl Iterator<Item = Direction> {
    let mut bits = bits & SIDES;
    std::iter::from_fn(move || {
        let side = (bits != 0).then(|| Direction::ALL[bits.trailing_zeros() as usize % 4]);
        bits &= bits.wrapping_sub(1);
        side
    })
}

pub const fn bit(side: Direction) -> u8 {
    1 << side as u8
}

impl PartialBoard {
    /// The board with what `puzzle` gives, and nothing deduced.
    pub fn new(puzzle: &Puzzle) -> OrConflict<Self> {
        let Size { width, height } = puzzle.size();
        let mut board = Self { width, height, ..Self::default() };
        board.squares.reserve(width * height);
        for (at, Cell { row, column }) in (0..).zip(puzzle.size().cells()) {
            let inward = [column + 1 < width, row > 0, column > 0, row + 1 < height].map(u8::from);
            board.squares.push(Square {
                mark: Mark::Unknown,
                open: inward[0] | inward[1] << 1 | inward[2] << 2 | inward[3] << 3,
                track: 0,
                ways: inward.iter().sum(),
                lines: [column as u16, (width + row) as u16],
                far_end: at,
            });
        }
        board.add_counts(puzzle)?;
        board.add_terminals(puzzle.terminals())?;
        if width.min(height) == 1 {
            board.pending_cells.extend([0, board.squares.len() as u32 - 1]);
        }
        for (cell, clue) in puzzle.clues() {
            let at = board.index(cell);
            match clue {
                Clue::Used => board.fill(at)?,
                Clue::Empty | Clue::Absent => board.empty(at)?,
                Clue::Piece(sides) => board.place(at, sides)?,
            }
        }
        Ok(board)
    }

    /// The board with what `puzzle` gives and with `moves`.
    pub fn after(puzzle: &Puzzle, moves: impl IntoIterator<Item = Move>) -> OrConflict<Self> {
        let mut board = Self::new(puzzle)?;
        moves.into_iter().try_for_each(|made| board.play(made))?;
        Ok(board)
    }

    fn add_counts(&mut self, puzzle: &Puzzle) -> OrConflict {
        for line in self.size().lines() {
            let (missing, spare) = match puzzle.count(line) {
                Some(count) => {
                    let spare = self.size().cells_of(line).len().checked_sub(count);
                    (count as i16, spare.ok_or(Conflict::NoRoom(line))? as i16)
                }
                None => (BLANK, BLANK),
            };
            self.tallies.push(Tally { missing, spare, unseen: u8::MAX, is_relied_on: false });
            self.attend_to(line);
        }
        Ok(())
    }

    fn add_terminals(&mut self, terminals: &[Cell]) -> OrConflict {
        let terminals: Vec<usize> = terminals.iter().map(|&cell| self.index(cell)).collect();
        for &at in &terminals {
            let square = &mut self.squares[at];
            square.open |= (square.open & GATES) << 1 | FIRST_GATE;
            square.ways += 1;
        }
        if terminals.len() == 2 {
            return terminals.into_iter().try_for_each(|at| self.end_at(at));
        }
        self.terminals.extend(terminals.into_iter().map(|at| at as u32));
        Ok(())
    }

    /// Becomes a copy of `other` without its journal and trail, and keeps its own memory.
    pub fn copy_from(&mut self, other: &Self) {
        (self.width, self.height) = (other.width, other.height);
        (self.stretches, self.progress) = (other.stretches, other.progress);
        self.squares.clone_from(&other.squares);
        self.tallies.clone_from(&other.tallies);
        self.pending_cells.clone_from(&other.pending_cells);
        self.pending_lines.clone_from(&other.pending_lines);
        self.ends.clone_from(&other.ends);
        self.terminals.clone_from(&other.terminals);
    }

    /// Lets `work` play on the board, and then takes all of that back.
    ///
    /// `work` sees no journal. A small board is copied, which is faster than to undo its changes.
    pub fn try_out<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let kept = (self.journal.take(), self.trail.take());
        let result = if self.squares.len() <= MAX_COPIED_AREA {
            work(&mut self.clone())
        } else {
            let squares = std::mem::take(&mut self.squares);
            let mut trial = Self { squares, trail: Some(Vec::new()), ..self.clone() };
            let result = work(&mut trial);
            self.squares = trial.squares;
            for (at, before) in trial.trail.into_iter().flatten().rev() {
                self.squares[at as usize] = before;
            }
            result
        };
        (self.journal, self.trail) = kept;
        result
    }

    /// Starts the list of changes that [`Self::change`] reads.
    pub fn keep_trail(&mut self) {
        self.trail.get_or_insert_default();
    }

    /// Item `number` of a list that has every cell, and then each cell again whenever it changes.
    pub fn change(&self, number: usize) -> Option<usize> {
        let Some(place) = number.checked_sub(self.squares.len()) else { return Some(number) };
        self.trail.as_ref().expect("the trail is kept").get(place).map(|&(at, _)| at as usize)
    }

    /// The length of that list.
    pub fn changes(&self) -> usize {
        self.squares.len() + self.trail.as_ref().map_or(0, Vec::len)
    }

    /// The square `at`, to be changed. A move must come through here before it changes a square.
    #[inline]
    pub(super) fn edit(&mut self, at: usize) -> &mut Square {
        if self.trail.is_some() {
            self.save(at);
        }
        &mut self.squares[at]
    }

    #[cold]
    fn save(&mut self, at: usize) {
        self.trail.get_or_insert_default().push((at as u32, self.squares[at]));
    }

    /// Lets the rules look only at what changes from now on.
    pub fn forget_pending(&mut self) {
        self.pending_cells.clear();
        self.pending_lines.clear();
        self.tallies.iter_mut().for_each(|tally| tally.unseen = 0);
    }

    /// Lets the rules look at `line` again.
    pub fn attend_to(&mut self, line: Line) {
        let number = self.size().line_index(line);
        let tally = &mut self.tallies[number];
        tally.unseen = u8::MAX;
        if tally.missing == 0 || tally.spare == 0 {
            self.pending_lines.push(number as u16);
        }
    }

    pub fn size(&self) -> Size {
        Size::new(self.width, self.height)
    }

    pub fn index(&self, cell: Cell) -> usize {
        self.size().index(cell)
    }

    pub fn cell(&self, at: usize) -> Cell {
        self.size().cell(at)
    }

    pub fn line(&self, number: usize) -> Line {
        number.checked_sub(self.width).map_or(Line::Column(number), Line::Row)
    }

    /// The cells of a line, and the direction from each to the next.
    pub fn cells_of(
        &self,
        line: usize,
    ) -> (impl DoubleEndedIterator<Item = usize> + Clone + use<>, Direction) {
        let (first, stride, length, forward) = match self.line(line) {
            Line::Column(column) => (column, self.width, self.height, Direction::Down),
            Line::Row(row) => (row * self.width, 1, self.width, Direction::Right),
        };
        ((0..length).map(move |place| first + place * stride), forward)
    }

    /// The neighbour of `at`, which must have one on that side.
    pub fn beside(&self, at: usize, side: Direction) -> usize {
        at.wrapping_add([1, self.width.wrapping_neg(), usize::MAX, self.width][side as usize])
    }

    /// The undecided side of `from` that leads to `to`.
    pub fn open_side(&self, from: usize, to: usize) -> Option<Direction> {
        let leads_there = |side| u8::from(self.beside(from, side) == to) << side as u8;
        let sides = Direction::ALL.into_iter().map(leads_there).sum::<u8>();
        directions(sides & self.squares[from].open).next()
    }

    pub fn far_end(&self, at: usize) -> usize {
        self.squares[at].far_end as usize
    }

    /// How far the track has come from each end of the route, once both ends are known.
    pub fn heads(&self) -> Option<[usize; 2]> {
        let &[start, finish] = &self.ends[..] else { return None };
        Some([self.far_end(start as usize), self.far_end(finish as usize)])
    }

    /// Whether track runs all the way from one end of the route to the other.
    pub fn is_connected(&self) -> bool {
        self.heads().is_some_and(|[head, _]| head == self.ends[1] as usize)
    }

    /// How many more cells each line's count asks for.
    pub fn debts(&self) -> impl Iterator<Item = usize> {
        let owed = |tally: &Tally| if tally.missing < BLANK / 2 { tally.missing } else { 0 };
        self.tallies.iter().map(move |tally| owed(tally) as usize)
    }

    /// The sum of the debts, in which a cell counts for its row and for its column.
    pub fn owed(&self) -> usize {
        self.debts().sum()
    }

    /// The route of a solved board, from the end that `puzzle` lists first.
    pub fn route(&self, puzzle: &Puzzle) -> Route {
        debug_assert!(self.is_connected() && self.stretches == 1);
        let is_end = |&&cell: &&Cell| self.ends.contains(&(self.index(cell) as u32));
        let start = *puzzle.terminals().iter().find(is_end).expect("a solved board has ends");
        let (mut cells, mut back) = (Vec::with_capacity(self.squares.len() / 2), 0);
        let mut next = Some(start);
        while let Some(cell) = next {
            cells.push(cell);
            let side = directions(self.squares[self.index(cell)].track & !back).next();
            back = side.map_or(0, |side| bit(side.opposite()));
            next = side.and_then(|side| self.size().neighbour(cell, side));
        }
        Route::new(self.size(), cells)
    }

    /// Opens a step in the journal, to which the moves that follow belong.
    #[inline]
    pub fn note(&mut self, step: impl FnOnce(&Self) -> Step) {
        if self.journal.is_some() {
            self.write_down(step);
        }
    }

    #[cold]
    fn write_down(&mut self, step: impl FnOnce(&Self) -> Step) {
        let step = step(self);
        self.journal.get_or_insert_default().push(step);
    }

    /// Adds a move to the step that is open.
    #[inline]
    pub fn record(&mut self, made: impl FnOnce(Size) -> Move) {
        let size = self.size();
        if let Some(step) = self.journal.as_mut().and_then(|journal| journal.last_mut()) {
            step.moves.push(made(size));
        }
    }
}
