//! A whole problem as the files that an online judge takes.

mod contents;
pub mod layout;
mod statement;

pub(crate) use contents::{Bilingual, Subtask};
pub use contents::{Contents, Package};
