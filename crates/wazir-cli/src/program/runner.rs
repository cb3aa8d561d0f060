//! Offers a program to [`wazir_judge::stress`], with a thread for each run.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use futures_channel::oneshot;
use indicatif::ProgressBar;
use wazir_judge::stress::{Advice, Job, Phase, Run, Runner};

use super::compile::Program;
use crate::{failure::Failure, language};

/// More at once would slow each other down, and could use up the memory.
const MAX_RUNS_AT_ONCE: usize = 4;

pub struct ThreadRunner<'a> {
    program: Arc<Program>,
    progress: &'a ProgressBar,
    start: Instant,
}

impl<'a> ThreadRunner<'a> {
    pub fn new(program: Program, progress: &'a ProgressBar) -> Self {
        Self { program: Arc::new(program), progress, start: Instant::now() }
    }
}

impl Runner for ThreadRunner<'_> {
    type Error = Failure;

    async fn run(&self, job: Job) -> Result<Run, Failure> {
        let (program, (sender, receiver)) = (Arc::clone(&self.program), oneshot::channel());
        // If this future is dropped, so is the receiver, and after it the thread is joined.
        let _thread = Joined(Some(thread::spawn(move || {
            let run = program.run(job, || !sender.is_canceled());
            let _ = sender.send(run);
        })));
        receiver.await.expect("the thread sends its result")
    }

    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    fn runs_at_once(&self) -> usize {
        let most = if self.program.can_run_twice_at_once() { MAX_RUNS_AT_ONCE } else { 1 };
        rayon::current_num_threads().min(most)
    }

    fn time_factor(&self) -> u32 {
        self.program.time_factor()
    }

    async fn sanitize(&self, input: &str) -> Option<Advice> {
        self.program.sanitize(input)
    }

    fn progress(&self, phase: Phase) {
        self.progress.inc(1);
        let message = format!("{phase}: run {}", self.progress.position());
        self.progress.set_message(language::translate(&message).into_owned());
    }
}

/// A thread that is waited for when this is dropped.
struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        let _ = self.0.take().map(JoinHandle::join);
    }
}
