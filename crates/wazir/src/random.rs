//! Seeded randomness that gives the same numbers on every platform.
//!
//! ```
//! use wazir::{knights::{self, Board}, random};
//!
//! let board = |case| knights::shuffled(&Board::GOAL, &mut random::seeded(7, case));
//! assert_eq!(board(0), board(0));
//! assert_ne!(board(0), board(1));
//! ```

use rand::SeedableRng;

/// The generator behind everything that takes a seed.
pub type Random = rand::rngs::ChaCha8Rng;

/// The generator for case number `case` of a run with `seed`.
///
/// Each case has a stream of its own, so cases can be made in any order, on any thread.
pub fn seeded(seed: u64, case: u64) -> Random {
    let mut random = Random::seed_from_u64(seed);
    random.set_stream(case);
    random
}
