//! What the user may choose about a hunt.

use std::time::Duration;

/// The terms of a hunt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Chooses among the random tests.
    pub seed: u64,
    /// The largest N to try; for knights, the largest distance.
    pub max_size: Option<usize>,
    /// Leaves out the inputs that are made to be slow for the usual algorithms.
    pub skips_hard: bool,
    /// Makes slowness on those inputs a failure.
    pub requires_hard: bool,
    /// The CPU time for a test, in place of the problem's.
    pub time_limit: Option<Duration>,
    /// The memory in mebibytes, in place of the problem's.
    pub memory_limit: Option<u64>,
    /// How long to run random tests after the fixed ones, by [`Runner::elapsed`](super::Runner).
    pub patience: Duration,
    /// The program's text, if it is known. Some advice needs it as evidence.
    pub source: String,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 0,
            max_size: None,
            skips_hard: false,
            requires_hard: false,
            time_limit: None,
            memory_limit: None,
            patience: Duration::from_secs(3),
            source: String::new(),
        }
    }
}
