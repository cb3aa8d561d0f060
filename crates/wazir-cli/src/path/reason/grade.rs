//! `path grade`.

use wazir::path::{self, Puzzle, reason};

use super::routes::Routes;
use crate::{
    batch::{self, Answer},
    failure::{Failure, Status},
    limit::TimeLimit,
    output,
    path::Puzzles,
};

/// Say how hard puzzles are: easy, tricky, hard, expert or guess
///
/// The grade is the hardest kind of step that a person needs. A puzzle without a route gets `none`.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wazir path grade examples/tracks.ids")]
pub struct Grade {
    #[command(flatten)]
    puzzles: Puzzles,

    /// Print one JSON object per puzzle
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limit: TimeLimit,
}

#[derive(serde::Serialize)]
struct Json {
    grade: &'static str,
    routes: Routes,
}

impl Grade {
    pub fn run(self) -> Result<Status, Failure> {
        let puzzles = self.puzzles.read()?;
        batch::run(puzzles.len(), |case| self.answer(&puzzles[case], case))
    }

    fn answer(&self, puzzle: &Puzzle, case: usize) -> Answer {
        let (grade, routes, note) = match reason::grade(puzzle) {
            reason::Grade::Solved(tier) => (tier.name(), Routes::One, None),
            reason::Grade::Impossible(conflict) => {
                let why =
                    path::obstacle(puzzle).map_or(conflict.to_string(), |why| why.to_string());
                ("none", Routes::None, Some(format!("no route: {why}")))
            }
            reason::Grade::Guess => {
                let routes = Routes::of(puzzle, self.limit, case);
                let grade = if routes == Routes::None { "none" } else { "guess" };
                (grade, routes, routes.note(puzzle))
            }
        };
        let text = if self.json {
            output::json_line(&Json { grade, routes })
        } else {
            format!("{grade}\n")
        };
        let status = if routes == Routes::None { Status::No } else { Status::Done };
        Answer::new(status, text).with_note(note)
    }
}
