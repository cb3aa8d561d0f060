//! Tours of a map with obstacles, with the most turns or the fewest.
//!
//! Even to tell whether a map has a tour is NP-complete. So [`tour`] works for a counted time, and
//! gives the best tour that it found with a bound that it proved.
//!
//! ```
//! use wazir::{budget::Budget, turns::map::{self, Goal, Map, Request}};
//!
//! let lawn: Map = "S...\n....\nE..#".parse()?;
//! let request = Request::new(Goal::Fewest);
//! let tour = map::tour(&lawn, request, &mut Budget::unlimited())?;
//! assert!(tour.is_optimal());
//! assert_eq!(map::check(&lawn, request, tour.cells())?, tour.turns());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod attempt;
mod beam;
mod blocks;
mod check;
mod cover;
mod cuts;
mod detours;
mod estimate;
mod field;
mod forest;
mod improve;
mod marks;
mod merge;
mod notation;
mod obstacle;
mod patch;
mod prices;
mod relaxation;
mod request;
mod search;
#[cfg(feature = "serde")]
mod serial;
mod solver;
mod start;
mod strip;
mod sweep;
mod window;

pub use answer::{MapTour, corners};
pub use attempt::Attempt;
pub use check::{MapFault, check};
pub use marks::Mark;
pub use notation::parse;
pub use obstacle::{NoTour, Untoured};
pub use request::{Goal, MAX_MAP_CELLS, Map, MapError, Request};
pub use search::tour;
