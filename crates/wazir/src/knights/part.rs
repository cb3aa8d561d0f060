//! One connected part of a board, and the choice of a method for it.

use super::{
    Detail, Stopped,
    graph::{Graph, Jump, Position},
    meet::Meeting,
};
use crate::budget::Budget;

/// What a search is to find, and within which limits.
#[derive(Clone, Copy)]
pub struct Query {
    pub detail: Detail,
    pub max_moves: usize,
    pub memory: usize,
}

/// A shortest way to the goal, in as much detail as the query asked for.
#[derive(Default)]
pub struct Way {
    pub length: usize,
    pub jumps: Vec<Jump>,
    /// How many are as short.
    pub count: u128,
}

pub struct Part {
    pub graph: Graph,
    pub goal: Position,
    meeting: Meeting,
}

impl Part {
    pub fn new(graph: Graph, goal: Position) -> Self {
        let goal = goal.within(graph.squares);
        Self { graph, goal, meeting: Meeting::new(goal) }
    }

    pub fn solve(
        &mut self,
        start: Position,
        query: Query,
        budget: &mut Budget,
    ) -> Result<Option<Way>, Stopped> {
        self.meeting.solve(&self.graph, start, query, budget)
    }
}
