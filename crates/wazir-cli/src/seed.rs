//! The seed of random tests and puzzles.

/// The most cases that `gen` makes at once.
pub const MAX_GENERATED: i64 = 1_000_000;

/// The option that chooses among random tests.
#[derive(Clone, Copy, clap::Args)]
pub struct Seed {
    /// The same seed gives the same tests
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
}
