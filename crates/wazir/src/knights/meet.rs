//! Breadth-first search from both ends. The goal's end is kept, and grows as the boards pay for it.

use super::{
    Detail, Stopped,
    ball::{Ball, PositionMap},
    graph::{Graph, Jump, Position},
    part::{Query, Way},
};
use crate::budget::Budget;

pub struct Meeting {
    goal: Position,
    around_goal: Ball,
    /// The positions expanded around starts since the goal's end last grew.
    expanded: usize,
}

impl Meeting {
    pub fn new(goal: Position) -> Self {
        Self { goal, around_goal: Ball::new(goal), expanded: 0 }
    }

    pub fn solve(
        &mut self,
        graph: &Graph,
        start: Position,
        query: Query,
        budget: &mut Budget,
    ) -> Result<Option<Way>, Stopped> {
        let mut around_start = Ball::new(start);
        let parity = graph.parity(start, self.goal);
        loop {
            let (near, far) = (&mut around_start, &mut self.around_goal);
            let reach = near.radius() + far.radius();
            if near.radius() == 0 || reach % 2 == parity {
                let met = near.rim().iter().copied().filter(|&rim| far.distance(rim).is_some());
                if let Some(way) = join(graph, near, far, met, query.detail) {
                    return Ok(Some(way).filter(|way| way.length <= query.max_moves));
                }
            }
            let next_length = reach + 1 + (reach + 1 + parity) % 2;
            if next_length > query.max_moves || near.rim().is_empty() || far.rim().is_empty() {
                return Ok(None);
            }
            // The goal's end serves later boards too, but must leave room for their own.
            let has_paid = far.rim().len() <= self.expanded + near.rim().len()
                && far.bytes() < query.memory / 16;
            if has_paid || far.rim().len() <= near.rim().len() {
                self.expanded = 0;
                far.grow(graph, query.memory.saturating_sub(near.bytes()), budget)?;
            } else {
                self.expanded += near.rim().len();
                near.grow(graph, query.memory.saturating_sub(far.bytes()), budget)?;
            }
        }
    }
}

/// The ways from one centre to the other through the positions in which the balls have `met`.
fn join(
    graph: &Graph,
    near: &Ball,
    far: &Ball,
    met: impl Iterator<Item = Position>,
    detail: Detail,
) -> Option<Way> {
    let mut met = met.peekable();
    let middle = *met.peek()?;
    let mut way = Way { length: near.radius() + far.distance(middle)?, ..Way::default() };
    if detail >= Detail::Moves {
        let mut positions = near.way_in(graph, middle);
        positions.reverse();
        positions.extend(&far.way_in(graph, middle)[1..]);
        way.jumps = positions.windows(2).map(|pair| Jump::between(pair[0], pair[1])).collect();
    }
    if detail == Detail::Count {
        let (mut to_start, mut to_goal) = (PositionMap::default(), PositionMap::default());
        let through = |middle| {
            near.ways_in(graph, middle, &mut to_start).saturating_mul(far.ways_in(
                graph,
                middle,
                &mut to_goal,
            ))
        };
        way.count = met.map(through).fold(0, u128::saturating_add);
    }
    Some(way)
}
