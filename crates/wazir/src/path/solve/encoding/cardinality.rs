//! A cardinality constraint: exactly so many of some variables are true.

use crate::path::solve::cdcl::{Conflict, Literal, Trail, Value};

/// Counts evenly spaced variables, such as the cells of a line.
pub struct Cardinality {
    first: usize,
    stride: usize,
    length: usize,
    /// How many are to be false, and how many true. Both are out of reach for a blank count.
    wanted: [usize; 2],
    found: [usize; 2],
}

impl Cardinality {
    pub fn new(first: Literal, stride: usize, length: usize, count: Option<usize>) -> Self {
        let wanted = count.map_or([usize::MAX; 2], |count| [length - count, count]);
        Self { first: first.variable(), stride, length, wanted, found: [0; 2] }
    }

    /// Stops it from drawing any more consequences.
    pub fn lift(&mut self) {
        self.wanted = [usize::MAX; 2];
    }

    #[inline]
    pub fn add(&mut self, value: bool) {
        self.found[usize::from(value)] += 1;
    }

    #[inline]
    pub fn remove(&mut self, value: bool) {
        self.found[usize::from(value)] -= 1;
    }

    /// Once enough variables have `value`, the rest have the other.
    #[inline]
    pub fn check(&self, value: bool, trail: &mut Trail) -> Result<(), Conflict> {
        let is_full = self.found[usize::from(value)] == self.wanted[usize::from(value)];
        if is_full { self.close(value, trail) } else { Ok(()) }
    }

    fn close(&self, value: bool, trail: &mut Trail) -> Result<(), Conflict> {
        let variables = (0..self.length).map(|place| self.first + place * self.stride);
        let opposites = variables.map(|variable| Literal::of(variable).signed(!value));
        let mut allowed = self.wanted[usize::from(value)];
        let reason = trail.list(opposites.clone(), allowed);
        for opposite in opposites {
            if allowed > 0 && trail.value(opposite) == Value::False {
                allowed -= 1;
            } else {
                trail.imply(opposite, reason)?;
            }
        }
        Ok(())
    }
}
