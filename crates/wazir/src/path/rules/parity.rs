//! Track leaves a region as often as it enters it.
//!
//! A region with one undecided way in hangs on a bridge in the graph of undecided sides. Tarjan's
//! depth-first search finds every bridge, and adds up the track behind it on the way back.

use std::{collections::BTreeSet, ops::Range};

use super::{
    board::{GATES, OrConflict, PartialBoard, SIDES, bit, directions},
    rule::Rule,
    step::{Conflict, Step},
    words::runs,
};
use crate::grid::Direction;

#[derive(Default)]
pub(super) struct BridgeFinder {
    /// The cells in the order of their visits.
    visited: Vec<u32>,
    /// For each cell, its place in `visited` from 1, or 0.
    ranks: Vec<u32>,
    stack: Vec<Visit>,
    bridges: Vec<Bridge>,
}

#[derive(Clone, Copy)]
struct Visit {
    at: u32,
    /// The lowest rank that a side leads to from here or below. An open gate leads to rank 0.
    lowest: u32,
    untried: u8,
    back: Direction,
    /// Whether this cell and those below it have an odd number of sides with track.
    is_odd: bool,
}

struct Bridge {
    at: usize,
    side: Direction,
    has_track: bool,
    /// The places in `visited` of the cells behind it.
    behind: Range<usize>,
    /// Likewise for the cells on both sides, unless the route might end among them.
    whole: Option<Range<usize>>,
}

impl BridgeFinder {
    pub fn apply(&mut self, board: &mut PartialBoard) -> OrConflict<bool> {
        self.visited.clear();
        self.bridges.clear();
        self.ranks.clear();
        self.ranks.resize(board.squares.len(), 0);
        for at in 0..board.squares.len() {
            if board.squares[at].open & SIDES != 0 && self.ranks[at] == 0 {
                self.explore(board, at)?;
            }
        }
        if board.journal.is_some() {
            // A person takes one region at a time, and the smallest is the easiest to see.
            let smallest = self.bridges.drain(..).min_by_key(Bridge::region_size);
            self.bridges.extend(smallest);
        }
        for bridge in &self.bridges {
            board.note(|board| {
                let region = bridge.region().into_iter().flat_map(|part| &self.visited[part]);
                describe(board, region.map(|&at| at as usize))
            });
            board.decide_side(bridge.at, bridge.side, bridge.has_track)?;
        }
        Ok(!self.bridges.is_empty())
    }

    fn explore(&mut self, board: &PartialBoard, root: usize) -> OrConflict {
        let (first_visit, first_bridge) = (self.visited.len(), self.bridges.len());
        let mut here = self.visit(board, root, Direction::Up);
        loop {
            if let Some(side) = directions(here.untried).next() {
                here.untried &= !bit(side);
                let next = board.beside(here.at as usize, side);
                if self.ranks[next] == 0 {
                    self.stack.push(here);
                    here = self.visit(board, next, side.opposite());
                    here.untried &= !bit(here.back);
                } else {
                    here.lowest = here.lowest.min(self.ranks[next]);
                }
                continue;
            }
            let Some(mut parent) = self.stack.pop() else { break };
            let at = here.at as usize;
            if here.lowest == self.ranks[at] {
                let behind = here.lowest as usize - 1..self.visited.len();
                let (side, has_track) = (here.back, here.is_odd);
                self.bridges.push(Bridge { at, side, has_track, behind, whole: None });
            }
            parent.lowest = parent.lowest.min(here.lowest);
            parent.is_odd ^= here.is_odd;
            here = parent;
        }
        if here.lowest > 0 {
            if here.is_odd {
                return Err(Conflict::Parity(board.cell(root)));
            }
            for bridge in &mut self.bridges[first_bridge..] {
                bridge.whole = Some(first_visit..self.visited.len());
            }
        }
        Ok(())
    }

    fn visit(&mut self, board: &PartialBoard, at: usize, back: Direction) -> Visit {
        let square = board.squares[at];
        self.visited.push(at as u32);
        self.ranks[at] = self.visited.len() as u32;
        let lowest = if square.open & GATES == 0 { self.ranks[at] } else { 0 };
        // A cell with an open side has at most one with track.
        Visit { at: at as u32, lowest, untried: square.open, back, is_odd: square.track != 0 }
    }
}

impl Bridge {
    fn region_size(&self) -> usize {
        self.region().iter().map(Range::len).sum()
    }

    /// The places in `visited` of the cells on its smaller side.
    fn region(&self) -> [Range<usize>; 2] {
        match &self.whole {
            Some(whole) if whole.len() < 2 * self.behind.len() => {
                [whole.start..self.behind.start, self.behind.end..whole.end]
            }
            _ => [self.behind.clone(), 0..0],
        }
    }
}

/// The step for the one way into a `region`.
pub(super) fn describe(board: &PartialBoard, region: impl IntoIterator<Item = usize>) -> Step {
    let inside: BTreeSet<usize> = region.into_iter().collect();
    let loose_ends = inside.iter().filter(|&&at| board.squares[at].track != 0).count();
    let cells: Vec<_> = inside.into_iter().map(|at| board.cell(at)).collect();
    let finding = match loose_ends {
        0 => "one way in and no other way out".to_owned(),
        1 => "one loose end and only one way out".to_owned(),
        _ if loose_ends % 2 == 1 => {
            format!("{loose_ends} loose ends, which cannot all pair up, and only one way out")
        }
        _ => format!(
            "{loose_ends} loose ends, and another through its only way in would have no partner"
        ),
    };
    let reason = format!("The region of {} has {finding}", runs(&cells));
    Step::at(Rule::Parity, cells, reason)
}
