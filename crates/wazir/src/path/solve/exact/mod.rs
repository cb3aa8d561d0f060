//! The complete search: the puzzle as a satisfiability problem.

mod layout;
mod rules;
mod strands;
mod tally;

use super::sat::{Literal, Outcome, Solver};
use crate::{
    grid::Direction,
    path::{Clue, Puzzle, Route},
};
use layout::Layout;
use rules::Rules;

pub struct Exact<'a> {
    puzzle: &'a Puzzle,
    layout: Layout,
    pub solver: Solver<Rules>,
}

impl<'a> Exact<'a> {
    /// The search for a puzzle that has no obstacle and whose terminals differ.
    pub fn new(puzzle: &'a Puzzle) -> Self {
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
        Self { puzzle, layout, solver }
    }

    pub fn search(&mut self, steps: u64) -> Outcome {
        self.solver.search(steps)
    }

    /// The route of the model that the search has just found.
    pub fn route(&self) -> Route {
        let (size, trail) = (self.layout.size, &self.solver.trail);
        let terminals = self.puzzle.terminals();
        let start = terminals.iter().position(|&end| trail.holds(self.solver.rules.gate(end)));
        let is_linked = |cell, side| trail.holds(self.layout.edge(cell, side));
        Route::follow(size, terminals[start.unwrap_or(0)], is_linked)
    }

    /// Rules out `route`, and turns the search towards routes like it.
    pub fn exclude(&mut self, route: &Route) {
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
