//! A tour of every cell with the most turns.
//!
//! A [`Tour`] is a few words that describe a construction, so it knows where any step lies without
//! visiting the others. [`check_matrix`] and [`check_cells`] judge tours that come from elsewhere.
//! For obstacles, chosen ends and closed tours, see [`map`].
//!
//! ```
//! use wazir::grid::{Cell, Size};
//! use wazir::turns::{self, Tour};
//!
//! let tour = Tour::most_turns(Size::new(4, 3))?;
//! assert_eq!(tour.turns(), 8);
//! let cells: Vec<Cell> = tour.cells().collect();
//! assert_eq!(turns::check_cells(tour.size(), &cells)?.turns(), 8);
//!
//! let huge = Tour::most_turns(Size::square(999_999_999))?;
//! let cell = huge.cell(123_456_789_012_345).unwrap();
//! assert_eq!(huge.step(cell), Some(123_456_789_012_345));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod construction;
pub mod draw;
pub mod map;
mod notation;
mod sketch;
mod tour;
mod write;

pub use check::{Checked, Fault, MAX_CHECKED_CELLS, check_cells, check_matrix};
pub use notation::{Attempt, MAX_CASE_SIDE, MAX_CASES, parse, parse_attempt};
pub use sketch::Sketch;
pub use tour::{MAX_SIDE, SizeError, Tour};
#[cfg(feature = "threads")]
pub use write::parallel::write_in_parallel;
pub use write::{Format, write, write_corners};
