//! Exhaustive frontier-based search: a sweep that keeps every frontier which may lead to a route.
//! If it ends, it has all the routes.
//!
//! How many frontiers there are depends greatly on the side that it starts from, so it starts from
//! all of them, and always goes on with the one whose next row costs least.

use std::iter;

use super::{
    belief::Messages,
    board::{OrientedBoard, View},
    diagram::Diagram,
    layers::{Layers, NextLayer},
    lookahead::USUAL_MEMORY,
    portable_math::exp2,
    prior::Prior,
};
use crate::{
    budget::{Budget, GaveUp},
    path::{Puzzle, solve::tuning::Tuning},
};

/// What all its frontiers together may take.
const MEMORY: u64 = 96 << 20;

/// Beyond this width, the number of ways to fill a row might overflow.
const MAX_WIDTH: usize = 60;

/// A larger board has too many frontiers.
const MAX_AREA: usize = 1024;

/// Enough to give every filling of a row a mass of 1 or more.
const AMPLE_MASS: f64 = 1e30;

/// How a turn of the exhaustive sweep ended.
pub enum Progress {
    Open,
    NoRoute,
    /// These are all the routes.
    Routes(Diagram),
}

struct Sweep {
    layers: Layers,
    /// About how many ways there are to fill the next row, over all frontiers.
    fillings: f32,
}

pub struct Exhaustive<'a> {
    puzzle: &'a Puzzle,
    heeds_colours: bool,
    unstarted: Vec<View>,
    /// The cheapest is last.
    sweeps: Vec<Sweep>,
}

impl<'a> Exhaustive<'a> {
    pub fn new(puzzle: &'a Puzzle, tuning: Tuning) -> Self {
        let size = puzzle.size();
        let mut unstarted = View::all(size);
        unstarted.retain(|view| {
            view.size(size).width <= MAX_WIDTH
                && size.area() <= MAX_AREA
                && puzzle.terminals().len() == 2
        });
        Self { puzzle, heeds_colours: tuning == Tuning::Best, unstarted, sweeps: Vec::new() }
    }

    /// About how many steps the next turn takes, unless it has given up.
    pub fn next_cost(&self) -> Option<u64> {
        let start = self.unstarted.last().map(|_| self.start_cost());
        start.into_iter().chain(self.sweeps.last().map(Sweep::cost)).min()
    }

    fn start_cost(&self) -> u64 {
        self.puzzle.size().area() as u64 * 200
    }

    pub fn take_turn(&mut self, budget: &mut Budget) -> Result<Progress, GaveUp> {
        let start_cost = self.start_cost();
        match (self.sweeps.last_mut(), self.unstarted.last()) {
            (Some(sweep), next) if next.is_none() || sweep.cost() < start_cost => {
                let (mut next, mut fillings) = (NextLayer::default(), 0.0);
                let masses = iter::repeat(AMPLE_MASS);
                let is_complete = sweep.layers.expand(masses, 1.0, &mut next, budget, |child| {
                    fillings += exp2(child.log_weight);
                })?;
                assert!(is_complete, "the mass is ample for every filling");
                if next.len() == 0 {
                    return Ok(Progress::NoRoute);
                }
                sweep.layers.push(next);
                sweep.fillings = fillings;
            }
            (_, Some(&view)) => {
                let ends = [0, 1].map(|end| self.puzzle.terminals()[end]);
                let prior = Prior { heeds_colours: self.heeds_colours, ..Prior::EXACT };
                let board = OrientedBoard::new(self.puzzle, ends, &[], view, prior);
                let layers = Layers::new(board, Messages::Damped(3), USUAL_MEMORY, budget)?;
                self.unstarted.pop();
                if layers.lookahead.is_cut() {
                    return Ok(Progress::Open);
                }
                let Some(log_weight) = layers.log_weight() else { return Ok(Progress::NoRoute) };
                self.sweeps.push(Sweep { layers, fillings: exp2(log_weight) });
            }
            _ => {}
        }
        if let Some(sweep) = self.sweeps.pop_if(|sweep| sweep.layers.rows_left() == 0) {
            return Ok(Progress::Routes(sweep.layers.into_diagram(0)));
        }
        self.sweeps.sort_by_key(|sweep| u64::MAX - sweep.cost());
        while self.memory() > MEMORY {
            self.sweeps.remove(0);
        }
        Ok(Progress::Open)
    }

    /// The most bytes that it holds after its next turn.
    fn memory(&self) -> u64 {
        let Some((next, others)) = self.sweeps.split_last() else { return 0 };
        let held = others.iter().map(|sweep| sweep.layers.memory_with(0));
        held.sum::<u64>() + next.layers.memory_with(next.fillings as u32)
    }
}

impl Sweep {
    fn cost(&self) -> u64 {
        (self.fillings * 2.0 * self.layers.effort() as f32) as u64
    }
}
