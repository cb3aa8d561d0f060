//! `path unique`.

use serde::Serialize;
use wazir::{
    budget::{Budget, GaveUp},
    grid::Cell,
    path::{self, Puzzle, Route},
};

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
        batch::run(puzzles.len(), |case| self.answer(&puzzles[case], case))
    }

    fn answer(&self, puzzle: &Puzzle, case: usize) -> Answer {
        let mut routes = Vec::new();
        let search = find_two(puzzle, &mut routes, &mut self.time_limit.budget(case));
        let (status, word, note) = match (search, routes.len()) {
            (Err(GaveUp), _) => (Status::GaveUp, "unknown", Some(OUT_OF_TIME.to_owned())),
            (_, 0) => (Status::No, "none", Some(why_none(puzzle))),
            (_, 1) => (Status::Done, "unique", None),
            _ => (Status::No, "ambiguous", None),
        };
        let differences = match &routes[..] {
            [one, other] => one.differences(other),
            _ => Vec::new(),
        };
        let text = if self.json {
            output::json_line(&Json {
                status: word,
                routes: routes.iter().map(|route| route.indices().collect()).collect(),
                differences: differences.iter().map(|&cell| puzzle.size().index(cell)).collect(),
            })
        } else if let [one, other] = &routes[..] {
            let cells: Vec<String> = differences.iter().map(Cell::to_string).collect();
            format!("{word}\n  {one}\n  {other}\n  they differ at {}\n", cells.join(" "))
        } else {
            format!("{word}\n")
        };
        Answer::new(status, text).with_note(note)
    }
}

fn find_two(puzzle: &Puzzle, routes: &mut Vec<Route>, budget: &mut Budget) -> Result<(), GaveUp> {
    let mut search = path::routes(puzzle);
    while routes.len() < 2
        && let Some(route) = search.next(budget)?
    {
        routes.push(route);
    }
    Ok(())
}
