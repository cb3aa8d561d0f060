//! Sweeps: searches that fill the board a whole row at a time.
//!
//! Between two rows, all that matters of the past is the *frontier*: what each column still owes,
//! and which of the strands that hang down are joined above. A sweep meets each row's count and
//! avoids loops by construction. To meet the columns' counts as well, it looks ahead: an *outlook*
//! estimates the ways to finish from any frontier, and is 0 for most that have none.

mod beam;
mod belief;
mod board;
mod census;
mod chain;
mod descent;
mod fill;
mod frontier;
mod lattice;
mod outlook;
mod rough;
mod step;

pub use beam::Beam;
pub use census::{Census, Verdict};
pub use lattice::Lattice;
