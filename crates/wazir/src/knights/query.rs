//! What every method is asked, and what it answers.

use super::{
    answer::{Detail, Stopped},
    position::Jump,
};
use crate::budget::Budget;

/// What a search is to find, and in how many bytes.
#[derive(Clone, Copy)]
pub struct Query {
    pub detail: Detail,
    pub max_moves: usize,
    pub memory: usize,
}

impl Query {
    pub const fn with_memory(self, memory: usize) -> Self {
        Self { memory, ..self }
    }
}

/// A shortest way to the goal, in as much detail as the query asked for.
#[derive(Default)]
pub struct Way {
    pub length: usize,
    /// The first of the shortest ways in the order of moves, so that all methods agree.
    pub jumps: Vec<Jump>,
    /// How many are as short.
    pub count: u128,
}

impl Way {
    /// Notes that `jump`, made with `left` moves to go, leads to the goal. A depth-first search
    /// calls this on its way back, and may stop if told so.
    #[inline]
    pub fn is_done_with(&mut self, jump: Jump, left: usize, detail: Detail) -> bool {
        if detail >= Detail::Moves && self.jumps.len() < left {
            self.jumps.push(jump);
        }
        detail < Detail::Count
    }

    /// The way whose jumps [`Self::is_done_with`] has noted.
    pub fn found_backwards(mut self, length: usize, count: u128) -> Self {
        debug_assert!([0, length].contains(&self.jumps.len()), "all jumps are noted, or none");
        self.jumps.reverse();
        Self { length, count, ..self }
    }
}

/// What is known of a board's distance in a batch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Distance {
    Open,
    Exactly(u8),
    /// There is no way within the most moves allowed.
    OutOfReach,
}

impl Distance {
    /// A length that does not fit is left to a search of its own.
    pub fn of(length: usize) -> Self {
        u8::try_from(length).map_or(Self::Open, Self::Exactly)
    }

    pub fn open_among(distances: &[Self]) -> usize {
        distances.iter().filter(|&&distance| distance == Self::Open).count()
    }
}

/// Why a method has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// Its turn is over, and another method or a larger table is worth a try.
    TurnOver,
    Stopped(Stopped),
}

impl From<Stopped> for Halt {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

/// `Ok(None)` proves that there is no way within the most moves allowed.
pub type Attempt = Result<Option<Way>, Halt>;

/// A share of the budget for one method.
pub struct Turn<'turn, 'budget> {
    pub steps_left: u64,
    pub budget: &'turn mut Budget<'budget>,
}

impl<'turn, 'budget> Turn<'turn, 'budget> {
    pub const fn of(steps_left: u64, budget: &'turn mut Budget<'budget>) -> Self {
        Self { steps_left, budget }
    }

    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), Halt> {
        self.steps_left = self.steps_left.saturating_sub(steps);
        self.budget.spend(steps).map_err(Stopped::from)?;
        if self.steps_left == 0 { Err(Halt::TurnOver) } else { Ok(()) }
    }
}
