//! What is left of a puzzle once everything outside a window is settled, as a small puzzle of its own.
//!
//! The settled part matters only through what it takes from the counts, and through which of the
//! strands that leave the window it joins to each other or to an end. So the same joins are drawn
//! anew with given pieces, as close round the window as they can lie:
//!
//! ```text
//!      ┌───────────┐
//!  *   │   ┌───┐   │       * is an end
//!  │   │   │   │   │
//! ═╪═══╪═══╪═══╪═══╪═      the window's top side
//! ```

use std::{collections::BTreeMap, iter, ops::Range};

use crate::{
    grid::{Cell, Direction, Sides, Size},
    path::{Clue, Puzzle},
};

/// A rectangle of a board.
#[derive(Clone)]
pub struct Window {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

/// A cell on the rim of a window, and a side of it that faces out.
type Exit = (Cell, Direction);

impl Window {
    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.columns.contains(&cell.column)
    }

    /// Its exits, clockwise from a side that lies on the edge of the board.
    fn rim(&self, size: Size) -> Vec<Exit> {
        let Self { rows, columns } = self;
        let mut sides: [Vec<_>; 4] = [
            columns.clone().map(|it| (Cell::new(rows.start, it), Direction::Up)).collect(),
            rows.clone().map(|it| (Cell::new(it, columns.end - 1), Direction::Right)).collect(),
            columns
                .clone()
                .rev()
                .map(|it| (Cell::new(rows.end - 1, it), Direction::Down))
                .collect(),
            rows.clone().rev().map(|it| (Cell::new(it, columns.start), Direction::Left)).collect(),
        ];
        let is_wall = |side: &Vec<Exit>| size.neighbour(side[0].0, side[0].1).is_none();
        let wall = sides.iter().position(is_wall).unwrap_or(0);
        sides.rotate_left(wall);
        sides.concat()
    }
}

/// A row and a column of the board's plane, which the margin may take beyond the board.
type Point = (isize, isize);

fn point(cell: Cell) -> Point {
    (cell.row as isize, cell.column as isize)
}

fn beside((row, column): Point, side: Direction) -> Point {
    (row + side.offset().0, column + side.offset().1)
}

/// The pieces round a window.
struct Margin {
    pieces: BTreeMap<Point, Sides>,
    ends: Vec<Point>,
}

impl Margin {
    /// Stands in for the `links` outside `window`.
    fn new(size: Size, window: &Window, links: &[Sides]) -> Self {
        let mut margin = Self { pieces: BTreeMap::new(), ends: Vec::new() };
        // The strands that have left and not yet come back, each with the depth of the joins within.
        let mut open: Vec<(Exit, Exit, isize)> = Vec::new();
        for exit @ (cell, side) in window.rim(size) {
            let is_linked = |next: Cell| links[size.index(next)].contains(side.opposite());
            if !size.neighbour(cell, side).is_some_and(is_linked) {
                continue;
            }
            let depth = if let Some((first, _, within)) = open.pop_if(|strand| strand.1 == exit) {
                margin.join(window, first, exit, within + 1);
                within + 1
            } else if let Some(mate) = mate(size, window, links, exit) {
                open.push((exit, mate, 0));
                continue;
            } else {
                margin.link(point(cell), side);
                margin.ends.push(beside(point(cell), side));
                1
            };
            if let Some((_, _, within)) = open.last_mut() {
                *within = depth.max(*within);
            }
        }
        debug_assert!(open.is_empty(), "strands do not cross");
        margin
    }

    /// Draws a strand from one exit out to the ring at `depth`, clockwise, and in to another.
    fn join(&mut self, window: &Window, from: Exit, to: Exit, depth: isize) {
        let mut out = |(cell, side)| (0..depth).fold(point(cell), |at, _| self.link(at, side));
        let (mut at, goal) = (out(from), out(to));
        let ring = |lines: &Range<usize>| lines.start as isize - depth..lines.end as isize + depth;
        let mut heading = from.1;
        while at != goal {
            let (row, column) = beside(at, heading);
            if ring(&window.rows).contains(&row) && ring(&window.columns).contains(&column) {
                at = self.link(at, heading);
            } else {
                // `ALL` runs anticlockwise.
                heading = Direction::ALL[(heading as usize + 3) % 4];
            }
        }
    }

    /// Links `at` to its neighbour, and gives that.
    fn link(&mut self, at: Point, side: Direction) -> Point {
        for (at, side) in [(at, side), (beside(at, side), side.opposite())] {
            let sides = self.pieces.entry(at).or_insert(Sides::NONE);
            *sides = *sides | side;
        }
        beside(at, side)
    }
}

/// The exit by which the strand that leaves by `exit` comes back, unless it comes to an end.
fn mate(size: Size, window: &Window, links: &[Sides], exit: Exit) -> Option<Exit> {
    let (mut cell, mut heading) = exit;
    loop {
        cell = size.neighbour(cell, heading)?;
        if window.contains(cell) {
            return Some((cell, heading.opposite()));
        }
        heading = links[size.index(cell)].iter().find(|&side| side != heading.opposite())?;
    }
}

pub struct Crop {
    pub puzzle: Puzzle,
    /// Where its first cell lies in the plane of the whole board.
    origin: Point,
}

impl Crop {
    /// The `window` of `puzzle`, whose route has these `ends`, and these `links` in the cells outside.
    /// `None` if that plainly leaves no route.
    pub fn new(puzzle: &Puzzle, ends: [Cell; 2], window: &Window, links: &[Sides]) -> Option<Self> {
        let whole = puzzle.size();
        let margin = Margin::new(whole, window, links);
        let corners = [
            Cell::new(window.rows.start, window.columns.start),
            Cell::new(window.rows.end - 1, window.columns.end - 1),
        ];
        let points = || margin.pieces.keys().copied().chain(corners.map(point));
        let origin = points().reduce(|one, other| (one.0.min(other.0), one.1.min(other.1)))?;
        let last = points().reduce(|one, other| (one.0.max(other.0), one.1.max(other.1)))?;
        let local = |at: Point| Cell::new((at.0 - origin.0) as usize, (at.1 - origin.1) as usize);
        let size = Size::new(local(last).column + 1, local(last).row + 1);
        let global = |cell| locate(origin, cell).filter(|&cell| window.contains(cell));

        // What the window's own cells owe.
        let (mut columns, mut rows) =
            (puzzle.column_counts().to_vec(), puzzle.row_counts().to_vec());
        for (cell, &links) in whole.cells().zip(links) {
            if links != Sides::NONE && !window.contains(cell) {
                for count in [&mut columns[cell.column], &mut rows[cell.row]].into_iter().flatten()
                {
                    *count = count.checked_sub(1)?;
                }
            }
        }
        let padded = |counts: &[Option<usize>], before: usize, length: usize| -> Vec<_> {
            let blanks = iter::repeat(None);
            blanks
                .clone()
                .take(before)
                .chain(counts.iter().copied())
                .chain(blanks)
                .take(length)
                .collect()
        };
        let first = local(point(corners[0]));
        let mut columns = padded(&columns[window.columns.clone()], first.column, size.width);
        let mut rows = padded(&rows[window.rows.clone()], first.row, size.height);
        let mut clues = Vec::new();
        for cell in size.cells() {
            let at = (origin.0 + cell.row as isize, origin.1 + cell.column as isize);
            let clue = match (global(cell), margin.pieces.get(&at)) {
                (Some(original), _) => puzzle.clue(original),
                (None, None) => Some(Clue::Empty),
                (None, Some(&sides)) => {
                    let counts = [&mut columns[cell.column], &mut rows[cell.row]];
                    counts.into_iter().flatten().for_each(|count| *count += 1);
                    Some(Clue::Piece(sides))
                }
            };
            clues.extend(clue.map(|clue| (cell, clue)));
        }
        let inner = ends.into_iter().filter(|&end| window.contains(end)).map(point);
        let terminals = margin.ends.iter().copied().chain(inner).map(local).collect();
        let mut puzzle = Puzzle::new(columns, rows, terminals).ok()?;
        clues.into_iter().try_for_each(|(cell, clue)| puzzle.set_clue(cell, clue)).ok()?;
        Some(Self { puzzle, origin })
    }

    /// The cell of the whole board that lies at `cell`, unless that is above or left of the board.
    pub fn original(&self, cell: Cell) -> Option<Cell> {
        locate(self.origin, cell)
    }
}

fn locate(origin: Point, cell: Cell) -> Option<Cell> {
    Some(Cell::new(
        cell.row.checked_add_signed(origin.0)?,
        cell.column.checked_add_signed(origin.1)?,
    ))
}
