//! One connected part of a board, and the choice of a method for it.
//!
//! A board whose exact table fits in memory needs nothing else. On any other, breadth-first search
//! takes turns with a method that has a bound, and whichever wins the costly boards gets the longer
//! turns.

use super::{
    Stopped,
    deepen::Deepening,
    graph::{Graph, Position},
    meet::Meeting,
    pattern::Tables,
    query::{Attempt, Halt, Query, Turn},
    regions::Regions,
};
use crate::{budget::Budget, grid::Cell};

/// One method's turns are at most this many times as long as the other's.
const MOST_FAVOUR: u64 = 16;

/// The bounded method starts as if it had won boards of so many steps, as it is usually better.
const HEAD_START: u64 = 200_000;

enum Bounded {
    Tables(Box<Tables>),
    Deepening(Box<Deepening>),
}

impl Bounded {
    fn bytes(&self) -> usize {
        match self {
            Self::Tables(tables) => tables.bytes(),
            Self::Deepening(deepening) => deepening.bytes(),
        }
    }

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
            Self::Deepening(deepening) => deepening.solve(graph, start, query, turn),
        }
    }
}

pub struct Part {
    pub graph: Graph,
    pub goal: Position,
    meeting: Meeting,
    bounded: Bounded,
    regions: Option<Regions>,
    /// The steps of the boards that the meeting won, and of those that the bounded method won.
    wins: [u64; 2],
}

impl Part {
    pub fn new(graph: Graph, goal: Position, cells: &[Cell]) -> Self {
        let goal = goal.within(graph.squares);
        let bounded = match Tables::new(&graph, goal, cells) {
            Some(tables) => Bounded::Tables(Box::new(tables)),
            None => Bounded::Deepening(Box::new(Deepening::new(&graph, goal))),
        };
        let regions = Regions::new(&graph, graph.empty(goal).count_ones());
        let meeting = Meeting::new(&graph, goal);
        Self { graph, goal, meeting, bounded, regions, wins: [1, HEAD_START] }
    }

    pub fn tables(&self) -> Option<&Tables> {
        if let Bounded::Tables(tables) = &self.bounded { Some(tables) } else { None }
    }

    pub fn tables_mut(&mut self) -> Option<&mut Tables> {
        if let Bounded::Tables(tables) = &mut self.bounded { Some(tables) } else { None }
    }

    pub fn bytes(&self) -> usize {
        self.meeting.bytes() + self.bounded.bytes()
    }

    /// Solves `start`, with `ahead` boards to go.
    pub fn solve(
        &mut self,
        start: Position,
        query: Query,
        ahead: usize,
        budget: &mut Budget,
    ) -> Attempt {
        let regions = self.regions.as_ref();
        if regions.is_some_and(|regions| regions.keep_apart(&self.graph, start, self.goal)) {
            return Ok(None);
        }
        if let Some(tables) = self.tables_mut().filter(|tables| tables.can_be_exact(query.memory)) {
            return tables.solve(start, query, ahead, &mut Turn { steps_left: u64::MAX, budget });
        }
        let Self { graph, meeting, bounded, wins, .. } = self;
        // A quarter is kept back: a method may overshoot, and the allocator holds on to freed blocks.
        let (share, spent) = (query.with_memory(query.memory / 8 * 3), budget.spent());
        let sixteenths =
            (wins[1].saturating_mul(16) / wins[0]).clamp(16 / MOST_FAVOUR, 16 * MOST_FAVOUR);
        // The bounded method could go on for ever, so its last turn is in proportion to the memory.
        let last_turn = query.memory as u64 / 2;
        let (mut bounded_won, mut bounded_is_out) = (false, false);
        let attempt = meeting.solve(graph, start, share, budget, |turn| {
            if bounded_is_out {
                return Err(Halt::TurnOver);
            }
            // A turn repeats the work of the one before, so there is only one long turn.
            let fair = turn.steps_left * sixteenths / 16;
            let is_last = fair > last_turn / 16;
            turn.steps_left = if is_last { last_turn } else { fair };
            let attempt = bounded.solve(graph, start, share, ahead, turn);
            bounded_is_out = is_last || is_out_of_memory(&attempt);
            attempt.inspect(|_| bounded_won = true)
        });
        if bounded_is_out || !is_out_of_memory(&attempt) {
            wins[usize::from(bounded_won)] += budget.spent() - spent;
            return attempt;
        }
        wins[1] += budget.spent() - spent;
        bounded.solve(graph, start, share, ahead, &mut Turn { steps_left: last_turn, budget })
    }
}

const fn is_out_of_memory(attempt: &Attempt) -> bool {
    matches!(attempt, Err(Halt::Stopped(Stopped::OutOfMemory)))
}
