//! Where each position of a pattern has its bit.
//!
//! A pattern is some of the squares. Each has a power of two as its weight, and the index of a
//! position is the weight of its black knights. There is one set of indices for each place of the
//! empty square, cut into blocks.

use std::ops::RangeInclusive;

use crate::knights::{
    graph::Graph,
    position::{MAX_SQUARES, Position, members},
};

/// The low bits of an index, which choose a bit within a block. Also the smallest pattern.
pub const BLOCK_BITS: usize = 12;
pub const BLOCK_WORDS: usize = (1 << BLOCK_BITS) / 64;

/// The largest pattern. Its indices fit 32 bits.
pub const MAX_BITS: usize = 31;

#[derive(Clone, Copy, Default)]
pub struct Weight(pub usize);

impl Weight {
    /// The part that chooses a block.
    pub const fn blocks(self) -> usize {
        self.0 >> BLOCK_BITS
    }

    /// The part that chooses a word within a block.
    pub const fn words(self) -> usize {
        self.0 / 64 % BLOCK_WORDS
    }

    /// The part that chooses a bit within a word.
    pub const fn bits(self) -> usize {
        self.0 % 64
    }

    /// The bits of an index that move down by one in the set of this square. No knight is on the
    /// empty square, so the blocks in which one would be are left out.
    pub const fn moved_bits(self) -> usize {
        if self.blocks() == 0 { 0 } else { self.0.wrapping_neg() }
    }

    /// Where `index` is in the set of this square.
    #[inline]
    pub const fn place(self, index: usize) -> usize {
        index - (index & self.moved_bits()) / 2
    }

    /// The index at `place` in the set of this square.
    pub const fn index(self, place: usize) -> usize {
        place + (place & self.moved_bits())
    }
}

#[derive(Clone)]
pub struct Layout {
    /// Zero outside the pattern.
    pub weights: [Weight; MAX_SQUARES],
    pub pattern_size: usize,
    /// How many squares are not in the pattern.
    outside: usize,
    black_knights: usize,
    squares: u64,
}

impl Layout {
    pub fn new(graph: &Graph, goal: Position, pattern: &[usize]) -> Self {
        assert!((BLOCK_BITS..=MAX_BITS).contains(&pattern.len()), "an index has so many bits");
        let mut weights = [Weight(0); MAX_SQUARES];
        let mut pattern = pattern.to_vec();
        // With low weights, the moves of the busiest squares stay in the cache.
        pattern.sort_by_cached_key(|&square| graph.jumps[square].count_zeros() as usize);
        for (bit, &square) in pattern.iter().enumerate() {
            weights[square] = Weight(1 << bit);
        }
        Self {
            weights,
            pattern_size: pattern.len(),
            outside: graph.squares.count_ones() as usize - pattern.len(),
            black_knights: goal.black.count_ones() as usize,
            squares: graph.squares,
        }
    }

    /// Whether an index tells the whole position: the knight on one square follows from the rest.
    pub const fn is_exact(&self) -> bool {
        self.outside == 1
    }

    pub fn index(&self, black: u64) -> usize {
        members(black).map(|square| self.weights[square].0).sum()
    }

    /// The position at `index` of an exact layout.
    pub fn position(&self, empty: usize, index: usize) -> Position {
        debug_assert!(self.is_exact());
        let is_black_outside = (index.count_ones() as usize) < self.black_knights;
        let is_black = |&square: &usize| match self.weights[square].0 {
            0 => is_black_outside,
            weight => index & weight != 0,
        };
        let black = members(self.squares).filter(is_black).map(|square| 1 << square).sum();
        Position { black, white: self.squares & !black & !(1 << empty) }
    }

    /// About the steps that bring a sweep one move further.
    pub fn steps_per_move(&self) -> u64 {
        2 * self.all_blocks()
    }

    /// How many black knights can be in the pattern.
    pub const fn black_inside(&self, empty_is_inside: bool) -> RangeInclusive<usize> {
        let knights_outside = if empty_is_inside { self.outside } else { self.outside - 1 };
        self.black_knights.saturating_sub(knights_outside)..=self.black_knights
    }

    /// The size of the set for `empty`.
    pub const fn blocks(&self, empty: usize) -> usize {
        let all = 1 << (self.pattern_size - BLOCK_BITS);
        if self.weights[empty].blocks() == 0 { all } else { all / 2 }
    }

    /// The size of all sets.
    pub fn all_blocks(&self) -> u64 {
        members(self.squares).map(|empty| self.blocks(empty) as u64).sum()
    }
}
