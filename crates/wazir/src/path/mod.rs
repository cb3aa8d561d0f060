//! Recover a route from how many cells it visits in each column and row: Train Tracks.

pub mod draw;
pub mod generate;
pub mod reason;

mod check;
mod notation;
mod obstacle;
mod puzzle;
mod rope;
mod route;
mod solve;

pub use check::{Fault, check};
pub use notation::{MAX_CASES, Notation, Unwritable, parse};
pub use obstacle::{Obstacle, obstacle};
pub use puzzle::{Clue, InvalidPuzzle, MAX_SIDE, Puzzle};
pub use route::Route;
pub use solve::{Routes, count, routes, solve};
