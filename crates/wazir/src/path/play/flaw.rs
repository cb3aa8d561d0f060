//! What is plainly wrong with a player's track. None of it gives the route away.

use crate::{
    grid::{Cell, Line},
    path::{reason::Marks, route::trace, rules::Mark},
};

/// Something that anyone can see to be wrong with the track as it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Flaw {
    #[error("the track forks at {0}")]
    Fork(Cell),
    #[error("the track makes a loop through {0}")]
    Loop(Cell),
    #[error("the track joins A and B, but {0} is marked as used and is not on it")]
    LeftOut(Cell),
    #[error("the track joins A and B, but {line} needs {count} and has {laid}")]
    Miscounted { line: Line, count: usize, laid: usize },
}

impl Flaw {
    /// The first flaw of `marks`. A line is miscounted only once the track is finished.
    pub fn of(marks: &Marks) -> Option<Self> {
        let (puzzle, size) = (marks.puzzle(), marks.puzzle().size());
        let ends: Option<[Cell; 2]> = puzzle.terminals().try_into().ok();
        let links = |cell| marks.links(cell).count();
        let most_links = |cell| if ends.is_some_and(|ends| ends.contains(&cell)) { 1 } else { 2 };
        if let Some(cell) = size.cells().find(|&cell| links(cell) > most_links(cell)) {
            return Some(Self::Fork(cell));
        }

        // Without forks, track that no loose end leads to is a loop.
        let strand = |start| trace(size, start, |cell, side| marks.edge(cell, side) == Mark::Track);
        let cover = |starts: &mut dyn Iterator<Item = Cell>| {
            let mut is_covered = vec![false; size.area()];
            starts.flat_map(strand).for_each(|cell| is_covered[size.index(cell)] = true);
            move |cell| is_covered[size.index(cell)]
        };
        let is_on_strand = cover(&mut size.cells().filter(|&cell| links(cell) == 1));
        if let Some(cell) = size.cells().find(|&cell| links(cell) == 2 && !is_on_strand(cell)) {
            return Some(Self::Loop(cell));
        }

        let [start, finish] = ends?;
        let is_on_route = cover(&mut [start].into_iter());
        if !is_on_route(finish) {
            return None;
        }
        let miscounted = size.lines().find_map(|line| {
            let laid = size.cells_of(line).filter(|&cell| is_on_route(cell)).count();
            let count = puzzle.count(line).filter(|&count| count != laid)?;
            Some(Self::Miscounted { line, count, laid })
        });
        let left_out = size.cells().find(|&cell| marks.has_track(cell) && !is_on_route(cell));
        miscounted.or(left_out.map(Self::LeftOut))
    }

    /// The cell to point at, unless it is about a whole line.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Fork(cell) | Self::Loop(cell) | Self::LeftOut(cell) => Some(cell),
            Self::Miscounted { .. } => None,
        }
    }
}
