//! A method with a clock, and the turns that it has taken ahead of time.
//!
//! The lane whose turn is due first always goes next. Its clock counts its steps, each divided by its
//! share of the work. Since a method's turns depend on nothing but each other, idle threads can take
//! them early and queue what came of them. The portfolio then reads the queues in the order, and at
//! the cost, that one thread would have had. So threads change nothing but the time.

use std::{
    collections::VecDeque,
    mem,
    ops::ControlFlow,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use super::method::{Finding, Method};
use crate::{
    budget::{Budget, GaveUp},
    parallel,
};

/// The share of a lane whose clock runs as fast as its steps.
pub const WHOLE_SHARE: u64 = 12;

/// The share of the work that a method has when its clock shows so much.
pub type Shares<'a> = &'a (dyn Fn(&Method, u64) -> u64 + Sync);

struct Turn {
    /// As [`Method::deposit`] was before it.
    deposit: u64,
    steps: u64,
    /// The steps that the caller's budget has not been told of.
    unpaid: u64,
    finding: Option<Finding>,
}

pub struct Lane<'a> {
    pub method: Method<'a>,
    clock: u64,
    queue: VecDeque<Turn>,
}

impl<'a> Lane<'a> {
    /// A lane whose first turn is not before `clock`.
    pub fn new(method: Method<'a>, clock: u64) -> Self {
        Self { method, clock, queue: VecDeque::new() }
    }

    /// What its clock would show `steps` after `clock`.
    fn after(&self, clock: u64, steps: u64, shares: Shares) -> u64 {
        clock.saturating_add(steps.saturating_mul(WHOLE_SHARE) / shares(&self.method, clock))
    }

    /// When its next turn is due, unless it has given up.
    pub fn due(&self, shares: Shares) -> Option<u64> {
        let deposit = self.queue.front().map(|turn| turn.deposit).or(self.method.deposit())?;
        Some(self.after(self.clock, deposit, shares))
    }

    /// Takes its next turn, or pays for one that was taken ahead.
    pub fn take_turn(
        &mut self,
        shares: Shares,
        budget: &mut Budget,
    ) -> Result<Option<Finding>, GaveUp> {
        if self.queue.is_empty() {
            let before = budget.spent();
            let Ok(turn) = self.work(budget) else {
                // A turn that is too long for every budget must not starve the other lanes.
                self.clock = self.after(self.clock, budget.spent() - before, shares) + 1;
                return Err(GaveUp);
            };
            self.queue.push_back(Turn { unpaid: 0, ..turn });
        }
        budget.spend(mem::take(&mut self.queue[0].unpaid))?;
        self.clock = self.after(self.clock, self.queue[0].steps, shares) + 1;
        Ok(self.queue.pop_front().and_then(|turn| turn.finding))
    }

    fn work(&mut self, budget: &mut Budget) -> Result<Turn, GaveUp> {
        let (before, deposit) = (budget.spent(), self.method.deposit().unwrap_or(0));
        let finding = self.method.take_turn(budget)?;
        let steps = budget.spent() - before;
        Ok(Turn { deposit, steps, unpaid: steps, finding })
    }
}

/// Lets `threads` take the turns that are due before `horizon`, up to the first finding. It spends
/// none of the `budget`, but lets its watcher stop them, and stops where it would have run out.
pub fn run_ahead(
    lanes: &mut [Lane],
    horizon: u64,
    threads: usize,
    shares: Shares,
    budget: &mut Budget,
) {
    let threads = threads.min(lanes.len());
    // The lanes that no thread holds, each with its clock at the end of its queue.
    let mut idle = Vec::new();
    for lane in lanes {
        if lane.queue.iter().any(|turn| turn.finding.is_some()) {
            return;
        }
        let after = |clock, turn: &Turn| lane.after(clock, turn.steps, shares) + 1;
        idle.push((lane.queue.iter().fold(lane.clock, after), lane));
    }
    let (idle, horizon) = (Mutex::new(idle), AtomicU64::new(horizon));
    let account = Mutex::new((budget, 0));
    let earliest = || {
        let mut idle = lock(&idle);
        let dues = idle.iter().enumerate().filter_map(|(place, (clock, lane))| {
            Some((lane.after(*clock, lane.method.deposit()?, shares), place))
        });
        let (due, place) = dues.min().filter(|&(due, _)| due < horizon.load(Relaxed))?;
        Some((due, idle.swap_remove(place)))
    };
    parallel::map(vec![(); threads], true, |()| {
        let (due_now, mut reported) = (&AtomicU64::new(0), 0);
        let (account, horizon) = (&account, &horizon);
        let mut own = Budget::watched(move |spent| {
            let (budget, ahead) = &mut *lock(account);
            *ahead += spent - mem::replace(&mut reported, spent);
            if budget.foresee(*ahead).is_err() {
                horizon.store(0, Relaxed);
            }
            let is_wanted = due_now.load(Relaxed) < horizon.load(Relaxed);
            if is_wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        while let Some((due, (clock, lane))) = earliest() {
            due_now.store(due, Relaxed);
            let Ok(turn) = lane.work(&mut own) else { return };
            let (clock, has_found) =
                (lane.after(clock, turn.steps, shares) + 1, turn.finding.is_some());
            lane.queue.push_back(turn);
            if has_found {
                horizon.fetch_min(due, Relaxed);
            } else {
                lock(&idle).push((clock, lane));
            }
        }
    });
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
