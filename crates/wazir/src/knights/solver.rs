//! The solver that callers see.

use std::fmt;

use super::{
    Board, Move,
    graph::Graph,
    outline::Outline,
    part::Part,
    query::{Halt, Query, Turn},
};
use crate::{
    budget::{Budget, GaveUp},
    grid::Cell,
};

/// The bytes that a search may use unless told otherwise.
pub const DEFAULT_MEMORY: usize = 1 << 30;

/// How much to find out about a board. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// The fewest moves.
    Distance,
    /// One shortest list of moves.
    Moves,
    /// The number of shortest lists.
    Count,
}

/// A shortest way to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The fewest moves.
    pub distance: usize,
    /// The moves, or none with [`Detail::Distance`].
    pub moves: Vec<Move>,
    /// With [`Detail::Count`], how many lists of moves are as short. `u128::MAX` means at least that.
    pub count: Option<u128>,
}

/// A search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stopped {
    /// The budget ran out.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
    /// Going on would have taken more memory than allowed.
    #[error("the search would outgrow its memory limit")]
    OutOfMemory,
}

/// What a board comes to: `Ok(None)` if the goal is out of reach, or beyond the most moves allowed.
pub type Outcome = Result<Option<Solution>, Stopped>;

/// Finds shortest ways to one goal. It keeps what it learns, so later boards are quicker.
pub struct Solver {
    pub(super) goal: Board,
    pub(super) parts: Vec<Part>,
    outline: Outline,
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
        let cells: Vec<Cell> = goal.shape.cells().collect();
        let graph = Graph::new(&cells);
        let parts: Vec<Part> =
            graph.parts().map(|part| Part::new(part, goal.position, &cells)).collect();
        let outline = Outline::new(*goal, cells, &parts);
        Self { goal: *goal, parts, outline, max_moves: usize::MAX, memory: DEFAULT_MEMORY }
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
        let attempt = self.outline.solve(board, self.query(detail), |number, start, query| {
            let all: usize = self.parts.iter().map(Part::bytes).sum();
            let free = query.memory.saturating_sub(all - self.parts[number].bytes());
            self.parts[number].solve(start, query.with_memory(free), ahead, budget)
        });
        attempt.map_err(|halt| match halt {
            Halt::Stopped(stopped) => stopped,
            // The last turn ends where a larger table would pay.
            Halt::TurnOver => Stopped::OutOfMemory,
        })
    }

    /// Tries `board` with the tables as they are, which many threads can do at once.
    pub(super) fn attempt(
        &self,
        board: &Board,
        detail: Detail,
        turn: &mut Turn,
    ) -> Option<Outcome> {
        let attempt = self.outline.solve(board, self.query(detail), |number, start, query| {
            self.parts[number].tables().ok_or(Halt::TurnOver)?.search(start, query, turn)
        });
        match attempt {
            Ok(solution) => Some(Ok(solution)),
            Err(Halt::Stopped(stopped)) => Some(Err(stopped)),
            Err(Halt::TurnOver) => None,
        }
    }

    pub(super) fn query(&self, detail: Detail) -> Query {
        Query { detail, max_moves: self.max_moves, memory: self.memory }
    }
}
