//! An invariant of pebble motion on a graph: where cut vertices (narrow places) keep knights apart,
//! it proves without a search that a goal is out of reach.
//!
//! Follow one knight and take the others as alike. All that matters then is its square, and how
//! many squares are empty on each side of it. Such states fall into regions that no move leaves,
//! so a board needs as many knights of each colour in each region as its goal has.

use std::ops::RangeInclusive;

use super::{
    graph::Graph,
    position::{Position, members},
};

/// One of the sets into which the board falls when a knight blocks a square.
struct Side {
    squares: u64,
    /// How many of them can be empty while the knight can step this way.
    room: RangeInclusive<u32>,
    /// The number of the state with the least room. The others follow.
    first_state: usize,
}

impl Side {
    fn states(&self) -> impl Iterator<Item = (u32, usize)> {
        self.room.clone().zip(self.first_state..)
    }
}

pub struct Regions {
    /// By square.
    sides: Vec<Vec<Side>>,
    /// A union-find forest: for each state, an earlier one of its region, or itself if there is none.
    links: Vec<usize>,
}

impl Regions {
    /// The regions of a connected `graph` with so many `empty` squares, if it has a narrow place.
    pub fn new(graph: &Graph, empty: u32) -> Option<Self> {
        let sets_around = |square: usize| graph.connected_sets(graph.squares & !(1 << square));
        members(graph.squares).find(|&square| sets_around(square).count() > 1)?;
        let others = graph.squares.count_ones() - 1;
        let (mut states, mut sides) = (0, Vec::new());
        for square in 0..=graph.squares.ilog2() as usize {
            let side = |squares: u64| {
                let size = squares.count_ones();
                let room = (empty + size).saturating_sub(others).max(1)..=empty.min(size);
                let first_state = states;
                states += room.clone().count();
                Side { squares, room, first_state }
            };
            sides.push(sets_around(square).map(side).collect());
        }
        let mut regions = Self { sides: Vec::new(), links: (0..states).collect() };
        for from in members(graph.squares) {
            let around: &Vec<Side> = &sides[from];
            for (number, ahead) in around.iter().enumerate() {
                // One position has a state for each side with room.
                for beside in &around[..number] {
                    let elsewhere = others - (ahead.squares | beside.squares).count_ones();
                    regions.join(ahead, beside, empty.saturating_sub(elsewhere)..=empty);
                }
                // After a step, the square left is empty, and the shared ones count on both sides.
                for to in members(graph.jumps[from] & ahead.squares) {
                    for behind in sides[to].iter().filter(|side| side.squares >> from & 1 == 1) {
                        let shared = (ahead.squares & behind.squares).count_ones();
                        regions.join(ahead, behind, empty + 1..=empty + 1 + shared);
                    }
                }
            }
        }
        Some(Self { sides, ..regions })
    }

    /// Joins the states of two sides whose rooms add up to one of `sums`.
    fn join(&mut self, one: &Side, other: &Side, sums: RangeInclusive<u32>) {
        for (room, state) in one.states() {
            for (_, partner) in other.states().filter(|(more, _)| sums.contains(&(room + more))) {
                let (first, second) = (self.region(state), self.region(partner));
                for joined in [state, partner, first, second] {
                    self.links[joined] = first.min(second);
                }
            }
        }
    }

    fn region(&self, mut state: usize) -> usize {
        while self.links[state] != state {
            state = self.links[state];
        }
        state
    }

    /// Whether no moves lead from one position to the other. `false` proves nothing.
    pub fn keep_apart(&self, graph: &Graph, one: Position, other: Position) -> bool {
        let black_regions = |position: Position| {
            let region = |knight: usize| {
                self.sides[knight].iter().find_map(|side| {
                    let empty = (side.squares & graph.empty(position)).count_ones();
                    side.states()
                        .find(|&(room, _)| room == empty)
                        .map(|(_, state)| self.region(state))
                })
            };
            let mut regions: Vec<_> = members(position.black).map(region).collect();
            regions.sort_unstable();
            regions
        };
        black_regions(one) != black_regions(other)
    }
}
