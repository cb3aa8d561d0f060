//! The time that `stress` has had, which passes more slowly on a busy machine.
//!
//! By the wall clock alone, a busy machine would pass a program after a handful of tests.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::{Duration, Instant},
};

use rustix::time::{ClockId, clock_gettime};

/// The wall clock is never further ahead than this factor.
const MOST_DELAY: u32 = 2;

pub struct Clock {
    start: Instant,
    own_cpu_at_start: Duration,
    programs_cpu_micros: AtomicU64,
}

impl Clock {
    pub fn start() -> Self {
        let programs_cpu_micros = AtomicU64::new(0);
        Self { start: Instant::now(), own_cpu_at_start: own_cpu(), programs_cpu_micros }
    }

    /// Counts the CPU time of a program that has ended.
    pub fn charge(&self, cpu: Duration) {
        self.programs_cpu_micros.fetch_add(cpu.as_micros() as u64, Ordering::Relaxed);
    }

    /// The wall time since the start, as long as we get two thirds of a core.
    pub fn now(&self) -> Duration {
        let programs = Duration::from_micros(self.programs_cpu_micros.load(Ordering::Relaxed));
        let (wall, cpu) = (self.start.elapsed(), own_cpu() + programs);
        (cpu.saturating_sub(self.own_cpu_at_start) * 3 / 2).clamp(wall / MOST_DELAY, wall)
    }
}

fn own_cpu() -> Duration {
    clock_gettime(ClockId::ProcessCPUTime).try_into().unwrap_or_default()
}
