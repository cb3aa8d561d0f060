//! Literals, and the record of which are true and why.

use std::ops::Not;

/// A variable or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Literal(u32);

impl Literal {
    /// Variable 0 is false in every problem, which gives the two constants.
    pub const FALSE: Self = Self(0);
    pub const TRUE: Self = Self(1);

    pub const fn of(variable: usize) -> Self {
        Self((variable as u32) << 1)
    }

    /// This literal if `holds`, else its negation.
    pub const fn signed(self, holds: bool) -> Self {
        Self(self.0 ^ !holds as u32)
    }

    pub const fn variable(self) -> usize {
        (self.0 >> 1) as usize
    }

    pub const fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// The numbers let a sum of values count the true and the false ones at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Open = 0,
    True = 1,
    False = 8,
}

/// The false literals that force a literal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A decision or a fact.
    None,
    One(Literal),
    Two(Literal, Literal),
    /// All but the first literal of a stored clause.
    Clause(u32),
    /// A range of the trail's scratch list, which lasts until the next backtrack past it.
    Listed(u32, u32),
}

/// `reason` forces `literal`, which is false.
#[derive(Clone, Copy, Debug)]
pub struct Conflict {
    pub literal: Literal,
    pub reason: Reason,
}

#[derive(Clone, Copy)]
struct Cause {
    level: u32,
    reason: Reason,
}

/// Where a decision level begins.
#[derive(Clone, Copy)]
struct Level {
    literals: usize,
    listed: usize,
}

/// The true literals, in the order in which they became so.
pub struct Trail {
    values: Vec<Value>,
    causes: Vec<Cause>,
    literals: Vec<Literal>,
    listed: Vec<Literal>,
    levels: Vec<Level>,
}

impl Trail {
    pub fn new(variables: usize) -> Self {
        let mut trail = Self {
            values: vec![Value::Open; 2 * variables],
            causes: vec![Cause { level: 0, reason: Reason::None }; variables],
            literals: Vec::with_capacity(variables),
            listed: Vec::new(),
            levels: Vec::new(),
        };
        trail.fix_silently(Literal::TRUE);
        trail
    }

    pub fn variables(&self) -> usize {
        self.causes.len()
    }

    pub fn add_variable(&mut self) -> Literal {
        self.values.extend([Value::Open; 2]);
        self.causes.push(Cause { level: 0, reason: Reason::None });
        Literal::of(self.causes.len() - 1)
    }

    /// Makes `literal` a fact that nothing is told about.
    pub fn fix_silently(&mut self, literal: Literal) {
        self.values[literal.index()] = Value::True;
        self.values[(!literal).index()] = Value::False;
    }

    #[inline]
    pub fn value(&self, literal: Literal) -> Value {
        self.values[literal.index()]
    }

    #[inline]
    pub fn holds(&self, literal: Literal) -> bool {
        self.value(literal) == Value::True
    }

    pub fn literals(&self) -> &[Literal] {
        &self.literals
    }

    /// How many decisions stand.
    pub fn level(&self) -> usize {
        self.levels.len()
    }

    pub fn level_of(&self, literal: Literal) -> usize {
        self.causes[literal.variable()].level as usize
    }

    pub fn reason_of(&self, literal: Literal) -> Reason {
        self.causes[literal.variable()].reason
    }

    /// How many literals were true before the decision after `level`.
    pub fn length_at(&self, level: usize) -> usize {
        self.levels.get(level).map_or(self.literals.len(), |next| next.literals)
    }

    /// Makes `literal` true because of `reason`.
    #[inline]
    pub fn imply(&mut self, literal: Literal, reason: Reason) -> Result<(), Conflict> {
        match self.value(literal) {
            Value::True => {}
            Value::False => return Err(Conflict { literal, reason }),
            Value::Open => self.assign(literal, reason),
        }
        Ok(())
    }

    /// Makes `literal`, which is open, true because of `reason`.
    #[inline]
    pub fn assign(&mut self, literal: Literal, reason: Reason) {
        self.fix_silently(literal);
        self.causes[literal.variable()] = Cause { level: self.levels.len() as u32, reason };
        self.literals.push(literal);
    }

    /// Opens a level with `literal`, which is not false.
    pub fn decide(&mut self, literal: Literal) {
        self.levels.push(Level { literals: self.literals.len(), listed: self.listed.len() });
        if !self.holds(literal) {
            self.assign(literal, Reason::None);
        }
    }

    /// A reason made of the first `most` false literals among `candidates`.
    #[inline]
    pub fn list(&mut self, candidates: impl IntoIterator<Item = Literal>, most: usize) -> Reason {
        if self.levels.is_empty() {
            return Reason::None;
        }
        let start = self.listed.len() as u32;
        let is_false = |literal: &Literal| self.values[literal.index()] == Value::False;
        self.listed.extend(candidates.into_iter().filter(is_false).take(most));
        Reason::Listed(start, self.listed.len() as u32)
    }

    pub fn listed(&self, start: u32, end: u32) -> &[Literal] {
        &self.listed[start as usize..end as usize]
    }

    /// Takes back every decision after the first `level`.
    pub fn backtrack(&mut self, level: usize) {
        let Some(&next) = self.levels.get(level) else { return };
        for literal in self.literals.drain(next.literals..) {
            self.values[literal.index()] = Value::Open;
            self.values[(!literal).index()] = Value::Open;
        }
        self.listed.truncate(next.listed);
        self.levels.truncate(level);
    }
}
