//! Ctrl-C and its kin wait until the running programs are ended and the scratch files are gone.

#[cfg(unix)]
pub use unix::{deferred, is_pending};

/// Does `work`. Only Unix can put off a signal.
#[cfg(not(unix))]
pub fn deferred<T>(work: impl FnOnce() -> T) -> std::io::Result<T> {
    Ok(work())
}

#[cfg(unix)]
mod unix {
    use std::{
        io,
        sync::{
            Arc, LazyLock,
            atomic::{AtomicBool, AtomicUsize, Ordering},
        },
    };

    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ},
        flag, low_level,
    };

    /// The signal that has come, or 0.
    static PENDING: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

    /// Whether a signal ends the program at once. A handler stays for good, so all share this.
    static IS_OBEYED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

    pub fn is_pending() -> bool {
        PENDING.load(Ordering::SeqCst) != 0
    }

    /// Does `work`, which should return soon after a signal [`is_pending`], and then obeys the
    /// signal. Calls must not overlap.
    pub fn deferred<T>(work: impl FnOnce() -> T) -> io::Result<T> {
        IS_OBEYED.store(false, Ordering::SeqCst);
        for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
            flag::register_usize(signal, Arc::clone(&PENDING), signal as usize)?;
            flag::register_conditional_default(signal, Arc::clone(&IS_OBEYED))?;
        }
        // With a handler, a write past the limit on file sizes fails and can be cleaned up.
        flag::register(SIGXFSZ, Arc::default())?;
        let result = work();
        IS_OBEYED.store(true, Ordering::SeqCst);
        if is_pending() {
            low_level::emulate_default_handler(PENDING.load(Ordering::SeqCst) as i32)?;
        }
        Ok(result)
    }
}
