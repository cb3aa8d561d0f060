//! Seeded random boards.

use rand::{RngExt, seq::IndexedRandom};

use super::{
    board::{Board, CONTEST_DIAMETER},
    position::{Position, Square},
    solver::Solver,
};
use crate::random::Random;

/// Of the moves towards the goal that a climb is offered, it takes one in this many.
const MOVES_PER_DESCENT: u32 = 8;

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
        let (mut board, mut height) = (Board::GOAL, 0);
        while height < distance {
            let moves: Vec<_> = board.moves().collect();
            let next = board.after(*moves.choose(random)?)?;
            let next_height = self.0.distance(&next).ok()??;
            if next_height > height || random.random_ratio(1, MOVES_PER_DESCENT) {
                (board, height) = (next, next_height);
            }
        }
        Some(board)
    }
}
