//! Finding and listing routes.
//!
//! Conflict-driven clause learning ([`cdcl`], over the puzzle's [`encoding`]) is complete, and settles
//! puzzles with clues at once. Counts alone give it little to go on. There frontier-based search
//! ([`sweep`]) does better at finding and listing routes, and Lagrangian branch and bound ([`dual`])
//! at refuting them. Simulated annealing ([`anneal`]) finds routes on large boards. The [`portfolio`]
//! lets each [`method`] take turns by a [`schedule`], in a [`lane`] that threads can run ahead.

mod anneal;
mod bottleneck;
mod cdcl;
mod dual;
mod encoding;
mod lane;
mod method;
mod portfolio;
mod schedule;
mod sweep;
#[cfg(test)]
mod tests;
mod tuning;

use std::fmt;

use super::{Puzzle, Route, check, obstacle};
use crate::budget::{Budget, GaveUp};
use portfolio::Portfolio;
use tuning::Tuning;

/// How many routes `puzzle` has, counting no further than `limit`.
///
/// # Errors
/// If the budget runs out first.
pub fn count(puzzle: &Puzzle, limit: u64, budget: &mut Budget) -> Result<u64, GaveUp> {
    count_up_to(routes(puzzle), limit, budget)
}

/// Whether `puzzle` is shown to have just one route within `steps`. The answer is the same in every
/// release, so a generator may rely on it.
pub(super) fn is_proved_unique(puzzle: &Puzzle, steps: u64) -> bool {
    count_up_to(routes_by(puzzle, Tuning::Frozen), 2, &mut Budget::steps(steps)) == Ok(1)
}

fn count_up_to(mut routes: Routes, limit: u64, budget: &mut Budget) -> Result<u64, GaveUp> {
    let mut found = 0;
    while found < limit && routes.next(budget)?.is_some() {
        found += 1;
        if let State::Searching(search) = &routes.0
            && let Some(total) = search.total
        {
            return Ok(total.min(limit));
        }
    }
    Ok(found)
}

/// Every route of `puzzle`, each once, in an order that depends on the puzzle alone unless a budget
/// runs out.
pub fn routes(puzzle: &Puzzle) -> Routes<'_> {
    routes_by(puzzle, Tuning::Best)
}

fn routes_by(puzzle: &Puzzle, tuning: Tuning) -> Routes<'_> {
    let state = match puzzle.terminals() {
        _ if obstacle(puzzle).is_some() => State::Settled(None),
        &[start, end] if start == end => {
            State::Settled(check(puzzle, &[puzzle.size().index(start)]).ok())
        }
        _ => State::Searching(Box::new(Portfolio::new(puzzle, tuning))),
    };
    Routes(state)
}

/// The routes of a puzzle that have not been taken yet.
pub struct Routes<'a>(State<'a>);

enum State<'a> {
    Settled(Option<Route>),
    Searching(Box<Portfolio<'a>>),
}

impl fmt::Debug for Routes<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Routes").finish_non_exhaustive()
    }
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

    /// The same search, whose budget's watcher hears of the same steps with any number of threads.
    pub(super) fn on_one_thread(mut self) -> Self {
        if let State::Searching(portfolio) = &mut self.0 {
            portfolio.keep_to_one_thread();
        }
        self
    }

    /// How many routes there are in all, up to `u64::MAX`, if that is known without listing them.
    pub(super) fn total(&self) -> Option<u64> {
        self.portfolio()?.total
    }

    /// Whether [`Self::total`] may yet become known.
    pub(super) fn may_total(&self) -> bool {
        self.portfolio().is_some_and(Portfolio::may_total)
    }

    /// A number of routes that are known to exist, whether or not they have been listed.
    pub(super) fn at_least(&self) -> u64 {
        self.portfolio().map_or(0, |portfolio| portfolio.at_least)
    }

    fn portfolio(&self) -> Option<&Portfolio<'_>> {
        match &self.0 {
            State::Settled(_) => None,
            State::Searching(portfolio) => Some(portfolio),
        }
    }
}
