//! `export`: a whole problem package, in the layout of one judge.

mod archive;
mod destination;
mod folder;
mod record;
mod settings;
mod solutions;
pub mod stored;

use std::path::PathBuf;

use wazir_judge::{
    Problem,
    package::{self, Contents, Layout, Package},
};

use self::{destination::Destination, record::Record, settings::Settings};
use crate::{
    failure::{Failure, Status},
    output,
};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Judge {
    /// A folder in the legacy format of Kattis
    Kattis,
    /// A folder in the current problem package format, 2025-09
    Bapctools,
    /// A zip in that format, for a pass-fail contest
    Domjudge,
    /// A zip of test data, and beside it a folder with the statements and the solutions
    Luogu,
    /// A zip with a config.yaml
    Hydro,
    /// A folder for any other judge
    Plain,
}

impl From<Judge> for package::Judge {
    fn from(judge: Judge) -> Self {
        match judge {
            Judge::Kattis => Self::Kattis,
            Judge::Bapctools => Self::Bapctools,
            Judge::Domjudge => Self::Domjudge,
            Judge::Luogu => Self::Luogu,
            Judge::Hydro => Self::Hydro,
            Judge::Plain => Self::Plain,
        }
    }
}

/// Write a whole problem package for an online judge
#[derive(clap::Args)]
pub struct Export {
    /// The judge whose layout to use
    #[arg(long, ignore_case = true)]
    judge: Judge,

    /// The folder or the zip to write
    #[arg(long, value_name = "PATH")]
    out: PathBuf,

    /// The same seed gives the same tests, so keep it secret [default: a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// A TOML file with your own title, limits, tests and solutions
    ///
    /// Its keys are `title`, `chinese-title`, `time-limit` in seconds, `memory-limit` in MB, and the
    /// lists `tests` and `solutions` of files or folders beside it.
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,

    /// Replace the files of an earlier export at PATH; what you added or changed is never lost
    #[arg(long)]
    force: bool,
}

impl Export {
    pub fn run<P: Problem>(
        self,
        contents: impl FnOnce(u64) -> Contents<P::Case>,
    ) -> Result<Status, Failure> {
        let is_zip = matches!(self.judge, Judge::Domjudge | Judge::Luogu | Judge::Hydro);
        let main = Destination::claim(self.out.clone(), is_zip, self.force)?;
        // Luogu refuses a zip that holds anything but test data.
        let extras = self.out.with_extension("extras");
        let beside = (self.judge == Judge::Luogu)
            .then(|| Destination::claim(extras.clone(), false, self.force))
            .transpose()?;
        let seed = self.seed.map_or_else(getrandom::u64, Ok).map_err(|error| {
            Failure::bad_input(format_args!("cannot draw a seed: {error}; give one with --seed"))
        })?;
        let settings = self.settings.as_deref().map(Settings::read).transpose()?;
        let package = settings.unwrap_or_default().package::<P>(contents(seed), seed)?;
        let layout =
            package::Judge::from(self.judge).lay_out(&package).map_err(Failure::bad_input)?;
        let record = Record::of(&package, &layout);
        let update = main.plan(&record)?;
        if let Some(beside) = &beside {
            let documents = package::documents(&package);
            let checksums = record::checksums(&documents);
            let record = Record { subtasks: Vec::new(), checksums, ..record.clone() };
            beside.store(beside.plan(&record)?, &documents, &record)?;
        }
        main.store(update, &layout.files, &record)?;
        self.tell(&package, &layout);
        if beside.is_some() {
            output::note(format_args!("wrote the statements and programs to {}", extras.display()));
        }
        if self.seed.is_none() {
            output::note(format_args!(
                "drew the seed {seed}; `--seed {seed}` makes these tests again, so keep it secret"
            ));
        }
        Ok(Status::Done)
    }

    fn tell(&self, package: &Package, layout: &Layout) {
        let made = package.test_count();
        let tests: usize = layout.subtasks.iter().map(|(_, inputs)| inputs.len()).sum();
        let (subtasks, out) = (layout.subtasks.len(), self.out.display());
        output::note(format_args!("wrote {tests} tests in {subtasks} subtasks to {out}"));
        if tests < made {
            output::note(format_args!("left out {}, as Hydro runs no more", made - tests));
        }
        let is_short_name =
            |name: &str| name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'));
        let name = self.out.file_name().and_then(|name| name.to_str());
        if matches!(self.judge, Judge::Kattis | Judge::Bapctools)
            && !name.is_some_and(is_short_name)
        {
            output::note("this format wants a name of only lower-case letters and digits");
        }
    }
}
