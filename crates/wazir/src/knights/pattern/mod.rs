//! The method for boards with one empty square: tables of the moves that some squares need.
//!
//! Each square more doubles a table's cost and makes every search shorter. So the first searches
//! use none, and larger tables come whenever the searches that lie ahead would cost more than they.
//! A table of all squares but one is exact.

mod exact;
mod layout;
mod misplaced;
mod search;
mod sweep;
mod symmetry;
mod table;

pub use exact::Exact;
use layout::{BLOCK_BITS, Layout, MAX_BITS};
use search::Guide;
use symmetry::Symmetry;
use table::Table;

use super::{
    Stopped,
    graph::{Graph, Position, members},
    query::{Attempt, Halt, Query, Turn},
};
use crate::grid::Cell;

/// Breadth-first search is quicker on a board with fewer placements.
const FEWEST_PLACEMENTS: u128 = 20_000;

/// It is also quicker than bit sets that hold fewer placements than this in a block.
const FEWEST_PLACEMENTS_PER_BLOCK: u128 = 16;

/// About the steps that the first tables take, with the memory that they touch.
const WORTH_OF_FIRST: u64 = 20_000;

/// The boards seen so far say little about more than this many times as many.
const LONGEST_FORECAST: u64 = 16;

pub struct Tables {
    graph: Graph,
    goal: Position,
    /// With it, one table serves for both colours.
    mirror: Option<Symmetry>,
    /// The bytes of the exact table, if there is one and it is not too sparse.
    exact_bytes: Option<u64>,
    guide: Option<Box<Guide>>,
    /// The searches that the present tables have finished, and all their steps.
    searches: u64,
    steps: u64,
    /// The steps of searching that the next tables are worth.
    worth_of_next: u64,
}

impl Tables {
    /// The method, if it suits the board.
    pub fn new(graph: &Graph, goal: Position, cells: &[Cell]) -> Option<Self> {
        let placements = graph.placements(goal);
        if !graph.empty(goal).is_power_of_two() || placements < FEWEST_PLACEMENTS {
            return None;
        }
        let mirror = Symmetry::swapping_colours(graph, goal, cells);
        let mut tables = Self {
            graph: graph.clone(),
            goal,
            mirror,
            exact_bytes: None,
            guide: None,
            searches: 0,
            steps: 0,
            worth_of_next: WORTH_OF_FIRST,
        };
        let largest = tables.layout(tables.largest_size(), 0);
        let is_dense = placements >= FEWEST_PLACEMENTS_PER_BLOCK * u128::from(largest.all_blocks());
        tables.exact_bytes = (largest.is_exact() && is_dense).then(|| Table::bytes(&largest));
        Some(tables)
    }

    pub fn bytes(&self) -> usize {
        self.guide.as_ref().map_or(0, |guide| guide.bytes)
    }

    /// Whether the exact table fits in `memory`, so that no other method is needed.
    pub fn can_be_exact(&self, memory: usize) -> bool {
        self.exact_bytes.is_some_and(|bytes| bytes <= memory as u64)
    }

    /// A sweep of every position, if it fits in `memory`.
    pub fn exact(&self, memory: usize) -> Option<Exact<'_>> {
        self.can_be_exact(memory)
            .then(|| Exact::new(&self.graph, self.goal, self.layout(self.largest_size(), 0)))
    }

    fn largest_size(&self) -> usize {
        MAX_BITS.min(self.graph.squares.count_ones() as usize - 1)
    }

    /// A pattern of `size` squares that holds as few of `avoided` as it can.
    ///
    /// A pattern on the goal squares of one colour sees every knight that has to leave or come.
    /// Squares with few jumps add the most to a small pattern, and busy ones to a large one.
    fn layout(&self, size: usize, avoided: u64) -> Layout {
        let mut squares: Vec<usize> = members(self.graph.squares).collect();
        let is_small = 3 * size <= 2 * squares.len();
        squares.sort_by_key(|&square| {
            let jumps = self.graph.jumps[square].count_ones();
            (avoided >> square & 1, if is_small { jumps } else { 8 - jumps })
        });
        Layout::new(&self.graph, self.goal, &squares[..size])
    }

    /// The patterns to follow the present ones: two squares larger, if `memory` allows.
    fn next_layouts(&self, memory: usize) -> Option<Vec<Layout>> {
        let present = self.guide.as_ref().map_or(0, |guide| guide.tables[0].layout().pattern_size);
        let wanted = (present + 2).max(BLOCK_BITS).min(self.largest_size());
        (BLOCK_BITS.max(present + 1)..=wanted).rev().find_map(|size| {
            let mut layouts = vec![self.layout(size, self.goal.black)];
            if self.mirror.is_none() && !layouts[0].is_exact() {
                layouts.push(self.layout(size, self.goal.white));
            }
            (layouts.iter().map(Table::bytes).sum::<u64>() <= memory as u64).then_some(layouts)
        })
    }

    /// The steps that searches may take before larger tables pay, with `ahead` boards to go.
    pub fn credit(&self, ahead: usize) -> u64 {
        let times_as_many = (ahead as u64 / (self.searches + 1)).clamp(1, LONGEST_FORECAST);
        (self.worth_of_next / times_as_many).saturating_sub(self.steps)
    }

    pub fn account(&mut self, searches: u64, steps: u64) {
        self.searches += searches;
        self.steps += steps;
    }

    /// Searches with the present tables.
    pub fn search(&self, start: Position, query: Query, turn: &mut Turn) -> Attempt {
        match &self.guide {
            None => misplaced::solve(&self.graph, self.goal, start, query, turn),
            Some(guide) if guide.tables[0].depth < query.max_moves => Err(Halt::TurnOver),
            Some(guide) => guide.solve(&self.graph, start, query, turn),
        }
    }

    /// Searches, and builds the tables that pay with `ahead` boards to go.
    pub fn solve(
        &mut self,
        start: Position,
        query: Query,
        ahead: usize,
        turn: &mut Turn,
    ) -> Attempt {
        if self.guide.as_ref().is_some_and(|guide| guide.tables[0].depth < query.max_moves) {
            self.clear();
        }
        loop {
            let allowed = self.credit(ahead).min(turn.steps_left);
            let mut own_turn = Turn { steps_left: allowed, budget: turn.budget };
            let attempt = self.search(start, query, &mut own_turn);
            let steps = allowed - own_turn.steps_left;
            turn.steps_left -= steps;
            self.account(attempt.is_ok().into(), steps);
            if !matches!(attempt, Err(Halt::TurnOver)) || turn.steps_left == 0 {
                return attempt;
            }
            self.grow(query, turn)?;
        }
    }

    fn clear(&mut self) {
        (self.guide, self.searches, self.steps, self.worth_of_next) = (None, 0, 0, WORTH_OF_FIRST);
    }

    fn grow(&mut self, query: Query, turn: &mut Turn) -> Result<(), Halt> {
        let cost = |layouts: &[Layout]| {
            layouts.iter().map(|layout| Table::cost(layout, query.max_moves)).sum()
        };
        let Some(layouts) = self.next_layouts(query.memory) else {
            self.guide.as_ref().ok_or(Stopped::OutOfMemory)?;
            self.worth_of_next = u64::MAX;
            return Ok(());
        };
        turn.steps_left = turn.steps_left.checked_sub(cost(&layouts)).ok_or(Halt::TurnOver)?;
        self.clear();
        let build =
            |layout| Table::new(&self.graph, self.goal, layout, query.max_moves, turn.budget);
        let tables =
            layouts.into_iter().map(build).collect::<Result<_, _>>().map_err(Stopped::from)?;
        self.guide = Some(Box::new(Guide::new(tables, self.mirror.as_ref())));
        self.worth_of_next =
            self.next_layouts(query.memory).map_or(u64::MAX, |layouts| cost(&layouts));
        Ok(())
    }
}
