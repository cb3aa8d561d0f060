//! Sequential counters: a variable for "at least so many of the first so many cells are used".
//!
//! A [`Cardinality`](super::cardinality::Cardinality) can only blame the very cells that filled a
//! line, so a learnt clause holds for just that choice of them. One that speaks of a partial sum
//! holds for every choice. That makes hard proofs far shorter, and costs too much for easy ones.

use super::rules::Rules;
use crate::path::solve::cdcl::{Literal, Solver};

/// How many variables it takes to say that `count` of `length` cells are used.
pub fn size(count: usize, length: usize) -> usize {
    count * (length - count)
}

/// Demands that exactly `count` of `cells` are true.
pub fn require(solver: &mut Solver<Rules>, cells: &[Literal], count: usize) {
    // By number: whether at least so many of the cells so far are used.
    let mut before = vec![Literal::FALSE; count + 2];
    before[0] = Literal::TRUE;
    for (passed, &cell) in (1..).zip(cells) {
        let (least, most) = (count.saturating_sub(cells.len() - passed), count.min(passed));
        let mut after = vec![Literal::TRUE; least + 1];
        after.resize_with(most + 1, || solver.add_variable());
        after.resize(count + 2, Literal::FALSE);
        // For other numbers, every clause holds already.
        for number in least.max(1)..=most + 1 {
            solver.require(&[!before[number], after[number]]);
            solver.require(&[!before[number - 1], !cell, after[number]]);
            solver.require(&[!after[number], before[number - 1]]);
            solver.require(&[!after[number], cell, before[number]]);
        }
        before = after;
    }
}
