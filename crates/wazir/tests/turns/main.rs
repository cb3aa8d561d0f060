//! Tours against the checker, the known optima and plain formatting.

mod check;
mod notation;
mod tours;
mod write;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
