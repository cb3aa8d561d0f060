//! The verbs that make pictures.

mod book;
mod canvas;
mod knights;
mod path;
mod turns;

use crate::failure::{Failure, Status};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum PathVerb {
    Draw(path::Draw),
    Book(book::Book),
}

impl PathVerb {
    pub fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Draw(verb) => verb.run(),
            Self::Book(verb) => verb.run(),
        }
    }
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum KnightsVerb {
    Draw(knights::Draw),
}

impl KnightsVerb {
    pub fn run(self) -> Result<Status, Failure> {
        let Self::Draw(verb) = self;
        verb.run()
    }
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum TurnsVerb {
    Draw(turns::Draw),
}

impl TurnsVerb {
    pub fn run(self) -> Result<Status, Failure> {
        let Self::Draw(verb) = self;
        verb.run()
    }
}
