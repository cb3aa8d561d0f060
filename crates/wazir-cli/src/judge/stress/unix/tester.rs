//! Runs a program on many tests, several at once, and finds the first in their order that fails.

use std::{
    collections::HashSet,
    io,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::Duration,
};

use indicatif::ProgressBar;

use super::{
    clock::Clock,
    process::{self, Excess, Run},
    program::Program,
};
use crate::{failure::Failure, interrupt};
use wazir_judge::{Limits, Tokens, Wrong, stress::Stressed};

/// More at once would slow each other down, and could use up the memory.
const MAX_RUNS_AT_ONCE: usize = 4;

/// Output beyond this, and this much for each number of the answer, counts as endless.
const SPARE_OUTPUT: usize = 1 << 16;
const OUTPUT_PER_NUMBER: usize = 24;

/// How programs in each language say that memory ran out.
const OUT_OF_MEMORY: [&str; 3] = ["bad_alloc", "MemoryError", "memory allocation of"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wrong(Wrong),
    Exceeded(Excess),
    Crashed,
}

/// A test that the program failed.
pub struct Failed<Case> {
    pub cases: Vec<Case>,
    pub verdict: Verdict,
    pub run: Run,
}

impl<Case> Failed<Case> {
    pub fn is_too_slow(&self) -> bool {
        matches!(self.verdict, Verdict::Exceeded(Excess::Time | Excess::Waiting))
    }
}

/// What the program has passed.
#[derive(Clone, Default)]
pub struct Tally {
    pub passed: usize,
    pub cases: usize,
    pub largest_size: usize,
    pub most_cpu: Duration,
    pub most_bytes: u64,
    /// How a right output departed from the statement's layout, if one did.
    pub layout: Option<&'static str>,
}

/// The terms of a search for a failing test.
#[derive(Clone, Copy)]
struct Search<'a> {
    label: &'a str,
    limits: Limits,
    /// No test starts after this.
    deadline: Duration,
    /// Whether a test that is running at the deadline may finish.
    runs_over: bool,
    counts_slowness: bool,
}

pub struct Tester<'a, P> {
    program: &'a Program,
    limits: Limits,
    progress: &'a ProgressBar,
    clock: Clock,
    tally: Mutex<Tally>,
    passed_inputs: Mutex<HashSet<String>>,
    puzzle: std::marker::PhantomData<fn() -> P>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

type Outcome<Case> = Result<Option<Failed<Case>>, Failure>;

impl<'a, P: Stressed> Tester<'a, P> {
    pub fn new(program: &'a Program, limits: Limits, progress: &'a ProgressBar) -> Self {
        Self {
            program,
            limits: program.allowance(limits),
            progress,
            clock: Clock::start(),
            tally: Mutex::default(),
            passed_inputs: Mutex::default(),
            puzzle: std::marker::PhantomData,
        }
    }

    /// The time by which deadlines are set.
    pub fn now(&self) -> Duration {
        self.clock.now()
    }

    pub fn tally(&self) -> Tally {
        lock(&self.tally).clone()
    }

    pub fn has_passed(&self, cases: &[P::Case]) -> bool {
        lock(&self.passed_inputs).contains(&P::input(cases))
    }

    /// The first of `tests` that fails in any way.
    pub fn hunt(
        &self,
        label: &str,
        tests: impl Iterator<Item = Vec<P::Case>> + Send,
        deadline: Duration,
    ) -> Outcome<P::Case> {
        let limits = self.limits;
        self.search(
            tests,
            Search { label, limits, deadline, runs_over: true, counts_slowness: true },
        )
    }

    /// The first of `tests` that can stand in for `failed`. Slowness never replaces another fault.
    pub fn substitute(
        &self,
        failed: &Failed<P::Case>,
        tests: impl Iterator<Item = Vec<P::Case>> + Send,
        deadline: Duration,
    ) -> Outcome<P::Case> {
        let (label, counts_slowness) = ("shrinking", failed.is_too_slow());
        // Shrinking seeks the edge, where a test would fail on one run and pass on the next.
        let limits = Limits { time: self.limits.time * 3 / 2, ..self.limits };
        self.search(tests, Search { label, limits, deadline, runs_over: false, counts_slowness })
    }

    /// What the program prints for `case`, unless that takes until `deadline`.
    pub fn output_for(&self, case: &P::Case, deadline: Duration) -> Option<Vec<u8>> {
        let run = self.run(std::slice::from_ref(case), self.limits, || self.now() < deadline);
        run.ok().filter(|run| run.status.success()).map(|run| run.stdout)
    }

    fn search(
        &self,
        tests: impl Iterator<Item = Vec<P::Case>> + Send,
        search: Search,
    ) -> Outcome<P::Case> {
        let tests = Mutex::new(tests.enumerate().fuse());
        let first_failure = AtomicUsize::new(usize::MAX);
        let work = || loop {
            let in_time = || self.now() < search.deadline;
            let has_failed = first_failure.load(Ordering::Relaxed) != usize::MAX;
            if has_failed || !in_time() || interrupt::is_pending() {
                return None;
            }
            let (place, cases) = lock(&tests).next()?;
            let is_first = || place < first_failure.load(Ordering::Relaxed);
            self.progress.set_message(format!("{}: test {}", search.label, place + 1));
            match self.test(cases, search.limits, || is_first() && (search.runs_over || in_time()))
            {
                Ok(None) => {}
                Ok(Some(failed)) if failed.is_too_slow() && !search.counts_slowness => {}
                Err(error) if error.kind() == io::ErrorKind::Interrupted => return None,
                outcome => {
                    first_failure.fetch_min(place, Ordering::Relaxed);
                    return Some((place, outcome));
                }
            }
        };
        let most = if self.program.can_run_twice_at_once() { MAX_RUNS_AT_ONCE } else { 1 };
        let first = thread::scope(|scope| {
            let workers = 0..rayon::current_num_threads().min(most);
            let workers: Vec<_> = workers.map(|_| scope.spawn(work)).collect();
            let found = workers.into_iter().filter_map(|worker| worker.join().expect("no panic"));
            found.min_by_key(|&(place, _)| place)
        });
        if interrupt::is_pending() {
            return Err(Failure::bad_input("interrupted"));
        }
        let outcome = first.map_or(Ok(None), |(_, outcome)| outcome);
        outcome.map_err(|error| self.program.cannot_run(&error))
    }

    fn test(
        &self,
        cases: Vec<P::Case>,
        limits: Limits,
        wanted: impl Fn() -> bool,
    ) -> io::Result<Option<Failed<P::Case>>> {
        if self.has_passed(&cases) {
            return Ok(None);
        }
        let run = self.run(&cases, limits, wanted)?;
        if let Some(verdict) = verdict::<P>(&cases, &run, limits) {
            return Ok(Some(Failed { cases, verdict, run }));
        }
        lock(&self.passed_inputs).insert(P::input(&cases));
        let largest_size = cases.iter().map(|case| P::weight(case).size).max().unwrap_or(0);
        let mut tally = lock(&self.tally);
        tally.passed += 1;
        tally.cases += cases.len();
        tally.largest_size = tally.largest_size.max(largest_size);
        tally.most_cpu = tally.most_cpu.max(run.cpu);
        tally.most_bytes = tally.most_bytes.max(run.peak_bytes);
        tally.layout = tally.layout.or_else(|| layout_fault::<P>(&cases, &run.stdout));
        Ok(None)
    }

    fn run(&self, cases: &[P::Case], limits: Limits, wanted: impl Fn() -> bool) -> io::Result<Run> {
        let numbers: usize = cases.iter().map(|case| P::answer_shape(case).area()).sum();
        let max_output = SPARE_OUTPUT + OUTPUT_PER_NUMBER * numbers;
        let wanted = || wanted() && !interrupt::is_pending();
        process::run(self.program.start(), &P::input(cases), limits, max_output, wanted)
            .inspect(|run| self.clock.charge(run.cpu))
    }
}

fn verdict<P: Stressed>(cases: &[P::Case], run: &Run, limits: Limits) -> Option<Verdict> {
    let errors = String::from_utf8_lossy(&run.stderr);
    Some(if let Some(excess) = run.stopped {
        Verdict::Exceeded(excess)
    } else if !run.status.success() {
        let is_out_of_memory = OUT_OF_MEMORY.iter().any(|words| errors.contains(words));
        if is_out_of_memory { Verdict::Exceeded(Excess::Memory) } else { Verdict::Crashed }
    } else if run.peak_bytes > limits.bytes() {
        Verdict::Exceeded(Excess::Memory)
    } else if run.cpu > limits.time {
        Verdict::Exceeded(Excess::Time)
    } else {
        Verdict::Wrong(P::judge_all(cases, &mut Tokens::new(&run.stdout[..])).err()?)
    })
}

/// How a right output is laid out otherwise than the statement says. Small outputs show it.
fn layout_fault<P: Stressed>(cases: &[P::Case], output: &[u8]) -> Option<&'static str> {
    let text = str::from_utf8(output).ok().filter(|text| text.len() < 1000)?;
    let lines: usize = cases.iter().map(|case| P::answer_shape(case).height).sum();
    if text.trim_end().lines().count() != lines {
        Some("its lines break in other places than the statement's")
    } else if text.lines().any(|line| line.starts_with(' ') || line.contains("  ")) {
        Some("it has more spaces than one between numbers")
    } else {
        text.lines().any(|line| line.ends_with(' ')).then_some("its lines end with a space")
    }
}
