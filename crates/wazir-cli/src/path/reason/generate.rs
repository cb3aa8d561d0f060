//! `path gen --tracks`.

use serde_json::json;
use wazir::{
    grid::Size,
    path::{
        Notation, Route,
        reason::{self, GenerateError},
    },
    random,
};

use crate::{
    batch::{self, Answer},
    failure::{Failure, Status},
    limit::TimeLimit,
    output,
};

/// The hardest kind of step that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Difficulty {
    /// One cell or one count at a time, and no loops
    Easy,
    /// Where the last missing cell of a line can go
    Tricky,
    /// Where the last gap of a line can go, and the parity of a region
    Hard,
    /// Whole lines, loops one cell ahead, and what the route can reach
    Expert,
}

impl From<Difficulty> for reason::Difficulty {
    fn from(difficulty: Difficulty) -> Self {
        Self::ALL[difficulty as usize]
    }
}

/// What `gen` prints for a `puzzle` and its one `route`.
pub fn generated(puzzle: &str, route: &Route, json: bool) -> String {
    if json {
        output::json_line(
            &json!({ "puzzle": puzzle, "route": route.indices().collect::<Vec<_>>() }),
        )
    } else {
        format!("{puzzle}\n")
    }
}

/// Prints `count` Tracks game IDs.
pub fn generate_tracks(
    size: Size,
    difficulty: Difficulty,
    count: usize,
    seed: u64,
    json: bool,
) -> Result<Status, Failure> {
    let make = |case: usize| -> Result<String, GenerateError> {
        let random = &mut random::seeded(seed, case as u64);
        let (puzzle, route) = reason::generate(
            size,
            difficulty.into(),
            random,
            &mut TimeLimit::default().budget(case),
        )?;
        Ok(generated(
            &Notation::Tracks.write(&puzzle).expect("it is a Tracks puzzle"),
            &route,
            json,
        ))
    };
    // A request that cannot be met fails once, and not once for each case.
    let first = make(0).map_err(Failure::bad_input)?;
    batch::run(count, |case| match if case == 0 { Ok(first.clone()) } else { make(case) } {
        Ok(id) => Answer::new(Status::Done, id),
        Err(error) => Answer::new(Status::BadInput, String::new()).with_note(error.to_string()),
    })
}
