//! One connected part of a board, and the choice of a method for it.
//!
//! A board whose exact table fits in memory needs nothing else. On any other, breadth-first search
//! takes turns with a method that has a bound, and whichever wins gets longer turns on the next.

use super::{
    Stopped,
    assignment::Assigner,
    graph::{Graph, Position},
    meet::Meeting,
    pattern::Tables,
    query::{Attempt, Halt, Query, Turn},
    regions::Regions,
};
use crate::{budget::Budget, grid::Cell};

/// One method's turns are at most 2 to this power times as long as the other's.
const MOST_FAVOUR: i32 = 3;

enum Bounded {
    Tables(Box<Tables>),
    Assigner(Assigner),
}

impl Bounded {
    fn solve(
        &mut self,
        graph: &Graph,
        start: Position,
        query: Query,
        ahead: usize,
        turn: &mut Turn,
    ) -> Attempt {
        match self {
            Self::Tables(tables) => tables.solve(start, query, ahead, turn),
            Self::Assigner(assigner) => assigner.solve(graph, start, query, turn),
        }
    }
}

pub struct Part {
    pub graph: Graph,
    pub goal: Position,
    meeting: Meeting,
    bounded: Bounded,
    regions: Option<Regions>,
    /// The bounded method's turns are 2 to this power times as long.
    favour: i32,
}

impl Part {
    pub fn new(graph: Graph, goal: Position, cells: &[Cell]) -> Self {
        let goal = goal.within(graph.squares);
        let (bounded, favour) = if let Some(tables) = Tables::new(&graph, goal, cells) {
            (Bounded::Tables(Box::new(tables)), MOST_FAVOUR)
        } else {
            let is_crowded = 4 * graph.empty(goal).count_ones() < graph.squares.count_ones();
            (Bounded::Assigner(Assigner::new(&graph, goal)), if is_crowded { -1 } else { 1 })
        };
        Self { meeting: Meeting::new(&graph, goal), graph, goal, bounded, regions: None, favour }
    }

    pub fn tables(&self) -> Option<&Tables> {
        if let Bounded::Tables(tables) = &self.bounded { Some(tables) } else { None }
    }

    pub fn tables_mut(&mut self) -> Option<&mut Tables> {
        if let Bounded::Tables(tables) = &mut self.bounded { Some(tables) } else { None }
    }

    pub fn bytes(&self) -> usize {
        self.meeting.bytes() + self.tables().map_or(0, Tables::bytes)
    }

    /// Solves `start`, with `ahead` boards to go.
    pub fn solve(
        &mut self,
        start: Position,
        query: Query,
        ahead: usize,
        budget: &mut Budget,
    ) -> Attempt {
        if let Some(tables) = self.tables_mut().filter(|tables| tables.can_be_exact(query.memory)) {
            return tables.solve(start, query, ahead, &mut Turn { steps_left: u64::MAX, budget });
        }
        let empty = self.graph.empty(start).count_ones();
        let regions = self.regions.get_or_insert_with(|| Regions::new(&self.graph, empty));
        if regions.keep_apart(&self.graph, start, self.goal) {
            return Ok(None);
        }
        // Tables are kept, so they have their own share. The other bound's memory is given back.
        let kept = if self.tables().is_some() { query.memory / 2 } else { 0 };
        let Self { graph, meeting, bounded, favour, .. } = self;
        let mut bounded = |turn: &mut Turn, free: usize| {
            bounded.solve(
                graph,
                start,
                query.with_memory(if kept > 0 { kept } else { free }),
                ahead,
                turn,
            )
        };
        let mut bounded_won = false;
        let attempt = meeting.solve(
            graph,
            start,
            query.with_memory(query.memory - kept),
            budget,
            |turn, free| {
                turn.steps_left = turn.steps_left << (MOST_FAVOUR + *favour) >> MOST_FAVOUR;
                bounded(turn, free).inspect(|_| bounded_won = true)
            },
        );
        *favour = (*favour + if bounded_won { 1 } else { -1 }).clamp(-MOST_FAVOUR, MOST_FAVOUR);
        if !matches!(attempt, Err(Halt::Stopped(Stopped::OutOfMemory))) {
            return attempt;
        }
        // The bounded method could go on for ever. It gets about as long as filling the memory took.
        *meeting = Meeting::new(graph, self.goal);
        *favour = MOST_FAVOUR;
        bounded(&mut Turn { steps_left: query.memory as u64, budget }, query.memory)
    }
}
