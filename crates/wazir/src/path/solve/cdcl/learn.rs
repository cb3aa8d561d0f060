//! Conflict analysis: resolves a conflict back to its first unique implication point (1UIP), and
//! shortens the clause by recursive minimisation. That clause keeps the search from meeting it again.

use super::{
    clauses::Clauses,
    trail::{Conflict, Literal, Reason, Trail},
    vsids::Vsids,
};

/// How far to follow reasons when trying to show that a literal is redundant.
const MAX_DEPTH: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    /// In the clause, or implied by literals that are.
    Covered,
    /// Known not to be implied by the clause's literals.
    Needed,
}

pub struct Learner {
    /// The last clause learnt. It forces its first literal, and its second is the latest of the rest.
    pub clause: Vec<Literal>,
    /// How many decision levels it spans.
    pub glue: usize,
    marks: Vec<Mark>,
    marked: Vec<Literal>,
    level_in_clause: Vec<bool>,
}

/// Whether `test` holds for every literal of `reason`.
#[inline]
fn all(
    reason: Reason,
    trail: &Trail,
    clauses: &Clauses,
    test: impl FnMut(Literal) -> bool,
) -> bool {
    let literals: &[Literal] = match reason {
        Reason::None => return false,
        Reason::One(only) => &[only],
        Reason::Two(first, second) => &[first, second],
        Reason::Clause(clause) => clauses.antecedents(clause),
        Reason::Listed(start, end) => trail.listed(start, end),
    };
    literals.iter().copied().all(test)
}

impl Learner {
    pub fn new(variables: usize) -> Self {
        let marks = vec![Mark::None; variables];
        Self { clause: Vec::new(), glue: 0, marks, marked: Vec::new(), level_in_clause: Vec::new() }
    }

    pub fn add_variable(&mut self) {
        self.marks.push(Mark::None);
    }

    /// Resolves back to the first unique implication point, and gives the effort.
    pub fn learn(
        &mut self,
        conflict: Conflict,
        trail: &Trail,
        clauses: &mut Clauses,
        order: &mut Vsids,
    ) -> u64 {
        self.clause.clear();
        self.clause.push(Literal::FALSE);
        let mut unresolved = self.include(conflict.literal, trail, order);
        let mut reason = conflict.reason;
        for &latest in trail.literals().iter().rev() {
            if reason != Reason::None {
                if let Reason::Clause(clause) = reason {
                    clauses.note_use(clause);
                }
                all(reason, trail, clauses, |literal| {
                    unresolved += self.include(literal, trail, order);
                    true
                });
                reason = Reason::None;
            }
            if self.marks[latest.variable()] == Mark::Covered {
                unresolved -= 1;
                if unresolved == 0 {
                    self.clause[0] = !latest;
                    break;
                }
                reason = trail.reason_of(latest);
            }
        }
        self.minimise(trail, clauses);
        let effort = self.marked.len() as u64;
        for literal in self.marked.drain(..) {
            self.marks[literal.variable()] = Mark::None;
        }
        effort
    }

    /// Takes a false literal into account. Gives 1 if it is of the current level and new.
    #[inline]
    fn include(&mut self, literal: Literal, trail: &Trail, order: &mut Vsids) -> usize {
        if self.marks[literal.variable()] != Mark::None || trail.level_of(literal) == 0 {
            return 0;
        }
        self.mark(literal, Mark::Covered);
        order.bump(literal.variable());
        if trail.level_of(literal) == trail.level() {
            return 1;
        }
        self.clause.push(literal);
        0
    }

    fn mark(&mut self, literal: Literal, mark: Mark) {
        self.marks[literal.variable()] = mark;
        self.marked.push(literal);
    }

    /// Drops the literals that the others imply, and moves the latest to second place.
    fn minimise(&mut self, trail: &Trail, clauses: &Clauses) {
        self.level_in_clause.clear();
        self.level_in_clause.resize(trail.level() + 1, false);
        self.glue = 1;
        for &literal in &self.clause[1..] {
            let seen = &mut self.level_in_clause[trail.level_of(literal)];
            self.glue += usize::from(!std::mem::replace(seen, true));
        }
        let mut kept = 1;
        for place in 1..self.clause.len() {
            let literal = self.clause[place];
            if !self.follows(literal, trail, clauses, 0) {
                self.clause[kept] = literal;
                if trail.level_of(literal) > trail.level_of(self.clause[1]) {
                    self.clause.swap(1, kept);
                }
                kept += 1;
            }
        }
        self.clause.truncate(kept);
    }

    /// Whether the clause's literals imply all of the reason for `literal`.
    fn follows(
        &mut self,
        literal: Literal,
        trail: &Trail,
        clauses: &Clauses,
        depth: usize,
    ) -> bool {
        all(trail.reason_of(literal), trail, clauses, |cause| match self.marks[cause.variable()] {
            Mark::Covered => true,
            Mark::Needed => false,
            Mark::None if trail.level_of(cause) == 0 => true,
            Mark::None => {
                let covered = self.level_in_clause[trail.level_of(cause)]
                    && depth < MAX_DEPTH
                    && self.follows(cause, trail, clauses, depth + 1);
                self.mark(cause, if covered { Mark::Covered } else { Mark::Needed });
                covered
            }
        })
    }
}
