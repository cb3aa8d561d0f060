//! Seeded randomness that gives the same numbers on every platform.
//!
//! ```
//! use wazir::{knights::{self, Board}, random};
//!
//! let board = |case| knights::shuffled(&Board::GOAL, &mut random::seeded(7, case));
//! assert_eq!(board(0), board(0));
//! assert_ne!(board(0), board(1));
//! ```

use std::convert::Infallible;

use rand::{SeedableRng, TryRng, rngs::ChaCha8Rng};

/// The generator behind everything that takes a seed. [`seeded`] makes one.
#[derive(Debug, PartialEq, Eq)]
pub struct Random(ChaCha8Rng);

/// The generator for case number `case` of a run with `seed`.
///
/// Each case has a stream of its own, so cases can be made in any order, on any thread.
pub fn seeded(seed: u64, case: u64) -> Random {
    let mut random = Random::seed_from_u64(seed);
    random.0.set_stream(case);
    random
}

impl SeedableRng for Random {
    type Seed = [u8; 32];

    fn from_seed(seed: Self::Seed) -> Self {
        Self(ChaCha8Rng::from_seed(seed))
    }
}

impl TryRng for Random {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}
