//! The verbs that solve a path puzzle as a person does.

mod explain;
mod generate;
mod grade;
mod hint;
mod json;
mod pencil;
mod routes;

pub use generate::{Difficulty, generate_tracks, generated};

use crate::failure::{Failure, Status};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Verb {
    Grade(grade::Grade),
    Explain(explain::Explain),
    Hint(hint::Hint),
}

impl Verb {
    pub fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Grade(verb) => verb.run(),
            Self::Explain(verb) => verb.run(),
            Self::Hint(verb) => verb.run(),
        }
    }
}
