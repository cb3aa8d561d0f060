//! Long work: without the GIL, within a time limit, and open to Ctrl-C.

use std::{
    mem,
    ops::ControlFlow,
    panic, process,
    sync::{
        OnceLock,
        mpsc::{self, RecvTimeoutError},
    },
    thread::{self, ThreadId},
    time::{Duration, Instant},
};

use pyo3::prelude::*;
use wazir::budget::Budget;

use crate::errors::invalid;

/// Looking for a signal takes the GIL, which a busy thread gives up only after 5 ms.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

static IMPORTING_PROCESS: OnceLock<u32> = OnceLock::new();

pub fn note_process() {
    IMPORTING_PROCESS.get_or_init(process::id);
}

/// Runs `work` without the GIL.
pub fn detached<T: Send>(python: Python<'_>, work: impl FnOnce() -> T + Send) -> T {
    survive_fork();
    python.detach(work)
}

/// A forked child, as of `multiprocessing`, inherits rayon's pool without its threads and would wait
/// for them for ever. There, a thread becomes a pool of its own.
fn survive_fork() {
    if IMPORTING_PROCESS.get() != Some(&process::id()) && rayon::current_thread_index().is_none() {
        mem::forget(rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build());
    }
}

/// Hands out the budgets of one call from Python.
pub struct Watch {
    /// Python handles signals only on its own thread.
    caller: ThreadId,
    time_limit: Option<Duration>,
    /// What a signal's handler raised, such as `KeyboardInterrupt`.
    interruption: OnceLock<PyErr>,
}

impl Watch {
    /// A watch that gives each case `time_limit` seconds.
    pub fn new(time_limit: Option<f64>) -> PyResult<Self> {
        if time_limit.is_some_and(|seconds| seconds.is_nan() || seconds <= 0.0) {
            return Err(invalid("time_limit must be a number of seconds above 0, or None"));
        }
        let time_limit = time_limit.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        Ok(Self { caller: thread::current().id(), time_limit, interruption: OnceLock::new() })
    }

    /// Runs one case on the caller's thread.
    pub fn case<T: Send>(
        self,
        python: Python<'_>,
        work: impl FnOnce(&mut Budget) -> T + Send,
    ) -> PyResult<T> {
        self.here(python, |watch| work(&mut watch.budget()))
    }

    /// Runs `work` on the caller's thread, where its budgets look for signals.
    pub fn here<T: Send>(
        self,
        python: Python<'_>,
        work: impl FnOnce(&Self) -> T + Send,
    ) -> PyResult<T> {
        let done = detached(python, || work(&self));
        self.interruption.into_inner().map_or(Ok(done), Err)
    }

    /// Runs `work` on another thread while the caller's looks for signals. That is for work which
    /// waits for the pool or has many short cases, and so may not hear from a budget for long.
    pub fn aside<T: Send>(
        self,
        python: Python<'_>,
        work: impl FnOnce(&Self) -> T + Send,
    ) -> PyResult<T> {
        self.here(python, |watch| {
            thread::scope(|scope| {
                let (working, ended) = mpsc::channel::<()>();
                let worker = thread::Builder::new().spawn_scoped(scope, move || {
                    let _until_done = working;
                    survive_fork();
                    work(watch)
                })?;
                while ended.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
                    watch.look_for_signals();
                }
                Ok(worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
            })
        })?
    }

    /// The budget of one case. Its time starts now.
    pub fn budget(&self) -> Budget<'_> {
        let start = Instant::now();
        let mut next_look = BETWEEN_LOOKS;
        Budget::watched(move |_| {
            let elapsed = start.elapsed();
            if elapsed >= next_look && thread::current().id() == self.caller {
                next_look = elapsed + BETWEEN_LOOKS;
                self.look_for_signals();
            }
            if self.is_interrupted() || self.time_limit.is_some_and(|limit| elapsed >= limit) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })
    }

    /// Whether the work is to end. Its result will then be dropped.
    pub fn is_interrupted(&self) -> bool {
        self.interruption.get().is_some()
    }

    #[expect(clippy::redundant_closure_for_method_calls, reason = "it needs any lifetime")]
    fn look_for_signals(&self) {
        if let Some(Err(raised)) = Python::try_attach(|python| python.check_signals()) {
            self.interruption.get_or_init(|| raised);
        }
    }
}
