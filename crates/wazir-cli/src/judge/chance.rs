//! The seed, and random orders.

use rand::seq::SliceRandom;
use wazir::random::Random;

/// The option that chooses among random tests.
#[derive(Clone, Copy, clap::Args)]
pub struct Seed {
    /// The same seed gives the same tests
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
}

pub fn shuffled<T>(items: impl IntoIterator<Item = T>, random: &mut Random) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.shuffle(random);
    items
}
