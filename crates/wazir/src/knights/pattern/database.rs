//! A pattern database in one bit per position: bit 1 of the moves that the pattern needs.
//!
//! A move changes that number by exactly one, and the empty square's colour tells whether it is
//! odd. So its second bit says whether a move leads nearer, and a walk to the goal gives the rest.
//! Beside a position at distance 5 (binary 101), one at 4 (100) has that bit clear, and one at 6
//! (110) has it set.

use std::array;

use super::{
    layout::{BLOCK_WORDS, Layout},
    sweep::{Record, Sweep},
};
use crate::{
    budget::{Budget, GaveUp},
    knights::{
        graph::Graph,
        position::{MAX_SQUARES, Position, members},
    },
};

/// A pattern's distances seldom go further.
const USUAL_DEPTH: usize = 32;

/// Finds a position's bit in the slice of a database that is for one place of the empty square.
#[derive(Clone, Copy, Default)]
pub struct SliceIndex {
    pub weight: usize,
    moved_bits: usize,
    first_word: usize,
}

pub struct Database {
    sweep: Sweep,
    pub slices: [SliceIndex; MAX_SQUARES],
    /// Bit 1 of the distance plus `offset`.
    phases: Vec<u64>,
    /// Chosen so that the clear bits of positions past the database's depth read as one move further.
    offset: usize,
    /// The most moves that it can tell.
    pub depth: usize,
    pub goal: Position,
    /// The goal's empty square and index.
    goal_place: (usize, usize),
}

impl Database {
    pub fn bytes(layout: &Layout) -> u64 {
        layout.all_blocks() * (2 * 8 * BLOCK_WORDS as u64 + 1)
    }

    /// About the steps that building takes.
    pub fn cost(layout: &Layout, depth: usize) -> u64 {
        layout.steps_per_move() * depth.min(USUAL_DEPTH) as u64
    }

    pub fn new(
        graph: &Graph,
        goal: Position,
        layout: Layout,
        mut depth: usize,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let (mut slices, mut words) = ([SliceIndex::default(); MAX_SQUARES], 0);
        for square in members(graph.squares) {
            let weight = layout.weights[square];
            slices[square] =
                SliceIndex { weight: weight.0, moved_bits: weight.moved_bits(), first_word: words };
            words += layout.blocks(square) * BLOCK_WORDS;
        }
        let (goal_square, goal_index) = (graph.empty_square(goal), layout.index(goal.black));
        let (offset, steps_per_move) = (3 - depth % 4, layout.steps_per_move());
        let mut phases = vec![0; words];
        let place = layout.weights[goal_square].place(goal_index);
        phases[slices[goal_square].first_word + place / 64] = (offset as u64 / 2) << (place % 64);
        let mut sweep = Sweep::new(graph, layout, goal);
        let distances = 1..=depth;
        for distance in distances {
            budget.spend(steps_per_move)?;
            let is_marked = (distance + offset) & 2 != 0;
            let record = if is_marked { Record::Mark(&mut phases) } else { Record::Nothing };
            if sweep.advance(record) == 0 {
                // It has seen all there is, so it serves any limit on the moves.
                depth = usize::MAX;
                break;
            }
        }
        Ok(Self {
            sweep,
            slices,
            phases,
            offset,
            depth,
            goal,
            goal_place: (goal_square, goal_index),
        })
    }

    pub fn layout(&self) -> &Layout {
        &self.sweep.layout
    }

    #[inline]
    fn phase(&self, slice: &SliceIndex, index: usize) -> usize {
        let place = index - (index & slice.moved_bits) / 2;
        (self.phases[slice.first_word + place / 64] >> (place % 64)) as usize & 1
    }

    /// 1 if the position at `index` is further from the goal than its neighbour at `distance`, and
    /// 0 if it is nearer.
    #[inline]
    pub fn rise(&self, slice: &SliceIndex, index: usize, distance: usize) -> usize {
        self.phase(slice, index) ^ ((distance + self.offset + 3) >> 1 & 1)
    }

    /// The moves that the pattern needs, if the database can tell.
    pub fn distance(&self, graph: &Graph, mut empty: usize, mut index: usize) -> Option<usize> {
        if !self.sweep.has_seen(empty, index) {
            return None;
        }
        let parity = ((graph.dark >> empty ^ graph.dark >> self.goal_place.0) & 1) as usize;
        let low_bits = 2 * self.phase(&self.slices[empty], index) + (parity + self.offset) % 2;
        let (modulo_four, mut distance) = ((low_bits + 4 - self.offset) % 4, 0_usize);
        let black_inside: [_; 2] = array::from_fn(|inside| self.layout().black_inside(inside == 1));
        while (empty, index) != self.goal_place {
            let here = modulo_four.wrapping_sub(distance) % 4;
            let landing = self.slices[empty].weight;
            (empty, index) = members(graph.jumps[empty]).find_map(|from| {
                let slice = &self.slices[from];
                let leads_in = |&next: &usize| self.rise(slice, next, here) == 0;
                let is_possible = |&next: &usize| {
                    black_inside[usize::from(slice.weight != 0)]
                        .contains(&(next.count_ones() as usize))
                };
                let next = if slice.weight == 0 {
                    // A knight from outside the pattern may have either colour.
                    [index, index + landing]
                        .into_iter()
                        .find(|next| leads_in(next) && is_possible(next))
                } else {
                    let moved = if index & slice.weight == 0 {
                        index
                    } else {
                        index - slice.weight + landing
                    };
                    Some(moved).filter(|next| leads_in(next) && is_possible(next))
                };
                Some((from, next?))
            })?;
            distance += 1;
        }
        Some(distance)
    }
}
