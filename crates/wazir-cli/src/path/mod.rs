//! The verbs of `wazir path`.

mod book;
mod convert;
mod count;
mod draw;
mod explain;
mod generate;
mod grade;
mod hint;
mod list;
mod no_route;
mod pencil;
mod solve;
mod step_json;
mod unique;

use std::path::PathBuf;

use wazir::path::{self, Puzzle};
use wazir_judge::path::{Path, contents};

use crate::{
    failure::{Failure, Status},
    input::Input,
    judge::{Check, Export, Score, Stress, Validate, examples},
};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Verb {
    Solve(solve::Solve),
    Count(count::Count),
    List(list::List),
    Unique(unique::Unique),
    Convert(convert::Convert),
    Grade(grade::Grade),
    Explain(explain::Explain),
    Hint(hint::Hint),
    #[command(after_help = examples("path", "stress"))]
    Stress(Stress),
    #[command(after_help = examples("path", "check"))]
    Check(Check),
    #[command(after_help = examples("path", "validate"))]
    Validate(Validate),
    Gen(generate::Gen),
    #[command(after_help = examples("path", "export"))]
    Export(PathExport),
    #[command(after_help = examples("path", "score"))]
    Score(Score),
    Draw(draw::Draw),
    Book(book::Book),
}

#[derive(clap::Args)]
pub struct PathExport {
    #[command(flatten)]
    export: Export,

    /// Add a subtask that defeats backtracking, and a solution that passes it
    #[arg(long)]
    hard: bool,
}

impl Verb {
    pub fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Solve(verb) => verb.run(),
            Self::Count(verb) => verb.run(),
            Self::List(verb) => verb.run(),
            Self::Unique(verb) => verb.run(),
            Self::Convert(verb) => verb.run(),
            Self::Grade(verb) => verb.run(),
            Self::Explain(verb) => verb.run(),
            Self::Hint(verb) => verb.run(),
            Self::Stress(verb) => verb.run::<Path>(),
            Self::Check(verb) => verb.run::<Path>(),
            Self::Validate(verb) => verb.run::<Path>(),
            Self::Gen(verb) => verb.run(),
            Self::Export(PathExport { export, hard }) => {
                export.run::<Path>(|seed| contents(seed, hard))
            }
            Self::Score(verb) => verb.run::<Path>(|seed| contents(seed, false)),
            Self::Draw(verb) => verb.run(),
            Self::Book(verb) => verb.run(),
        }
    }
}

/// The argument that names the puzzles, or is one.
#[derive(clap::Args)]
pub struct Puzzles {
    /// A file of contest cases, Tracks game IDs, .ppl puzzles, pictures or JSON, or one game ID or
    /// link [default: standard input]
    #[arg(value_name = "FILE|ID", default_value = "-", hide_default_value = true)]
    source: PathBuf,
}

impl Puzzles {
    pub fn input(&self) -> Result<Input, Failure> {
        // A size and then a grid or a seed, a link, or JSON. `C:` starts a path.
        let is_id = |text: &&str| {
            let text = text.trim_start();
            let is_id = text.starts_with(|first: char| first.is_numeric() || first == '#')
                && text.contains([':', '#', '%']);
            let is_link = text.contains("://") || text.contains(".html#");
            (is_id || is_link || text.starts_with('{')) && !self.source.exists()
        };
        match self.source.to_str().filter(is_id) {
            Some(id) => Ok(Input { name: "the game ID".into(), bytes: id.into() }),
            None => Input::read(&self.source),
        }
    }

    pub fn read(&self) -> Result<Vec<Puzzle>, Failure> {
        self.input()?.cases(|bytes| path::parse(bytes))
    }
}
