//! `knights draw`.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
};

use wazir::{
    knights::{Answer, Board, CONTEST_DIAMETER, Detail, Move, Solver, draw},
    scene::Scene,
};

use crate::{
    canvas::{Canvas, Drawing, Figure},
    failure::{Failure, Status},
    knights::{Boards, MemoryLimit, explain},
    limit::TimeLimit,
};

/// Draw boards, or a shortest solution of each move by move
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wazir knights draw examples/knights.txt\n  \
    wazir knights draw --solved --case 1 --out moves.png examples/knights.txt")]
pub struct Draw {
    #[command(flatten)]
    boards: Boards,

    #[command(flatten)]
    canvas: Canvas,

    #[command(flatten)]
    limit: TimeLimit,

    #[command(flatten)]
    memory: MemoryLimit,
}

/// A board and the moves to show from it.
struct Game(Board, Vec<Move>);

impl Figure for Game {
    fn text(&self) -> String {
        match self {
            Self(board, moves) if moves.is_empty() => draw::text(board, None),
            Self(board, moves) => draw::solution_text(board, moves),
        }
    }

    fn scene(&self) -> Scene {
        match self {
            Self(board, moves) if moves.is_empty() => draw::scene(board, None),
            Self(board, moves) => draw::solution(board, moves),
        }
    }

    fn bytes(&self) -> usize {
        7_500 * (self.1.len() + 1)
    }
}

impl Draw {
    pub fn run(self) -> Result<Status, Failure> {
        let (goal, boards) = self.boards.read()?;
        // One solver, because each board gains from the search for those before it. It takes them in
        // order, so that what fits its memory does not depend on the threads.
        let solver = Solver::new(&goal.unwrap_or(Board::GOAL)).memory_limit(self.memory.bytes());
        let work = Mutex::new((solver, self.canvas.choose(boards.len())?, HashMap::new()));
        let frames = if self.canvas.solved { CONTEST_DIAMETER + 1 } else { 1 };
        let cells = |board: &Board| frames * board.size().area();
        let (solved, limit, memory) = (self.canvas.solved, self.limit, self.memory);
        let boards = &boards;
        self.canvas.show(boards, cells, move |case, &board| {
            let unsolved = Game(board, Vec::new());
            if !solved {
                return Drawing::plain(unsolved);
            }
            let (solver, waiting, answers) =
                &mut *work.lock().unwrap_or_else(PoisonError::into_inner);
            while waiting.start <= case
                && let Some(next) = waiting.next()
            {
                answers.insert(
                    next,
                    solver.solve(&boards[next], Detail::Moves, &mut limit.budget(next)),
                );
            }
            match answers.remove(&case).expect("each case is drawn once") {
                Ok(Answer::Solved(solution)) => {
                    let plural = if solution.distance == 1 { "" } else { "s" };
                    let caption = format!("solved in {} move{plural}", solution.distance);
                    Drawing::captioned(Game(board, solution.moves), Status::Done, caption)
                }
                // As with `solve`, that is an answer.
                Ok(Answer::Unreachable(why)) => Drawing {
                    reason: Some(format!("the board cannot reach the goal: {}", explain(why))),
                    ..Drawing::captioned(unsolved, Status::Done, "the goal is out of reach")
                },
                Ok(Answer::TooFar) => unreachable!("the solver has no limit on the moves"),
                Err(why) => {
                    Drawing { reason: Some(memory.explain(why)), ..Drawing::gave_up(unsolved) }
                }
            }
        })
    }
}
