//! Legal cases that the textbook search can solve. That search is also their proof.

use std::{collections::BTreeMap, iter};

use rand::RngExt;

use super::{
    backtrack::{explore, with_counts_of},
    steps::{changed, from_steps},
};
use crate::{
    grid::{Direction, Size},
    path::{
        Puzzle, Route, Walk,
        generate::error::{GenerateError, MAX_UNIQUE_SIDE, square},
    },
    random::Random,
};

/// The largest side for [`all_unique`].
pub const MAX_LISTED_SIDE: usize = 5;

/// Every legal case of `side`, those with the shortest routes first.
///
/// # Errors
/// Unless `side` is from 1 to [`MAX_LISTED_SIDE`].
pub fn all_unique(side: usize) -> Result<Vec<Puzzle>, GenerateError> {
    square(side, MAX_LISTED_SIDE)?;
    let mut routes_with: BTreeMap<(usize, [Vec<usize>; 2]), usize> = BTreeMap::new();
    explore(&mut Walk::free(side), &mut { u64::MAX }, &mut |walk| {
        let counts: [Vec<usize>; 2] =
            walk.left().map(|left| left.iter().map(|&left| side - left as usize).collect());
        *routes_with.entry((counts[0].iter().sum(), counts)).or_default() += 1;
    });
    routes_with.retain(|_, routes| *routes == 1);
    let counts = routes_with.into_keys().map(|(_, counts)| counts);
    Ok(counts
        .filter_map(|[columns, rows]| Puzzle::corner_to_corner(&columns, &rows).ok())
        .collect())
}

/// The route of a random legal case on which backtracking takes at most `max_steps`, in whatever
/// order it tries the directions and even if it goes on after the answer.
///
/// A large random route is far too hard for that. So this one starts along the border and takes
/// random changes, each only if the whole search tree stays small.
///
/// # Errors
/// Unless `side` is from 1 to [`MAX_UNIQUE_SIDE`].
pub fn easy(side: usize, max_steps: u64, random: &mut Random) -> Result<Route, GenerateError> {
    let mut best = along_border(square(side, MAX_UNIQUE_SIDE)?, random);
    let mut work_left = max_steps.saturating_mul(8).saturating_add(60_000);
    for _ in 0..random.random_range(10 * side..=40 * side) {
        let Some(route) = changed(&best, random) else { continue };
        let (mut unspent, mut routes) = (max_steps, 0);
        let explored = explore(&mut with_counts_of(&route), &mut unspent, &mut |walk| {
            routes += usize::from(walk.is_spent());
        });
        if explored.is_some() && routes == 1 {
            best = route;
        }
        let Some(left) = work_left.checked_sub(max_steps - unspent) else { break };
        work_left = left;
    }
    Ok(best)
}

fn along_border(size: Size, random: &mut Random) -> Route {
    let mut legs = [Direction::Right, Direction::Down];
    legs.rotate_left(random.random_range(0..2));
    let border = legs.into_iter().flat_map(|leg| iter::repeat_n(leg, size.width - 1));
    from_steps(size, border).expect("the border is a route")
}
