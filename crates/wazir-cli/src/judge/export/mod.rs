//! `export`: a whole problem package, in the layout of one judge.

mod store;

use std::path::PathBuf;

use wazir_judge::{
    Problem,
    package::{Contents, Package, layout},
};

use self::store::Destination;
use crate::{
    failure::{Failure, Status},
    output,
    seed::Seed,
};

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
pub struct Export {
    /// The judge whose layout to use
    #[arg(long, ignore_case = true)]
    judge: Judge,

    /// The folder or the zip to write
    #[arg(long, value_name = "PATH")]
    out: PathBuf,

    #[command(flatten)]
    seed: Seed,

    /// Replace a file at PATH, or a folder that `export` wrote, with all that it holds
    #[arg(long)]
    force: bool,
}

impl Export {
    pub fn run<P: Problem>(
        self,
        contents: impl FnOnce(u64) -> Contents<P::Case>,
    ) -> Result<Status, Failure> {
        let is_zip = matches!(self.judge, Judge::Luogu | Judge::Hydro);
        let main = Destination::claim(&self.out, is_zip, self.force)?;
        // Luogu refuses a zip that holds anything but test data.
        let extras = self.out.with_extension("extras");
        let beside =
            (self.judge == Judge::Luogu).then(|| Destination::claim(&extras, false, self.force));
        let beside = beside.transpose()?;
        let seed = self.seed.seed;
        let origin = format!("{} {} export --seed {seed}", store::SIGNATURE, P::NAME);
        let package = Package::new::<P>(contents(seed), origin);
        main.store(&match self.judge {
            Judge::Kattis => layout::kattis(&package),
            Judge::Luogu => layout::luogu(&package),
            Judge::Hydro => layout::hydro(&package),
            Judge::Plain => layout::plain(&package),
        })?;
        let tests: usize = package.subtask_sizes().sum();
        let (subtasks, out) = (package.subtask_sizes().len(), self.out.display());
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
