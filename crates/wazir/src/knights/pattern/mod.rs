//! Pattern databases, for boards with one empty square.
//!
//! A pattern is some of the squares. Forget the colours of the knights on the others, and the moves
//! that are still needed are a lower bound. A database holds that bound for every position.
//!
//! Each square more doubles a database's cost and makes every search shorter. So the first searches
//! use none, and larger ones come whenever the searches that lie ahead would cost more than they.
//! The database of all squares but one is exact.

mod database;
mod exact;
mod ida;
mod layout;
mod sweep;
mod symmetry;

use database::Database;
use ida::Databases;
use layout::{BLOCK_BITS, Layout, MAX_BITS};
pub use sweep::Sweep;
use symmetry::Symmetry;

use super::{
    answer::Stopped,
    graph::Graph,
    position::{Position, members},
    query::{Halt, Query, Turn},
};
use crate::grid::Cell;

/// Plain breadth-first search is quicker than bit sets that hold fewer placements than this in a block.
const FEWEST_PLACEMENTS_PER_BLOCK: u128 = 16;

/// About the steps that the first databases take, with the memory that they touch.
const WORTH_OF_FIRST: u64 = 20_000;

/// The boards seen so far say little about more than this many times as many.
const LONGEST_FORECAST: u64 = 16;

/// The databases of one goal, and the accounts that say when to build larger ones.
pub struct Patterns {
    pub graph: Graph,
    pub goal: Position,
    /// With it, one database serves for both colours.
    mirror: Option<Symmetry>,
    /// The bytes of the exact database, if there is one and it is not too sparse.
    exact_bytes: Option<u64>,
    pub built: Option<Databases>,
    /// The searches that the present databases have finished, and all their steps.
    searches: u64,
    steps: u64,
    /// The steps of searching that the next databases are worth.
    worth_of_next: u64,
}

impl Patterns {
    pub fn new(graph: &Graph, goal: Position, cells: &[Cell]) -> Self {
        debug_assert!(graph.squares.count_ones() as usize > BLOCK_BITS);
        let mirror = symmetry::swapping_colours(graph, goal, cells);
        let mut patterns = Self {
            graph: graph.clone(),
            goal,
            mirror,
            exact_bytes: None,
            built: None,
            searches: 0,
            steps: 0,
            worth_of_next: WORTH_OF_FIRST,
        };
        let largest = patterns.largest();
        let is_dense = graph.placements(goal)
            >= FEWEST_PLACEMENTS_PER_BLOCK * u128::from(largest.all_blocks());
        patterns.exact_bytes = (largest.is_exact() && is_dense).then(|| Database::bytes(&largest));
        patterns
    }

    pub fn bytes(&self) -> usize {
        self.built.as_ref().map_or(0, |built| built.bytes)
    }

    /// Whether the exact database fits in `memory`, so that no other method is needed.
    pub fn can_be_exact(&self, memory: usize) -> bool {
        self.exact_bytes.is_some_and(|bytes| bytes <= memory as u64)
    }

    /// A sweep of every position, if it fits in `memory`.
    pub fn exact_sweep(&self, memory: usize) -> Option<Sweep> {
        self.can_be_exact(memory).then(|| Sweep::new(&self.graph, self.largest(), self.goal))
    }

    /// Whether one sweep beats databases and a search for each of so many `boards`.
    pub fn exact_sweep_pays_for(&self, boards: usize) -> bool {
        2 * boards as u64 >= self.largest().all_blocks()
    }

    fn largest(&self) -> Layout {
        self.layout(self.largest_size(), 0)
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
        let present = self.built.as_ref().map_or(0, |built| built.first().layout().pattern_size);
        let wanted = (present + 2).max(BLOCK_BITS).min(self.largest_size());
        (BLOCK_BITS.max(present + 1)..=wanted).rev().find_map(|size| {
            let mut layouts = vec![self.layout(size, self.goal.black)];
            if self.mirror.is_none() && !layouts[0].is_exact() {
                layouts.push(self.layout(size, self.goal.white));
            }
            (layouts.iter().map(Database::bytes).sum::<u64>() <= memory as u64).then_some(layouts)
        })
    }

    /// The steps that searches may take before larger databases pay, with `ahead` boards to go.
    pub fn credit(&self, ahead: usize) -> u64 {
        let times_as_many = (ahead as u64 / (self.searches + 1)).clamp(1, LONGEST_FORECAST);
        (self.worth_of_next / times_as_many).saturating_sub(self.steps)
    }

    pub fn account(&mut self, searches: u64, steps: u64) {
        self.searches += searches;
        self.steps += steps;
    }

    pub fn forget_unless_deep_enough(&mut self, max_moves: usize) {
        if self.built.as_ref().is_some_and(|built| built.depth() < max_moves) {
            self.clear();
        }
    }

    fn clear(&mut self) {
        (self.built, self.searches, self.steps, self.worth_of_next) = (None, 0, 0, WORTH_OF_FIRST);
    }

    /// Builds the next databases in place of these, or finds that no larger ones fit.
    pub fn grow(&mut self, query: Query, turn: &mut Turn) -> Result<(), Halt> {
        let cost = |layouts: &[Layout]| {
            layouts.iter().map(|layout| Database::cost(layout, query.max_moves)).sum()
        };
        let Some(layouts) = self.next_layouts(query.memory) else {
            self.built.as_ref().ok_or(Stopped::OutOfMemory)?;
            self.worth_of_next = u64::MAX;
            return Ok(());
        };
        turn.steps_left = turn.steps_left.checked_sub(cost(&layouts)).ok_or(Halt::TurnOver)?;
        self.clear();
        let build =
            |layout| Database::new(&self.graph, self.goal, layout, query.max_moves, turn.budget);
        let databases =
            layouts.into_iter().map(build).collect::<Result<_, _>>().map_err(Stopped::from)?;
        self.built = Some(Databases::new(databases, self.mirror.as_ref()));
        self.worth_of_next =
            self.next_layouts(query.memory).map_or(u64::MAX, |layouts| cost(&layouts));
        Ok(())
    }
}
