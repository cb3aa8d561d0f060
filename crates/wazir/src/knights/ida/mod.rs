//! Iterative deepening A* (IDA*): depth-first searches for ever longer ways, which turn back where
//! a lower bound shows that the moves left are too few.
//!
//! Lengths rise in twos, as all ways between two positions have the same parity. Moves are tried in
//! their order, so the first way found is the first of the shortest. A third bound is in
//! [`pattern`](super::pattern).

mod assignment;
mod hungarian;
pub mod misplaced;

pub use assignment::AssignmentIda;
