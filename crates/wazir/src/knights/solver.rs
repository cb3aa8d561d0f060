//! The solver that callers see. No knight leaves its part of a board, so it solves the parts one by
//! one and puts their ways together.

use std::{fmt, iter};

use super::{
    answer::{Answer, Detail, Obstacle, Solution, Stopped},
    board::Board,
    graph::{Graph, binomial},
    method::Part,
    moves::Move,
    query::{Halt, Query, Turn, Way},
};
use crate::{budget::Budget, grid::Cell};

/// The bytes that a search may use unless told otherwise.
pub const DEFAULT_MEMORY: usize = 1 << 30;

/// Finds shortest ways to one goal. It keeps what it learns, so later boards are quicker.
pub struct Solver {
    pub(super) goal: Board,
    pub(super) parts: Vec<Part>,
    /// The cell of each square.
    cells: Vec<Cell>,
    pub(super) max_moves: usize,
    pub(super) memory: usize,
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Solver")
            .field("goal", &self.goal)
            .field("max_moves", &self.max_moves)
            .field("memory", &self.memory)
            .finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver without a limit on the moves. It costs next to nothing until it is used.
    pub fn new(goal: &Board) -> Self {
        let cells: Vec<Cell> = goal.outline.cells().collect();
        let graph = Graph::new(&cells);
        let parts: Vec<Part> =
            graph.parts().map(|part| Part::new(part, goal.position, &cells)).collect();
        Self { goal: *goal, parts, cells, max_moves: usize::MAX, memory: DEFAULT_MEMORY }
    }

    /// Searches no further than `max_moves`. A board that needs more is [`Answer::TooFar`].
    #[must_use]
    pub fn max_moves(self, max_moves: usize) -> Self {
        Self { max_moves, ..self }
    }

    /// Stops rather than use more than about `bytes`, in place of [`DEFAULT_MEMORY`].
    #[must_use]
    pub fn memory_limit(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// The fewest moves from `board` to the goal, if there is a way within [`Self::max_moves`].
    ///
    /// It is short for [`Self::solve`], which takes a budget and tells why there is no way.
    ///
    /// # Errors
    /// At the memory limit, which the contest's boards never reach.
    pub fn distance(&mut self, board: &Board) -> Result<Option<usize>, Stopped> {
        let answer = self.solve(board, Detail::Distance, &mut Budget::unlimited())?;
        Ok(answer.solution().map(|solution| solution.distance))
    }

    /// A shortest list of moves from `board` to the goal, if there is one within
    /// [`Self::max_moves`]. Of several it is the first, in the order of [`Board::moves`].
    ///
    /// # Errors
    /// At the memory limit, which the contest's boards never reach.
    pub fn moves(&mut self, board: &Board) -> Result<Option<Vec<Move>>, Stopped> {
        let answer = self.solve(board, Detail::Moves, &mut Budget::unlimited())?;
        Ok(answer.solution().map(|solution| solution.moves))
    }

    /// Solves `board` in as much `detail` as asked.
    ///
    /// # Errors
    /// At the end of the budget, or at the memory limit.
    pub fn solve(
        &mut self,
        board: &Board,
        detail: Detail,
        budget: &mut Budget,
    ) -> Result<Answer, Stopped> {
        self.solve_ahead_of(0, board, detail, budget)
    }

    /// Solves `board`, knowing that `ahead` more will follow.
    pub(super) fn solve_ahead_of(
        &mut self,
        ahead: usize,
        board: &Board,
        detail: Detail,
        budget: &mut Budget,
    ) -> Result<Answer, Stopped> {
        if let Some(obstacle) = self.obstacle(board) {
            return Ok(Answer::Unreachable(obstacle));
        }
        let (mut query, mut ways) = (self.query(detail), Vec::new());
        for number in 0..self.parts.len() {
            let others = self.bytes() - self.parts[number].bytes();
            query.memory = self.memory.saturating_sub(others);
            let way = match self.parts[number].solve(board.position, query, ahead, budget) {
                Ok(Some(way)) => way,
                Ok(None) => return Ok(self.out_of_reach()),
                Err(Halt::Stopped(stopped)) => return Err(stopped),
                // The last turn ends where a larger database would pay.
                Err(Halt::TurnOver) => return Err(Stopped::OutOfMemory),
            };
            query.max_moves -= way.length;
            ways.push(way);
        }
        Ok(self.joined(&ways, detail))
    }

    /// Tries `board` with the databases as they are, which many threads can do at once.
    pub(super) fn attempt(
        &self,
        board: &Board,
        detail: Detail,
        turn: &mut Turn,
    ) -> Option<Result<Answer, Stopped>> {
        let [part] = &self.parts[..] else { return None };
        if let Some(obstacle) = self.obstacle(board) {
            return Some(Ok(Answer::Unreachable(obstacle)));
        }
        match part.attempt(board.position, self.query(detail), turn) {
            Ok(way) => {
                Some(Ok(way.map_or_else(|| self.out_of_reach(), |way| self.joined(&[way], detail))))
            }
            Err(Halt::Stopped(stopped)) => Some(Err(stopped)),
            Err(Halt::TurnOver) => None,
        }
    }

    /// A reason why `board` cannot reach the goal that takes no search. `None` proves nothing.
    #[inline]
    pub fn obstacle(&self, board: &Board) -> Option<Obstacle> {
        if board.outline != self.goal.outline {
            return Some(Obstacle::OtherSquares);
        }
        let in_a_part =
            self.parts.iter().find_map(|part| part.obstacle(board.position, &self.cells))?;
        // A reason that holds of the whole board is easier to see.
        Some(match (board.tally(), self.goal.tally()) {
            (own, _) if own.empty == 0 => Obstacle::NoEmptySquare,
            (own, wanted) if own != wanted => Obstacle::OtherKnights(own, wanted),
            _ => in_a_part,
        })
    }

    /// The answer for a board without an obstacle, where a search has found no way.
    pub(super) const fn out_of_reach(&self) -> Answer {
        if self.max_moves == usize::MAX {
            Answer::Unreachable(Obstacle::Search)
        } else {
            Answer::TooFar
        }
    }

    /// The solution that is made of a way for each part.
    fn joined(&self, ways: &[Way], detail: Detail) -> Answer {
        let (mut distance, mut count) = (0, (detail == Detail::Count).then_some(1_u128));
        for way in ways {
            // The parts' moves can be interleaved in any order.
            let orders = || binomial(distance + way.length, way.length.min(distance));
            count = count.map(|count| count.saturating_mul(way.count).saturating_mul(orders()));
            distance += way.length;
        }
        // No part's move hinders another's, so the first of all solutions always takes the least
        // of the parts' next moves.
        let mut rests: Vec<_> = ways.iter().map(|way| &way.jumps[..]).collect();
        let jumps = iter::from_fn(|| {
            let unfinished = rests.iter_mut().filter(|rest| !rest.is_empty());
            unfinished.min_by_key(|rest| (rest[0].to, rest[0].from))?.split_off_first()
        });
        let cell = |square: u8| self.cells[usize::from(square)];
        let moves = jumps.map(|jump| Move { from: cell(jump.from), to: cell(jump.to) }).collect();
        Answer::Solved(Solution { distance, moves, count })
    }

    /// What it keeps from board to board.
    pub(super) fn bytes(&self) -> usize {
        self.parts.iter().map(Part::bytes).sum()
    }

    pub(super) fn query(&self, detail: Detail) -> Query {
        Query { detail, max_moves: self.max_moves, memory: self.memory }
    }
}
