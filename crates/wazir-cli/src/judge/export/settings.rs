//! A setter's own contest: the file of `export --settings`.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use serde::Deserialize;
use wazir_judge::{
    Illegal, Problem,
    package::{Contents, Package},
};

use super::solutions;
use crate::{
    failure::{Failure, Status},
    input::Input,
    judge::files,
    limit::TimeLimit,
    output,
    program::Program,
};

/// The record of so many tests still fits in a zip's comment.
const MAX_OWN_TESTS: usize = 400;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    title: Option<String>,
    chinese_title: Option<String>,
    /// In seconds.
    time_limit: Option<f64>,
    /// In mebibytes.
    memory_limit: Option<u64>,
    tests: Vec<PathBuf>,
    solutions: Vec<PathBuf>,
}

impl Settings {
    pub fn read(file: &Path) -> Result<Self, Failure> {
        let mut settings: Self = crate::settings::read(file)?;
        let refuse = |why| Err(Failure::bad_input(format_args!("{}: {why}", file.display())));
        let is_line =
            |title: &String| !title.trim().is_empty() && !title.contains(char::is_control);
        if !settings.title.iter().chain(&settings.chinese_title).all(is_line) {
            return refuse("a title is one line of text");
        } else if settings.time_limit.is_some_and(|seconds| !(0.1..=60.0).contains(&seconds)) {
            return refuse("`time-limit` is in seconds, from 0.1 to 60");
        } else if settings.memory_limit.is_some_and(|memory| !(16..=8192).contains(&memory)) {
            return refuse("`memory-limit` is in MB, from 16 to 8192");
        }
        let beside = |paths: &[PathBuf]| {
            paths.iter().map(|path| file.with_file_name(path)).collect::<Vec<_>>()
        };
        let is_input =
            |path: &Path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in"));
        settings.tests = files::expanded(&beside(&settings.tests), is_input)?;
        settings.solutions = files::expanded(&beside(&settings.solutions), Program::is_source)?;
        Ok(settings)
    }

    /// The package with these settings, once its tests and solutions are known to be sound.
    pub fn package<P: Problem>(
        &self,
        mut contents: Contents<P::Case>,
        seed: u64,
    ) -> Result<Package, Failure> {
        self.add_tests::<P>(&mut contents)?;
        let mut package = Package::new::<P>(contents, seed);
        let titles = [self.title.as_ref(), self.chinese_title.as_ref().or(self.title.as_ref())];
        for (usual, own) in package.titles.iter_mut().zip(titles) {
            own.inspect(|own| own.trim().clone_into(usual));
        }
        let usual_limits = package.limits;
        if let Some(seconds) = self.time_limit {
            package.limits.time = Duration::from_millis((seconds * 1000.0).round() as u64);
        }
        package.limits.mebibytes = self.memory_limit.unwrap_or(usual_limits.mebibytes);
        let is_harder = !self.tests.is_empty()
            || package.limits.time < usual_limits.time
            || package.limits.mebibytes < usual_limits.mebibytes;
        solutions::verify::<P>(&mut package, &self.solutions, is_harder)?;
        Ok(package)
    }

    fn add_tests<P: Problem>(&self, contents: &mut Contents<P::Case>) -> Result<(), Failure> {
        let mut added = 0;
        for path in &self.tests {
            let (name, cases) = (path.display(), Input::read(path)?.cases(P::parse)?);
            // Where a test is one case, a file may hold several tests, as `gen` prints them.
            for cases in cases.chunks(if P::MAX_CASES == 1 { 1 } else { usize::MAX }) {
                let budget = &mut TimeLimit::default().budget(added);
                let subtask =
                    contents.add_test::<P>(cases.to_vec(), budget).map_err(|illegal| {
                        let why = if let Illegal::Because(why) = illegal {
                            why
                        } else {
                            "unproved".into()
                        };
                        Failure::Other {
                            status: Status::No,
                            message: format!("{name} is no legal test: {why}"),
                        }
                    })?;
                output::note(format_args!("{name} is legal, and joins subtask {subtask}"));
                added += 1;
                if added > MAX_OWN_TESTS {
                    let limit =
                        format_args!("a package takes at most {MAX_OWN_TESTS} tests of your own");
                    return Err(Failure::bad_input(limit));
                }
            }
        }
        Ok(())
    }
}
