//! The solver's methods behind one interface: each works in turns, and knows nothing of the others.

use super::{
    anneal::Annealer,
    cdcl::SearchResult,
    dual::BranchAndBound,
    encoding::Encoding,
    sweep::{Beam, Diagram, Exhaustive, Progress, RollingHorizon},
};
use crate::{
    budget::{Budget, GaveUp},
    path::{Puzzle, Route},
};

/// The steps of one turn of clause learning.
const SLICE: u64 = 20_000;

/// What a turn can come up with.
pub enum Finding {
    Route(Route),
    SomeRoutes(Box<Diagram>),
    AllRoutes(Box<Diagram>),
    /// There is no route but those that the method has found or been told of.
    NoOtherRoute,
}

pub enum Method<'a> {
    Clauses(Box<Encoding<'a>>),
    Beam(Beam<'a>),
    Rolling(RollingHorizon<'a>),
    Annealing(Box<Annealer>),
    Exhaustive(Exhaustive<'a>),
    /// It is set up at its first turn, which most puzzles never come to.
    Dual(&'a Puzzle, Option<Box<BranchAndBound>>),
}

impl Method<'_> {
    /// The steps that it must have saved up before its next turn, unless it has given up. The
    /// exhaustive sweep pays in advance, as one turn of it may be long.
    pub fn deposit(&self) -> Option<u64> {
        match self {
            Self::Exhaustive(exhaustive) => exhaustive.next_cost(),
            _ => Some(0),
        }
    }

    /// Takes a turn. A short one is finished even beyond the budget, which then stays spent.
    ///
    /// # Errors
    /// If the budget stops a long turn. The method is then as it was before.
    pub fn take_turn(&mut self, budget: &mut Budget) -> Result<Option<Finding>, GaveUp> {
        Ok(match self {
            Self::Clauses(encoding) => {
                let (before, result) = (encoding.steps(), encoding.search(SLICE));
                _ = budget.spend(encoding.steps() - before);
                match result {
                    SearchResult::Model => Some(Finding::Route(encoding.take_route())),
                    SearchResult::Exhausted => Some(Finding::NoOtherRoute),
                    SearchResult::Paused => None,
                }
            }
            Self::Beam(beam) => beam.attempt(budget)?.map(Box::new).map(Finding::SomeRoutes),
            Self::Rolling(rolling) => rolling.pass(budget)?.map(Finding::Route),
            Self::Annealing(annealer) => {
                let (steps, route) = annealer.sweep();
                _ = budget.spend(steps);
                route.map(Finding::Route)
            }
            Self::Exhaustive(exhaustive) => match exhaustive.take_turn(budget)? {
                Progress::Open => None,
                Progress::NoRoute => Some(Finding::NoOtherRoute),
                Progress::Routes(all) => Some(Finding::AllRoutes(all.into())),
            },
            Self::Dual(puzzle, search) => {
                let search = search.get_or_insert_with(|| BranchAndBound::new(puzzle).into());
                let (before, route) = (search.steps(), search.visit());
                _ = budget.spend(search.steps() - before);
                route.map(Finding::Route).or(search.is_exhausted().then_some(Finding::NoOtherRoute))
            }
        })
    }
}
