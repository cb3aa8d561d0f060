//! Playing on a screen: what strokes do to a player's [`Marks`](super::reason::Marks), the
//! [`Flaw`]s and hints to point out, and the marks as text.
//!
//! ```
//! use wazir::{grid::Cell, path::{self, play::{self, Tool}, reason::Marks}};
//!
//! let puzzle = path::parse("2  2 1  1 2")?.cases.remove(0);
//! let mut marks = Marks::new(puzzle.clone());
//! Tool::Track.apply(&mut marks, &[Cell::new(0, 0), Cell::new(1, 0), Cell::new(1, 1)]);
//! assert!(marks.is_solved());
//! assert_eq!(play::write(&marks), "d0 r2");
//! assert_eq!(play::read(puzzle, "d0 r2"), Some(marks));
//! # Ok::<(), wazir::text::ParseError>(())
//! ```

mod flaw;
mod hints;
mod notation;
mod pencil;

pub use flaw::Flaw;
pub use hints::{cells_to_change, cells_to_look_at, follow};
pub use notation::{read, salvage, write};
pub use pencil::{Tool, finish_line};
