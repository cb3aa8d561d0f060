//! Limits on long work, counted in steps so that they mean the same on every machine.
//!
//! ```
//! use std::{ops::ControlFlow, time::{Duration, Instant}};
//! use wazir::budget::Budget;
//!
//! let deadline = Instant::now() + Duration::from_secs(1);
//! let mut budget = Budget::watched(move |_steps| {
//!     if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
//! })
//! .limited_to(1_000);
//! assert!(budget.spend(1_000).is_ok() && budget.spend(1).is_err());
//! ```

use std::{fmt, ops::ControlFlow};

/// A watcher hears from the work about once a millisecond.
const STEPS_BETWEEN_REPORTS: u64 = 100_000;

/// The work stopped at its budget. This says nothing about whether there is an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("gave up at the limit")]
pub struct GaveUp;

type Watcher<'a> = Box<dyn FnMut(u64) -> ControlFlow<()> + Send + 'a>;

/// How much work a job may do, and who watches it. A step is roughly ten nanoseconds of work.
pub struct Budget<'a> {
    spent: u64,
    limit: u64,
    is_stopped: bool,
    next_report: u64,
    watcher: Option<Watcher<'a>>,
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Budget")
            .field("spent", &self.spent)
            .field("limit", &self.limit)
            .finish_non_exhaustive()
    }
}

impl<'a> Budget<'a> {
    /// A budget that never runs out.
    pub fn unlimited() -> Self {
        Self::steps(u64::MAX)
    }

    /// A budget of `limit` steps.
    pub fn steps(limit: u64) -> Self {
        Self {
            spent: 0,
            limit,
            is_stopped: false,
            next_report: STEPS_BETWEEN_REPORTS,
            watcher: None,
        }
    }

    /// A budget that tells `watcher` the steps so far now and then, and ends when it says `Break`.
    pub fn watched(watcher: impl FnMut(u64) -> ControlFlow<()> + Send + 'a) -> Self {
        Self { watcher: Some(Box::new(watcher)), ..Self::unlimited() }
    }

    /// The same budget, with the same watcher, that ends after `steps` more at the latest.
    #[must_use]
    pub fn limited_to(self, steps: u64) -> Self {
        Self { limit: self.limit.min(self.spent.saturating_add(steps)), ..self }
    }

    /// Lets `work` spend at most `steps` of this budget. What is left stays for later work.
    pub fn within<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.limit;
        self.limit = whole.min(self.spent.saturating_add(steps));
        let result = work(self);
        self.limit = if self.is_stopped { 0 } else { whole };
        result
    }

    /// The steps spent so far.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Accounts for `steps` of work.
    ///
    /// # Errors
    /// When the budget has run out; it then stays so.
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), GaveUp> {
        self.spent = self.spent.saturating_add(steps);
        if self.spent >= self.next_report {
            self.report();
        }
        if self.spent > self.limit { Err(GaveUp) } else { Ok(()) }
    }

    /// Gives the watcher a chance to stop the work, and tells whether `steps` more would fit.
    pub(crate) fn foresee(&mut self, steps: u64) -> Result<(), GaveUp> {
        self.report();
        if self.spent.saturating_add(steps) > self.limit { Err(GaveUp) } else { Ok(()) }
    }

    #[cold]
    fn report(&mut self) {
        self.next_report = self.spent.saturating_add(STEPS_BETWEEN_REPORTS);
        if self.watcher.as_mut().is_some_and(|watcher| watcher(self.spent).is_break()) {
            (self.limit, self.is_stopped) = (0, true);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_budget_allows_exactly_its_steps() {
        let mut budget = Budget::steps(10);
        assert_eq!(budget.spend(10), Ok(()));
        assert_eq!(budget.spend(1), Err(GaveUp));
    }

    #[test]
    fn a_part_of_a_budget_runs_out_alone_and_never_outlasts_the_whole() {
        let mut budget = Budget::steps(10);
        assert_eq!(budget.within(3, |part| part.spend(4)), Err(GaveUp));
        assert_eq!(budget.spend(5), Ok(()));
        assert_eq!(budget.within(100, |part| part.spend(2)), Err(GaveUp));
    }

    #[test]
    fn a_watcher_stops_the_work_for_good() {
        let mut budget = Budget::watched(|_| ControlFlow::Break(()));
        assert_eq!(budget.within(u64::MAX, |part| part.spend(STEPS_BETWEEN_REPORTS)), Err(GaveUp));
        assert_eq!(budget.spend(1), Err(GaveUp));
    }
}
