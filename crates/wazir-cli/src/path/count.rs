//! `path count`.

use wazir::path::{self, BigUint, CountError};

use super::{Puzzles, no_route::why_none, solve::OUT_OF_TIME};
use crate::{
    batch::{self, Answer},
    failure::{Failure, Status},
    limit::TimeLimit,
};

/// Print exactly how many routes each puzzle has
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wazir path count --limit 2 examples/path.txt")]
pub struct Count {
    #[command(flatten)]
    puzzles: Puzzles,

    /// Stop at K routes and print `K+`; 2 tells whether a puzzle is unique [default: count all]
    #[arg(long, value_name = "K", value_parser = parse_limit)]
    limit: Option<BigUint>,

    #[command(flatten)]
    time_limit: TimeLimit,

    /// Print an object per puzzle, with `count` (null if unknown) and `complete`
    #[arg(long)]
    json: bool,
}

fn parse_limit(text: &str) -> Result<BigUint, &'static str> {
    let limit = text.parse().ok().filter(|limit| *limit > BigUint::ZERO);
    limit.ok_or("expected a whole number from 1 up, written out in digits")
}

impl Count {
    pub fn run(self) -> Result<Status, Failure> {
        let (puzzles, limit) = (self.puzzles.read()?, self.limit.as_ref());
        batch::run(puzzles.len(), |case| {
            let counted = path::count_big(&puzzles[case], limit, &mut self.time_limit.budget(case));
            let text = self.line(counted.as_ref().ok());
            match counted {
                Ok(count) => Answer::new(Status::Done, text)
                    .with_note((count == BigUint::ZERO).then(|| why_none(&puzzles[case]))),
                Err(CountError::GaveUp(_)) => {
                    Answer::new(Status::GaveUp, text).with_note(OUT_OF_TIME.to_owned())
                }
                Err(error) => {
                    Answer::new(Status::GaveUp, text).with_note(format!("gave up: {error}"))
                }
            }
        })
    }

    fn line(&self, count: Option<&BigUint>) -> String {
        let complete = count.is_some() && count != self.limit.as_ref();
        // JSON has numbers of any size, but serde does not.
        match count {
            Some(count) if self.json => format!("{{\"count\":{count},\"complete\":{complete}}}\n"),
            None if self.json => "{\"count\":null,\"complete\":false}\n".into(),
            Some(count) => format!("{count}{}\n", if complete { "" } else { "+" }),
            None => "unknown\n".into(),
        }
    }
}
