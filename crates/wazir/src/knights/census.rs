//! How many boards lie at each distance from a goal.

use super::{answer::Stopped, board::Board, position::Position, solver::Solver};
use crate::budget::Budget;

impl Solver {
    /// For each distance from 0, how many boards take that many moves. It has no limit on moves.
    ///
    /// ```
    /// use wazir::{budget::Budget, knights::Solver};
    ///
    /// let census = Solver::new(&"W.W/.../B.B".parse()?).census(&mut Budget::unlimited())?;
    /// assert_eq!((census.len() - 1, census.iter().sum()), (16, 280));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// At the end of the budget, or at the memory limit.
    pub fn census(&self, budget: &mut Budget) -> Result<Vec<u128>, Stopped> {
        let mut census = vec![1];
        for part in &self.parts {
            let counts = part.census(self.memory.saturating_sub(self.bytes()), budget)?;
            // The parts' distances add up.
            let mut combined = vec![0; census.len() + counts.len() - 1];
            for (distance, count) in counts.iter().enumerate() {
                for (combined, earlier) in combined[distance..].iter_mut().zip(&census) {
                    *combined += count * earlier;
                }
            }
            census = combined;
        }
        Ok(census)
    }

    /// The boards that take the most moves.
    ///
    /// # Errors
    /// At the end of the budget, or at the memory limit.
    pub fn hardest(&self, budget: &mut Budget) -> Result<Vec<Board>, Stopped> {
        let mut hardest = vec![self.goal.with(Position::default())];
        for part in &self.parts {
            let free = self.memory.saturating_sub(self.bytes() + size_of_val(&*hardest));
            let mut layer = part.farthest(free, budget)?;
            if hardest.len().saturating_mul(layer.len()) > free / size_of::<(Board, Position)>() {
                return Err(Stopped::OutOfMemory);
            }
            layer.sort_unstable();
            let with_part = |board: Board| {
                layer.iter().map(move |&more| board.with(board.position.union(more)))
            };
            hardest = hardest.into_iter().flat_map(with_part).collect();
        }
        Ok(hardest)
    }
}
