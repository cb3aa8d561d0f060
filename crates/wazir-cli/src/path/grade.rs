//! `path grade`.

use wazir::{
    budget::GaveUp,
    path::{
        Puzzle, Uniqueness,
        reason::{self, Assessment, Difficulty},
    },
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

/// The steps of about a fifth of a second, for a search on which the answer does not hang.
pub const SHORT_SEARCH: u64 = 20_000_000;

/// Say how hard puzzles are: easy, tricky, hard, expert or guess
///
/// The grade is the hardest kind of step that a person needs. A puzzle without a route gets `none`.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wazir path grade examples/tracks.ids")]
pub struct Grade {
    #[command(flatten)]
    puzzles: Puzzles,

    /// Print one JSON object per puzzle, which also has a finer `score`
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limit: TimeLimit,
}

#[derive(serde::Serialize)]
struct Json {
    grade: &'static str,
    routes: &'static str,
    score: Option<u32>,
}

impl Grade {
    pub fn run(self) -> Result<Status, Failure> {
        let puzzles = self.puzzles.read()?;
        batch::run(puzzles.len(), |case| self.answer(&puzzles, case))
    }

    fn answer(&self, puzzles: &[Puzzle], case: usize) -> Answer {
        let puzzle = &puzzles[case];
        let (budget, mut score) = (&mut self.limit.budget(case), None);
        let assessment = reason::assess(puzzle, SHORT_SEARCH, budget).and_then(|assessment| {
            if self.json && assessment.difficulty.is_some() {
                score = reason::score(puzzle, budget)?;
            }
            Ok(assessment)
        });
        let (status, grade, routes, note) = match assessment {
            Ok(Assessment { difficulty, uniqueness, .. }) => {
                let grade = difficulty.map_or("guess", Difficulty::name);
                let note = routes_note(&uniqueness);
                match uniqueness {
                    Uniqueness::None(_) => (Status::No, "none", "none", note),
                    Uniqueness::Unique(_) => (Status::Done, grade, "one", note),
                    Uniqueness::Ambiguous(_) => (Status::Done, grade, "several", note),
                    Uniqueness::Unknown(_) => (Status::Done, grade, "unknown", note),
                }
            }
            Err(GaveUp) => (Status::GaveUp, "unknown", "unknown", Some(OUT_OF_TIME.into())),
        };
        let text = if self.json {
            output::json_line(&Json { grade, routes, score })
        } else {
            format!("{grade}\n")
        };
        let answer = Answer::new(status, text).with_note(note);
        if status == Status::No { with_slips(answer, puzzles, case, self.limit) } else { answer }
    }
}

/// What to say about a puzzle, unless it has just one route.
pub fn routes_note(uniqueness: &Uniqueness) -> Option<String> {
    Some(match uniqueness {
        Uniqueness::Unique(_) => return None,
        Uniqueness::None(why) => no_route(*why),
        Uniqueness::Ambiguous(_) => "the puzzle has more than one route".into(),
        Uniqueness::Unknown(_) => {
            "a short search could not count the routes; try `path count`".into()
        }
    })
}

/// The note for a step that a search chose, perhaps among several routes.
pub fn choice_note(puzzle: &Puzzle, limit: TimeLimit, case: usize) -> Option<String> {
    routes_note(&wazir::path::uniqueness(puzzle, &mut limit.budget(case).limited_to(SHORT_SEARCH)))
}
