//! Answers many cases on all cores, and prints the answers in input order as they come.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, Receiver},
    },
    time::Duration,
};

use crate::{
    failure::{Failure, Status},
    limit, output,
};

const MAX_THREADS: usize = 1024;

/// How long finished answers may wait in the buffer for a slow case after them.
pub const FLUSH_AFTER: Duration = Duration::from_millis(20);

/// Sets the size of the pool that all parallel work shares.
pub fn use_threads(threads: usize) -> Result<(), Failure> {
    if threads > MAX_THREADS {
        return Err(Failure::bad_input(format_args!("--threads is at most {MAX_THREADS}")));
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    // A pool of one is this thread, which saves starting another.
    let pool = if threads == 1 { pool.use_current_thread() } else { pool };
    pool.build_global().map_err(Failure::bad_input)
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
    let mut printer = Printer { out: output::stdout(), cases, printed: 0, status: Status::Done };
    if cases == 1 || rayon::current_num_threads() == 1 {
        for case in 0..cases {
            printer.print(answer(case))?;
            printer.out.flush()?;
        }
        return Ok(printer.status);
    }
    let next_case = AtomicUsize::new(0);
    rayon::in_place_scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        let (answer, next_case) = (&answer, &next_case);
        scope.spawn_broadcast(move |_, _| {
            loop {
                let case = next_case.fetch_add(1, Ordering::Relaxed);
                if case >= cases || sender.send((case, answer(case))).is_err() {
                    break;
                }
            }
        });
        if let Err(error) = printer.print_in_order(&receiver) {
            // The scope would wait for cases, perhaps endless, whose answers have nowhere to go.
            std::process::exit(Failure::from(error).report().code().into());
        }
    });
    Ok(printer.status)
}

struct Printer<Out> {
    out: Out,
    cases: usize,
    printed: usize,
    status: Status,
}

impl<Out: Write> Printer<Out> {
    fn print_in_order(&mut self, answers: &Receiver<(usize, Answer)>) -> io::Result<()> {
        let mut early = BTreeMap::new();
        while self.printed < self.cases {
            let mut arrival = answers.recv_timeout(FLUSH_AFTER).ok();
            if arrival.is_none() {
                limit::without_spinners(|| self.out.flush())?;
                arrival = answers.recv().ok();
            }
            let Some((case, answer)) = arrival else { break };
            early.insert(case, answer);
            while let Some(answer) = early.remove(&self.printed) {
                self.print(answer)?;
            }
        }
        self.out.flush()
    }

    fn print(&mut self, answer: Answer) -> io::Result<()> {
        self.printed += 1;
        self.status = self.status.max(answer.status);
        self.out.write_all(answer.text.as_bytes())?;
        let Some(note) = answer.note else { return Ok(()) };
        limit::without_spinners(|| {
            self.out.flush()?;
            if self.cases == 1 {
                output::note(note);
            } else {
                output::note(format_args!("case {}: {note}", self.printed));
            }
            Ok(())
        })
    }
}
