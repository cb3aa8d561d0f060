//! Answers many cases on all cores, and prints the answers in input order as they come.

use std::{
    collections::BTreeMap,
    io::{self, BufWriter, Stdout, Write},
    iter, process,
    sync::{
        Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError::Timeout},
    },
    thread::{self, Scope},
    time::Duration,
};

use crate::{
    failure::{Failure, Status},
    limit, output,
};

const MAX_THREADS: usize = 1024;

/// Work that ends sooner is not worth starting threads for.
const SHARE_AFTER: Duration = Duration::from_micros(200);

/// How long finished answers may wait in the buffer for a slow case after them.
pub const FLUSH_AFTER: Duration = Duration::from_millis(20);

/// How much text a case gathers before it waits for its turn to print.
const HELD_BYTES: usize = 1 << 22;

static CHOSEN_THREADS: OnceLock<usize> = OnceLock::new();

fn threads() -> usize {
    *CHOSEN_THREADS.get_or_init(|| thread::available_parallelism().map_or(1, usize::from))
}

/// Sets how many cases are answered at once, and the size of the library's pool.
pub fn use_threads(threads: usize) -> Result<(), Failure> {
    if threads > MAX_THREADS {
        return Err(Failure::bad_input(format_args!("--threads is at most {MAX_THREADS}")));
    }
    CHOSEN_THREADS.get_or_init(|| threads);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    // A pool of one is this thread, which saves starting another.
    let pool = if threads == 1 { pool.use_current_thread() } else { pool };
    pool.build_global().map_err(|error| Failure::Other {
        status: Status::GaveUp,
        message: format!("cannot start {threads} threads: {error}; ask for fewer with --threads"),
    })
}

/// What one case comes to.
pub struct Answer {
    /// For standard output, with its newlines.
    pub text: String,
    pub status: Status,
    /// For standard error.
    pub note: Option<String>,
}

impl Answer {
    pub fn new(status: Status, text: String) -> Self {
        Self { text, status, note: None }
    }

    pub fn with_note(self, note: impl Into<Option<String>>) -> Self {
        Self { note: note.into(), ..self }
    }
}

/// Prints `answer(0)` to `answer(cases - 1)`, and gives the greatest of their statuses.
pub fn run(cases: usize, answer: impl Fn(usize) -> Answer + Sync) -> Result<Status, Failure> {
    if cases != 1 {
        return run_in_parts(cases, |case, _| answer(case));
    }
    let printer = Printer::new(cases);
    printer.print(0, answer(0));
    printer.finish()
}

/// As [`run`], for answers too long to hold. The second argument of `answer` takes the text so far,
/// and empties it if it could be printed.
pub fn run_in_parts(
    cases: usize,
    answer: impl Fn(usize, &dyn Fn(&mut String)) -> Answer + Sync,
) -> Result<Status, Failure> {
    let printer = Printer::new(cases);
    let next_case = AtomicUsize::new(0);
    let work = || {
        while let case = next_case.fetch_add(1, Ordering::Relaxed)
            && case < cases
        {
            printer.print(case, answer(case, &|text| printer.print_part(case, text)));
        }
    };
    thread::scope(|scope| {
        // Nothing is sent: the channel closes when this thread runs out of cases.
        let (working, idle) = mpsc::channel::<()>();
        let (printer, work) = (&printer, &work);
        // A thread that cannot be started leaves its cases to the others.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            if idle.recv_timeout(SHARE_AFTER) == Err(Timeout) {
                share(scope, threads().min(cases).saturating_sub(1), work, printer, &idle);
            }
        });
        work();
        drop(working);
    });
    printer.finish()
}

/// Starts more threads on `work`, and flushes their answers until they and the first are `idle`.
fn share<'scope>(
    scope: &'scope Scope<'scope, '_>,
    threads: usize,
    work: &'scope (impl Fn() + Sync),
    printer: &Printer,
    idle: &Receiver<()>,
) {
    let (working, others_idle) = mpsc::channel::<()>();
    for working in iter::repeat_n(working, threads) {
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            work();
            drop(working);
        });
    }
    for idle in [idle, &others_idle] {
        while idle.recv_timeout(FLUSH_AFTER) == Err(Timeout) {
            exit_on_error(printer.lock().flush());
        }
    }
}

/// Returning would wait for cases, perhaps endless, whose answers have nowhere to go.
fn exit_on_error(written: io::Result<()>) {
    if let Err(error) = written {
        process::exit(output::report(&error.into()).code().into());
    }
}

/// Puts the answers of all threads in order.
struct Printer(Mutex<Queue>);

impl Printer {
    fn new(cases: usize) -> Self {
        let (out, early) = (output::stdout(), BTreeMap::new());
        Self(Mutex::new(Queue { out, early, cases, printed: 0, status: Status::Done }))
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn print(&self, case: usize, answer: Answer) {
        exit_on_error(self.lock().add(case, answer));
    }

    fn print_part(&self, case: usize, text: &mut String) {
        while text.len() > HELD_BYTES && self.lock().printed != case {
            thread::sleep(FLUSH_AFTER);
        }
        let mut queue = self.lock();
        if queue.printed == case {
            exit_on_error(queue.out.write_all(text.as_bytes()));
            text.clear();
        }
    }

    fn finish(&self) -> Result<Status, Failure> {
        let mut queue = self.lock();
        queue.out.flush()?;
        Ok(queue.status)
    }
}

struct Queue {
    out: BufWriter<Stdout>,
    /// The answers that wait for an earlier case.
    early: BTreeMap<usize, Answer>,
    cases: usize,
    printed: usize,
    status: Status,
}

impl Queue {
    fn add(&mut self, case: usize, answer: Answer) -> io::Result<()> {
        self.early.insert(case, answer);
        while let Some(Answer { text, status, note }) = self.early.remove(&self.printed) {
            self.printed += 1;
            self.status = self.status.max(status);
            self.out.write_all(text.as_bytes())?;
            if let Some(note) = note {
                self.flush()?;
                let case = if self.cases == 1 {
                    String::new()
                } else {
                    format!("case {}: ", self.printed)
                };
                limit::without_spinners(|| output::note(format_args!("{case}{note}")));
            }
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.out.buffer().is_empty() {
            return Ok(());
        }
        limit::without_spinners(|| self.out.flush())
    }
}
