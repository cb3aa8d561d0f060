//! The verbs that only `wazir knights` has.

mod census;
mod solve;

use std::path::PathBuf;

use wazir::knights::{self, Board, DEFAULT_MEMORY, Stopped};

use crate::{
    failure::{Failure, Status},
    input::Input,
};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Verb {
    Solve(solve::Solve),
    Census(census::Census),
}

impl Verb {
    pub fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Solve(verb) => verb.run(),
            Self::Census(verb) => verb.run(),
        }
    }
}

/// The option that names another goal than the contest's.
#[derive(clap::Args)]
pub struct GoalFile {
    /// The goal, a row per line: 0 or W, 1 or B, * or . for an empty square, # for a hole
    #[arg(long, value_name = "GOALFILE")]
    goal: Option<PathBuf>,
}

impl GoalFile {
    /// The goal, if one is named.
    pub fn read(&self) -> Result<Option<Board>, Failure> {
        let read = |path| Ok(Input::read(path)?.cases(|bytes| knights::parse_goal(bytes))?[0]);
        self.goal.as_deref().map(read).transpose()
    }
}

/// The option that limits a search's memory.
#[derive(Clone, Copy, clap::Args)]
struct MemoryLimit {
    /// Give up on a search that would take more memory than this
    #[arg(long, value_name = "MEBIBYTES", default_value_t = (DEFAULT_MEMORY >> 20) as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=65_536))]
    memory_limit: u32,
}

impl MemoryLimit {
    fn bytes(self) -> usize {
        (self.memory_limit as usize).saturating_mul(1 << 20)
    }

    fn explain(self, stopped: Stopped) -> String {
        match stopped {
            Stopped::GaveUp(_) => "gave up at the time limit".to_owned(),
            Stopped::OutOfMemory => {
                format!("{stopped} of {} MiB; --memory-limit raises it", self.memory_limit)
            }
        }
    }
}
