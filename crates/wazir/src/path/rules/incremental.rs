//! The three rules that look at a whole board, made to look only where it has changed.
//!
//! A large board takes thousands of steps, and a pass over all its cells for each would take
//! minutes. These deduce just as much, in another order. They notice fewer contradictions.

use super::{
    board::{GATES, OrConflict, PartialBoard, bit, directions},
    parity, reach,
    step::Mark,
    walls::Walls,
};
use crate::grid::Direction;

/// Belongs to one board.
pub(super) struct IncrementalRules {
    walls: Walls,
    /// Bridges with an undecided terminal on both sides, and how many such terminals there were.
    postponed: (Vec<(usize, Direction)>, usize),
    /// How many of the board's changes [`Self::near_loop`] has looked at.
    seen_for_loops: usize,
    /// The same for [`Self::cut_off`], and whether an end of the route was known by then.
    seen_for_reach: (usize, bool),
    /// For each cell, the number of the last flood that reached it.
    flooded: Vec<u32>,
    floods: u32,
}

/// A breadth-first search over undecided sides, one cell at a time.
struct Flood {
    number: u32,
    cells: Vec<usize>,
    expanded: usize,
}

impl IncrementalRules {
    pub fn new(board: &mut PartialBoard) -> Self {
        board.keep_trail();
        Self {
            walls: Walls::new(board.size()),
            postponed: (Vec::new(), 0),
            seen_for_loops: 0,
            seen_for_reach: (0, false),
            flooded: vec![0; board.squares.len()],
            floods: 0,
        }
    }

    /// Decides one bridge by the loose ends behind it.
    pub fn parity(&mut self, board: &mut PartialBoard) -> OrConflict<bool> {
        if std::mem::replace(&mut self.postponed.1, board.terminals.len()) != board.terminals.len()
        {
            self.walls.bridges.append(&mut self.postponed.0);
        }
        self.walls.catch_up(board);
        while let Some((at, side)) = self.walls.bridges.pop() {
            if board.squares[at].open & bit(side) == 0 {
                continue;
            }
            let Some(region) = self.smaller_side(board, [at, board.beside(at, side)]) else {
                self.postponed.0.push((at, side));
                continue;
            };
            let loose_ends = region.iter().filter(|&&at| board.squares[at].track != 0).count();
            board.note(|board| parity::describe(board, region));
            board.decide_side(at, side, loose_ends % 2 == 1)?;
            return Ok(true);
        }
        Ok(false)
    }

    /// The smaller region at the two `ends` of a bridge, of those where the route cannot end.
    ///
    /// The floods take turns, so the larger region costs no more than the smaller.
    fn smaller_side(&mut self, board: &PartialBoard, ends: [usize; 2]) -> Option<Vec<usize>> {
        self.floods += 1;
        let mut floods = ends.map(|at| Some(self.flood_from(at)));
        while floods.iter().any(Option::is_some) {
            for turn in &mut floods {
                let Some(flood) = turn else { continue };
                match flood.expand(board, &mut self.flooded) {
                    None => return turn.take().map(|flood| flood.cells),
                    Some(at) if board.squares[at].open & GATES != 0 => *turn = None,
                    Some(_) => {}
                }
            }
        }
        None
    }

    pub fn near_loop(&mut self, board: &mut PartialBoard) -> OrConflict<bool> {
        let around = |board: &mut PartialBoard, at: usize| {
            for side in directions(board.squares[at].open) {
                if reach::near_loop_at(board, board.beside(at, side))? {
                    return Ok(true);
                }
            }
            reach::near_loop_at(board, at)
        };
        while let Some(at) = board.change(self.seen_for_loops) {
            if around(board, at)? {
                return Ok(true);
            }
            self.seen_for_loops += 1;
        }
        // Whether the heads would meet too soon depends on track anywhere.
        board.heads().map_or(Ok(false), |[head, _]| around(board, head))
    }

    /// Empties one region that has no loose end.
    pub fn cut_off(&mut self, board: &mut PartialBoard) -> OrConflict<bool> {
        let has_end = !board.ends.is_empty();
        if has_end != self.seen_for_reach.1 {
            self.seen_for_reach = (0, has_end);
        }
        let floods_before = self.floods;
        while let Some(start) = board.change(self.seen_for_reach.0) {
            self.seen_for_reach.0 += 1;
            if board.squares[start].mark != Mark::Unknown || self.flooded[start] > floods_before {
                continue;
            }
            self.floods += 1;
            let mut flood = self.flood_from(start);
            loop {
                let Some(&at) = flood.cells.get(flood.expanded) else {
                    flood.cells.sort_unstable();
                    return reach::empty_beyond(board, &flood.cells);
                };
                let square = board.squares[at];
                // The earlier floods of this call have all reached the route.
                let is_reached = |side| {
                    (floods_before + 1..flood.number)
                        .contains(&self.flooded[board.beside(at, side)])
                };
                if square.mark == Mark::Track
                    || !has_end && square.open & GATES != 0
                    || directions(square.open).any(is_reached)
                {
                    break;
                }
                flood.expand(board, &mut self.flooded);
            }
        }
        Ok(false)
    }

    fn flood_from(&mut self, at: usize) -> Flood {
        self.flooded[at] = self.floods;
        Flood { number: self.floods, cells: vec![at], expanded: 0 }
    }
}

impl Flood {
    /// Takes in the neighbours of one more cell, and gives that cell.
    fn expand(&mut self, board: &PartialBoard, flooded: &mut [u32]) -> Option<usize> {
        let at = *self.cells.get(self.expanded)?;
        self.expanded += 1;
        for next in directions(board.squares[at].open).map(|side| board.beside(at, side)) {
            if std::mem::replace(&mut flooded[next], self.number) != self.number {
                self.cells.push(next);
            }
        }
        Some(at)
    }
}
