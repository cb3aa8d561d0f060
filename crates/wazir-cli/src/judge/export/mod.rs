//! `export`: a whole problem package, in the layout of one judge.

mod layout;
mod statement;
mod store;

use std::path::PathBuf;

use rayon::prelude::*;

use self::store::Destination;
use super::{
    chance::Seed,
    problem::{Limits, Problem},
};
use crate::{
    failure::{Failure, Status},
    output,
};

/// What `export` needs to know about a puzzle.
pub trait Exported: Problem {
    type Options: clap::Args;

    fn contents(seed: u64, options: &Self::Options) -> Contents<Self::Case>;
}

#[derive(clap::Args)]
pub struct NoOptions {}

/// A text in English and in Chinese.
pub type Bilingual = [&'static str; 2];

/// A problem, before any judge's layout.
pub struct Contents<Case> {
    pub statements: Bilingual,
    /// C++ files by name. The first solves every test, and any other only some subtasks.
    pub solutions: Vec<(&'static str, &'static str)>,
    pub validator: &'static str,
    /// Only a problem with several right answers needs one.
    pub checker: Option<&'static str>,
    pub samples: Vec<Vec<Case>>,
    pub subtasks: Vec<Subtask<Vec<Case>>>,
}

pub struct Subtask<Test> {
    pub points: usize,
    pub constraint: Bilingual,
    pub tests: Vec<Test>,
}

impl<Test> Subtask<Test> {
    pub fn new(points: usize, constraint: Bilingual, tests: Vec<Test>) -> Self {
        Self { points, constraint, tests }
    }
}

/// [`Contents`] with its tests written out.
struct Package {
    /// How it was made.
    origin: String,
    limits: Limits,
    statements: Bilingual,
    solutions: Vec<(&'static str, &'static str)>,
    validator: &'static str,
    checker: Option<&'static str>,
    samples: Vec<Test>,
    subtasks: Vec<Subtask<Test>>,
}

struct Test {
    input: String,
    answer: String,
}

impl Package {
    fn new<P: Exported>(seed: u64, options: &P::Options) -> Self {
        let Contents { statements, solutions, validator, checker, samples, subtasks } =
            P::contents(seed, options);
        // Identical tests only waste a judge's time.
        let mut seen = std::collections::HashSet::new();
        let mut written = |mut tests: Vec<Vec<P::Case>>| {
            tests.retain(|cases| seen.insert(P::input(cases)));
            let test = |cases: &Vec<_>| Test { input: P::input(cases), answer: P::output(cases) };
            tests.par_iter().map(test).collect()
        };
        let samples = written(samples);
        let subtasks = (subtasks.into_iter())
            .map(|subtask| Subtask::new(subtask.points, subtask.constraint, written(subtask.tests)))
            .collect();
        let origin = format!("{} {} export --seed {seed}", store::SIGNATURE, P::NAME);
        let limits = P::LIMITS;
        Self { origin, limits, statements, solutions, validator, checker, samples, subtasks }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Judge {
    /// A folder in the legacy format of Kattis
    Kattis,
    /// A zip of test data, and beside it a folder with the statements and the solution
    Luogu,
    /// A zip with a config.yaml
    Hydro,
    /// A folder for any other judge
    Plain,
}

/// Write a whole problem package for an online judge
#[derive(clap::Args)]
pub struct Export<P: Exported> {
    /// The judge whose layout to use
    #[arg(long, ignore_case = true)]
    judge: Judge,

    /// The folder or the zip to write
    #[arg(long, value_name = "PATH")]
    out: PathBuf,

    #[command(flatten)]
    seed: Seed,

    #[command(flatten)]
    options: P::Options,

    /// Replace a file at PATH, or a folder that `export` wrote, with all that it holds
    #[arg(long)]
    force: bool,
}

impl<P: Exported> Export<P> {
    pub fn run(self) -> Result<Status, Failure> {
        let is_zip = matches!(self.judge, Judge::Luogu | Judge::Hydro);
        let main = Destination::claim(&self.out, is_zip, self.force)?;
        // Luogu refuses a zip that holds anything but test data.
        let extras = self.out.with_extension("extras");
        let beside =
            (self.judge == Judge::Luogu).then(|| Destination::claim(&extras, false, self.force));
        let beside = beside.transpose()?;
        let package = Package::new::<P>(self.seed.seed, &self.options);
        main.store(&match self.judge {
            Judge::Kattis => layout::kattis(&package),
            Judge::Luogu => layout::luogu(&package),
            Judge::Hydro => layout::hydro(&package),
            Judge::Plain => layout::plain(&package),
        })?;
        let tests: usize = package.subtasks.iter().map(|subtask| subtask.tests.len()).sum();
        let (subtasks, out) = (package.subtasks.len(), self.out.display());
        output::note(format_args!("wrote {tests} tests in {subtasks} subtasks to {out}"));
        if let Some(beside) = beside {
            beside.store(&layout::documents(&package))?;
            output::note(format_args!("wrote the statements and programs to {}", extras.display()));
        }
        let is_short_name =
            |name: &str| name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'));
        let name = self.out.file_name().and_then(|name| name.to_str());
        if self.judge == Judge::Kattis && !name.is_some_and(is_short_name) {
            output::note("Kattis wants a folder name of only lower-case letters and digits");
        }
        Ok(Status::Done)
    }
}
