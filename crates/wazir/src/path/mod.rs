//! Recover a route from how many cells it visits in each column and row: Train Tracks.

pub mod draw;
pub mod reason;

mod check;
mod notation;
mod puzzle;
mod route;

pub use check::{Fault, check};
pub use notation::{Notation, Unwritable, parse};
pub use puzzle::{Clue, InvalidPuzzle, MAX_SIDE, Puzzle};
pub use route::Route;
