//! Solving as a person does: named rules in four tiers, and what is built on them.
//!
//! One set of [`Rule`]s serves to [`grade`] a puzzle, to [`explain`] it, to give a [`hint`] from a
//! player's [`Marks`], and to [`generate`] Train Tracks puzzles that need a chosen tier.
//!
//! ```
//! use wazir::{budget::Budget, grid::Size, random};
//! use wazir::path::reason::{self, Difficulty, Grade, Hint, Marks};
//!
//! let budget = &mut Budget::unlimited();
//! let random = &mut random::seeded(1, 0);
//! let (puzzle, route) = reason::generate(Size::square(8), Difficulty::Hard, random, budget)?;
//! assert_eq!(reason::grade(&puzzle), Grade::Solved(Difficulty::Hard));
//!
//! let mut marks = Marks::new(puzzle);
//! while let Hint::Next(step) = reason::hint(&marks, budget)? {
//!     println!("{step}");
//!     step.moves.into_iter().for_each(|made| assert!(marks.play(made)));
//! }
//! assert_eq!(marks.route(), Some(route));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod explain;
mod grade;
mod guess;
mod hint;
mod marks;
mod search;
mod trial;

pub use explain::{Ending, Explanation, explain, explain_each};
pub use grade::{Assessment, assess, grade};
pub use hint::{Hint, hint, hint_after, refutation, suspects};
pub use marks::{LineStatus, Marks, added_moves};

pub use super::{
    generate::{GenerateError, MAX_GENERATED_SIDE, tracks as generate},
    rules::{Conflict, Difficulty, Grade, Mark, Move, ParseDifficultyError, Rule, Step, score},
};
