//! The part of `stress` that runs programs: build, hunt, shrink, diagnose, report.

mod clock;
mod diagnose;
mod excerpt;
mod family;
mod process;
mod program;
mod report;
mod shrink;
mod tester;

use std::{fs, io::Write, time::Duration};

use indicatif::{ProgressBar, ProgressFinish};
use wazir_judge::{
    Limits,
    stress::{Kind, Stage, Stressed},
};

use self::{
    diagnose::Diagnosis,
    family::Guardian,
    program::Program,
    report::Finding,
    tester::{Failed, Tester},
};
use super::Stress;
use crate::{
    failure::{Failure, Status},
    interrupt, output, save,
};

/// A failed test, and the kind of stage that it came from.
type Found<Case> = (Kind, Failed<Case>);

impl Stress {
    pub fn run<P: Stressed>(self) -> Result<Status, Failure> {
        if let (Some(source), Some(save)) = (&self.source, &self.save)
            && fs::canonicalize(save).is_ok_and(|save| fs::canonicalize(source).ok() == Some(save))
        {
            return Err(Failure::bad_input("--save names the program, which it would overwrite"));
        }
        let limits = Limits {
            time: self.time_limit.unwrap_or(P::LIMITS.time),
            mebibytes: self.memory_limit.unwrap_or(P::LIMITS.mebibytes),
        };
        let finding =
            interrupt::deferred(|| self.investigate::<P>(limits)).map_err(Failure::bad_input)??;
        let saved = match (&self.save, &finding.failed) {
            (Some(path), Some(failed)) => save::file(path, P::input(&failed.cases).as_bytes()),
            _ => Ok(()),
        };
        let mut out = anstream::stdout().lock();
        out.write_all(if self.json { finding.json() } else { finding.text() }.as_bytes())?;
        out.flush()?;
        finding.notes().iter().for_each(output::note);
        saved?;
        if let (Some(path), Some(_)) = (&self.save, &finding.failed) {
            output::note(format_args!("saved the input to {}", path.display()));
        }
        Ok(if finding.failed.is_some() { Status::No } else { Status::Done })
    }

    fn investigate<P: Stressed>(&self, limits: Limits) -> Result<Finding<P>, Failure> {
        let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        progress.enable_steady_tick(Duration::from_millis(100));
        progress.set_message("compiling");
        let program = match &self.source {
            Some(source) => Program::build(source, limits)?,
            None => Program::command(self.command.clone()),
        };
        let _guardian = Guardian::new(limits);
        let tester = Tester::<P>::new(&program, limits, &progress);

        let mut stages = self.stages::<P>(self.max_size.unwrap_or(usize::MAX));
        let found = self.hunt(&tester, &mut stages)?;
        let is_cut_short =
            found.is_none() && stages.iter_mut().any(|stage| stage.tests.next().is_some());
        let tally = tester.tally();
        let needs_hard_input = matches!(found, Some((Kind::Hard, _)));
        let (mut failed, mut diagnosis) = (None, Diagnosis::default());
        if let Some((_, found)) = found {
            let deadline = (self.patience * 3 / 2).max(tester.now() + self.patience / 3);
            let stages = |max_size| self.stages::<P>(max_size);
            let smallest = shrink::smallest(&tester, found, stages, deadline)?;
            diagnosis = Diagnosis::of(&tester, &program, &smallest);
            failed = Some(smallest);
        } else if tally.passed == 0 {
            return Err(Failure::bad_input("no test was run; raise --max-size or --patience"));
        }
        Ok(Finding { failed, diagnosis, needs_hard_input, tally, is_cut_short, limits })
    }

    /// Each stage gets an equal share of the time. What is left then goes to unfinished stages.
    fn hunt<P: Stressed>(
        &self,
        tester: &Tester<P>,
        stages: &mut [Stage<P::Case>],
    ) -> Result<Option<Found<P::Case>>, Failure> {
        let count = stages.len() as u32;
        for turn in 0..2 * count {
            let Stage { kind, tests } = &mut stages[(turn % count) as usize];
            let deadline = self.patience * count.min(turn + 1) / count;
            if let Some(failed) = tester.hunt(kind.name(), tests, deadline)? {
                return Ok(Some((*kind, failed)));
            }
        }
        Ok(None)
    }

    fn stages<P: Stressed>(&self, max_size: usize) -> Vec<Stage<P::Case>> {
        let bounded = move |mut cases: Vec<P::Case>| {
            cases.retain(|case| P::weight(case).size <= max_size);
            (!cases.is_empty()).then_some(cases)
        };
        (P::stages(self.seed.seed, max_size).into_iter())
            .filter(|stage| !(self.skip_hard && stage.kind == Kind::Hard))
            .map(|stage| stage.kind.of(stage.tests.filter_map(bounded)))
            .collect()
    }
}
