//! Iterative deepening, pruned by two views of a position: through two tables, or through one
//! table and a mirror.

use std::array;

use super::{
    symmetry::Symmetry,
    table::{Shelf, Table},
};
use crate::knights::{
    Detail, MAX_SQUARES,
    graph::{Graph, Jump, Map, Position, members},
    query::{Attempt, Halt, Query, Turn, Way},
};

const STEPS_PER_POSITION: u64 = 2;

/// One count is kept for so many bytes of the memory limit, which leaves it to the tables.
const MEMORY_PER_COUNT: usize = 8192;

struct View {
    table: usize,
    /// Whether it shows white knights as black.
    is_mirrored: bool,
    /// For each square, the one that shows it, and that one's shelf.
    images: [u8; MAX_SQUARES],
    shelves: [Shelf; MAX_SQUARES],
}

pub struct Guide {
    pub tables: Vec<Table>,
    pub bytes: usize,
    views: [View; 2],
}

impl Guide {
    pub fn new(tables: Vec<Table>, mirror: Option<&Symmetry>) -> Self {
        let view = |table: usize, mirror: Option<&Symmetry>| {
            let images: [u8; MAX_SQUARES] =
                array::from_fn(|square| mirror.map_or(square, |mirror| mirror.image(square)) as u8);
            let shelves = images.map(|image| tables[table].shelves[usize::from(image)]);
            View { table, is_mirrored: mirror.is_some(), images, shelves }
        };
        let bytes = tables.iter().map(|table| Table::bytes(table.layout()) as usize).sum();
        Self { views: [view(0, None), view(tables.len() - 1, mirror)], tables, bytes }
    }

    pub fn solve(&self, graph: &Graph, start: Position, query: Query, turn: &mut Turn) -> Attempt {
        // A second view of an exact table tells nothing new.
        if self.tables[0].layout().is_exact() {
            Search::new(self, [&self.views[0]], graph, query, turn).run(start)
        } else {
            Search::new(self, self.views.each_ref(), graph, query, turn).run(start)
        }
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

struct Search<'a, 'turn, 'budget, const VIEWS: usize> {
    views: [(&'a View, &'a Table); VIEWS],
    graph: &'a Graph,
    query: Query,
    turn: &'a mut Turn<'turn, 'budget>,
    way: Way,
    /// The ways from positions that have any, by black knights, empty square and moves left.
    counts: Map<(u64, usize, usize), u128>,
}

impl<'a, 'turn, 'budget, const VIEWS: usize> Search<'a, 'turn, 'budget, VIEWS> {
    fn new(
        guide: &'a Guide,
        views: [&'a View; VIEWS],
        graph: &'a Graph,
        query: Query,
        turn: &'a mut Turn<'turn, 'budget>,
    ) -> Self {
        let views = views.map(|view| (view, &guide.tables[view.table]));
        Self { views, graph, query, turn, way: Way::default(), counts: Map::default() }
    }

    fn run(mut self, start: Position) -> Attempt {
        let empty = self.graph.empty_square(start);
        let mut root = Node { black: start.black, empty, indices: [0; VIEWS], needs: [0; VIEWS] };
        for (side, (view, table)) in self.views.into_iter().enumerate() {
            let shown = if view.is_mirrored { start.white } else { start.black };
            let index = members(shown).map(|square| view.shelves[square].weight).sum();
            let Some(needs) = table.distance(self.graph, view.images[empty].into(), index) else {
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
        for (side, (view, table)) in self.views.into_iter().enumerate() {
            let shelf = &view.shelves[from % MAX_SQUARES];
            let change = view.shelves[node.empty % MAX_SQUARES].weight.wrapping_sub(shelf.weight);
            let shows_black = is_black as usize ^ usize::from(view.is_mirrored);
            child.indices[side] =
                node.indices[side].wrapping_add(change & shows_black.wrapping_neg());
            child.needs[side] =
                node.needs[side] + 2 * table.rise(shelf, child.indices[side], node.needs[side]) - 1;
        }
        child
    }

    /// Counts the ways of `left` moves that do not start from `barred`, or stops at the first.
    fn descend(&mut self, node: &Node<VIEWS>, barred: u64, left: usize) -> Result<u128, Halt> {
        if left == 0 {
            return Ok((node.black == self.views[0].1.goal_black).into());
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
