//! Compiles and scores many programs, one to a core.

use std::{
    path::{self, PathBuf},
    sync::{PoisonError, RwLock},
};

use indicatif::{ProgressBar, ProgressFinish};
use rayon::prelude::*;
use wazir_judge::{
    Problem,
    score::{Company, Exam, Score},
};

use crate::{
    failure::Failure,
    interrupt,
    program::{Guardian, PrecompiledHeader, Program},
};

/// A program's score, or the message that says why it does not compile.
pub type Marks = Result<Score, String>;

/// The marks for each of `sources`. A missing compiler is no program's fault, and ends the whole run.
pub fn score_all<P: Problem>(exam: &Exam<P>, sources: &[PathBuf]) -> Result<Vec<Marks>, Failure> {
    let all = || {
        let progress = ProgressBar::new(sources.len() as u64).with_finish(ProgressFinish::AndClear);
        let (_guardian, header) = (Guardian::new(), PrecompiledHeader::if_it_pays(sources));
        // All work holds this for reading, but a run that must be alone holds it for writing.
        let machine = RwLock::new(());
        let shared = || machine.read().unwrap_or_else(PoisonError::into_inner);
        let mark = |source: &PathBuf| {
            let source = path::absolute(source).map_err(Failure::bad_input)?;
            let compiled = (shared(), Program::compile_apart(&source, header.as_ref())).1;
            let program = match compiled {
                Err(Failure::Rejected(message)) => return Ok(Err(message)),
                other => other?,
            };
            let run = |job, company| {
                let _alone = (company == Company::Alone).then(|| machine.write());
                let _shared = (company == Company::Shared).then(shared);
                program.run(job, || true)
            };
            exam.score(program.time_factor(), run).map(Ok)
        };
        let marks = sources.par_iter().with_max_len(1).map(mark);
        marks.inspect(|_| progress.inc(1)).collect()
    };
    interrupt::deferred(all).map_err(Failure::bad_input)?
}

/// The first thing that went wrong, on one line.
pub fn first_failure(marks: &Marks) -> Option<String> {
    match marks {
        Ok(score) => (score.first_failure.as_ref())
            .map(|(test, fault)| format!("test {test}: {}", fault.name())),
        Err(message) => {
            let errors = message.split_once('\n').map_or(&**message, |(_, errors)| errors);
            let is_error = |line: &&str| line.to_lowercase().contains("error");
            let line = errors.lines().find(is_error).or(errors.lines().next()).unwrap_or_default();
            Some(format!("does not compile: {}", line.trim()))
        }
    }
}
