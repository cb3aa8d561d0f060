//! Contest cases that are proved to have one route.
//!
//! Few random routes are alone with their counts, but walks with long straight runs often are, and
//! their proofs are short. So such walks are drawn until the solver proves one. A walk that has a
//! second route and one that the solver gives up on are both passed over, so the solver's speed
//! changes the choice only for the rare walk that is unique and hard to prove.

mod backtrack;
mod easy;
mod steps;

use rand::seq::IndexedRandom;

pub use easy::{MAX_LISTED_SIDE, all_unique, easy};
pub use steps::from_steps;

use super::{
    error::{GenerateError, MAX_UNIQUE_SIDE, square},
    shape::Shape,
};
use crate::{
    grid::Size,
    path::{Puzzle, Route, solve},
    random::Random,
};

/// From this side on, [`hard`] cases are as hard as asked.
pub const MIN_HARD_SIDE: usize = 13;

/// The solver's steps for one proof.
const PROOF_STEPS: u64 = 1_000_000;

/// Beyond this side, winding walks are seldom unique and slow to prove.
const MAX_WINDING_SIDE: usize = 12;

/// The route of a random legal case, whose puzzle is [`Puzzle::of_route`].
///
/// It visits half of the cells or 5(N − 1) of them, whichever is less: 90 at N = 19.
///
/// ```
/// use wazir::{budget::Budget, path::{self, Puzzle, generate}, random};
///
/// let route = generate::unique(19, &mut random::seeded(7, 0))?;
/// assert!(route.cells().len() >= 90);
/// assert_eq!(path::count(&Puzzle::of_route(&route), 2, &mut Budget::unlimited()), Ok(1));
/// # Ok::<(), generate::GenerateError>(())
/// ```
///
/// # Errors
/// Unless `side` is from 1 to [`MAX_UNIQUE_SIDE`].
pub fn unique(side: usize, random: &mut Random) -> Result<Route, GenerateError> {
    let size = square(side, MAX_UNIQUE_SIDE)?;
    loop {
        let route = long_walk(size, random);
        if is_proved_unique(&route, PROOF_STEPS) {
            return Ok(route);
        }
    }
}

/// Like [`unique`], but changed bit by bit until it defeats backtracking.
///
/// The yardstick is a search that is lucky in its order of the four directions, and never uses up a
/// line before the lines behind it. That one wastes an estimated `min_steps` or more, up to 2²⁶, and
/// the plain search far more. Below [`MIN_HARD_SIDE`] the case is only as hard as a short climb
/// makes it.
///
/// # Errors
/// Unless `side` is from 1 to [`MAX_UNIQUE_SIDE`].
pub fn hard(side: usize, min_steps: u64, random: &mut Random) -> Result<Route, GenerateError> {
    const CHANGES_PER_CLIMB: usize = 80;
    /// Most changes bring a second route, and finding it would take most of the time.
    const STEPS_PER_CHANGE: u64 = PROOF_STEPS / 5;
    let enough = min_steps.min(1 << 26);
    loop {
        let (mut best, mut most_work) = (unique(side, random)?, 0);
        for _ in 0..CHANGES_PER_CLIMB {
            let Some(route) = (0..100).find_map(|_| steps::changed(&best, random)) else { break };
            let mut work = || backtrack::least_work(&route, enough, random);
            // A second estimate keeps a lucky first one from setting the bar.
            if is_long(&route)
                && work() > most_work
                && let work = work()
                && work > most_work
                && is_proved_unique(&route, STEPS_PER_CHANGE)
            {
                (best, most_work) = (route, work);
            }
            if most_work >= enough {
                return Ok(best);
            }
        }
        if side < MIN_HARD_SIDE {
            return Ok(best);
        }
    }
}

fn is_long(route: &Route) -> bool {
    let size = route.size();
    route.cells().len() >= (size.area() / 2).min(5 * (size.width - 1))
}

fn long_walk(size: Size, random: &mut Random) -> Route {
    let shapes = [Shape::Straights, Shape::Corridor, Shape::Wander];
    let shapes = if size.width <= MAX_WINDING_SIDE { &shapes[..] } else { &shapes[..1] };
    loop {
        let route = shapes.choose(random).expect("there is a shape").route(size, random);
        if is_long(&route) {
            return route;
        }
    }
}

fn is_proved_unique(route: &Route, steps: u64) -> bool {
    solve::is_proved_unique(&Puzzle::of_route(route), steps)
}
