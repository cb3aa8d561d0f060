//! An algorithm portfolio: no method is best on all puzzles, so they take turns.
//!
//! Turns are dealt by counted work, never by the clock, so the routes come in the same order everywhere.

use std::collections::BTreeSet;

use super::{
    cdcl::SearchResult,
    encoding::Encoding,
    sweep::{Beam, Diagram, Exhaustive, Progress},
};
use crate::{
    budget::{Budget, GaveUp},
    grid::Sides,
    path::{Puzzle, Route},
};

/// The steps of one turn of clause learning.
const SLICE: u64 = 20_000;

/// The bytes spent on remembering routes. After that only one method goes on, which repeats none.
const MEMORY: usize = 16 << 20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Method {
    Clauses,
    Beam,
    Exhaustive,
}

pub struct Portfolio<'a> {
    encoding: Encoding<'a>,
    beam: Option<Beam<'a>>,
    exhaustive: Option<Exhaustive<'a>>,
    /// By method: the steps that it has had, each divided by its share at the time.
    clocks: [u64; 3],
    /// Routes that a sweep has found and that are still to be given.
    pending: Option<Diagram>,
    /// Whether there are no routes but the given and the pending ones.
    is_closed: bool,
    /// How many routes there are, once the exhaustive sweep knows.
    pub total: Option<u64>,
    /// The most routes that one attempt of the beam has found.
    pub at_least: u64,
    /// The links of the routes given, as long as they fit in memory.
    given: BTreeSet<Vec<u8>>,
    room: usize,
}

impl<'a> Portfolio<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let area = puzzle.size().area();
        // Clause learning settles easy puzzles in less time than a sweep takes to set up.
        let head_start = 150 * area as u64;
        Self {
            encoding: Encoding::new(puzzle),
            beam: Beam::new(puzzle),
            exhaustive: Some(Exhaustive::new(puzzle)),
            clocks: [0, head_start, head_start],
            pending: None,
            is_closed: false,
            total: None,
            at_least: 0,
            given: BTreeSet::new(),
            room: MEMORY / (area + 64),
        }
    }

    pub fn next(&mut self, budget: &mut Budget) -> Result<Option<Route>, GaveUp> {
        loop {
            let found = match self.pending.as_mut().and_then(Iterator::next) {
                Some(route) => Some(route),
                None if self.is_closed => return Ok(None),
                None => self.take_turn(budget)?,
            };
            if let Some(route) = found.filter(|route| self.is_new(route)) {
                return Ok(Some(route));
            }
        }
    }

    pub fn may_total(&self) -> bool {
        self.exhaustive.as_ref().and_then(Exhaustive::next_cost).is_some()
    }

    fn is_new(&mut self, route: &Route) -> bool {
        let links: Vec<u8> = route.links().into_iter().map(Sides::bits).collect();
        if self.given.contains(&links) {
            return false;
        }
        if !self.is_closed {
            self.encoding.learn_of(route);
            if self.given.len() < self.room {
                self.given.insert(links);
            }
            if self.given.len() == self.room {
                (self.beam, self.pending) = (None, None);
            }
        }
        true
    }

    /// How much of the work goes to `method`, for 1 that goes to clause learning.
    fn share(&self, method: Method) -> u64 {
        match method {
            Method::Clauses => 1,
            Method::Beam if self.given.is_empty() => 6,
            Method::Beam => 2,
            Method::Exhaustive if self.given.is_empty() => 3,
            Method::Exhaustive => 6,
        }
    }

    fn take_turn(&mut self, budget: &mut Budget) -> Result<Option<Route>, GaveUp> {
        // The exhaustive sweep pays in advance, as one turn of it may be long.
        let costs = [
            (Method::Beam, self.beam.as_ref().map(|_| 0)),
            (Method::Exhaustive, self.exhaustive.as_ref().and_then(Exhaustive::next_cost)),
        ];
        let due = costs.into_iter().filter_map(|(method, cost)| {
            Some((self.clocks[method as usize].saturating_add(cost? / self.share(method)), method))
        });
        let (_, method) = due.fold((self.clocks[0], Method::Clauses), Ord::min);
        let before = budget.spent();
        let found = self.run(method, budget);
        self.clocks[method as usize] += (budget.spent() - before) / self.share(method) + 1;
        found
    }

    fn run(&mut self, method: Method, budget: &mut Budget) -> Result<Option<Route>, GaveUp> {
        match (method, &mut self.beam, &mut self.exhaustive) {
            (Method::Beam, Some(beam), _) => {
                self.pending = beam.attempt(budget)?;
                self.at_least = self.at_least.max(self.pending.as_ref().map_or(0, Diagram::total));
            }
            (Method::Exhaustive, _, Some(exhaustive)) => match exhaustive.take_turn(budget)? {
                Progress::Open => {}
                Progress::NoRoute => self.is_closed = true,
                Progress::Routes(all) => {
                    (self.total, self.exhaustive) = (Some(all.total()), None);
                    if self.given.len() < self.room {
                        (self.pending, self.is_closed) = (Some(all), true);
                    }
                }
            },
            _ => match self.encoding.search(SLICE, budget)? {
                SearchResult::Model => return Ok(Some(self.encoding.take_route())),
                SearchResult::Exhausted => self.is_closed = true,
                SearchResult::Paused => {}
            },
        }
        Ok(None)
    }
}
