//! Breadth-first search on any board: all positions within some moves of a centre, layer by layer.

use super::layer::Layer;
use crate::{
    budget::Budget,
    knights::{
        answer::Stopped,
        graph::{Graph, Map},
        position::Position,
    },
};

pub struct Ball {
    /// By distance from the centre.
    layers: Vec<Layer>,
    bytes: usize,
}

impl Ball {
    pub fn new(graph: &Graph, centre: Position) -> Self {
        Self { layers: vec![Layer::of(graph, centre)], bytes: 0 }
    }

    pub fn radius(&self) -> usize {
        self.layers.len() - 1
    }

    /// The positions at the distance `radius`.
    pub fn rim(&self) -> &Layer {
        self.layer(self.radius())
    }

    /// Whether it holds all that can be reached.
    pub fn is_whole(&self) -> bool {
        self.rim().len() == 0
    }

    pub const fn bytes(&self) -> usize {
        self.bytes
    }

    /// Adds the positions one move further out, or none if it has to stop.
    pub fn grow(
        &mut self,
        graph: &Graph,
        memory: usize,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let none = Layer::default();
        let inner = self.layers.iter().nth_back(1).unwrap_or(&none);
        let next = self.rim().next(inner, graph, memory.saturating_sub(self.bytes), budget)?;
        self.bytes += next.bytes();
        self.layers.push(next);
        Ok(())
    }

    /// The positions at `distance`, which is at most the radius.
    pub fn layer(&self, distance: usize) -> &Layer {
        &self.layers[distance]
    }

    /// The number of shortest ways to the centre from `position`, which lies at `distance`.
    /// `known` keeps the results for all positions on these ways, if they are at most `room`.
    pub fn ways_in(
        &self,
        graph: &Graph,
        (position, distance): (Position, usize),
        known: &mut Map<Position, u128>,
        room: usize,
    ) -> Result<u128, Stopped> {
        if let Some(&ways) = known.get(&position) {
            return Ok(ways);
        }
        let mut ways = u128::from(distance == 0);
        for next in graph.neighbours(position) {
            if distance > 0 && self.layer(distance - 1).contains(next) {
                ways =
                    ways.saturating_add(self.ways_in(graph, (next, distance - 1), known, room)?);
            }
        }
        known.insert(position, ways);
        if known.len() <= room { Ok(ways) } else { Err(Stopped::OutOfMemory) }
    }
}
