//! Counting routes without listing them, by frontier-based search (Knuth's Simpath, or plug dynamic
//! programming).
//!
//! A sweep decides the cells one by one. All that the cells ahead need to know of those behind is a
//! *state*: how the strands cross the frontier ([`crate::plugs`]) and what the lines still owe. A
//! *layer* has each state once, with the number of ways to reach it. From corner to corner of an
//! open board that is 2 cells wide and 3 high:
//!
//! | After | Layer | |
//! |---|---|---|
//! | r1c1 | `*.` 1, `.*` 1 | The start leads down or right. |
//! | r1c2 | `*.` 1, `.*` 1 | The second turns down. |
//! | r2c1 | `*..` 1, `.*.` 1, `..*` 1, `()*` 1 | Beside the second, a new strand may begin. |
//! | r2c2 | `*.` 2, `.*` 2 | States merge: `*..` with `()*`, and `.*.` with `..*`. |
//! | r3c1 | `*.` 2, `.*` 2 | The first turns right. |
//! | r3c2 | | Both meet the end: 4 routes. |
//!
//! A state also tells how many ends lie behind, so one sweep serves all pairs of terminals.
//!
//! | Module | Job |
//! |---|---|
//! | [`shapes`] | Narrows what each cell can be |
//! | [`plan`] | Chooses where to start, and makes a [`step`] of each cell |
//! | [`sweep`] | Takes a [`layer`] through the steps |
//! | [`tiling`] | Bounds the count from below, by sweeps of parts of the board |
//! | [`race`] | Shares the work among the sweep, the tilings and the solver's search |

mod layer;
mod plan;
mod race;
mod shapes;
mod step;
mod sweep;
#[cfg(test)]
mod tests;
mod tiling;

pub use num_bigint::BigUint;

use super::{Puzzle, solve};
use crate::budget::{Budget, GaveUp};
pub use race::CountError;
use race::{FEW, Race};

/// How many routes `puzzle` has, counting no further than `limit`. A limit of `u64::MAX` asks for
/// all of them to be counted; [`count_big`] can tell a number beyond that.
///
/// # Errors
/// If the budget runs out first, or the count is out of reach as for [`CountError::TooMany`].
// Inlining keeps the counter out of a program that only asks about uniqueness.
#[inline]
pub fn count(puzzle: &Puzzle, limit: u64, budget: &mut Budget) -> Result<u64, GaveUp> {
    if limit <= FEW {
        return solve::count(puzzle, limit, budget);
    }
    let limit = (limit < u64::MAX).then(|| limit.into());
    let routes = count_big(puzzle, limit.as_ref(), budget).map_err(|_| GaveUp)?;
    Ok(routes.try_into().unwrap_or(u64::MAX))
}

/// How many routes `puzzle` has, however many that is. With a `limit`, it gives that as soon as
/// there are known to be so many, which is often long before all could be counted.
///
/// ```
/// use wazir::{budget::Budget, grid::Cell, path::{self, Puzzle}};
///
/// let open = Puzzle::new(vec![None; 10], vec![None; 10], vec![Cell::new(0, 0), Cell::new(9, 9)])?;
/// let routes = path::count_big(&open, None, &mut Budget::unlimited())?;
/// assert_eq!(routes.to_string(), "41044208702632496804");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the budget runs out first, or the count is out of reach.
pub fn count_big(
    puzzle: &Puzzle,
    limit: Option<&BigUint>,
    budget: &mut Budget,
) -> Result<BigUint, CountError> {
    match limit.map(u64::try_from) {
        Some(Ok(limit @ ..=FEW)) => Ok(solve::count(puzzle, limit, budget)?.into()),
        _ => Race::new(puzzle, limit, budget).run(),
    }
}
