//! Bidirectional breadth-first search: a ball around the board and one around the goal grow until
//! they touch. The goal's ball is kept, and grows ahead of need as the boards pay for it.

use super::{ball::Ball, layer::BYTES_PER_POSITION};
use crate::{
    budget::Budget,
    knights::{
        answer::{Detail, Stopped},
        graph::{Graph, Map},
        position::{Jump, Position},
        query::{Attempt, Query, Way},
    },
};

/// What even the smallest layer takes.
const STEPS_PER_LAYER: u64 = 50;

/// A number of ways and its share of a hash table, which may be half empty and growing.
const BYTES_PER_COUNT: usize = 112;

pub struct Bidirectional {
    goal: Position,
    placements: u128,
    /// Around the goal.
    far: Ball,
    /// The steps spent on single boards that have not yet bought a layer of `far`.
    credit: u64,
}

/// The next layer to make.
#[derive(Clone, Copy)]
pub struct Growth {
    is_far: bool,
    /// What it takes, unless earlier boards have paid for it.
    pub unpaid_steps: Option<u64>,
}

impl Bidirectional {
    pub fn new(graph: &Graph, goal: Position) -> Self {
        Self { goal, placements: graph.placements(goal), far: Ball::new(graph, goal), credit: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.far.bytes()
    }

    /// The answer, if `near`, the ball around `start`, and the goal's are large enough to tell.
    pub fn answer(
        &self,
        graph: &Graph,
        start: Position,
        near: &Ball,
        query: Query,
    ) -> Option<Attempt> {
        let (reach, parity) = (near.radius() + self.far.radius(), graph.parity(start, self.goal));
        if (near.radius() == 0 || reach % 2 == parity)
            && let Some(way) = join(graph, start, near, &self.far, query).transpose()
        {
            let way = way.map(|way| Some(way).filter(|way| way.length <= query.max_moves));
            return Some(way.map_err(Into::into));
        }
        let next_length = reach + 1 + (reach + 1 + parity) % 2;
        (next_length > query.max_moves || near.is_whole() || self.far.is_whole())
            .then_some(Ok(None))
    }

    /// The goal's ball if that is paid for, and otherwise the cheaper one.
    pub fn next_growth(&self, near: &Ball, memory: usize) -> Growth {
        let (near_cost, far_cost) = (cost_of_growing(near), cost_of_growing(&self.far));
        // The goal's ball serves later boards too, but must leave room for their own.
        let room = if self.may_hold_all(memory) { memory / 4 } else { memory / 16 };
        let is_paid = far_cost <= self.credit && self.far.bytes() < room;
        let unpaid_steps = (!is_paid).then_some(near_cost.min(far_cost));
        Growth { is_far: is_paid || far_cost <= near_cost, unpaid_steps }
    }

    /// Notes the `steps` of another method, which a ball of every position would have saved.
    pub fn pay(&mut self, steps: u64, memory: usize) {
        self.credit += if self.may_hold_all(memory) { steps } else { 0 };
    }

    pub fn grow(
        &mut self,
        graph: &Graph,
        near: &mut Ball,
        growth: Growth,
        memory: usize,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        if growth.is_far {
            self.credit = self.credit.saturating_sub(cost_of_growing(&self.far));
            self.far.grow(graph, memory.saturating_sub(near.bytes()), budget)
        } else {
            self.credit += cost_of_growing(near);
            near.grow(graph, memory.saturating_sub(self.far.bytes()), budget)
        }
    }

    fn may_hold_all(&self, memory: usize) -> bool {
        self.placements <= (memory / 8 / BYTES_PER_POSITION) as u128
    }
}

fn cost_of_growing(ball: &Ball) -> u64 {
    ball.rim().cost_of_next + STEPS_PER_LAYER
}

/// The way from `start` to the goal, if the balls around them have met.
fn join(
    graph: &Graph,
    start: Position,
    near: &Ball,
    far: &Ball,
    query: Query,
) -> Result<Option<Way>, Stopped> {
    // Once the near ball has grown, the two first touch at their rims.
    let nearest = if near.radius() == 0 { 0 } else { far.radius() };
    let Some((beyond, met)) = (nearest..=far.radius()).find_map(|beyond| {
        let mut met = near.rim().common(far.layer(beyond)).peekable();
        met.peek().is_some().then_some((beyond, met))
    }) else {
        return Ok(None);
    };
    let length = near.radius() + beyond;
    let mut way = Way { length, ..Way::default() };
    if query.detail == Detail::Distance {
        return Ok(Some(way));
    }
    let room = query.memory.saturating_sub(near.bytes() + far.bytes()) / BYTES_PER_COUNT;
    let (mut to_start, mut to_goal) = (Map::default(), Map::default());
    for middle in met {
        // This also puts the near half of every shortest way into `to_start`.
        let ways =
            near.ways_in(graph, (middle, near.radius()), &mut to_start, room - to_goal.len())?;
        if query.detail == Detail::Count {
            let onwards =
                far.ways_in(graph, (middle, beyond), &mut to_goal, room - to_start.len())?;
            way.count = way.count.saturating_add(ways.saturating_mul(onwards));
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
        let jump = graph.moves(position).find(is_on_the_way).expect("the balls have met");
        position = position.after(jump.ends());
        way.jumps.push(jump);
    }
    Ok(Some(way))
}
