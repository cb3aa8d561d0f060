//! The verbs of `wazir path`.

mod convert;
mod count;
mod list;
pub mod reason;
mod solve;
mod unique;

use std::path::PathBuf;

use wazir::path::{self, Puzzle};

pub use self::solve::why_none;
use crate::{
    failure::{Failure, Status},
    input::Input,
};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Verb {
    Solve(solve::Solve),
    Count(count::Count),
    List(list::List),
    Unique(unique::Unique),
    Convert(convert::Convert),
    #[command(flatten)]
    Reason(reason::Verb),
}

impl Verb {
    pub fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Solve(verb) => verb.run(),
            Self::Count(verb) => verb.run(),
            Self::List(verb) => verb.run(),
            Self::Unique(verb) => verb.run(),
            Self::Convert(verb) => verb.run(),
            Self::Reason(verb) => verb.run(),
        }
    }
}

/// The argument that names the puzzles, or is one.
#[derive(clap::Args)]
pub struct Puzzles {
    /// A file of contest cases, Tracks game IDs or .ppl puzzles, or one game ID [default: standard
    /// input]
    #[arg(value_name = "FILE|ID", default_value = "-", hide_default_value = true)]
    source: PathBuf,
}

impl Puzzles {
    pub fn input(&self) -> Result<Input, Failure> {
        let is_id = |text: &&str| {
            text.trim_start().starts_with(char::is_numeric)
                && text.contains(':')
                && !self.source.exists()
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
