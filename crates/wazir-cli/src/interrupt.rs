//! Ctrl-C and its kin wait until the running programs are ended and the scratch files are gone.

#[cfg(unix)]
pub use unix::{deferred, is_pending};
#[cfg(windows)]
pub use windows::{deferred, is_pending};

#[cfg(windows)]
mod windows {
    use std::{
        io, process,
        sync::atomic::{AtomicBool, Ordering},
        thread,
    };

    use windows_sys::Win32::{
        Foundation::STATUS_CONTROL_C_EXIT, System::Console::SetConsoleCtrlHandler,
    };

    static IS_HANDLED: AtomicBool = AtomicBool::new(false);
    static IS_DEFERRED: AtomicBool = AtomicBool::new(false);
    static IS_PENDING: AtomicBool = AtomicBool::new(false);

    pub fn is_pending() -> bool {
        IS_PENDING.load(Ordering::SeqCst)
    }

    /// Windows calls this on a new thread for Ctrl-C, Ctrl-Break and a window that is closed, and
    /// ends the process when it returns 0.
    extern "system" fn handle(_event: u32) -> i32 {
        IS_PENDING.store(true, Ordering::SeqCst);
        if IS_DEFERRED.load(Ordering::SeqCst) {
            loop {
                thread::park();
            }
        }
        0
    }

    /// Does `work`, which should return soon after an event [`is_pending`], and then obeys the
    /// event. Calls must not overlap.
    #[allow(unsafe_code, reason = "the safe libraries cannot hold off a closing window")]
    pub fn deferred<T>(work: impl FnOnce() -> T) -> io::Result<T> {
        let is_first = !IS_HANDLED.swap(true, Ordering::SeqCst);
        // SAFETY: the handler may run on any thread at any time.
        if is_first && unsafe { SetConsoleCtrlHandler(Some(handle), 1) } == 0 {
            return Err(io::Error::last_os_error());
        }
        IS_DEFERRED.store(true, Ordering::SeqCst);
        let result = work();
        IS_DEFERRED.store(false, Ordering::SeqCst);
        if is_pending() {
            process::exit(STATUS_CONTROL_C_EXIT);
        }
        Ok(result)
    }
}

#[cfg(unix)]
mod unix {
    use std::{
        io, mem, ptr,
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

    /// Whether we were started by `nohup`, which a handler of ours would undo.
    #[allow(unsafe_code, reason = "no safe library asks for a signal's action")]
    fn ignores_hang_up() -> bool {
        // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            libc::sigaction(SIGHUP, ptr::null(), &raw mut action) == 0
                && action.sa_sigaction == libc::SIG_IGN
        }
    }

    /// Does `work`, which should return soon after a signal [`is_pending`], and then obeys the
    /// signal. Calls must not overlap.
    pub fn deferred<T>(work: impl FnOnce() -> T) -> io::Result<T> {
        IS_OBEYED.store(false, Ordering::SeqCst);
        let hang_up = (!ignores_hang_up()).then_some(SIGHUP);
        for signal in [SIGINT, SIGTERM, SIGQUIT].into_iter().chain(hang_up) {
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
