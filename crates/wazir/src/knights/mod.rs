//! The fewest moves that bring a board of knights to its goal.
//!
//! A move jumps any knight into an empty square. The contest (SCOI 2005) has one goal on a 5×5
//! board and stops at 15 moves; a [`Solver`] takes any goal and gives the exact answer.
//!
//! ```
//! use wazir::knights::{self, Board, CONTEST_MAX_MOVES, Solver};
//!
//! let boards = knights::parse("10110/01*11/10111/01001/00000\n01011/110*1/01110/01010/00100")?.cases;
//! let mut contest = Solver::new(&Board::GOAL).max_moves(CONTEST_MAX_MOVES);
//! assert_eq!(contest.distances(&boards)?, [Some(7), None]);
//!
//! // Guarini's puzzle of 1512.
//! let (start, goal) = ("B.B/.../W.W".parse()?, "W.W/.../B.B".parse()?);
//! let moves = Solver::new(&goal).moves(&start)?.expect("it has a solution");
//! assert_eq!(moves.len(), 16);
//! knights::check(&start, &moves, &goal)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod batch;
mod bfs;
mod board;
mod census;
mod check;
mod draft;
pub mod draw;
mod generate;
mod graph;
mod ida;
mod method;
mod moves;
mod notation;
mod pattern;
mod position;
mod query;
mod regions;
mod solver;

pub use answer::{Answer, Detail, Obstacle, Solution, Stopped};
pub use board::{Board, BoardSizeError, CONTEST_DIAMETER, CONTEST_MAX_MOVES, MAX_CELLS, Tally};
pub use check::{Fault, check};
pub use draft::Draft;
pub use generate::{Generator, scrambled, shuffled};
pub use moves::Move;
pub use notation::{PackedBoard, parse, parse_goal, parse_like, parse_uva, read_packed};
pub use position::{MAX_SQUARES, Square};
pub use solver::{DEFAULT_MEMORY, Solver};
