//! `path count`.

use serde::Serialize;
use wazir::path;

use super::{
    Puzzles,
    solve::{OUT_OF_TIME, why_none},
};
use crate::{
    batch::{self, Answer},
    failure::{Failure, Status},
    limit::TimeLimit,
    output,
};

/// Print how many routes each puzzle has
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wazir path count --limit 2 examples/path.txt")]
pub struct Count {
    #[command(flatten)]
    puzzles: Puzzles,

    /// Stop at K routes and print `K+`; 2 tells whether a puzzle is unique [default: count all]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,

    #[command(flatten)]
    time_limit: TimeLimit,

    /// Print an object per puzzle, with `count` (null if unknown) and `complete`
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json {
    count: Option<u64>,
    complete: bool,
}

impl Count {
    pub fn run(self) -> Result<Status, Failure> {
        let puzzles = self.puzzles.read()?;
        let limit = self.limit.unwrap_or(u64::MAX);
        batch::run(puzzles.len(), |case| {
            let count = path::count(&puzzles[case], limit, &mut self.time_limit.budget(case)).ok();
            let complete = count.is_some_and(|count| count < limit);
            let text = match count {
                _ if self.json => output::json_line(&Json { count, complete }),
                Some(count) => format!("{count}{}\n", if complete { "" } else { "+" }),
                None => "unknown\n".into(),
            };
            match count {
                Some(0) => Answer::new(Status::Done, text).with_note(why_none(&puzzles[case])),
                Some(_) => Answer::new(Status::Done, text),
                None => Answer::new(Status::GaveUp, text).with_note(OUT_OF_TIME.to_owned()),
            }
        })
    }
}
