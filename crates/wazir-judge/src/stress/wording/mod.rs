//! Every word that a report shows, apart from a checker's reason.

mod advice;
mod report;

pub use report::{Block, Tone};
