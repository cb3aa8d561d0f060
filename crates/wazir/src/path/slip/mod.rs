//! The slip that would mend a puzzle without a route.
//!
//! A printed puzzle has a route, so one that has none was most likely copied wrongly. This undoes
//! each common slip in turn, and keeps those after which the solver finds a route.

mod candidates;
mod kind;

use std::fmt;

pub use kind::Slip;

use super::{
    Clue, Puzzle,
    verdict::{Uniqueness, uniqueness},
};
use crate::budget::Budget;

/// About a quarter of a second in all: the reason for "no route" is known, and waits for this.
const MAX_STEPS: u64 = 25_000_000;

/// The steps for one candidate in each round. Most fall to the rules in the first.
const ROUNDS: [u64; 3] = [50_000, 500_000, 5_000_000];

/// How many slips a sentence names.
const MAX_NAMED: usize = 4;

/// The slips that would each mend a puzzle. It displays as a sentence without its full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slips {
    /// At least one, the likeliest first. Each is verified to leave a route.
    pub found: Vec<Slip>,
    /// Whether each leaves exactly one route. If any slip does, those that leave more are dropped.
    pub is_unique: bool,
    /// Whether every slip was tried to the end.
    pub is_complete: bool,
}

/// The slips that would mend `puzzle`, which has no route, if a short search finds any.
///
/// It takes at most 25 million steps of `budget`, and gives what it has found when that runs out.
///
/// ```
/// use wazir::{budget::Budget, path};
///
/// let typed = "cols 2 4 5 5 5\nrows 4 3 5 5 4\npiece r2c1 left down\npiece r5c2 left down".parse()?;
/// let slips = path::slips(&typed, &mut Budget::unlimited()).expect("there is one");
/// let mended = slips.found[0].undo(&typed).expect("it fits the puzzle");
/// assert_eq!(slips.found[0], path::Slip::AxesExchanged);
/// assert_eq!(path::uniqueness(&mended, &mut Budget::unlimited()).name(), "unique");
/// # Ok::<(), wazir::text::ParseError>(())
/// ```
pub fn slips(puzzle: &Puzzle, budget: &mut Budget) -> Option<Slips> {
    let (mut mends, is_complete) = budget.within(MAX_STEPS, |budget| try_all(puzzle, budget));
    let is_unique = mends.iter().any(|mend| mend.is_unique);
    mends.retain(|mend| mend.is_unique == is_unique);
    mends.sort_by_cached_key(|mend| mend.rank);
    let mut found: Vec<Slip> = Vec::new();
    for (place, mend) in mends.iter().enumerate() {
        // Taking a piece away says less than what it should be.
        let says_less = matches!(mend.slip, Slip::Stray(cell)
            if matches!(puzzle.clue(cell), Some(Clue::Piece(_))) && found.iter().any(|other| other.cells().contains(&cell)));
        if !says_less && mends[..place].iter().all(|other| other.mended != mend.mended) {
            found.push(mend.slip);
        }
    }
    (!found.is_empty()).then_some(Slips { found, is_unique, is_complete })
}

/// A slip that leaves a route once it is undone.
struct Mend {
    /// Its place among the candidates.
    rank: usize,
    slip: Slip,
    mended: Puzzle,
    is_unique: bool,
}

/// The candidates that mend `puzzle`, and whether all were settled.
fn try_all(puzzle: &Puzzle, budget: &mut Budget) -> (Vec<Mend>, bool) {
    let setup = 20 * (puzzle.size().lines().count() + puzzle.clues().len()) as u64;
    let mut mends = Vec::new();
    let mut open: Box<dyn Iterator<Item = _>> = Box::new(candidates::of(puzzle).enumerate());
    for steps in ROUNDS {
        let mut unsettled = Vec::new();
        for (rank, slip) in open {
            if budget.spend(setup).is_err() {
                return (mends, false);
            }
            let Some(mended) = slip.undo(puzzle).filter(|mended| mended != puzzle) else {
                continue;
            };
            let verdict = budget.within(steps, |budget| uniqueness(&mended, budget));
            if matches!(verdict, Uniqueness::Unknown(_)) {
                unsettled.push((rank, slip));
            }
            if !verdict.routes().is_empty() {
                let is_unique = matches!(verdict, Uniqueness::Unique(_));
                mends.push(Mend { rank, slip, mended, is_unique });
            }
        }
        open = Box::new(unsettled.into_iter());
    }
    (mends, open.next().is_none())
}

impl fmt::Display for Slips {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.found.len() {
            1 => f.write_str("a slip would explain it")?,
            several => write!(f, "any of {several} slips would explain it")?,
        }
        write!(f, ": it has {} route", if self.is_unique { "exactly one" } else { "a" })?;
        for (place, slip) in self.found.iter().take(MAX_NAMED).enumerate() {
            write!(f, "{} with {slip}", if place == 0 { "" } else { ", or" })?;
        }
        if self.found.len() > MAX_NAMED {
            f.write_str(", and so on")?;
        }
        if self.is_complete { Ok(()) } else { f.write_str("; not every slip was tried") }
    }
}
