//! Finding, listing and counting routes.

mod exact;
mod sat;

use super::{Puzzle, Route, check, obstacle};
use crate::budget::{Budget, GaveUp};
use exact::Exact;
use sat::Outcome;

/// Steps between two looks at the budget.
const SLICE: u64 = 20_000;

/// After the complete search has found this many routes, a clause for each would slow it down.
const MOST_EXCLUDED: usize = 64;

/// One route of `puzzle`, or `None` if it is proved to have none.
///
/// # Errors
/// If the budget runs out first.
pub fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Result<Option<Route>, GaveUp> {
    routes(puzzle).next(budget)
}

/// How many routes `puzzle` has, counting no further than `limit`.
///
/// # Errors
/// If the budget runs out first.
pub fn count(puzzle: &Puzzle, limit: u64, budget: &mut Budget) -> Result<u64, GaveUp> {
    let (mut routes, mut found) = (routes(puzzle), 0);
    while found < limit && routes.next(budget)?.is_some() {
        found += 1;
    }
    Ok(found)
}

/// Every route of `puzzle`, each once, in an order that depends on the puzzle alone.
pub fn routes(puzzle: &Puzzle) -> Routes<'_> {
    let state = match puzzle.terminals() {
        _ if obstacle(puzzle).is_some() => State::Settled(None),
        &[start, end] if start == end => {
            State::Settled(check(puzzle, &[puzzle.size().index(start)]).ok())
        }
        _ => State::Searching(Box::new(Search { exact: Exact::new(puzzle), last: None, found: 0 })),
    };
    Routes(state)
}

/// The routes of a puzzle that have not been taken yet.
pub struct Routes<'a>(State<'a>);

enum State<'a> {
    Settled(Option<Route>),
    Searching(Box<Search<'a>>),
}

impl Routes<'_> {
    /// The next route, or `None` if it is proved that there is no other.
    ///
    /// # Errors
    /// If the budget runs out first. Another call goes on from there.
    pub fn next(&mut self, budget: &mut Budget) -> Result<Option<Route>, GaveUp> {
        match &mut self.0 {
            State::Settled(route) => Ok(route.take()),
            State::Searching(search) => search.next(budget),
        }
    }
}

struct Search<'a> {
    exact: Exact<'a>,
    last: Option<Route>,
    found: usize,
}

impl Search<'_> {
    fn next(&mut self, budget: &mut Budget) -> Result<Option<Route>, GaveUp> {
        match self.last.take() {
            Some(_) if self.found > MOST_EXCLUDED => self.exact.solver.skip_model(),
            Some(route) => self.exact.exclude(&route),
            None => {}
        }
        loop {
            let before = self.exact.solver.steps();
            let outcome = self.exact.search(SLICE);
            budget.spend(self.exact.solver.steps() - before)?;
            match outcome {
                Outcome::Model => {
                    self.found += 1;
                    self.last = Some(self.exact.route());
                    return Ok(self.last.clone());
                }
                Outcome::Exhausted => return Ok(None),
                Outcome::Paused => {}
            }
        }
    }
}
