//! Lets the ways to count take turns, by counted work.
//!
//! The solver's search lists routes one by one, which is best where they are few, and its own
//! exhaustive sweep looks ahead, which is best where most counts are given. So the search leads, and
//! the sweep and the tilings get a small part of the work that it is known to need. Once a lower
//! bound shows that listing is hopeless, that part is as good as all of it.

use std::{convert::Infallible, mem, ops::ControlFlow};

use num_bigint::BigUint;

use super::{
    sweep::{self, Counts, Progress, Sweep},
    tiling::{self, Tilings},
};
use crate::{
    budget::{Budget, GaveUp},
    path::{Puzzle, solve},
};

/// So few routes are soonest found one by one.
pub const FEW: u64 = 32;

/// Why [`count_big`](crate::path::count_big) has no number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The budget ran out.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
    /// The routes are too many to list, and the board is too large to count them otherwise.
    #[error(
        "there are at least 10^{} routes, and counting them all would take more than {} MiB",
        at_least.to_string().len() - 1,
        sweep::MEMORY >> 20
    )]
    TooMany {
        /// There are this many routes or more.
        at_least: BigUint,
    },
}

/// No search lists this many routes within hours.
const TOO_MANY_TO_LIST: u64 = 10_000_000_000;

/// About the least steps that listing a route takes, for each cell of the board.
const LISTING_STEPS: u64 = 10;

/// The race breaks off with its result.
type Turn<Going = ()> = ControlFlow<Result<BigUint, CountError>, Going>;

enum Exact {
    Unplanned,
    Sweeping(Sweep),
    OutOfReach,
}

pub struct Race<'a, 'b> {
    puzzle: &'a Puzzle,
    limit: Option<&'a BigUint>,
    budget: &'a mut Budget<'b>,
    at_least: BigUint,
    /// The steps that the search has taken, and whether it may yet count without listing.
    searched: u64,
    search_may_total: bool,
    /// The work that the others may do before the search has done any.
    head_start: u64,
    exact: Exact,
    exact_work: u64,
    /// As soon as a route is known.
    tilings: Option<Tilings<'a>>,
}

impl<'a, 'b> Race<'a, 'b> {
    pub fn new(puzzle: &'a Puzzle, limit: Option<&'a BigUint>, budget: &'a mut Budget<'b>) -> Self {
        let shortest = tiling::shortest_route(puzzle);
        Self {
            head_start: shortest.as_ref().map_or(0, |route| 5_000 + route.cells().len() as u64),
            puzzle,
            limit,
            budget,
            at_least: BigUint::ZERO,
            searched: 0,
            search_may_total: true,
            exact: Exact::Unplanned,
            exact_work: 0,
            tilings: shortest.map(|route| Tilings::new(puzzle, route)),
        }
    }

    pub fn run(mut self) -> Result<BigUint, CountError> {
        let ControlFlow::Break(result) = self.go_on();
        result
    }

    fn go_on(&mut self) -> Turn<Infallible> {
        // An open board is often done before the search would be set up.
        self.catch_up(0)?;
        let (mut search, mut listed) = (solve::routes(self.puzzle).on_one_thread(), 0);
        loop {
            self.search_may_total = search.may_total();
            self.list_next(&mut search, &mut listed)?;
        }
    }

    fn list_next(&mut self, search: &mut solve::Routes, listed: &mut u64) -> Turn {
        // A search can take long over one route, so the others take their turns as its watcher.
        let (mut turn, mut reported) = (ControlFlow::Continue(()), 0);
        let mut budget = Budget::watched(|spent| {
            if turn.is_continue() {
                turn = self.catch_up(spent - mem::replace(&mut reported, spent));
            }
            if turn.is_break() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let (next, spent) = (search.next(&mut budget), budget.spent());
        drop(budget);
        turn?;

        let Some(route) = next.expect("only the watcher stops the search") else {
            return self.finish(&BigUint::from(*listed));
        };
        *listed += 1;
        // The search's total stops at the largest number that it has.
        if let Some(total) = search.total().filter(|&total| total < u64::MAX) {
            return self.finish(&total.into());
        }
        self.tilings.get_or_insert_with(|| Tilings::new(self.puzzle, route));
        self.raise(&search.total().unwrap_or(search.at_least().max(*listed)).into())?;
        self.catch_up(spent - reported + self.puzzle.size().area() as u64)
    }

    /// Gives the sweep and the tilings their turns, after the search has taken `steps` more.
    fn catch_up(&mut self, steps: u64) -> Turn {
        self.searched += steps;
        self.spend(steps)?;
        while let before = self.work()
            && let Some(spare) = self.allowance().checked_sub(before)
        {
            let planning = Sweep::cost_of_planning(self.puzzle.size());
            let is_out_of_reach = matches!(self.exact, Exact::OutOfReach);
            // Without a limit, a bound only tells whether listing has a chance.
            let (wants_bound, share) = match self.limit {
                Some(_) => (true, self.exact_work / 2),
                None => (self.at_least < TOO_MANY_TO_LIST.into(), self.exact_work / 4),
            };
            match self.tilings.as_mut().filter(|tilings| wants_bound && !tilings.is_exhausted()) {
                Some(tilings) if is_out_of_reach || tilings.work < share.max(planning) => {
                    tilings.take_turn();
                    let at_least = tilings.at_least.clone();
                    self.raise(&at_least)?;
                }
                _ if is_out_of_reach => return self.give_up_if_hopeless(),
                _ if matches!(self.exact, Exact::Unplanned) && spare < planning => break,
                _ => self.sweep()?,
            }
            self.spend(self.work() - before)?;
        }
        ControlFlow::Continue(())
    }

    fn work(&self) -> u64 {
        self.exact_work + self.tilings.as_ref().map_or(0, |tilings| tilings.work)
    }

    /// How much work the sweep and the tilings may have done by now.
    fn allowance(&self) -> u64 {
        let routes = u64::try_from(&self.at_least).unwrap_or(u64::MAX);
        let listing = routes.saturating_mul(LISTING_STEPS * self.puzzle.size().area() as u64);
        // The more counts there are, the likelier the search's look-ahead is to finish first.
        let most = match &self.exact {
            Exact::Sweeping(sweep) if self.search_may_total => match sweep.counts {
                Counts::None => u64::MAX,
                Counts::Some => 3 * self.searched,
                Counts::Most => self.searched / 8,
            },
            _ => u64::MAX,
        };
        let needed = self.searched.max(listing);
        self.head_start + if routes < FEW { self.searched / 32 } else { most.min(needed / 8) }
    }

    fn sweep(&mut self) -> Turn {
        let Exact::Sweeping(sweep) = &mut self.exact else {
            self.exact = Sweep::new(self.puzzle).map_or(Exact::OutOfReach, Exact::Sweeping);
            self.exact_work += Sweep::cost_of_planning(self.puzzle.size());
            return ControlFlow::Continue(());
        };
        let before = sweep.work;
        let (progress, routes) = (sweep.take_turn(), sweep.routes.clone());
        self.exact_work += sweep.work - before;
        match progress {
            Progress::Going => {}
            Progress::Finished => return self.finish(&routes),
            Progress::OutOfMemory => self.exact = Exact::OutOfReach,
        }
        self.raise(&routes)
    }

    fn give_up_if_hopeless(&self) -> Turn {
        if self.search_may_total || self.at_least < TOO_MANY_TO_LIST.into() {
            return ControlFlow::Continue(());
        }
        ControlFlow::Break(Err(CountError::TooMany { at_least: self.at_least.clone() }))
    }

    /// Takes note that there are `routes` or more.
    fn raise(&mut self, routes: &BigUint) -> Turn {
        if *routes > self.at_least {
            self.at_least.clone_from(routes);
        }
        match self.limit {
            Some(limit) if routes >= limit => self.finish(routes),
            _ => ControlFlow::Continue(()),
        }
    }

    fn finish(&self, routes: &BigUint) -> Turn {
        debug_assert!(*routes >= self.at_least, "no lower bound exceeds the count");
        ControlFlow::Break(Ok(self.limit.map_or(routes, |limit| limit.min(routes)).clone()))
    }

    fn spend(&mut self, steps: u64) -> Turn {
        match self.budget.spend(steps) {
            Ok(()) => ControlFlow::Continue(()),
            Err(gave_up) => ControlFlow::Break(Err(gave_up.into())),
        }
    }
}
