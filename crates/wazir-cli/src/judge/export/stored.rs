//! Reads the tests of a package that `export` wrote.

use std::{fs, path::Path, time::Duration};

use wazir_judge::{Limits, Problem, score::Exam};

use super::{archive::Archive, folder::record_in};
use crate::{failure::Failure, input::Input};

/// The package's limits, and its tests as they are now.
pub fn exam<P: Problem>(package: &Path) -> Result<Exam<P>, Failure> {
    let refuse = |why: &str| Failure::bad_input(format_args!("{} {why}", package.display()));
    let mut archive = Archive::open(package);
    let record =
        archive.as_ref().map(|archive| archive.record.clone()).or_else(|| record_in(package));
    let record = record.filter(|record| !record.subtasks.is_empty());
    let record =
        record.ok_or_else(|| refuse("is no folder or zip of tests that `export` wrote"))?;
    if !record.origin.contains(&format!("wazir {} --seed", P::command("export"))) {
        return Err(refuse(&format!("is another problem's package: {}", record.origin)));
    }
    let time = Duration::try_from_secs_f64(record.seconds).map_err(Failure::bad_input)?;
    let mut exam = Exam::new(Limits { time, mebibytes: record.mebibytes });
    for (points, inputs) in &record.subtasks {
        let test = |input: &String| {
            let path = package.join(input);
            let bytes = archive.as_mut().map_or_else(|| fs::read(&path), |zip| zip.read(input));
            let bytes = bytes.map_err(|error| refuse(&format!("lacks {input}: {error}")))?;
            let file = Input { name: path.display().to_string(), bytes };
            let cases = P::read_test(&file.bytes).map_err(|error| file.malformed(error))?;
            Ok((path.file_stem().unwrap_or_default().display().to_string(), cases))
        };
        exam.add_subtask(*points, inputs.iter().map(test).collect::<Result<Vec<_>, Failure>>()?);
    }
    Ok(exam)
}
