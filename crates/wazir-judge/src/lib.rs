//! The puzzles of [`wazir`] as contest problems.
//!
//! A [`Problem`] knows its input, its limits and its verdicts. On that rest [`stress`], which
//! hunts for an input that breaks a program, and [`package`], which lays a problem out for an
//! online judge. Nothing here touches a file, a process or a clock: a front end runs the programs
//! and stores the files.
//!
//! ```
//! use wazir_judge::{Problem, Tokens, path::Path};
//!
//! let cases = Path::read_test(b"2\n1 2\n2 1\n")?;
//! assert!(Path::judge_all(&cases, &mut Tokens::new(&b"0 1 3"[..])).is_ok());
//! assert!(Path::judge_all(&cases, &mut Tokens::new(&b"0 2 3"[..])).is_err());
//! # Ok::<(), wazir::text::ParseError>(())
//! ```

/// The text of a file in the crate's `assets`.
macro_rules! asset {
    ($path:expr) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $path))
    };
}

/// The solutions in which a problem's lesson ends.
macro_rules! lesson_solutions {
    ($problem:literal) => {
        lesson_solutions!($problem: "solution.cpp", "solution.py", "Main.java")
    };
    ($problem:literal: $($file:literal),*) => {
        vec![$($crate::package::Solution::accepted($file, asset!(concat!($problem, "/", $file)))),*]
    };
}

pub mod classic;
pub mod knights;
pub mod package;
pub mod path;
pub mod score;
pub mod stress;
pub mod turns;

mod problem;
mod shuffle;
mod strict;
mod tokens;
mod wrong;

pub use problem::{Illegal, Limits, Problem};
pub use strict::Strict;
pub use tokens::{Tokens, is_space};
pub use wazir_language::Language;
pub use wrong::Wrong;
