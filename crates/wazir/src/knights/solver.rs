//! The solver that callers see.

use super::{
    Board, Move,
    graph::{Graph, binomial},
    part::{Part, Query},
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
    goal: Board,
    cells: Vec<Cell>,
    parts: Vec<Part>,
    max_moves: usize,
    memory: usize,
}

impl Solver {
    /// A solver without a limit on the moves. It costs next to nothing until it is used.
    pub fn new(goal: &Board) -> Self {
        let cells: Vec<Cell> = goal.shape.cells().collect();
        let parts = Graph::new(&cells).parts().map(|part| Part::new(part, goal.position)).collect();
        Self { goal: *goal, cells, parts, max_moves: usize::MAX, memory: DEFAULT_MEMORY }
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
        let is_balanced =
            |part: &Part| board.position.within(part.graph.squares).counts() == part.goal.counts();
        if board.shape != self.goal.shape || !self.parts.iter().all(is_balanced) {
            return Ok(None);
        }
        let mut solution = Solution {
            distance: 0,
            moves: Vec::new(),
            count: (detail == Detail::Count).then_some(1),
        };
        for part in &mut self.parts {
            let query = Query {
                detail,
                max_moves: self.max_moves - solution.distance,
                memory: self.memory,
            };
            let Some(way) = part.solve(board.position.within(part.graph.squares), query, budget)?
            else {
                return Ok(None);
            };
            solution.distance += way.length;
            let cell = |square: u8| self.cells[usize::from(square)];
            solution.moves.extend(
                way.jumps.iter().map(|jump| Move { from: cell(jump.from), to: cell(jump.to) }),
            );
            if let Some(count) = &mut solution.count {
                *count = count
                    .saturating_mul(way.count)
                    .saturating_mul(binomial(solution.distance, way.length));
            }
        }
        Ok(Some(solution))
    }

    /// Solves each board, in order. `budget` gives the budget of the board with an index.
    pub fn solve_all<'a>(
        &mut self,
        boards: &[Board],
        detail: Detail,
        budget: impl Fn(usize) -> Budget<'a>,
    ) -> impl Iterator<Item = Outcome> {
        boards
            .iter()
            .enumerate()
            .map(move |(index, board)| self.solve(board, detail, &mut budget(index)))
    }
}
