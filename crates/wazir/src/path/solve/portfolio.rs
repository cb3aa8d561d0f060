//! An algorithm portfolio: no method is best on all puzzles, so they take turns.
//!
//! Turns are dealt by counted work, never by the time of day or the number of threads, so the routes
//! come in the same order everywhere.

use std::{
    collections::BTreeSet,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use super::{
    encoding::MOST_EXCLUDED,
    lane::{self, Lane, WHOLE_SHARE},
    method::{Finding, Method},
    schedule::Schedule,
    sweep::Diagram,
    tuning::Tuning,
};
use crate::{
    budget::{Budget, GaveUp},
    grid::Sides,
    parallel,
    path::{Puzzle, Route},
};

/// The bytes spent on remembering routes. After that only one method goes on, which repeats none.
const MEMORY: usize = 16 << 20;

/// How far threads run ahead at most.
const LONGEST_LEAD: u64 = 50_000_000;

/// How many searches are running in this process. In a batch they keep all threads busy themselves.
static SEARCHES: AtomicUsize = AtomicUsize::new(0);

pub struct Portfolio<'a> {
    /// Clause learning comes first.
    lanes: Vec<Lane<'a>>,
    schedule: Schedule,
    most_threads: usize,
    /// Up to this clock, threads may have taken turns ahead.
    horizon: u64,
    /// When they next get the chance to.
    next_fork: u64,
    /// Routes that clause learning has yet to hear of. They wait for the horizon, where it is in the
    /// same state with threads as without.
    news: Vec<Route>,
    /// Routes that a sweep has found and that are still to be given.
    pending: Option<Box<Diagram>>,
    /// Whether there are no routes but the given and the pending ones.
    is_closed: bool,
    /// How many routes there are, once the exhaustive sweep knows.
    pub total: Option<u64>,
    /// The most routes that one attempt of a beam has found.
    pub at_least: u64,
    /// The links of the routes given, as long as they fit in memory.
    given: BTreeSet<Vec<u8>>,
    room: usize,
}

impl<'a> Portfolio<'a> {
    pub fn new(puzzle: &'a Puzzle, tuning: Tuning) -> Self {
        let (area, schedule) = (puzzle.size().area(), Schedule::new(puzzle, tuning));
        Self {
            lanes: schedule.lanes(puzzle),
            schedule,
            most_threads: usize::MAX,
            horizon: 0,
            next_fork: schedule.worth_threads(0),
            news: Vec::new(),
            pending: None,
            is_closed: false,
            total: None,
            at_least: 0,
            given: BTreeSet::new(),
            room: MEMORY / (area + 64),
        }
    }

    pub fn next(&mut self, budget: &mut Budget) -> Result<Option<Route>, GaveUp> {
        SEARCHES.fetch_add(1, Relaxed);
        let found = self.search(budget);
        SEARCHES.fetch_sub(1, Relaxed);
        found
    }

    fn search(&mut self, budget: &mut Budget) -> Result<Option<Route>, GaveUp> {
        loop {
            let found = match self.pending.as_mut().and_then(Iterator::next) {
                Some(route) => self.if_new(route, true),
                None if self.is_closed => return Ok(None),
                None => self.take_turn(budget)?,
            };
            if let Some(route) = found {
                return Ok(Some(route));
            }
        }
    }

    pub fn keep_to_one_thread(&mut self) {
        self.most_threads = 1;
    }

    /// Whether the exhaustive sweep is still at work.
    pub fn may_total(&self) -> bool {
        let is_exhaustive = |lane: &&Lane| matches!(lane.method, Method::Exhaustive(_));
        self.lanes.iter().filter(is_exhaustive).any(|lane| lane.due(&|_, _| WHOLE_SHARE).is_some())
    }

    /// `route`, unless it has been given. It `is_news` to clause learning if that did not find it.
    fn if_new(&mut self, route: Route, is_news: bool) -> Option<Route> {
        let links: Vec<u8> = route.links().into_iter().map(Sides::bits).collect();
        if self.given.contains(&links) {
            return None;
        }
        if !self.is_closed {
            if is_news && self.given.len() < MOST_EXCLUDED {
                self.news.push(route.clone());
            }
            if self.given.len() < self.room {
                self.given.insert(links);
            }
            if self.given.len() == self.room {
                self.lanes.retain(|lane| {
                    matches!(lane.method, Method::Clauses(_) | Method::Exhaustive(_))
                });
                self.pending = None;
            }
        }
        Some(route)
    }

    fn take_turn(&mut self, budget: &mut Budget) -> Result<Option<Route>, GaveUp> {
        let (routes, schedule) = (self.given.len(), self.schedule);
        let shares = &|method: &Method, clock| schedule.share(method, clock, routes);
        let dues =
            self.lanes.iter().zip(0..).filter_map(|(lane, it)| Some((lane.due(shares)?, it)));
        let (now, turn) = dues.min().expect("clause learning never gives up");
        if now >= self.horizon {
            self.tell_news();
        }
        if now >= self.next_fork {
            if now >= self.horizon {
                self.horizon = now + now.min(LONGEST_LEAD);
            }
            self.next_fork = self.horizon;
            if let threads @ 2.. =
                self.most_threads.min(parallel::threads() / SEARCHES.load(Relaxed))
            {
                lane::run_ahead(&mut self.lanes, self.horizon, threads, shares, budget);
            }
        }
        let Some(finding) = self.lanes[turn].take_turn(shares, budget)? else { return Ok(None) };
        self.next_fork = schedule.worth_threads(now);
        match finding {
            Finding::Route(route) => return Ok(self.if_new(route, turn != 0)),
            Finding::SomeRoutes(some) => {
                self.at_least = self.at_least.max(some.total());
                self.pending = Some(some);
            }
            Finding::AllRoutes(all) => {
                self.total = Some(all.total());
                self.lanes.remove(turn);
                if self.given.len() < self.room {
                    (self.pending, self.is_closed) = (Some(all), true);
                }
            }
            Finding::NoOtherRoute => self.is_closed = true,
        }
        Ok(None)
    }

    fn tell_news(&mut self) {
        if let Method::Clauses(encoding) = &mut self.lanes[0].method {
            self.news.drain(..).for_each(|route| encoding.learn_of(&route));
        }
    }
}
