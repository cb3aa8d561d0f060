//! Recover a route from how many cells it visits in each column and row: Train Tracks.
//!
//! ```
//! use wazir::{budget::Budget, path};
//!
//! let puzzle = "4  2 4 3 4  4 3 3 3".parse()?;
//! let route = path::solve(&puzzle, &mut Budget::unlimited())?.expect("it has a route");
//! assert_eq!(route.to_string(), "0 4 5 1 2 3 7 11 10 9 13 14 15");
//! assert_eq!(path::count(&puzzle, 10, &mut Budget::unlimited())?, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod draw;
pub mod generate;
pub mod play;
pub mod reason;

mod check;
mod count;
mod draft;
mod drawn;
#[cfg(feature = "serde")]
mod fields;
mod notation;
mod obstacle;
#[cfg(test)]
#[path = "../../tests/path/oracle.rs"]
mod oracle;
mod puzzle;
mod rope;
mod route;
mod rules;
mod slip;
mod solve;
mod symmetry;
mod verdict;
mod walk;

pub use check::{Fault, check};
pub use count::{BigUint, CountError, count, count_big};
pub use draft::{Draft, Part};
pub use drawn::parse_route;
pub use notation::{MAX_CASES, Notation, Unwritable, parse};
pub use obstacle::{Obstacle, obstacle};
pub use puzzle::{Clue, InvalidPuzzle, MAX_SIDE, Puzzle};
pub use route::Route;
pub use slip::{Slip, Slips, slips};
pub use solve::{Routes, routes};
pub use verdict::{NoRoute, Uniqueness, find_route, solve, uniqueness};
pub use walk::Walk;
