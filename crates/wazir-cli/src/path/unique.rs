//! `path unique`.

use serde::Serialize;
use wazir::{
    grid::Cell,
    path::{self, Puzzle, Uniqueness},
};

use super::{
    Puzzles,
    no_route::{no_route, with_slips},
    solve::OUT_OF_TIME,
};
use crate::{
    batch::{self, Answer},
    failure::{Failure, Status},
    limit::TimeLimit,
    output,
};

/// Tell whether each puzzle has just one route; if not, show two and where they differ
///
/// Prints `unique`, `ambiguous`, `none` or `unknown`. Exits 0 only if every puzzle is unique.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wazir path unique examples/ambiguous.txt")]
pub struct Unique {
    #[command(flatten)]
    puzzles: Puzzles,

    #[command(flatten)]
    time_limit: TimeLimit,

    /// Print an object per puzzle, with `status`, `routes` and `differences`
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json {
    status: &'static str,
    routes: Vec<Vec<usize>>,
    differences: Vec<usize>,
}

impl Unique {
    pub fn run(self) -> Result<Status, Failure> {
        let puzzles = self.puzzles.read()?;
        batch::run(puzzles.len(), |case| self.answer(&puzzles, case))
    }

    fn answer(&self, puzzles: &[Puzzle], case: usize) -> Answer {
        let puzzle = &puzzles[case];
        let verdict = path::uniqueness(puzzle, &mut self.time_limit.budget(case));
        let (word, routes) = (verdict.name(), verdict.routes());
        let (status, note) = match verdict {
            Uniqueness::None(why) => (Status::No, Some(no_route(why))),
            Uniqueness::Unique(_) => (Status::Done, None),
            Uniqueness::Ambiguous(_) => (Status::No, None),
            Uniqueness::Unknown(_) => (Status::GaveUp, Some(OUT_OF_TIME.to_owned())),
        };
        let differences = match routes {
            [one, other] => one.differences(other),
            _ => Vec::new(),
        };
        let text = if self.json {
            output::json_line(&Json {
                status: word,
                routes: routes.iter().map(|route| route.indices().collect()).collect(),
                differences: differences.iter().map(|&cell| puzzle.size().index(cell)).collect(),
            })
        } else if let [one, other] = routes {
            let cells: Vec<String> = differences.iter().map(Cell::to_string).collect();
            format!("{word}\n  {one}\n  {other}\n  they differ at {}\n", cells.join(" "))
        } else {
            format!("{word}\n")
        };
        let answer = Answer::new(status, text).with_note(note);
        if word == "none" { with_slips(answer, puzzles, case, self.time_limit) } else { answer }
    }
}
