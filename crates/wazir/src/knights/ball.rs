//! Breadth-first search on any board: all positions within some moves of a centre.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::{HashTable, hash_table::Entry};

use super::{
    Stopped,
    graph::{Graph, Position},
};
use crate::budget::Budget;

/// A position and its share of the hash table, which may be half empty and growing.
pub const BYTES_PER_POSITION: usize = 32;

pub const STEPS_PER_POSITION: u64 = 16;

/// Indices have 32 bits.
const MAX_POSITIONS: usize = 1 << 31;

pub type PositionMap<Value> = std::collections::HashMap<Position, Value, FixedState>;

fn hash(position: Position) -> u64 {
    FixedState::default().hash_one(u128::from(position.black) << 64 | u128::from(position.white))
}

pub struct Ball {
    /// By distance from the centre.
    positions: Vec<Position>,
    /// Where each distance starts in `positions`.
    starts: Vec<usize>,
    indices: HashTable<u32>,
}

impl Ball {
    pub fn new(centre: Position) -> Self {
        let mut ball = Self { positions: Vec::new(), starts: vec![0], indices: HashTable::new() };
        ball.insert(centre);
        ball
    }

    pub fn radius(&self) -> usize {
        self.starts.len() - 1
    }

    /// The positions at the distance `radius`. With none, the ball holds all that can be reached.
    pub fn rim(&self) -> &[Position] {
        &self.positions[self.starts[self.radius()]..]
    }

    /// The positions at each distance that has any.
    pub fn layers(&self) -> impl Iterator<Item = &[Position]> {
        let inner = self.starts.windows(2).map(|ends| &self.positions[ends[0]..ends[1]]);
        inner.chain(Some(self.rim()).filter(|rim| !rim.is_empty()))
    }

    pub fn bytes(&self) -> usize {
        self.positions.len() * BYTES_PER_POSITION
    }

    #[inline]
    pub fn distance(&self, position: Position) -> Option<usize> {
        let is_it = |&index: &u32| self.positions[index as usize] == position;
        let index = *self.indices.find(hash(position), is_it)? as usize;
        Some(self.starts.partition_point(|&start| start <= index) - 1)
    }

    /// Adds the positions one move further out, or none if it has to stop.
    pub fn grow(
        &mut self,
        graph: &Graph,
        memory: usize,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let end = self.positions.len();
        let grown = (self.starts[self.radius()]..end).try_for_each(|index| {
            graph.neighbours(self.positions[index]).for_each(|next| self.insert(next));
            budget.spend(STEPS_PER_POSITION)?;
            if self.bytes() > memory || self.positions.len() > MAX_POSITIONS {
                Err(Stopped::OutOfMemory)
            } else {
                Ok(())
            }
        });
        if grown.is_ok() {
            self.starts.push(end);
        } else {
            self.positions.truncate(end);
            self.indices.retain(|&mut index| (index as usize) < end);
        }
        grown
    }

    #[inline]
    fn insert(&mut self, position: Position) {
        let at = |&index: &u32| self.positions[index as usize];
        let entry = self.indices.entry(
            hash(position),
            |index| at(index) == position,
            |index| hash(at(index)),
        );
        if let Entry::Vacant(entry) = entry {
            entry.insert(self.positions.len() as u32);
            self.positions.push(position);
        }
    }

    /// The neighbours of `position` that are nearer to the centre.
    fn inwards(&self, graph: &Graph, position: Position) -> impl Iterator<Item = Position> {
        let nearer = self.distance(position).and_then(|distance| distance.checked_sub(1));
        graph
            .neighbours(position)
            .filter(move |&next| nearer.is_some() && self.distance(next) == nearer)
    }

    /// The number of shortest ways from `position` to the centre. `known` keeps earlier results.
    pub fn ways_in(
        &self,
        graph: &Graph,
        position: Position,
        known: &mut PositionMap<u128>,
    ) -> u128 {
        if let Some(&ways) = known.get(&position) {
            return ways;
        }
        let ways = self.inwards(graph, position).map(|next| self.ways_in(graph, next, known));
        let ways = ways.reduce(u128::saturating_add).unwrap_or(1);
        known.insert(position, ways);
        ways
    }
}
