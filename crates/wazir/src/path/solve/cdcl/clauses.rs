//! Stored clauses, with two watched literals: a clause is visited only when one of its two becomes
//! false. Learnt ones are kept or forgotten by their glue, also called literal block distance (LBD).

use std::{cmp::Reverse, mem};

use super::trail::{Conflict, Literal, Reason, Trail, Value};

/// Clauses over at most this many decision levels are never forgotten.
const PRECIOUS_GLUE: u16 = 2;

/// Marks a watch whose blocker is the whole rest of its clause.
const BINARY: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Watch {
    /// Another literal of the clause. While it is true, the clause needs no visit.
    blocker: Literal,
    clause: u32,
}

#[derive(Clone, Copy)]
struct Header {
    start: u32,
    end: u32,
    /// How many decision levels the clause spanned when it was learnt; 0 if it was given.
    glue: u16,
    /// How often it led to a conflict lately.
    uses: u16,
}

#[derive(Default)]
pub struct Clauses {
    literals: Vec<Literal>,
    headers: Vec<Header>,
    /// By literal: the clauses to visit when it becomes false. Empty until there is a clause.
    watches: Vec<Vec<Watch>>,
    forgettable: usize,
}

impl Clauses {
    /// Stores two or more literals, and gives the reason by which the rest force the first.
    pub fn add(&mut self, literals: &[Literal], glue: usize, trail: &Trail) -> Reason {
        self.watches.resize_with(2 * trail.variables(), Vec::new);
        if literals.len() == 2 {
            self.watch([literals[0], literals[1]], BINARY);
            return Reason::One(literals[1]);
        }
        let (clause, start) = (self.headers.len() as u32, self.literals.len() as u32);
        let glue = glue.try_into().unwrap_or(u16::MAX);
        self.literals.extend_from_slice(literals);
        self.headers.push(Header { start, end: self.literals.len() as u32, glue, uses: 1 });
        self.forgettable += usize::from(glue > PRECIOUS_GLUE);
        self.watch([literals[0], literals[1]], clause);
        Reason::Clause(clause)
    }

    fn watch(&mut self, [first, second]: [Literal; 2], clause: u32) {
        self.watches[first.index()].push(Watch { blocker: second, clause });
        self.watches[second.index()].push(Watch { blocker: first, clause });
    }

    /// All but the first literal of `clause`.
    #[inline]
    pub fn antecedents(&self, clause: u32) -> &[Literal] {
        let header = self.headers[clause as usize];
        &self.literals[header.start as usize + 1..header.end as usize]
    }

    pub fn note_use(&mut self, clause: u32) {
        let uses = &mut self.headers[clause as usize].uses;
        *uses = uses.saturating_add(1);
    }

    pub fn forgettable(&self) -> usize {
        self.forgettable
    }

    /// Draws the consequences of `falsified` having become false, and adds the effort to `work`.
    #[inline]
    pub fn propagate(
        &mut self,
        falsified: Literal,
        trail: &mut Trail,
        work: &mut u64,
    ) -> Result<(), Conflict> {
        let Some(watches) = self.watches.get_mut(falsified.index()).filter(|list| !list.is_empty())
        else {
            return Ok(());
        };
        let mut watches = mem::take(watches);
        let (mut kept, mut visited) = (0, 0);
        let mut outcome = Ok(());
        while visited < watches.len() {
            let mut watch = watches[visited];
            visited += 1;
            watches[kept] = watch;
            kept += 1;
            if trail.holds(watch.blocker) {
                continue;
            }
            let mut reason = Reason::One(falsified);
            if watch.clause != BINARY {
                *work += 4;
                let header = self.headers[watch.clause as usize];
                let literals = &mut self.literals[header.start as usize..header.end as usize];
                watch.blocker = if literals[0] == falsified { literals[1] } else { literals[0] };
                watches[kept - 1] = watch;
                if trail.holds(watch.blocker) {
                    continue;
                }
                literals[0] = watch.blocker;
                let (watched, rest) = literals.split_at_mut(2);
                watched[1] = falsified;
                if let Some(other) =
                    rest.iter_mut().find(|other| trail.value(**other) != Value::False)
                {
                    mem::swap(other, &mut watched[1]);
                    self.watches[watched[1].index()].push(watch);
                    kept -= 1;
                    continue;
                }
                reason = Reason::Clause(watch.clause);
            }
            outcome = trail.imply(watch.blocker, reason);
            if outcome.is_err() {
                break;
            }
        }
        *work += visited as u64;
        watches.drain(kept..visited);
        self.watches[falsified.index()] = watches;
        outcome
    }

    /// With no decision standing: forgets the less useful half of the learnt clauses, and drops
    /// what the facts have settled.
    pub fn reduce(&mut self, trail: &Trail) {
        let (mut learnt, mut kept): (Vec<Header>, Vec<Header>) =
            self.headers.drain(..).partition(|header| header.glue > PRECIOUS_GLUE);
        learnt
            .sort_by_key(|header| Reverse((u32::from(header.uses) << 12) / u32::from(header.glue)));
        learnt.truncate(learnt.len() / 2);
        kept.extend(learnt);

        for watches in &mut self.watches {
            watches.retain(|watch| watch.clause == BINARY && !trail.holds(watch.blocker));
        }
        self.forgettable = 0;
        let old = mem::take(&mut self.literals);
        let mut open = Vec::new();
        for header in kept {
            let literals = &old[header.start as usize..header.end as usize];
            if !literals.iter().any(|&literal| trail.holds(literal)) {
                open.clear();
                open.extend(
                    literals.iter().filter(|&&literal| trail.value(literal) == Value::Open),
                );
                if let Reason::Clause(clause) = self.add(&open, header.glue.into(), trail) {
                    self.headers[clause as usize].uses = header.uses / 2;
                }
            }
        }
    }
}
