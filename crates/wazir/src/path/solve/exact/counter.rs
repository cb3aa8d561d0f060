//! Counts as trees of variables such as "at least 3 of this half are true".
//!
//! A line's tally enforces its count already, but can only blame single cells. With these
//! variables, one learnt clause covers every way to spread the same number of cells.

use crate::path::solve::sat::{Literal, Solver, Theory, Value};

/// Demands that exactly `count` of `literals` are true.
pub fn require_exactly(solver: &mut Solver<impl Theory>, literals: &[Literal], count: usize) {
    let trail = &solver.trail;
    let having = |value| literals.iter().copied().filter(move |&it| trail.value(it) == value);
    let (known, open): (_, Vec<_>) = (having(Value::True).count(), having(Value::Open).collect());
    match count.checked_sub(known).filter(|&rest| rest <= open.len()) {
        Some(_) if open.is_empty() => {}
        Some(rest) => _ = at_least(solver, &open, rest, rest),
        None => solver.require(&[]),
    }
}

/// For each `k` from 0 to one past their number, a literal for "at least `k` of `literals`", where
/// from `fewest` to `most` are true.
fn at_least(
    solver: &mut Solver<impl Theory>,
    literals: &[Literal],
    fewest: usize,
    most: usize,
) -> Vec<Literal> {
    if let &[only] = literals {
        if fewest == most {
            solver.require(&[only.signed(most == 1)]);
        }
        return vec![Literal::TRUE, only, Literal::FALSE];
    }
    let (left, right) = literals.split_at(literals.len() / 2);
    let [left, right] = [(left, right), (right, left)].map(|(half, other)| {
        at_least(solver, half, fewest.saturating_sub(other.len()), most.min(half.len()))
    });
    let sum: Vec<Literal> = (0..=literals.len() + 1)
        .map(|k| match k {
            _ if k <= fewest => Literal::TRUE,
            _ if k > most => Literal::FALSE,
            _ => solver.trail.add_variable(),
        })
        .collect();
    for in_left in 0..(left.len() - 1).min(most + 2) {
        for in_right in 0..(right.len() - 1).min(most + 2 - in_left) {
            let total = in_left + in_right;
            solver.require(&[!left[in_left], !right[in_right], sum[total]]);
            if total + 1 >= fewest {
                solver.require(&[left[in_left + 1], right[in_right + 1], !sum[total + 1]]);
            }
        }
    }
    sum
}
