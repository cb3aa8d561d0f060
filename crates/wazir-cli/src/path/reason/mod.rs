//! The verbs that solve a path puzzle as a person does.

use crate::failure::{Failure, Status};

#[derive(clap::Subcommand)]
pub enum Verb {}

impl Verb {
    pub fn run(self) -> Result<Status, Failure> {
        match self {}
    }
}
