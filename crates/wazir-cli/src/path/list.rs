//! `path list`.

use wazir::{
    budget::GaveUp,
    path::{self, Puzzle},
};

use super::{Puzzles, no_route::why_none, solve::OUT_OF_TIME};
use crate::{
    batch::{self, Answer},
    failure::{Failure, Status},
    limit::TimeLimit,
};

/// Print the routes of each puzzle, one to a line, with an empty line between puzzles
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wazir path list --limit 10 examples/ambiguous.txt")]
pub struct List {
    #[command(flatten)]
    puzzles: Puzzles,

    /// Stop at K routes
    #[arg(long, value_name = "K", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,

    #[command(flatten)]
    time_limit: TimeLimit,

    /// Print an object per puzzle, with `routes` and `complete`
    #[arg(long)]
    json: bool,
}

impl List {
    pub fn run(self) -> Result<Status, Failure> {
        let puzzles = self.puzzles.read()?;
        batch::run_in_parts(puzzles.len(), |case, print| self.answer(&puzzles[case], case, print))
    }

    /// The routes may be too many to hold, so they go to `print` as they come, JSON too.
    fn answer(&self, puzzle: &Puzzle, case: usize, print: &dyn Fn(&mut String)) -> Answer {
        let (mut search, mut budget) = (path::routes(puzzle), self.time_limit.budget(case));
        let mut text = String::from(match case {
            _ if self.json => r#"{"routes":["#,
            0 => "",
            _ => "\n",
        });
        let mut found = 0;
        let (status, last_line, note) = loop {
            if found == self.limit {
                let note = format!("stopped at {found} routes; --limit sets another number");
                break (Status::Done, "", Some(note));
            }
            let route = match search.next(&mut budget) {
                Ok(Some(route)) => route.to_string(),
                Ok(None) if found > 0 => break (Status::Done, "", None),
                Ok(None) => break (Status::No, "none\n", Some(why_none(puzzle))),
                Err(GaveUp) => break (Status::GaveUp, "unknown\n", Some(OUT_OF_TIME.to_owned())),
            };
            if self.json {
                text.extend([if found == 0 { "[" } else { ",[" }, &route.replace(' ', ","), "]"]);
            } else {
                text.extend([&route, "\n"]);
            }
            found += 1;
            print(&mut text);
        };
        if self.json {
            let complete = status != Status::GaveUp && found < self.limit;
            text.extend([r#"],"complete":"#, &complete.to_string(), "}\n"]);
        } else {
            text += last_line;
        }
        Answer::new(status, text).with_note(note)
    }
}
