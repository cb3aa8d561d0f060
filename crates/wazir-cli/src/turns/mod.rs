//! The verbs that only `wazir turns` has.

use crate::failure::{Failure, Status};

#[derive(clap::Subcommand)]
pub enum Verb {}

impl Verb {
    pub fn run(self) -> Result<Status, Failure> {
        match self {}
    }
}
