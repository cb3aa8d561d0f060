//! Whether a puzzle has no route, one or several, and why none.
//!
//! The rules for people come first, then a search, which starts with a glance at the counts. Where
//! there is no route, the reason is the plainest that is known.

use super::{
    Obstacle, Puzzle, Route, obstacle, routes,
    rules::{Conflict, Deduction, deduce},
};
use crate::budget::{Budget, GaveUp};

/// The rules are kept to boards where they end within moments.
const MAX_DEDUCED_AREA: usize = 100 * 100;

/// Why a puzzle has no route. It displays as a clause to follow "no route:".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoRoute {
    /// A person can see it at a glance.
    #[error(transparent)]
    Obstacle(#[from] Obstacle),
    /// The rules for people run into a contradiction.
    #[error("the forced moves end in a contradiction: {0}")]
    Conflict(#[from] Conflict),
    /// Only a search shows it.
    #[error("a complete search found none that fits all the counts and clues")]
    Search,
}

impl NoRoute {
    /// The plainest reason, for a `puzzle` that is known to have no route. This never searches.
    pub fn of(puzzle: &Puzzle) -> Self {
        by_rules(puzzle, &mut Budget::unlimited())
            .err()
            .unwrap_or_else(|| Self::Search.plainest(puzzle))
    }

    /// An obstacle of `puzzle` if it has one, or else this reason.
    pub(super) fn plainest(self, puzzle: &Puzzle) -> Self {
        obstacle(puzzle).map_or(self, Self::from)
    }
}

/// How many routes a puzzle has, as far as its setter cares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Uniqueness {
    /// It has none.
    None(NoRoute),
    /// It has just this one.
    Unique(Route),
    /// It has these two, and maybe more.
    Ambiguous([Route; 2]),
    /// The budget ran out, before or after the first route.
    Unknown(Option<Route>),
}

impl Uniqueness {
    /// `none`, `unique`, `ambiguous` or `unknown`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::None(_) => "none",
            Self::Unique(_) => "unique",
            Self::Ambiguous(_) => "ambiguous",
            Self::Unknown(_) => "unknown",
        }
    }

    /// The up to two routes that were found.
    pub fn routes(&self) -> &[Route] {
        match self {
            Self::None(_) => &[],
            Self::Unique(route) => std::slice::from_ref(route),
            Self::Ambiguous(routes) => routes,
            Self::Unknown(route) => route.as_slice(),
        }
    }
}

/// One route of `puzzle`, or `None` if it is proved to have none.
///
/// # Errors
/// If the budget runs out first.
pub fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Result<Option<Route>, GaveUp> {
    find_route(puzzle, budget).map(Result::ok)
}

/// The route that [`solve`] gives, or the reason why there is none.
///
/// # Errors
/// If the budget runs out first.
pub fn find_route(puzzle: &Puzzle, budget: &mut Budget) -> Result<Result<Route, NoRoute>, GaveUp> {
    match by_rules(puzzle, budget).transpose() {
        Some(settled) => Ok(settled),
        None => Ok(routes(puzzle).next(budget)?.ok_or_else(|| NoRoute::Search.plainest(puzzle))),
    }
}

/// Tells whether `puzzle` has no route, one or several.
///
/// ```
/// use wazir::{budget::Budget, path::{self, Uniqueness}};
///
/// let budget = &mut Budget::unlimited();
/// assert_eq!(path::uniqueness(&"3  3 3 3  3 3 3".parse()?, budget).name(), "ambiguous");
/// let Uniqueness::None(why) = path::uniqueness(&"2  1 2  2 2".parse()?, budget) else { panic!() };
/// assert_eq!(why.to_string(), "the totals differ: the columns add up to 3 and the rows to 4");
/// # Ok::<(), wazir::text::ParseError>(())
/// ```
pub fn uniqueness(puzzle: &Puzzle, budget: &mut Budget) -> Uniqueness {
    if let Some(settled) = by_rules(puzzle, budget).transpose() {
        return settled.map_or_else(Uniqueness::None, Uniqueness::Unique);
    }
    let mut routes = routes(puzzle);
    match routes.next(budget) {
        Err(GaveUp) => Uniqueness::Unknown(None),
        Ok(None) => Uniqueness::None(NoRoute::Search.plainest(puzzle)),
        Ok(Some(first)) => match routes.next(budget) {
            Err(GaveUp) => Uniqueness::Unknown(Some(first)),
            Ok(None) => Uniqueness::Unique(first),
            Ok(Some(second)) => Uniqueness::Ambiguous([first, second]),
        },
    }
}

/// The only route, or the reason for none, if the rules for people can tell.
fn by_rules(puzzle: &Puzzle, budget: &mut Budget) -> Result<Option<Route>, NoRoute> {
    // A puzzle with clues is likely made for people, and their rules are the fastest way through it.
    // Counting does without them, so that it can vouch for them.
    let is_for_people = puzzle.clues().len() > 0 && puzzle.size().area() <= MAX_DEDUCED_AREA;
    match is_for_people.then(|| deduce(puzzle, budget)) {
        Some(Ok(Deduction::Solved(route, _))) => Ok(Some(route)),
        Some(Ok(Deduction::Refuted(conflict))) => Err(NoRoute::from(conflict).plainest(puzzle)),
        Some(Ok(Deduction::Stuck) | Err(GaveUp)) | None => Ok(None),
    }
}
