//! The solver that callers see. No knight leaves its part of a board, so it solves the parts one by
//! one and puts their ways together.

use std::fmt;

use super::{
    answer::{Detail, Outcome, Solution, Stopped},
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

    /// Takes a board that needs more than `max_moves` as having no solution.
    #[must_use]
    pub fn max_moves(self, max_moves: usize) -> Self {
        Self { max_moves, ..self }
    }

    /// Stops rather than use more than about `bytes`, in place of [`DEFAULT_MEMORY`].
    #[must_use]
    pub fn memory_limit(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// The fewest moves from `board` to the goal, if there is a way.
    ///
    /// # Errors
    /// At the memory limit, which the contest's boards never reach.
    pub fn distance(&mut self, board: &Board) -> Result<Option<usize>, Stopped> {
        let solution = self.solve(board, Detail::Distance, &mut Budget::unlimited())?;
        Ok(solution.map(|solution| solution.distance))
    }

    /// The [`distance`](Self::distance) of each board.
    ///
    /// # Errors
    /// At the memory limit, which the contest's boards never reach.
    pub fn distances(&mut self, boards: &[Board]) -> Result<Vec<Option<usize>>, Stopped> {
        let outcomes = self.solve_all(boards, Detail::Distance, |_| Budget::unlimited());
        outcomes.map(|outcome| Ok(outcome?.map(|solution| solution.distance))).collect()
    }

    /// A shortest list of moves from `board` to the goal, if there is one.
    ///
    /// # Errors
    /// At the memory limit, which the contest's boards never reach.
    pub fn moves(&mut self, board: &Board) -> Result<Option<Vec<Move>>, Stopped> {
        let solution = self.solve(board, Detail::Moves, &mut Budget::unlimited())?;
        Ok(solution.map(|solution| solution.moves))
    }

    /// Solves `board` in as much `detail` as asked.
    ///
    /// # Errors
    /// At the end of the budget, or at the memory limit.
    pub fn solve(&mut self, board: &Board, detail: Detail, budget: &mut Budget) -> Outcome {
        self.solve_ahead_of(0, board, detail, budget)
    }

    /// Solves `board`, knowing that `ahead` more will follow.
    pub(super) fn solve_ahead_of(
        &mut self,
        ahead: usize,
        board: &Board,
        detail: Detail,
        budget: &mut Budget,
    ) -> Outcome {
        if !self.is_balanced(board) {
            return Ok(None);
        }
        let (mut query, mut ways) = (self.query(detail), Vec::new());
        for number in 0..self.parts.len() {
            let others = self.bytes() - self.parts[number].bytes();
            query.memory = self.memory.saturating_sub(others);
            let way = match self.parts[number].solve(board.position, query, ahead, budget) {
                Ok(Some(way)) => way,
                Ok(None) => return Ok(None),
                Err(Halt::Stopped(stopped)) => return Err(stopped),
                // The last turn ends where a larger database would pay.
                Err(Halt::TurnOver) => return Err(Stopped::OutOfMemory),
            };
            query.max_moves -= way.length;
            ways.push(way);
        }
        Ok(Some(self.joined(&ways, detail)))
    }

    /// Tries `board` with the databases as they are, which many threads can do at once.
    pub(super) fn attempt(
        &self,
        board: &Board,
        detail: Detail,
        turn: &mut Turn,
    ) -> Option<Outcome> {
        let [part] = &self.parts[..] else { return None };
        if !self.is_balanced(board) {
            return Some(Ok(None));
        }
        match part.attempt(board.position, self.query(detail), turn) {
            Ok(way) => Some(Ok(way.map(|way| self.joined(&[way], detail)))),
            Err(Halt::Stopped(stopped)) => Some(Err(stopped)),
            Err(Halt::TurnOver) => None,
        }
    }

    /// Whether `board` has the goal's squares, and in each part as many knights of each colour.
    fn is_balanced(&self, board: &Board) -> bool {
        let counts = |part: &Part| board.position.within(part.graph.squares).counts();
        board.outline == self.goal.outline
            && self.parts.iter().all(|part| counts(part) == part.goal.counts())
    }

    /// The solution that is made of a way for each part.
    fn joined(&self, ways: &[Way], detail: Detail) -> Solution {
        let (mut distance, mut count) = (0, (detail == Detail::Count).then_some(1_u128));
        for way in ways {
            // The parts' moves can be interleaved in any order.
            let orders = || binomial(distance + way.length, way.length.min(distance));
            count = count.map(|count| count.saturating_mul(way.count).saturating_mul(orders()));
            distance += way.length;
        }
        let cell = |square: u8| self.cells[usize::from(square)];
        let jumps = ways.iter().flat_map(|way| &way.jumps);
        let moves = jumps.map(|jump| Move { from: cell(jump.from), to: cell(jump.to) }).collect();
        Solution { distance, moves, count }
    }

    /// What it keeps from board to board.
    pub(super) fn bytes(&self) -> usize {
        self.parts.iter().map(Part::bytes).sum()
    }

    pub(super) fn query(&self, detail: Detail) -> Query {
        Query { detail, max_moves: self.max_moves, memory: self.memory }
    }
}
