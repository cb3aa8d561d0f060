//! Runs the solutions of a setter's package on its tests, so that none is shipped untried.

use std::{fs, path::PathBuf};

use wazir_judge::{
    Problem,
    package::{Package, Solution},
};

use crate::{
    failure::{Failure, Status},
    judge::class,
    output,
};

/// Adds the setter's `own` solutions, each of which must pass. If the package `is_harder` than
/// usual, it keeps only those of its usual solutions that still do.
pub fn verify<P: Problem>(
    package: &mut Package,
    own: &[PathBuf],
    is_harder: bool,
) -> Result<(), Failure> {
    if is_harder {
        drop_failing::<P>(package)?;
    }
    if !own.is_empty() {
        add_own::<P>(package, own)?;
    }
    if package.solutions.iter().any(|solution| solution.is_accepted) {
        return Ok(());
    }
    Err(refusal("no solution passes these tests in these limits; add yours to `solutions`".into()))
}

fn drop_failing<P: Problem>(package: &mut Package) -> Result<(), Failure> {
    let scratch = tempfile::tempdir().map_err(Failure::bad_input)?;
    let exam = package.exam::<P>();
    package.solutions.retain(|solution| {
        let source = scratch.path().join(&solution.name);
        let failure = || -> Result<_, Failure> {
            fs::write(&source, &solution.source).map_err(Failure::bad_input)?;
            Ok(class::first_failure(&class::score_all(&exam, std::slice::from_ref(&source))?[0]))
        };
        // A solution that cannot be tried here, for want of its compiler, is left out too.
        let why = solution
            .is_accepted
            .then(failure)
            .and_then(|tried| tried.unwrap_or_else(|failure| Some(failure.one_line())));
        why.inspect(|why| output::note(format_args!("left out wazir's {}: {why}", solution.name)))
            .is_none()
    });
    Ok(())
}

fn add_own<P: Problem>(package: &mut Package, sources: &[PathBuf]) -> Result<(), Failure> {
    let all_marks = class::score_all(&package.exam::<P>(), sources)?;
    for (source, marks) in sources.iter().zip(all_marks) {
        let name = source.display();
        if let Some(failure) = class::first_failure(&marks) {
            return Err(refusal(
                marks.err().unwrap_or(format!("{name} is no solution: {failure}")),
            ));
        }
        let bytes = fs::read(source).map_err(Failure::bad_input)?;
        let file = source.file_name().unwrap_or_default().to_string_lossy();
        let shipped_as = package.add_solution(Solution::accepted(file, bytes));
        output::note(format_args!("{name} passes every test, and ships as {shipped_as}"));
    }
    Ok(())
}

fn refusal(message: String) -> Failure {
    Failure::Other { status: Status::No, message }
}
