//! Ctrl-C and its kin wait until the running programs are ended and the scratch files are gone.

use std::sync::{
    Arc, LazyLock,
    atomic::{AtomicBool, AtomicUsize, Ordering},
};

use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM},
    flag, low_level,
};

use crate::failure::Failure;

/// The signal that has come, or 0.
static PENDING: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn is_pending() -> bool {
    PENDING.load(Ordering::Relaxed) != 0
}

/// Does `work`, which should return soon after a signal [`is_pending`], and then obeys the signal.
pub fn deferred<T>(work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    let is_over = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
        flag::register_usize(signal, Arc::clone(&PENDING), signal as usize)
            .and_then(|_| flag::register_conditional_default(signal, Arc::clone(&is_over)))
            .map_err(Failure::bad_input)?;
    }
    let result = work();
    is_over.store(true, Ordering::SeqCst);
    if is_pending() {
        low_level::emulate_default_handler(PENDING.load(Ordering::Relaxed) as i32)
            .map_err(Failure::bad_input)?;
    }
    result
}
