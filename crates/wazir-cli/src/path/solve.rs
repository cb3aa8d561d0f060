//! `path solve`.

use serde::Serialize;
use wazir::{
    budget::GaveUp,
    path::{self, NoRoute, Route},
};

use super::{
    Puzzles,
    no_route::{no_route, with_slips},
};
use crate::{
    batch::{self, Answer},
    failure::{Failure, Status},
    limit::TimeLimit,
    output,
};

/// Print a route for each puzzle, or `none`
///
/// A route is its cells in order, numbered row by row from 0. If there are several, this prints
/// one of them, and always the same.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wazir path solve examples/path.txt\n  \
    wazir path solve 5x4:Cp9b,2,2,S2,4,2,S4,4,2,2")]
pub struct Solve {
    #[command(flatten)]
    puzzles: Puzzles,

    #[command(flatten)]
    time_limit: TimeLimit,

    /// Print an object per puzzle, with `status`, `route` and `reason`
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    status: &'a str,
    route: Option<Vec<usize>>,
    reason: Option<&'a str>,
}

impl Solve {
    pub fn run(self) -> Result<Status, Failure> {
        let puzzles = self.puzzles.read()?;
        batch::run(puzzles.len(), |case| {
            let outcome = path::find_route(&puzzles[case], &mut self.time_limit.budget(case));
            let has_none = matches!(outcome, Ok(Err(_)));
            let answer = self.answer(outcome);
            if has_none { with_slips(answer, &puzzles, case, self.time_limit) } else { answer }
        })
    }

    fn answer(&self, outcome: Result<Result<Route, NoRoute>, GaveUp>) -> Answer {
        let (status, word, reason) = match outcome {
            Ok(Ok(_)) => (Status::Done, "solved", None),
            Ok(Err(why)) => (Status::No, "none", Some(no_route(why))),
            Err(GaveUp) => (Status::GaveUp, "unknown", Some(OUT_OF_TIME.to_owned())),
        };
        let route = outcome.ok().and_then(Result::ok);
        let text = if self.json {
            let route = route.map(|route| route.indices().collect());
            output::json_line(&Json { status: word, route, reason: reason.as_deref() })
        } else {
            route.map_or_else(|| format!("{word}\n"), |route| format!("{route}\n"))
        };
        Answer::new(status, text).with_note(reason)
    }
}

pub const OUT_OF_TIME: &str = "gave up at the time limit";
