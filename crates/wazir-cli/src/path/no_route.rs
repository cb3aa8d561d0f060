//! What the verbs say about a puzzle without a route.

use wazir::path::{self, NoRoute, Notation, Puzzle};

use crate::{batch::Answer, limit::TimeLimit};

/// Nobody types more puzzles into one file.
const MAX_TYPED_PUZZLES: usize = 30;

/// A contest case is typed by hand only if it is this small, and alone.
const MAX_TYPED_SIDE: usize = 7;

pub fn no_route(why: NoRoute) -> String {
    format!("no route: {why}")
}

/// The reason for a puzzle that is proved to have no route.
pub fn why_none(puzzle: &Puzzle) -> String {
    no_route(NoRoute::of(puzzle))
}

/// Adds the slips that would mend case number `case`, which has no route, if it may have been typed.
pub fn with_slips(answer: Answer, puzzles: &[Puzzle], case: usize, limit: TimeLimit) -> Answer {
    let puzzle = &puzzles[case];
    let is_typed = puzzles.len() <= MAX_TYPED_PUZZLES
        && (Notation::Contest.write(puzzle).is_err()
            || (puzzles.len() == 1 && puzzle.size().width <= MAX_TYPED_SIDE));
    let slips = is_typed.then(|| path::slips(puzzle, &mut limit.budget(case))).flatten();
    let notes = answer.note.clone().into_iter().chain(slips.map(|slips| slips.to_string()));
    answer.with_note(notes.reduce(|reason, slips| format!("{reason}\n      {slips}")))
}
