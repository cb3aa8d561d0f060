//! Breadth-first search from both ends. The goal's end is kept, and grows as the boards pay for it.

use super::{
    Detail, Stopped,
    ball::Ball,
    graph::{Graph, Jump, Map, Position},
    layer::BYTES_PER_POSITION,
    query::{Attempt, Halt, Query, Turn, Way},
};
use crate::budget::Budget;

/// What even the smallest layer takes.
const STEPS_PER_LAYER: u64 = 50;

pub struct Meeting {
    goal: Position,
    placements: u128,
    around_goal: Ball,
    /// The steps spent on single boards since the goal's end last grew.
    steps_on_boards: u64,
}

impl Meeting {
    pub fn new(graph: &Graph, goal: Position) -> Self {
        Self {
            goal,
            placements: graph.placements(goal),
            around_goal: Ball::new(graph, goal),
            steps_on_boards: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.around_goal.bytes()
    }

    /// Before each step outwards, `rival` gets a turn as long as that step.
    pub fn solve(
        &mut self,
        graph: &Graph,
        start: Position,
        query: Query,
        budget: &mut Budget,
        mut rival: impl FnMut(&mut Turn) -> Attempt,
    ) -> Attempt {
        let (mut near, far) = (Ball::new(graph, start), &mut self.around_goal);
        let parity = graph.parity(start, self.goal);
        // The goal's end serves later boards too, but must leave room for their own.
        let room = query.memory / 4;
        let may_hold_all = self.placements <= (room / 2 / BYTES_PER_POSITION) as u128;
        loop {
            let reach = near.radius() + far.radius();
            if (near.radius() == 0 || reach % 2 == parity)
                && let Some(way) = join(graph, start, &near, far, query.detail)
            {
                return Ok(Some(way).filter(|way| way.length <= query.max_moves));
            }
            let next_length = reach + 1 + (reach + 1 + parity) % 2;
            if next_length > query.max_moves || near.is_whole() || far.is_whole() {
                return Ok(None);
            }
            let [near_cost, far_cost] =
                [&near, far].map(|ball| ball.rim().cost_of_next + STEPS_PER_LAYER);
            let is_paid = far_cost <= self.steps_on_boards
                && far.bytes() < if may_hold_all { room } else { room / 4 };
            if !is_paid {
                let spent = budget.spent();
                let attempt = rival(&mut Turn { steps_left: near_cost.min(far_cost), budget });
                if may_hold_all {
                    self.steps_on_boards += budget.spent() - spent;
                }
                if !matches!(attempt, Err(Halt::TurnOver | Halt::Stopped(Stopped::OutOfMemory))) {
                    return attempt;
                }
            }
            if is_paid || far_cost <= near_cost {
                self.steps_on_boards = self.steps_on_boards.saturating_sub(far_cost);
                far.grow(graph, query.memory.saturating_sub(near.bytes()), budget)?;
            } else {
                self.steps_on_boards += near_cost;
                near.grow(graph, query.memory.saturating_sub(far.bytes()), budget)?;
            }
        }
    }
}

/// The way from `start` to the goal, if the balls around them have met.
fn join(graph: &Graph, start: Position, near: &Ball, far: &Ball, detail: Detail) -> Option<Way> {
    // Once the near ball has grown, the two first touch at their rims.
    let nearest = if near.radius() == 0 { 0 } else { far.radius() };
    let (beyond, met) = (nearest..=far.radius()).find_map(|beyond| {
        let mut met = near.rim().common(far.layer(beyond)).peekable();
        met.peek().is_some().then_some((beyond, met))
    })?;
    let length = near.radius() + beyond;
    let mut way = Way { length, ..Way::default() };
    if detail == Detail::Distance {
        return Some(way);
    }
    let (mut to_start, mut to_goal) = (Map::default(), Map::default());
    for middle in met {
        // This also puts the near half of every shortest way into `to_start`.
        let ways = near.ways_in(graph, middle, near.radius(), &mut to_start);
        if detail == Detail::Count {
            let ways = ways.saturating_mul(far.ways_in(graph, middle, beyond, &mut to_goal));
            way.count = way.count.saturating_add(ways);
        }
    }
    let mut position = start;
    for moves in 1..=length {
        let is_on_the_way = |jump: &Jump| {
            let next = position.after(jump.ends());
            if moves <= near.radius() {
                to_start.contains_key(&next) && near.layer(moves).contains(next)
            } else {
                far.layer(length - moves).contains(next)
            }
        };
        let jump = graph.moves(position).find(is_on_the_way)?;
        position = position.after(jump.ends());
        way.jumps.push(jump);
    }
    Some(way)
}
