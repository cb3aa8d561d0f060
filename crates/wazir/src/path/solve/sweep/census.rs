//! A sweep that keeps every frontier which may lead to a route. If it ends, it has all the routes.
//!
//! How many frontiers there are depends greatly on the side that it starts from, so it starts from
//! all of them, and always goes on with the one whose next row costs least.

use std::iter;

use super::{
    board::{Board, Taste, View},
    descent::{Brood, Descent},
    lattice::Lattice,
    outlook::widest_band,
    rough::exp2,
};
use crate::{
    budget::{Budget, GaveUp},
    path::Puzzle,
};

/// What all its frontiers together may take.
const MEMORY: u64 = 96 << 20;

/// Beyond this width, the number of ways to fill a row might overflow.
const MAX_WIDTH: usize = 60;

/// A larger board has too many frontiers.
const MAX_AREA: usize = 1024;

/// With every weight 0 or 1, nothing is rounded away, and a frontier without weight has no route.
const IMPARTIAL: Taste = Taste { weights: [1.0; 8], pull: 0.0, floor: 1.0 };

/// Enough to give every filling of a row a mass of 1 or more.
const AMPLE_MASS: f64 = 1e30;

/// How a turn of the census ended.
pub enum Verdict {
    Open,
    NoRoute,
    /// These are all the routes.
    Routes(Lattice),
}

struct Front {
    descent: Descent,
    /// About how many ways there are to fill the next row, over all frontiers.
    fillings: f32,
}

pub struct Census<'a> {
    puzzle: &'a Puzzle,
    unstarted: Vec<View>,
    /// The cheapest is last.
    fronts: Vec<Front>,
}

impl<'a> Census<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let size = puzzle.size();
        let mut unstarted = View::all(size);
        unstarted.retain(|view| {
            view.size(size).width <= MAX_WIDTH
                && size.area() <= MAX_AREA
                && puzzle.terminals().len() == 2
                && has_room(puzzle, *view)
        });
        Self { puzzle, unstarted, fronts: Vec::new() }
    }

    /// About how many steps the next turn takes, unless it has given up.
    pub fn next_cost(&self) -> Option<u64> {
        let start = self.unstarted.last().map(|_| self.start_cost());
        start.into_iter().chain(self.fronts.last().map(Front::cost)).min()
    }

    fn start_cost(&self) -> u64 {
        self.puzzle.size().area() as u64 * 200
    }

    pub fn take_turn(&mut self, budget: &mut Budget) -> Result<Verdict, GaveUp> {
        let start_cost = self.start_cost();
        match (self.fronts.last_mut(), self.unstarted.last()) {
            (Some(front), next) if next.is_none() || front.cost() < start_cost => {
                let (mut brood, mut fillings) = (Brood::default(), 0.0);
                let masses = iter::repeat(AMPLE_MASS);
                front.descent.breed(masses, 1.0, &mut brood, budget, |birth| {
                    fillings += exp2(birth.prospects);
                })?;
                if brood.len() == 0 {
                    return Ok(Verdict::NoRoute);
                }
                front.descent.descend(brood);
                front.fillings = fillings;
            }
            (_, Some(&view)) => {
                let ends = [0, 1].map(|end| self.puzzle.terminals()[end]);
                let board = Board::new(self.puzzle, ends, &[], view, IMPARTIAL);
                let descent = Descent::new(board, 3, budget)?;
                let Some(prospects) = descent.prospects() else { return Ok(Verdict::NoRoute) };
                self.unstarted.pop();
                self.fronts.push(Front { descent, fillings: exp2(prospects) });
            }
            _ => {}
        }
        if let Some(front) = self.fronts.pop_if(|front| front.descent.rows_left() == 0) {
            return Ok(Verdict::Routes(front.descent.into_lattice(0)));
        }
        self.fronts.sort_by_key(|front| u64::MAX - front.cost());
        while self.memory() > MEMORY {
            self.fronts.remove(0);
        }
        Ok(Verdict::Open)
    }

    /// The most bytes that it holds after its next turn.
    fn memory(&self) -> u64 {
        let Some((next, others)) = self.fronts.split_last() else { return 0 };
        let held = others.iter().map(|front| front.descent.memory_with(0));
        held.sum::<u64>() + next.descent.memory_with(next.fillings as u32)
    }
}

/// Whether an outlook has room for every number of cells that a column of `view` may owe. One that
/// has not takes frontiers with routes for dead.
fn has_room(puzzle: &Puzzle, view: View) -> bool {
    let size = view.size(puzzle.size());
    let counts = if view.is_sideways { puzzle.row_counts() } else { puzzle.column_counts() };
    let widest = widest_band(size.area());
    counts.iter().flatten().all(|&count| count.min(size.height - count) < widest)
}

impl Front {
    fn cost(&self) -> u64 {
        (self.fillings * 2.0 * self.descent.effort() as f32) as u64
    }
}
