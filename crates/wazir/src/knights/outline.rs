//! No knight leaves its part of a board, so the parts are solved one by one.

use super::{
    Board, Detail, Move, Solution,
    graph::{Position, binomial},
    part::Part,
    query::{Attempt, Halt, Query},
};
use crate::grid::Cell;

/// What it takes to split a board into its parts, and to put their ways together.
pub struct Outline {
    goal: Board,
    /// The cell of each square.
    cells: Vec<Cell>,
    /// The squares of each part.
    parts: Vec<u64>,
}

impl Outline {
    pub fn new(goal: Board, cells: Vec<Cell>, parts: &[Part]) -> Self {
        Self { goal, cells, parts: parts.iter().map(|part| part.graph.squares).collect() }
    }

    /// Solves `board` with `method`, which gets the number of a part and the position in it.
    pub fn solve(
        &self,
        board: &Board,
        mut query: Query,
        mut method: impl FnMut(usize, Position, Query) -> Attempt,
    ) -> Result<Option<Solution>, Halt> {
        let is_balanced = |&part: &u64| {
            board.position.within(part).counts() == self.goal.position.within(part).counts()
        };
        if board.shape != self.goal.shape || !self.parts.iter().all(is_balanced) {
            return Ok(None);
        }
        let count = (query.detail == Detail::Count).then_some(1);
        let mut solution = Solution { distance: 0, moves: Vec::new(), count };
        for (number, &part) in self.parts.iter().enumerate() {
            let start = board.position.within(part);
            if start == self.goal.position.within(part) {
                continue;
            }
            let Some(way) = method(number, start, query)? else { return Ok(None) };
            if let Some(count) = &mut solution.count {
                // The parts' moves can be interleaved in any order.
                let orders =
                    binomial(solution.distance + way.length, way.length.min(solution.distance));
                *count = count.saturating_mul(way.count).saturating_mul(orders);
            }
            solution.distance += way.length;
            query.max_moves -= way.length;
            let cell = |square: u8| self.cells[usize::from(square)];
            solution.moves.extend(
                way.jumps.iter().map(|jump| Move { from: cell(jump.from), to: cell(jump.to) }),
            );
        }
        Ok(Some(solution))
    }
}
