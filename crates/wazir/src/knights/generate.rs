//! Seeded random boards.

use rand::{RngExt, seq::IteratorRandom};

use super::{
    board::{Board, CONTEST_DIAMETER},
    position::{Position, Square},
    solver::Solver,
};
use crate::random::Random;

/// Of the moves towards the goal that a climb is offered, it takes one in this many.
const MOVES_PER_DESCENT: u32 = 8;

/// The random moves that scramble a board.
const SCRAMBLING_MOVES: usize = 500;

/// `goal` after many random moves. Unlike a [`shuffled`] board it always has a solution, and it is
/// not the goal itself unless no knight can move.
pub fn scrambled(goal: &Board, random: &mut Random) -> Board {
    let mut step =
        |board: Board| board.moves().choose(random).and_then(|it| board.after(it)).unwrap_or(board);
    let board = (0..SCRAMBLING_MOVES).fold(*goal, |board, _| step(board));
    if board == *goal { step(board) } else { board }
}

/// The knights of `board` on random squares. Every placement is equally likely.
pub fn shuffled(board: &Board, random: &mut Random) -> Board {
    let mut contents: Vec<Square> = board.squares().map(|(_, content)| content).collect();
    let mut position = Position::default();
    for square in 0..contents.len() {
        let drawn = random.random_range(0..contents.len());
        position.place(square, contents.swap_remove(drawn));
    }
    board.with(position)
}

/// Makes contest boards at chosen distances. Keep it for many boards: it gets quicker, and what it
/// makes depends on the random numbers alone.
#[derive(Debug)]
pub struct Generator(Solver);

impl Default for Generator {
    fn default() -> Self {
        Self(Solver::new(&Board::GOAL))
    }
}

impl Generator {
    /// A random board that takes exactly `distance` moves, unless that is past
    /// [`CONTEST_DIAMETER`]. Each such board can come up, but not equally often.
    pub fn board_at(&mut self, distance: usize, random: &mut Random) -> Option<Board> {
        if distance > CONTEST_DIAMETER {
            return None;
        }
        // A random walk that prefers to climb, and steps down often enough to leave dead ends.
        let (mut position, mut height) = (Board::GOAL.position, 0);
        while height < distance {
            let graph = &self.0.parts[0].graph;
            let moves = graph.jumps[graph.empty_square(position)].count_ones() as usize;
            let next = graph.neighbours(position).nth(random.random_range(..moves))?;
            if self.is_further(next, height)? {
                (position, height) = (next, height + 1);
            } else if random.random_ratio(1, MOVES_PER_DESCENT) {
                (position, height) = (next, height - 1);
            }
        }
        Some(Board::GOAL.with(position))
    }

    /// Whether `position` is further from the goal than its neighbour at `height`.
    fn is_further(&mut self, position: Position, height: usize) -> Option<bool> {
        let patterns = self.0.parts[0].patterns.as_ref()?;
        // After many searches the solver has an exact database, which is ten times as quick to ask.
        let known =
            patterns.built.as_ref().and_then(|it| it.is_further(&patterns.graph, position, height));
        known.or_else(|| Some(self.0.distance(&Board::GOAL.with(position)).ok()?? > height))
    }
}
