//! The contest problem of `knights`: SCOI 2005, Luogu P2324.

pub mod classic;

mod boards;
mod package;
mod problem;
mod stress;
mod uva;

pub use boards::generate;
pub use package::{contents, uva_contents};
pub use problem::Knights;
pub use stress::AnyDialect;
pub use uva::Uva;
