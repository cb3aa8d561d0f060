//! Random routes, contest cases that are proved to have just one, and Train Tracks puzzles.
//!
//! ```
//! use wazir::{budget::Budget, grid::Size, random};
//! use wazir::path::{self, Puzzle, generate::{self, Shape}};
//!
//! let random = &mut random::seeded(1, 0);
//! let any = Shape::Spiral.route(Size::new(12, 9), random);
//! assert_eq!(any.indices().last(), Some(12 * 9 - 1));
//!
//! let case = Puzzle::of_route(&generate::unique(8, random)?);
//! assert_eq!(path::count(&case, 2, &mut Budget::unlimited()), Ok(1));
//! # Ok::<(), generate::GenerateError>(())
//! ```

mod contest;
mod error;
mod shape;
mod tracks;

pub use contest::{MAX_LISTED_SIDE, MIN_HARD_SIDE, all_unique, easy, from_steps, hard, unique};
pub use error::{GenerateError, MAX_GENERATED_SIDE, MAX_UNIQUE_SIDE};
pub use shape::Shape;
pub use tracks::{Ends, ParseEndsError, ParseScoreError, Recipe, ScoreRange, tracks, with_route};
