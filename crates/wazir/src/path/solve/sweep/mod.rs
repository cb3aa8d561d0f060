//! Frontier-based search: dynamic programming that fills the board a whole row at a time.
//!
//! Between two rows, all that matters of the past is the *frontier*: how many cells each column still
//! *owes* to its count, and which of the *strands*, the pieces of route that hang down, are joined
//! above. A sweep meets each row's count and avoids loops by construction. To meet the columns' counts
//! as well, it looks ahead: it estimates the ways to finish from a frontier, and gets 0 for most that
//! have none.
//!
//! Each module builds on those before it:
//!
//! | Module | Gives |
//! |---|---|
//! | [`quota`] | What each line owes: cells, and crossings of the right colours |
//! | [`prior`] | Which routes to prefer |
//! | [`board`] | The puzzle turned to be swept from the top, with a weight for each cell and tile |
//! | [`frontier`] | The state between two rows, and how a row changes it |
//! | [`chain`] | The weight of all ways to fill one line: the forward-backward algorithm |
//! | [`belief`] | What rows and columns make of each other's weights: belief propagation |
//! | [`lookahead`] | The estimate of the ways to finish, from pairs of columns |
//! | [`step`], [`fillings`] | The ways to fill the next row, weighed by that estimate, and a sample of them |
//! | [`diagram`], [`layers`] | The frontiers row by row, equal ones merged, and the routes through them |
//! | [`recipe`] | The settings that a beam tries, one after another |
//! | [`beam`], [`exhaustive`] | The two searches: one keeps a sample of each layer, the other all of it |
//! | [`crop`], [`rolling`] | For large boards: a beam over an ever smaller window |
//!
//! # The rules about floats
//! 1. Weights meet only `+`, `-`, `*`, `/` and `sqrt`, in a fixed order, which all platforms round
//!    alike. [`portable_math`] stands in for the rest.
//! 2. A proof may rely on "weight 0 means no route" only under [`prior::Prior::EXACT`]. There every
//!    stored weight is rounded up to 1 unless it is 0, so no product can underflow.
//!    [`chain::rounded`] asserts it.

mod beam;
mod belief;
pub mod board;
pub mod chain;
mod crop;
mod diagram;
mod exhaustive;
mod fillings;
mod frontier;
mod layers;
mod lookahead;
pub mod portable_math;
pub mod prior;
pub mod quota;
mod recipe;
mod rolling;
mod step;

pub use beam::Beam;
pub use diagram::Diagram;
pub use exhaustive::{Exhaustive, Progress};
pub use rolling::RollingHorizon;
