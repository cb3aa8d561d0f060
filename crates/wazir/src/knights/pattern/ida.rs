//! IDA* on pattern databases. The bound is the greater of two views of a position: through two
//! databases, or through one database and a mirror.

use std::array;

use super::{
    database::{Database, SliceIndex},
    symmetry::Symmetry,
};
use crate::knights::{
    answer::Detail,
    graph::{Graph, Map},
    position::{Jump, MAX_SQUARES, Position, members},
    query::{Attempt, Halt, Query, Turn, Way},
};

const STEPS_PER_POSITION: u64 = 2;

/// One count is kept for so many bytes of the memory limit, which leaves it to the databases.
const MEMORY_PER_COUNT: usize = 8192;

struct View {
    database: usize,
    /// Whether it shows white knights as black.
    is_mirrored: bool,
    /// For each square, the one that shows it, and that one's slice.
    images: [u8; MAX_SQUARES],
    slices: [SliceIndex; MAX_SQUARES],
}

/// One database or two, and the two views through them.
pub struct Databases {
    all: Vec<Database>,
    pub bytes: usize,
    views: [View; 2],
}

impl Databases {
    pub fn new(databases: Vec<Database>, mirror: Option<&Symmetry>) -> Self {
        let view = |database: usize, mirror: Option<&Symmetry>| {
            let images = mirror.copied().unwrap_or(array::from_fn(|square| square as u8));
            let slices = images.map(|image| databases[database].slices[usize::from(image)]);
            View { database, is_mirrored: mirror.is_some(), images, slices }
        };
        let bytes =
            databases.iter().map(|database| Database::bytes(database.layout()) as usize).sum();
        Self { views: [view(0, None), view(databases.len() - 1, mirror)], all: databases, bytes }
    }

    /// The moves that all of them can tell.
    pub fn depth(&self) -> usize {
        self.all.iter().map(|database| database.depth).fold(usize::MAX, usize::min)
    }

    /// All have its size.
    pub fn first(&self) -> &Database {
        &self.all[0]
    }

    /// Whether `position` is further from the goal than its neighbour at `distance`, if one look-up
    /// can tell.
    pub fn is_further(&self, graph: &Graph, position: Position, distance: usize) -> Option<bool> {
        let database = self.first();
        (database.layout().is_exact() && database.depth > distance).then(|| {
            let slice = &database.slices[graph.empty_square(position)];
            database.rise(slice, database.layout().index(position.black), distance) == 1
        })
    }

    pub fn solve(&self, graph: &Graph, start: Position, query: Query, turn: &mut Turn) -> Attempt {
        if self.depth() < query.max_moves {
            Err(Halt::TurnOver)
        } else if self.first().layout().is_exact() {
            // A second view of an exact database tells nothing new.
            self.search([&self.views[0]], graph, start, query, turn)
        } else {
            self.search(self.views.each_ref(), graph, start, query, turn)
        }
    }

    fn search<const VIEWS: usize>(
        &self,
        views: [&View; VIEWS],
        graph: &Graph,
        start: Position,
        query: Query,
        turn: &mut Turn,
    ) -> Attempt {
        let views = views.map(|view| (view, &self.all[view.database]));
        Descent { views, graph, query, turn, way: Way::default(), counts: Map::default() }
            .run(start)
    }
}

#[derive(Clone, Copy)]
struct Node<const VIEWS: usize> {
    black: u64,
    empty: usize,
    /// The position's index in each view.
    indices: [usize; VIEWS],
    /// The moves that the pattern needs in each view.
    needs: [usize; VIEWS],
}

impl<const VIEWS: usize> Node<VIEWS> {
    fn bound(&self) -> usize {
        self.needs.into_iter().fold(0, usize::max)
    }
}

struct Descent<'a, 'turn, 'budget, const VIEWS: usize> {
    views: [(&'a View, &'a Database); VIEWS],
    graph: &'a Graph,
    query: Query,
    turn: &'a mut Turn<'turn, 'budget>,
    way: Way,
    /// The ways from positions that have any, by black knights, empty square and moves left.
    counts: Map<(u64, usize, usize), u128>,
}

impl<const VIEWS: usize> Descent<'_, '_, '_, VIEWS> {
    fn run(mut self, start: Position) -> Attempt {
        let empty = self.graph.empty_square(start);
        let mut root = Node { black: start.black, empty, indices: [0; VIEWS], needs: [0; VIEWS] };
        for (side, (view, database)) in self.views.into_iter().enumerate() {
            let shown = if view.is_mirrored { start.white } else { start.black };
            let index = members(shown).map(|square| view.slices[square].weight).sum();
            let Some(needs) = database.distance(self.graph, view.images[empty].into(), index)
            else {
                return Ok(None);
            };
            (root.indices[side], root.needs[side]) = (index, needs);
        }
        for length in (root.bound()..=self.query.max_moves).step_by(2) {
            let is_told = VIEWS == 1 && self.query.detail == Detail::Distance;
            let count = if is_told { 1 } else { self.descend(&root, 0, length)? };
            if count > 0 {
                return Ok(Some(self.way.found_backwards(length, count)));
            }
        }
        Ok(None)
    }

    #[expect(clippy::inline_always, reason = "as a call, its look-ups do not overlap")]
    #[inline(always)]
    fn child(&self, node: &Node<VIEWS>, from: usize) -> Node<VIEWS> {
        let is_black = node.black >> from & 1;
        let mut child = Node {
            black: node.black ^ (is_black << from | is_black << node.empty),
            empty: from,
            ..*node
        };
        for (side, (view, database)) in self.views.into_iter().enumerate() {
            let slice = &view.slices[from % MAX_SQUARES];
            let change = view.slices[node.empty % MAX_SQUARES].weight.wrapping_sub(slice.weight);
            let shows_black = is_black as usize ^ usize::from(view.is_mirrored);
            child.indices[side] =
                node.indices[side].wrapping_add(change & shows_black.wrapping_neg());
            child.needs[side] = node.needs[side]
                + 2 * database.rise(slice, child.indices[side], node.needs[side])
                - 1;
        }
        child
    }

    /// Counts the ways of `left` moves that do not start from `barred`, or stops at the first.
    fn descend(&mut self, node: &Node<VIEWS>, barred: u64, left: usize) -> Result<u128, Halt> {
        if left == 0 {
            return Ok((node.black == self.views[0].1.goal.black).into());
        }
        let key = (node.black, node.empty, left);
        if let Some(&count) = self.counts.get(&key) {
            return Ok(count);
        }
        self.turn.spend(STEPS_PER_POSITION)?;
        // Judging all moves before trying one lets their look-ups overlap, without a branch.
        let hopeful = members(self.graph.jumps[node.empty % MAX_SQUARES] & !barred)
            .fold(0, |hopeful, from| {
                hopeful | u64::from(self.child(node, from).bound() < left) << from
            });
        let mut count = 0_u128;
        for from in members(hopeful) {
            let ways = self.descend(&self.child(node, from), 1 << node.empty, left - 1)?;
            count = count.saturating_add(ways);
            if ways > 0
                && self.way.is_done_with(Jump::new(from, node.empty), left, self.query.detail)
            {
                return Ok(count);
            }
        }
        if count > 0 && self.counts.len() < self.query.memory / MEMORY_PER_COUNT {
            self.counts.insert(key, count);
        }
        Ok(count)
    }
}
