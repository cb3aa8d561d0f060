//! What every system can tell about a program.

use std::time::Duration;

/// What a program and its descendants use.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// The memory that they have touched, which is what judges count.
    pub bytes: u64,
    /// Whether one of their threads is working, or waits only for the processor or the disk.
    pub is_running: bool,
}
