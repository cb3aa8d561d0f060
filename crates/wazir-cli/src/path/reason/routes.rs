//! What a short search can add about a puzzle that the rules cannot finish.

use std::ops::ControlFlow;

use wazir::{
    budget::Budget,
    path::{self, Puzzle},
};

use crate::limit::TimeLimit;

/// About a fifth of a second. The answer does not hang on these searches, so nobody should wait for them.
const SHORT_SEARCH: u64 = 20_000_000;

/// A budget that ends after a short search, or at the time limit.
pub fn short_budget(limit: TimeLimit, case: usize) -> Budget<'static> {
    let mut clock = limit.budget(case);
    Budget::watched(move |steps| {
        let may_go_on = steps < SHORT_SEARCH && clock.spend(steps - clock.spent()).is_ok();
        if may_go_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
}

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Routes {
    None,
    One,
    Several,
    Unknown,
}

impl Routes {
    pub fn of(puzzle: &Puzzle, limit: TimeLimit, case: usize) -> Self {
        match path::count(puzzle, 2, &mut short_budget(limit, case)) {
            Ok(0) => Self::None,
            Ok(1) => Self::One,
            Ok(_) => Self::Several,
            Err(_) => Self::Unknown,
        }
    }

    /// What to say about `puzzle`, unless it has just one.
    pub fn note(self, puzzle: &Puzzle) -> Option<String> {
        Some(match self {
            Self::One => return None,
            Self::None => match path::obstacle(puzzle) {
                Some(why) => format!("no route: {why}"),
                None => "no route: a search finds none".into(),
            },
            Self::Several => "the puzzle has more than one route".into(),
            Self::Unknown => "a short search could not count the routes; try `path count`".into(),
        })
    }
}
