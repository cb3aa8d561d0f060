//! `path list` and `path unique`: the verbs that show more than one route.

use std::fmt::Write;

use serde::Serialize;
use wazir::{
    budget::Budget,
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

/// A puzzle's routes wait in memory for their turn to be printed.
const MAX_LISTED: u64 = 1_000_000;

/// Print the routes of each puzzle, one to a line, with an empty line between puzzles
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wazir path list --limit 10 examples/ambiguous.txt")]
pub struct List {
    #[command(flatten)]
    puzzles: Puzzles,

    /// Stop at K routes
    #[arg(long, value_name = "K", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_LISTED))]
    limit: u64,

    #[command(flatten)]
    time_limit: TimeLimit,

    /// Print an object per puzzle, with `routes` and `complete`
    #[arg(long)]
    json: bool,
}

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

/// The first routes of a puzzle.
struct Found {
    routes: Vec<Route>,
    gave_up: bool,
}

impl Found {
    fn search(puzzle: &Puzzle, limit: u64, budget: &mut Budget) -> Self {
        let (mut search, mut routes) = (path::routes(puzzle), Vec::new());
        while (routes.len() as u64) < limit {
            match search.next(budget) {
                Ok(Some(route)) => routes.push(route),
                Ok(None) => break,
                Err(_) => return Self { routes, gave_up: true },
            }
        }
        Self { routes, gave_up: false }
    }

    /// The status, word and note for a search that ended without its answer.
    fn shortfall(&self, puzzle: &Puzzle) -> Option<(Status, &'static str, String)> {
        if self.gave_up {
            return Some((Status::GaveUp, "unknown", OUT_OF_TIME.into()));
        }
        self.routes.is_empty().then(|| (Status::No, "none", why_none(puzzle)))
    }

    fn indices(&self) -> Vec<Vec<usize>> {
        self.routes.iter().map(|route| route.indices().collect()).collect()
    }

    fn lines(&self, indent: &str) -> String {
        self.routes.iter().fold(String::new(), |mut lines, route| {
            let _ = writeln!(lines, "{indent}{route}");
            lines
        })
    }
}

#[derive(Serialize)]
struct ListJson {
    routes: Vec<Vec<usize>>,
    complete: bool,
}

impl List {
    pub fn run(self) -> Result<Status, Failure> {
        let puzzles = self.puzzles.read()?;
        batch::run(puzzles.len(), |case| {
            let found =
                Found::search(&puzzles[case], self.limit, &mut self.time_limit.budget(case));
            let at_limit = found.routes.len() as u64 == self.limit;
            let shortfall = found.shortfall(&puzzles[case]);
            let text = if self.json {
                let complete = !found.gave_up && !at_limit;
                output::json_line(&ListJson { routes: found.indices(), complete })
            } else {
                let last_line = shortfall.as_ref().map(|(_, word, _)| format!("{word}\n"));
                let gap = if case == 0 { "" } else { "\n" };
                format!("{gap}{}{}", found.lines(""), last_line.unwrap_or_default())
            };
            let cut_short =
                || format!("stopped at {} routes; --limit sets another number", self.limit);
            match shortfall {
                Some((status, _, note)) => Answer::new(status, text).with_note(note),
                None => Answer::new(Status::Done, text).with_note(at_limit.then(cut_short)),
            }
        })
    }
}

#[derive(Serialize)]
struct UniqueJson {
    status: &'static str,
    routes: Vec<Vec<usize>>,
    differences: Vec<usize>,
}

impl Unique {
    pub fn run(self) -> Result<Status, Failure> {
        let puzzles = self.puzzles.read()?;
        batch::run(puzzles.len(), |case| {
            let puzzle = &puzzles[case];
            let found = Found::search(puzzle, 2, &mut self.time_limit.budget(case));
            let differences = match &found.routes[..] {
                [one, other] => one.differences(other),
                _ => Vec::new(),
            };
            let (status, word, note) = match found.shortfall(puzzle) {
                Some((status, word, note)) => (status, word, Some(note)),
                None if differences.is_empty() => (Status::Done, "unique", None),
                None => (Status::No, "ambiguous", None),
            };
            let text = if self.json {
                let differences =
                    differences.iter().map(|&cell| puzzle.size().index(cell)).collect();
                output::json_line(&UniqueJson {
                    status: word,
                    routes: found.indices(),
                    differences,
                })
            } else if differences.is_empty() {
                format!("{word}\n")
            } else {
                let cells: Vec<String> = differences.iter().map(Cell::to_string).collect();
                format!("{word}\n{}  they differ at {}\n", found.lines("  "), cells.join(" "))
            };
            Answer::new(status, text).with_note(note)
        })
    }
}
