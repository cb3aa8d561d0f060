//! The verbs that make pictures.

use crate::failure::{Failure, Status};

#[derive(clap::Subcommand)]
pub enum PathVerb {}

impl PathVerb {
    pub fn run(self) -> Result<Status, Failure> {
        match self {}
    }
}

#[derive(clap::Subcommand)]
pub enum KnightsVerb {}

impl KnightsVerb {
    pub fn run(self) -> Result<Status, Failure> {
        match self {}
    }
}

#[derive(clap::Subcommand)]
pub enum TurnsVerb {}

impl TurnsVerb {
    pub fn run(self) -> Result<Status, Failure> {
        match self {}
    }
}
