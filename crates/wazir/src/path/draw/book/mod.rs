//! A puzzle book that a printer accepts: front matter, chapters, and solutions at the back.
//!
//! ```
//! use wazir::{budget::Budget, grid::Size, random, scene};
//! use wazir::path::{draw::book::{Book, Chapter, Entry}, reason::{self, Difficulty}};
//!
//! let (random, budget) = (&mut random::seeded(1, 0), &mut Budget::unlimited());
//! let (puzzle, solution) = reason::generate(Size::square(6), Difficulty::Easy, random, budget)?;
//! let mut book = Book::new("Train Tracks", "6x9in".parse()?);
//! let entries = vec![Entry { puzzle, solution, label: "easy".into() }];
//! book.chapters.push(Chapter { title: "Warming up".into(), per_page: None, entries });
//! let layout = book.lay_out()?;
//! assert_eq!(layout.pages().len(), 24);
//! assert!(scene::pdf(layout.pages()).starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod content;
mod front;
mod grid;
mod guide;
mod layout;
mod page;
mod paper;
mod plan;

pub use content::{Book, Chapter, Entry};
pub use layout::Layout;
pub use paper::{Paper, ParsePaperError};
pub use plan::{FEWEST_BOUND_PAGES, MOST_BOUND_PAGES, TooSmallToPrint};
