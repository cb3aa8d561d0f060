//! A player's progress: pencil marks on cells and on the sides between them.

use std::cmp::Ordering;

use crate::{
    grid::{Cell, Direction, Line, Sides},
    path::{
        Clue, Puzzle, Route, check,
        route::trace,
        rules::{Mark, Move},
    },
};

/// How a line's marks compare with its count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum LineStatus {
    /// The line has no count.
    Blank,
    /// It needs more track, and has room for it.
    Open,
    /// It has just its count.
    Met,
    /// It has more track than its count.
    Exceeded,
    /// Too many of its cells are marked empty.
    Starved,
}

/// A puzzle and the marks on it, right or wrong. Its clues are marks that cannot be changed.
///
/// Each mark stands by itself, so taking one back restores exactly what was there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    puzzle: Puzzle,
    /// For each cell: its own mark, that of its right side, and that of its lower side.
    marks: Vec<[Mark; 3]>,
}

impl Marks {
    /// The puzzle as it is given.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { marks: vec![[Mark::Unknown; 3]; puzzle.size().area()], puzzle }
    }

    /// The puzzle, without the player's marks.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// What a clue or the player says about `cell` itself. Off the board, that is `Empty`.
    pub fn cell(&self, cell: Cell) -> Mark {
        self.given_cell(cell).unwrap_or_else(|| self.marks[self.puzzle.size().index(cell)][0])
    }

    /// What a clue or the player says about a side. At the board's rim, that is `Empty`.
    pub fn edge(&self, cell: Cell, side: Direction) -> Mark {
        self.given_edge(cell, side).unwrap_or_else(|| {
            let (at, slot) = self.slot(cell, side);
            self.marks[at][slot]
        })
    }

    /// The mark of `cell`, if the puzzle fixes it.
    pub fn given_cell(&self, cell: Cell) -> Option<Mark> {
        match (self.puzzle.clue(cell), self.puzzle.terminals()) {
            (Some(clue), _) => Some(Mark::known(clue.is_used())),
            (None, ends @ [_, _]) if ends.contains(&cell) => Some(Mark::Track),
            (None, _) => (!self.puzzle.size().contains(cell)).then_some(Mark::Empty),
        }
    }

    /// The mark of a side, if the puzzle fixes it.
    pub fn given_edge(&self, cell: Cell, side: Direction) -> Option<Mark> {
        let size = self.puzzle.size();
        let Some(next) = size.contains(cell).then(|| size.neighbour(cell, side)).flatten() else {
            return Some(Mark::Empty);
        };
        let given = |cell, side| match self.puzzle.clue(cell)? {
            Clue::Piece(sides) => Some(Mark::known(sides.contains(side))),
            Clue::Empty | Clue::Absent => Some(Mark::Empty),
            Clue::Used => None,
        };
        given(cell, side).or_else(|| given(next, side.opposite()))
    }

    /// Marks `cell`, and says whether it now has that mark: what is given does not change.
    pub fn set_cell(&mut self, cell: Cell, mark: Mark) -> bool {
        if self.given_cell(cell).is_none() {
            self.marks[self.puzzle.size().index(cell)][0] = mark;
        }
        self.cell(cell) == mark
    }

    /// Marks a side, and says whether it now has that mark: what is given does not change.
    pub fn set_edge(&mut self, cell: Cell, side: Direction, mark: Mark) -> bool {
        if self.given_edge(cell, side).is_none() {
            let (at, slot) = self.slot(cell, side);
            self.marks[at][slot] = mark;
        }
        self.edge(cell, side) == mark
    }

    /// Makes a move, unless it goes against what is given or links cells that are no neighbours.
    pub fn play(&mut self, made: Move) -> bool {
        self.set(made, made.mark())
    }

    /// Wipes the player's mark from the cell or the side of `made`.
    pub fn take_back(&mut self, made: Move) {
        self.set(made, Mark::Unknown);
    }

    fn set(&mut self, place: Move, mark: Mark) -> bool {
        match place {
            Move::Fill(cell) | Move::Empty(cell) => self.set_cell(cell, mark),
            Move::Join(from, to) | Move::Separate(from, to) => {
                from.direction_to(to).is_some_and(|side| self.set_edge(from, side, mark))
            }
        }
    }

    /// Whether a clue or the player has already made this very move.
    pub fn shows(&self, made: Move) -> bool {
        match made {
            Move::Fill(cell) | Move::Empty(cell) => self.cell(cell) == made.mark(),
            Move::Join(from, to) | Move::Separate(from, to) => {
                from.direction_to(to).is_some_and(|side| self.edge(from, side) == made.mark())
            }
        }
    }

    /// The player's own marks, row by row.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.puzzle.size().cells().zip(&self.marks).flat_map(|(cell, marks)| {
            let join =
                |down, right| Move::Join(cell, Cell::new(cell.row + down, cell.column + right));
            let with_track = [Move::Fill(cell), join(0, 1), join(1, 0)];
            with_track.into_iter().zip(marks).filter_map(|(made, mark)| match mark {
                Mark::Unknown => None,
                Mark::Track => Some(made),
                Mark::Empty => Some(made.opposite()),
            })
        })
    }

    /// The sides by which track links `cell` to its neighbours.
    pub fn links(&self, cell: Cell) -> Sides {
        Direction::ALL.into_iter().filter(|&side| self.edge(cell, side) == Mark::Track).collect()
    }

    /// Whether `cell` is marked as holding track, or has track in a side.
    pub fn has_track(&self, cell: Cell) -> bool {
        self.cell(cell) == Mark::Track || self.links(cell) != Sides::NONE
    }

    /// How the marks in `line` compare with its count.
    pub fn line(&self, line: Line) -> LineStatus {
        let Some(count) = self.puzzle.count(line) else { return LineStatus::Blank };
        let cells = self.puzzle.size().cells_of(line);
        let room = cells.clone().filter(|&cell| self.cell(cell) != Mark::Empty).count();
        match cells.filter(|&cell| self.has_track(cell)).count().cmp(&count) {
            Ordering::Greater => LineStatus::Exceeded,
            Ordering::Equal => LineStatus::Met,
            Ordering::Less if room < count => LineStatus::Starved,
            Ordering::Less => LineStatus::Open,
        }
    }

    /// The route, if the track is a right answer and there is no other track on the board.
    pub fn route(&self) -> Option<Route> {
        let size = self.puzzle.size();
        let is_start = |&&end: &&Cell| self.has_track(end) && self.links(end).count() < 2;
        let start = *self.puzzle.terminals().iter().find(is_start)?;
        let cells =
            trace(size, start, |cell, side| self.edge(cell, side) == Mark::Track).take(size.area());
        let indices: Vec<usize> = cells.map(|cell| size.index(cell)).collect();
        let route = check(&self.puzzle, &indices).ok()?;
        let is_all = size.cells().filter(|&cell| self.has_track(cell)).count() == indices.len();
        let has_no_fork = size.cells().map(|cell| self.links(cell)).eq(route.links());
        (is_all && has_no_fork).then_some(route)
    }

    /// Whether [`Self::route`] finds one.
    pub fn is_solved(&self) -> bool {
        self.route().is_some()
    }

    /// Where the mark of a side between two cells is kept.
    fn slot(&self, cell: Cell, side: Direction) -> (usize, usize) {
        let size = self.puzzle.size();
        let at = size.index(cell);
        match side {
            Direction::Right => (at, 1),
            Direction::Left => (at - 1, 1),
            Direction::Down => (at, 2),
            Direction::Up => (at - size.width, 2),
        }
    }
}

/// The clues that `filled_in` has and `original` has not, as moves. `None` if it has other counts
/// or other ends.
pub fn added_moves(original: &Puzzle, filled_in: &Puzzle) -> Option<Vec<Move>> {
    if original.column_counts() != filled_in.column_counts()
        || original.row_counts() != filled_in.row_counts()
        || original.terminals() != filled_in.terminals()
    {
        return None;
    }
    let mut moves = Vec::new();
    for (cell, clue) in filled_in.clues().filter(|&(cell, clue)| original.clue(cell) != Some(clue))
    {
        match clue {
            Clue::Used => moves.push(Move::Fill(cell)),
            Clue::Empty | Clue::Absent => moves.push(Move::Empty(cell)),
            Clue::Piece(sides) => moves.extend(Direction::ALL.into_iter().filter_map(|side| {
                let join = Move::Join(cell, original.size().neighbour(cell, side)?);
                Some(if sides.contains(side) { join } else { join.opposite() })
            })),
        }
    }
    Some(moves)
}
