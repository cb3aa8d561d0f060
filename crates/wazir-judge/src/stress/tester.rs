//! Runs the program on tests, several at once, and gives the results in their order.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    marker::PhantomData,
    rc::Rc,
    time::Duration,
};

use futures_util::{Stream, StreamExt, stream};

use super::{
    report::Fault,
    runner::{Ending, Excess, Job, Phase, Run, Runner},
    strategy::{Prober, Strategy},
};
use crate::Limits;

/// Output beyond this, and this much for each word of the answer, counts as endless.
const SPARE_OUTPUT: usize = 1 << 16;
const OUTPUT_PER_WORD: usize = 24;
/// Runs that printed more are not remembered.
const MAX_REMEMBERED: usize = 1 << 12;
/// What a run costs us, however little the program does.
const LEAST_COST: Duration = Duration::from_millis(2);

/// A test, and what the program made of it.
pub struct Trial<Case> {
    pub cases: Vec<Case>,
    pub run: Rc<Run>,
    pub fault: Option<Fault>,
}

impl<Case> Trial<Case> {
    pub fn is_too_much_work(&self) -> bool {
        self.fault.as_ref().is_some_and(Fault::is_too_much_work)
    }
}

pub struct Tester<'a, P, R> {
    pub runner: &'a R,
    pub limits: Limits,
    /// For an input, a run and the time that it was allowed.
    remembered: RefCell<HashMap<String, (Rc<Run>, Duration)>>,
    spent: Cell<Duration>,
    problem: PhantomData<P>,
}

impl<'a, P: Strategy, R: Runner> Tester<'a, P, R> {
    pub fn new(runner: &'a R, limits: Limits) -> Self {
        let (remembered, spent) = Default::default();
        Self { runner, limits, remembered, spent, problem: PhantomData }
    }

    /// The CPU time of all runs so far. Unlike a clock, it is the same on a busy machine.
    pub fn spent(&self) -> Duration {
        self.spent.get()
    }

    /// Tries `tests`, each for `time`. Some that follow the one last taken may be under way.
    pub fn trials(
        &self,
        phase: Phase,
        tests: impl Iterator<Item = Vec<P::Case>>,
        time: Duration,
    ) -> impl Stream<Item = Result<Trial<P::Case>, R::Error>> {
        let trials = stream::iter(tests).map(move |cases| self.trial(phase, cases, time));
        trials.buffered(self.runner.runs_at_once().max(1))
    }

    pub async fn trial(
        &self,
        phase: Phase,
        cases: Vec<P::Case>,
        time: Duration,
    ) -> Result<Trial<P::Case>, R::Error> {
        let words: usize = cases.iter().map(|case| P::answer_shape(case).area()).sum();
        let run = self.run(phase, P::input(&cases), words, time).await?;
        let fault = Fault::of::<P>(&run, &cases, time);
        Ok(Trial { cases, run, fault })
    }

    async fn run(
        &self,
        phase: Phase,
        input: String,
        words: usize,
        time: Duration,
    ) -> Result<Rc<Run>, R::Error> {
        if let Some((run, allowed)) = self.remembered.borrow().get(&input)
            && (time <= *allowed || run.ending != Ending::Exceeded(Excess::Time))
        {
            return Ok(Rc::clone(run));
        }
        self.runner.progress(phase);
        let max_output = SPARE_OUTPUT + OUTPUT_PER_WORD * words;
        let job = Job::new(&input, Limits { time, ..self.limits }, max_output);
        let run = Rc::new(self.runner.run(job).await?);
        let cost = if matches!(run.ending, Ending::Exceeded(_)) { time } else { run.cpu };
        self.spent.update(|spent| spent + cost.max(LEAST_COST));
        if run.stdout.len() + run.stderr.len() <= MAX_REMEMBERED {
            self.remembered.borrow_mut().insert(input, (Rc::clone(&run), time));
        }
        Ok(run)
    }
}

impl<P: Strategy, R: Runner> Prober for Tester<'_, P, R> {
    fn time_limit(&self) -> Duration {
        self.limits.time
    }

    async fn probe(&self, input: String, time: Duration) -> Option<Rc<Run>> {
        self.run(Phase::Probing, input, 0, time).await.ok()
    }
}
