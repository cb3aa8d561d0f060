//! The contest problem of `path`: Lanqiao Cup 2016, Luogu P8642.

pub mod classic;

mod cases;
mod package;
mod problem;
mod stress;

pub use cases::{Kind, generate};
pub use package::contents;
pub use problem::{MAX_SIDE, Path};
