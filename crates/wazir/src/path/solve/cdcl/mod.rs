//! Conflict-driven clause learning (CDCL) around a [`Theory`] that propagates without clauses.
//!
//! The search decides a variable, draws the consequences, and at a conflict learns a clause against
//! its cause and jumps back. The theory gives a reason for each of its consequences, which is known as
//! lazy clause generation. Restarts follow the Luby sequence, and values are chosen by phase saving
//! with target phases.
//!
//! It is written here, and not taken from a crate, so that a puzzle costs no clauses to set up and
//! the search can pause after a counted amount of work.

mod clauses;
mod learn;
mod trail;
mod vsids;

pub use trail::{Conflict, Literal, Reason, Trail, Value};

use std::mem;

use clauses::Clauses;
use learn::Learner;
use vsids::Vsids;

/// Constraints that propagate by their own code.
pub trait Theory {
    /// Draws the consequences of `literal`, which has become true.
    fn assigned(&mut self, literal: Literal, trail: &mut Trail) -> Result<(), Conflict>;

    /// A clause that `trail` violates, by a rule too dear to check at every step.
    fn lemma(&self, trail: &Trail) -> Option<Vec<Literal>>;

    /// Undoes the latest call of `assigned` that is not yet undone, even one that failed.
    fn unassigned(&mut self, literal: Literal);
}

/// Why a search returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchResult {
    /// The trail holds a model.
    Model,
    /// There is no further model.
    Exhausted,
    /// The allowance of work is used up.
    Paused,
}

/// A decision that is repeated after every backjump, so as to walk through the models in order.
#[derive(Clone, Copy)]
struct Branch {
    literal: Literal,
    is_second: bool,
}

pub struct Solver<Rules> {
    pub trail: Trail,
    pub rules: Rules,
    clauses: Clauses,
    order: Vsids,
    /// The order is filled at the first decision, to leave out what the facts have settled.
    is_order_filled: bool,
    learner: Learner,
    /// By variable: the value to try first, which is the one that it had last.
    phases: Vec<bool>,
    /// How many of the trail's literals the rules and the clauses have seen.
    propagated: usize,
    branches: Vec<Branch>,
    exhausted: bool,
    conflicts: u64,
    restarts: u64,
    next_restart: u64,
    next_lemma: u64,
    clause_limit: usize,
    /// Effort so far, in units of about three nanoseconds.
    work: u64,
    /// By variable: its value in the longest trail without a conflict of late.
    targets: Vec<Option<bool>>,
    longest_trail: usize,
}

/// Lemmas may be forgotten, but not among the first.
const LEMMA_GLUE: usize = 3;

const WORK_PER_STEP: u64 = 3;

impl<Rules: Theory> Solver<Rules> {
    pub fn new(trail: Trail, rules: Rules) -> Self {
        let variables = trail.variables();
        Self {
            trail,
            rules,
            clauses: Clauses::default(),
            order: Vsids::new(variables),
            is_order_filled: false,
            learner: Learner::new(variables),
            phases: vec![false; variables],
            propagated: 0,
            branches: Vec::new(),
            exhausted: false,
            conflicts: 0,
            restarts: 0,
            next_restart: 0,
            next_lemma: 8,
            clause_limit: 2000,
            work: 0,
            targets: vec![None; variables],
            longest_trail: 0,
        }
    }

    /// The work done so far, in steps of a budget.
    pub fn steps(&self) -> u64 {
        self.work / WORK_PER_STEP
    }

    /// A new variable, which the theory has to ignore.
    pub fn add_variable(&mut self) -> Literal {
        self.phases.push(false);
        self.targets.push(None);
        self.learner.add_variable();
        self.order.add_variable();
        self.trail.add_variable()
    }

    /// Demands that one of `literals` is true.
    pub fn require(&mut self, literals: &[Literal]) {
        self.add(literals, 0);
    }

    fn add(&mut self, literals: &[Literal], glue: usize) {
        self.backtrack(0);
        if literals.iter().any(|&literal| self.trail.holds(literal)) {
            return;
        }
        let open = &mut self.learner.clause;
        open.clear();
        open.extend(literals.iter().filter(|&&literal| self.trail.value(literal) == Value::Open));
        self.work += 20;
        match open[..] {
            [] => self.exhausted = true,
            [fact] => self.trail.assign(fact, Reason::None),
            _ => _ = self.clauses.add(open, glue, &self.trail),
        }
    }

    /// Tries `literal` first when its variable is next decided.
    pub fn prefer(&mut self, literal: Literal) {
        self.targets[literal.variable()] = Some(literal.is_positive());
    }

    /// Searches for about `steps` more steps.
    pub fn search(&mut self, steps: u64) -> SearchResult {
        let pause_at = self.work.saturating_add(steps.saturating_mul(WORK_PER_STEP));
        while !self.exhausted {
            if let Err(conflict) = self.propagate() {
                self.resolve(conflict);
            } else if self.work > pause_at {
                return SearchResult::Paused;
            } else if self.conflicts > self.next_lemma {
                self.ask_for_lemma();
            } else if self.conflicts > self.next_restart {
                self.restart();
            } else if let Some(&Branch { literal, .. }) = self.branches.get(self.trail.level()) {
                if self.trail.value(literal) == Value::False {
                    self.branches.truncate(self.trail.level() + 1);
                    self.next_branch();
                } else {
                    self.trail.decide(literal);
                }
            } else if let Some(literal) = self.pick() {
                self.trail.decide(literal);
            } else {
                return SearchResult::Model;
            }
        }
        SearchResult::Exhausted
    }

    /// Moves on from the model in the trail, without storing a clause against it.
    pub fn skip_model(&mut self) {
        for level in self.branches.len()..self.trail.level() {
            let literal = self.trail.literals()[self.trail.length_at(level)];
            self.branches.push(Branch { literal, is_second: false });
        }
        self.next_branch();
    }

    fn next_branch(&mut self) {
        while let Some(branch) = self.branches.pop() {
            if !branch.is_second {
                self.backtrack(self.branches.len());
                self.branches.push(Branch { literal: !branch.literal, is_second: true });
                return;
            }
        }
        self.exhausted = true;
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(&literal) = self.trail.literals().get(self.propagated) {
            self.propagated += 1;
            self.work += 12;
            self.rules.assigned(literal, &mut self.trail)?;
            self.clauses.propagate(!literal, &mut self.trail, &mut self.work)?;
        }
        Ok(())
    }

    fn resolve(&mut self, conflict: Conflict) {
        if self.trail.level() == 0 {
            self.exhausted = true;
            return;
        }
        self.conflicts += 1;
        let clean = self.trail.length_at(self.trail.level() - 1);
        if clean > self.longest_trail {
            self.longest_trail = clean;
            for literal in &self.trail.literals()[..clean] {
                self.targets[literal.variable()] = Some(literal.is_positive());
            }
        }
        self.work +=
            10 * self.learner.learn(conflict, &self.trail, &mut self.clauses, &mut self.order);
        self.order.age();
        let second = self.learner.clause.get(1);
        self.backtrack(second.map_or(0, |&literal| self.trail.level_of(literal)));
        let clause = &self.learner.clause;
        let reason = match clause.len() {
            1 => Reason::None,
            _ => self.clauses.add(clause, self.learner.glue, &self.trail),
        };
        self.trail.assign(clause[0], reason);
    }

    fn ask_for_lemma(&mut self) {
        self.work += self.trail.variables() as u64 / 2;
        self.next_lemma = self.conflicts + 8 + self.trail.variables() as u64 / 256;
        if let Some(lemma) = self.rules.lemma(&self.trail) {
            self.work += 3 * self.trail.variables() as u64;
            self.add(&lemma, LEMMA_GLUE);
        }
    }

    fn restart(&mut self) {
        self.restarts += 1;
        if self.restarts.is_multiple_of(8) {
            self.longest_trail = 0;
        }
        self.next_restart = self.conflicts + 100 * luby(self.restarts);
        if self.clauses.forgettable() > self.clause_limit {
            self.backtrack(0);
            self.clauses.reduce(&self.trail);
            self.clause_limit += self.clause_limit.isqrt() * 2;
        }
        self.backtrack(self.branches.len());
    }

    fn pick(&mut self) -> Option<Literal> {
        if !mem::replace(&mut self.is_order_filled, true) {
            for variable in 0..self.trail.variables() {
                if self.trail.value(Literal::of(variable)) == Value::Open {
                    self.order.insert(variable);
                }
            }
        }
        loop {
            let variable = self.order.pop()?;
            self.work += 10;
            if self.trail.value(Literal::of(variable)) == Value::Open {
                let phase = self.targets[variable].unwrap_or(self.phases[variable]);
                return Some(Literal::of(variable).signed(phase));
            }
        }
    }

    fn backtrack(&mut self, level: usize) {
        let kept = self.trail.length_at(level);
        for (place, &literal) in self.trail.literals().iter().enumerate().skip(kept).rev() {
            if place < self.propagated {
                self.rules.unassigned(literal);
            }
            self.phases[literal.variable()] = literal.is_positive();
            self.order.insert(literal.variable());
        }
        self.propagated = self.propagated.min(kept);
        self.trail.backtrack(level);
    }
}

/// Term `index`, from 1, of the sequence 1, 1, 2, 1, 1, 2, 4, …
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
