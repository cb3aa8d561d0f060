//! The methods that the usual write-ups teach, one step at a time.
//!
//! [`path::classic`](crate::path::classic), [`knights::classic`](crate::knights::classic) and
//! [`turns::classic`](crate::turns::classic) each have a [`Stepper`]. The lessons draw their steps,
//! and take their figures from them.
//!
//! ```
//! use wazir::budget::Budget;
//! use wazir_judge::{classic::Stepper, path::classic::{Backtracking, Cuts}};
//!
//! let mut search = Backtracking::new(&"2  1 2  2 1".parse()?, Cuts::ALL)?;
//! search.run(&mut Budget::steps(1000))?;
//! assert_eq!(search.positions(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use wazir::budget::{Budget, GaveUp};

/// A method that tells of each thing that it does. No step takes long.
pub trait Stepper: Iterator {
    /// How many positions it has looked at so far: the calls of the usual recursive function.
    fn positions(&self) -> u64;

    /// Whether it has taken its last step.
    fn is_over(&self) -> bool;

    /// Takes all the steps that are left.
    ///
    /// # Errors
    /// If they are more than the budget allows.
    fn run(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        while self.next().is_some() {
            budget.spend(1)?;
        }
        Ok(())
    }
}

/// A case that the contest problem does not have, and so its method does not take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the classic method takes only {0}")]
pub struct NotContestCase(pub(crate) &'static str);
