//! The contest problem of `turns`: ZOJ 3823.

pub mod classic;

mod package;
mod problem;
mod sizes;
mod stress;

pub use package::contents;
pub use problem::{MAX_SIDE, Turns};
pub use sizes::covering;
