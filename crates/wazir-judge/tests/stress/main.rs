//! The hunt and its advice, on model programs that run in this process and count their steps as time.

mod by_hand;
mod hunt;
mod knights;
mod path;
mod turns;

use std::{cell::Cell, convert::Infallible, time::Duration};

use wazir_judge::stress::{Advice, Ending, Excess, Job, Options, Report, Run, Runner, Stressed};

/// About as slow as Python, so that a time limit is soon reached.
const STEP: Duration = Duration::from_micros(4);

/// What a model program runs on.
struct Machine {
    output: String,
    steps_left: u64,
}

impl Machine {
    /// `None` at the time limit.
    fn step(&mut self) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        Some(())
    }

    fn hang(&mut self) -> Option<()> {
        self.steps_left = 0;
        None
    }
}

struct Model<Program> {
    program: Program,
    /// How far the clock moves with each run, which is far on a busy machine.
    delay: Duration,
    runs_at_once: usize,
    clock: Cell<Duration>,
}

impl<Program: Fn(&str, &mut Machine) -> Option<()>> Model<Program> {
    fn new(program: Program) -> Self {
        Self { program, delay: Duration::from_secs(1), runs_at_once: 1, clock: Cell::default() }
    }

    fn stress<P: Stressed>(&self, options: &Options) -> Report {
        futures_executor::block_on(P::stress(self, options)).unwrap()
    }
}

impl<Program: Fn(&str, &mut Machine) -> Option<()>> Runner for Model<Program> {
    type Error = Infallible;

    async fn run(&self, job: Job) -> Result<Run, Infallible> {
        self.clock.update(|now| now + self.delay);
        let steps = job.limits.time.div_duration_f64(STEP) as u64;
        let mut machine = Machine { output: String::new(), steps_left: steps };
        let ended = (self.program)(&job.input, &mut machine);
        Ok(Run {
            ending: ended.map_or(Ending::Exceeded(Excess::Time), |()| Ending::Success),
            stdout: machine.output.into_bytes(),
            stderr: Vec::new(),
            cpu: STEP * (steps - machine.steps_left) as u32,
        })
    }

    fn elapsed(&self) -> Duration {
        self.clock.get()
    }

    fn runs_at_once(&self) -> usize {
        self.runs_at_once
    }
}

fn stress<P: Stressed>(program: impl Fn(&str, &mut Machine) -> Option<()>) -> Report {
    Model::new(program).stress::<P>(&Options::default())
}

fn advice(report: &Report) -> Vec<&'static str> {
    report.advice.iter().map(Advice::id).collect()
}
