//! The puzzle as a satisfiability problem, with a variable for each cell, edge and face.
//!
//! Searching it is complete: given time, it lists every route of any puzzle.

mod balance;
mod cardinality;
mod counter;
mod island;
mod layout;
mod rules;
mod strands;

use super::{
    bottleneck,
    cdcl::{Literal, SearchResult, Solver},
    tuning::Tuning,
};
use crate::{
    grid::Direction,
    path::{Clue, Puzzle, Route},
};
use layout::Layout;
use rules::Rules;

/// A clause for each of more routes than this would slow the search down.
pub const MOST_EXCLUDED: usize = 64;

/// Counters are worth setting up after so many steps for each of their variables.
const STEPS_PER_COUNTER: u64 = 100;

/// The most variables that all counters together may have.
const MOST_COUNTERS: usize = 20_000;

pub struct Encoding<'a> {
    puzzle: &'a Puzzle,
    layout: Layout,
    solver: Solver<Rules>,
    excluded: usize,
    /// After how many steps the lines get counters, unless they have them or never will.
    counters_due: Option<u64>,
}

impl<'a> Encoding<'a> {
    /// The search for a puzzle that has no obstacle and whose terminals differ.
    pub fn new(puzzle: &'a Puzzle, tuning: Tuning) -> Self {
        let layout = Layout::new(puzzle.size());
        let (rules, mut trail) = Rules::new(puzzle, layout);
        let is_consistent = rules.start(&mut trail).is_ok();
        let mut solver = Solver::new(trail, rules);
        if !is_consistent {
            solver.require(&[]);
        }
        if let &[start, end] = puzzle.terminals() {
            solver.require(&[layout.cell(start)]);
            solver.require(&[layout.cell(end)]);
            let is_in_reach = bottleneck::reach(puzzle, [start, end]);
            for cell in puzzle.size().cells().filter(|&cell| !is_in_reach(cell)) {
                solver.require(&[!layout.cell(cell)]);
            }
        }
        for (cell, clue) in puzzle.clues() {
            solver.require(&[layout.cell(cell).signed(clue.is_used())]);
            if let Clue::Piece(sides) = clue {
                for side in Direction::ALL {
                    if layout.size.neighbour(cell, side).is_some() {
                        solver.require(&[layout.edge(cell, side).signed(sides.contains(side))]);
                    }
                }
            }
        }
        let size = layout.size;
        let counter = |line| Some(counter::size(puzzle.count(line)?, size.cells_of(line).len()));
        let variables = size.lines().filter_map(counter).sum::<usize>() + 2 * size.area();
        let counters_due = (tuning == Tuning::Best && variables <= MOST_COUNTERS)
            .then_some(STEPS_PER_COUNTER * variables as u64);
        Self { puzzle, layout, solver, excluded: 0, counters_due }
    }

    /// The work done so far, in steps of a budget.
    pub fn steps(&self) -> u64 {
        self.solver.steps()
    }

    /// Searches for about `steps` more steps.
    pub fn search(&mut self, steps: u64) -> SearchResult {
        if self.counters_due.is_some_and(|due| due <= self.steps()) {
            self.add_counters();
        }
        self.solver.search(steps)
    }

    /// Gives each line a [`counter`] in place of its cardinality constraint, and its [`balance`].
    pub fn add_counters(&mut self) {
        for line in self.layout.size.lines() {
            let Some(count) = self.puzzle.count(line) else { continue };
            let cells = self.layout.size.cells_of(line).map(|cell| self.layout.cell(cell));
            counter::require(&mut self.solver, &cells.collect::<Vec<_>>(), count);
        }
        if let &[start, end] = self.puzzle.terminals() {
            balance::require(&mut self.solver, self.layout, self.puzzle, [start, end]);
        }
        self.solver.rules.leave_counts_to_clauses();
        self.counters_due = None;
    }

    /// The route of the model that the search has just found, which it then moves on from.
    pub fn take_route(&mut self) -> Route {
        let (size, trail) = (self.layout.size, &self.solver.trail);
        let terminals = self.puzzle.terminals();
        let start = terminals.iter().position(|&end| trail.holds(self.solver.rules.gate(end)));
        let is_linked = |cell, side| trail.holds(self.layout.edge(cell, side));
        let route = Route::follow(size, terminals[start.unwrap_or(0)], is_linked);
        if self.excluded == MOST_EXCLUDED {
            self.solver.skip_model();
        }
        self.learn_of(&route);
        route
    }

    /// Rules out `route`, if it is one of the first, and turns the search towards routes like it.
    pub fn learn_of(&mut self, route: &Route) {
        if self.excluded == MOST_EXCLUDED {
            return;
        }
        self.excluded += 1;
        let steps = route.cells().windows(2);
        let edges = steps
            .filter_map(|step| Some(self.layout.edge(step[0], step[0].direction_to(step[1])?)));
        let gates = route.ends().map(|end| self.solver.rules.gate(end));
        let clause: Vec<Literal> = edges.chain(gates).map(|literal| !literal).collect();
        self.solver.require(&clause);
        for (cell, links) in self.layout.size.cells().zip(route.links()) {
            self.solver.prefer(self.layout.cell(cell).signed(links.count() > 0));
            for side in [Direction::Right, Direction::Down] {
                self.solver.prefer(self.layout.edge(cell, side).signed(links.contains(side)));
            }
        }
    }
}
