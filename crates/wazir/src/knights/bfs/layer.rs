//! The positions at one distance from a centre, grouped by the squares that their knights take.
//!
//! The positions of a group have the same moves. So the next layer is made one group at a time,
//! from whole lists, and its duplicates fall out in a hash table that fits the cache.
//!
//! Every move changes a position's distance by exactly one. So a neighbour of this layer lies in
//! the one before or in the next, and only the one before has to be taken away (frontier search).

use std::{collections::HashSet, ops::Range};

use foldhash::fast::FixedState;

use crate::{
    budget::Budget,
    knights::{
        answer::Stopped,
        graph::{Graph, Map},
        position::{Jump, Position},
    },
    parallel,
};

pub const BYTES_PER_POSITION: usize = size_of::<u64>();

/// A place in the table of groups, with its share of those that always stay free.
const BYTES_PER_PLACE: usize = 29;

/// A group to make: its share of a set that may be growing, or of a list and a half-empty table.
const BYTES_PER_TARGET: usize = 8 + 2 * BYTES_PER_PLACE;

/// The steps that a move takes for a whole group, besides half a step for each position.
const STEPS_PER_GROUP: u64 = 4;

const STEPS_PER_TASK: u64 = 50_000;
const TASKS_PER_ROUND: usize = 16;

/// How many positions lie at each distance from `centre`, and the farthest. It keeps three layers.
pub fn census(
    graph: &Graph,
    centre: Position,
    memory: usize,
    budget: &mut Budget,
) -> Result<(Vec<u128>, Layer), Stopped> {
    let (mut inner, mut rim, mut counts) = (Layer::default(), Layer::of(graph, centre), Vec::new());
    loop {
        counts.push(rim.len() as u128);
        // The allocator may keep the blocks of dropped layers, which took up to 60% more in trials.
        let free = (memory / 2).saturating_sub(inner.bytes() + rim.bytes());
        let next = rim.next(&inner, graph, free, budget)?;
        if next.len() == 0 {
            return Ok((counts, rim));
        }
        (inner, rim) = (rim, next);
    }
}

#[derive(Default)]
pub struct Layer {
    /// For each set of taken squares, the number of its chunk and its part of that.
    groups: Map<u64, (u32, Range<u32>)>,
    /// The squares of the black knights, in ascending order within a group. One long list would be
    /// copied as it grows, and need its memory twice.
    chunks: Vec<Box<[u64]>>,
    len: usize,
    /// About the steps that the next layer takes.
    pub cost_of_next: u64,
}

/// Some groups, each with its part of a list of black knights.
type Chunk = (Vec<(u64, Range<u32>)>, Box<[u64]>);

impl Layer {
    pub fn of(graph: &Graph, centre: Position) -> Self {
        let mut layer = Self::default();
        layer.add(graph, (vec![(centre.knights(), 0..1)], Box::new([centre.black])));
        layer
    }

    pub const fn len(&self) -> usize {
        self.len
    }

    pub fn bytes(&self) -> usize {
        self.len * BYTES_PER_POSITION + self.groups.capacity() * BYTES_PER_PLACE
    }

    pub fn contains(&self, position: Position) -> bool {
        self.group(position.knights()).binary_search(&position.black).is_ok()
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.common(self)
    }

    /// The positions that `other` has too, in no set order.
    pub fn common<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Position> {
        self.groups.iter().flat_map(|(&knights, place)| {
            let (ours, theirs) = (self.blacks(place), other.group(knights));
            let (fewer, more) =
                if ours.len() <= theirs.len() { (ours, theirs) } else { (theirs, ours) };
            let shared = fewer.iter().filter(move |black| more.binary_search(black).is_ok());
            shared.map(move |&black| Position { black, white: knights ^ black })
        })
    }

    #[inline]
    fn group(&self, knights: u64) -> &[u64] {
        self.groups.get(&knights).map_or(&[], |place| self.blacks(place))
    }

    #[inline]
    fn blacks(&self, (chunk, part): &(u32, Range<u32>)) -> &[u64] {
        &self.chunks[*chunk as usize][part.start as usize..part.end as usize]
    }

    fn add(&mut self, graph: &Graph, (groups, blacks): Chunk) {
        for (knights, part) in groups {
            let moves = ends_of_moves(graph, knights).count() as u64;
            self.cost_of_next += moves * (2 * STEPS_PER_GROUP + part.len() as u64) / 2;
            self.groups.insert(knights, (self.chunks.len() as u32, part));
        }
        self.len += blacks.len();
        self.chunks.push(blacks);
    }

    /// The positions one move further out, if they fit in `memory`. `inner` is the layer before.
    pub fn next(
        &self,
        inner: &Self,
        graph: &Graph,
        memory: usize,
        budget: &mut Budget,
    ) -> Result<Self, Stopped> {
        let mut targets = HashSet::with_hasher(FixedState::default());
        for &knights in self.groups.keys() {
            targets.extend(ends_of_moves(graph, knights).map(|ends| knights ^ ends));
            if targets.len() * BYTES_PER_TARGET > memory {
                return Err(Stopped::OutOfMemory);
            }
            budget.spend(self.cost_of_next / self.groups.len() as u64 / 8)?;
        }
        // Neighbours in this order share most of their sources, which are then in the cache.
        let mut targets: Vec<u64> = targets.into_iter().collect();
        targets.sort_unstable();
        let steps_per_target = self.cost_of_next / targets.len().max(1) as u64 + 1;
        let task_size = STEPS_PER_TASK.div_ceil(steps_per_target) as usize;
        // Large tasks come two at a time, so that a time limit is seen soon enough.
        let tasks = if steps_per_target > 16 * STEPS_PER_TASK { 2 } else { TASKS_PER_ROUND };
        let mut next = Self::default();
        next.groups.reserve(targets.len());
        let free = |next: &Self| memory.saturating_sub(next.bytes() + size_of_val(&*targets));
        for round in targets.chunks(task_size * tasks) {
            let (tasks, steps) = (round.chunks(task_size), round.len() as u64 * steps_per_target);
            budget.spend(steps)?;
            // All tasks may run at once. Those that need more than their share wait to run alone.
            let share = free(&next) / tasks.len();
            let gather = |task| self.gather(inner, graph, task, share).ok_or(task);
            let found = parallel::map(tasks.collect(), steps > 4 * STEPS_PER_TASK, gather);
            let too_large: Vec<_> = found
                .into_iter()
                .filter_map(|it| it.map(|chunk| next.add(graph, chunk)).err())
                .collect();
            for task in too_large {
                let chunk = self.gather(inner, graph, task, free(&next));
                next.add(graph, chunk.ok_or(Stopped::OutOfMemory)?);
            }
        }
        Ok(next)
    }

    /// The next layer's groups among `targets`, if making them fits in `memory`.
    fn gather(&self, inner: &Self, graph: &Graph, targets: &[u64], memory: usize) -> Option<Chunk> {
        let room = (memory / BYTES_PER_POSITION).min(u32::MAX as usize);
        let (mut groups, mut blacks) = (Vec::new(), Vec::new());
        let (mut sources, mut seen) = (Vec::new(), Seen::default());
        for &knights in targets {
            sources.clear();
            sources.extend(
                ends_of_moves(graph, knights).map(|ends| (ends, self.group(knights ^ ends))),
            );
            let (older, start) = (inner.group(knights), blacks.len());
            let most: usize = sources.iter().map(|(_, source)| source.len()).sum();
            if start + most + 2 * (most + older.len()) > room {
                return None;
            }
            seen.reset(most + older.len());
            for &black in older {
                seen.insert(black);
            }
            blacks.resize(start + most, 0);
            let mut end = start;
            for &(ends, source) in &sources {
                for &black in source {
                    let moved = Position { black, white: 0 }.after(ends).black;
                    blacks[end] = moved;
                    end += usize::from(seen.insert(moved));
                }
            }
            blacks.truncate(end);
            blacks[start..].sort_unstable();
            if end > start {
                groups.push((knights, start as u32..end as u32));
            }
        }
        Some((groups, blacks.into()))
    }
}

/// The two squares of each move, which the colours of the `knights` do not change.
#[inline]
fn ends_of_moves(graph: &Graph, knights: u64) -> impl Iterator<Item = u64> {
    graph.moves(Position { black: knights, white: 0 }).map(Jump::ends)
}

/// A hash set that does not branch on whether a value is new, as no processor can guess that.
/// With a `HashSet` in its place, searches and censuses of 20 to 25 squares take 17% to 41% longer.
#[derive(Default)]
struct Seen(Vec<u64>);

impl Seen {
    /// A board with a move has an empty square, so these are never its black knights.
    const FREE: u64 = u64::MAX;

    fn reset(&mut self, most: usize) {
        self.0.clear();
        self.0.resize(2 * most + 1, Self::FREE);
    }

    /// Whether `value` is new.
    #[inline]
    fn insert(&mut self, value: u64) -> bool {
        let hash = (value ^ value >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut slot = ((u128::from(hash) * self.0.len() as u128) >> 64) as usize;
        // One test for both cases: the product of the differences is zero if either is.
        while u128::from(self.0[slot] ^ value) * u128::from(!self.0[slot]) != 0 {
            slot = if slot == 0 { self.0.len() } else { slot } - 1;
        }
        std::mem::replace(&mut self.0[slot], value) == Self::FREE
    }
}
