//! The knight's graph of a board: its squares, and the jumps between them.
//!
//! It is bipartite, as every jump joins a dark square to a light one. So all ways between two
//! positions have the same parity, which every method relies on.

use std::{collections::HashMap, iter};

use foldhash::fast::FixedState;

use super::{
    moves::Move,
    position::{Jump, MAX_SQUARES, Position, members},
};
use crate::grid::Cell;

/// A hash map that is quick, and needs no source of randomness.
pub type Map<Key, Value> = HashMap<Key, Value, FixedState>;

/// Squares and the jumps between them.
#[derive(Clone, Debug)]
pub struct Graph {
    pub squares: u64,
    /// The squares of one colour on a chessboard. Every jump has one end among them.
    pub dark: u64,
    /// For each square, those a jump away.
    pub jumps: [u64; MAX_SQUARES],
}

impl Graph {
    /// The graph of the squares on `cells`.
    pub fn new(cells: &[Cell]) -> Self {
        let set_of = |is_member: &dyn Fn(Cell) -> bool| {
            cells.iter().rev().fold(0, |set, &cell| set << 1 | u64::from(is_member(cell)))
        };
        let mut jumps = [0; MAX_SQUARES];
        for (jumps, &from) in jumps.iter_mut().zip(cells) {
            *jumps = set_of(&|to| Move { from, to }.is_jump());
        }
        let dark = set_of(&|cell| (cell.row + cell.column) % 2 == 0);
        Self { squares: set_of(&|_| true), dark, jumps }
    }

    /// The squares a jump away from any in `set`.
    pub fn around(&self, set: u64) -> u64 {
        members(set).fold(0, |around, square| around | self.jumps[square])
    }

    /// The squares 0, 1, 2 and more jumps away from `start`, on ways through `allowed`.
    pub fn rings(&self, start: u64, allowed: u64) -> impl Iterator<Item = u64> {
        let mut left = allowed;
        iter::successors(Some(start), move |&ring| {
            left &= !ring;
            Some(self.around(ring) & left).filter(|&next| next != 0)
        })
    }

    /// The sets into which `squares` falls when knights stay within it.
    pub fn connected_sets(&self, mut squares: u64) -> impl Iterator<Item = u64> {
        iter::from_fn(move || {
            let set = self.rings(1 << members(squares).next()?, squares).sum::<u64>();
            squares &= !set;
            Some(set)
        })
    }

    /// The parts of the board that no knight leaves.
    pub fn parts(&self) -> impl Iterator<Item = Self> {
        self.connected_sets(self.squares).map(|squares| Self { squares, ..self.clone() })
    }

    pub const fn empty(&self, position: Position) -> u64 {
        self.squares & !position.knights()
    }

    /// The empty square, on a board that has exactly one.
    pub const fn empty_square(&self, position: Position) -> usize {
        debug_assert!(self.empty(position).is_power_of_two());
        self.empty(position).trailing_zeros() as usize
    }

    /// The legal moves, ordered by where they land and then by where they start.
    #[inline]
    pub fn moves(&self, position: Position) -> impl Iterator<Item = Jump> {
        members(self.empty(position)).flat_map(move |to| {
            members(self.jumps[to] & position.knights()).map(move |from| Jump::new(from, to))
        })
    }

    /// The positions one move away.
    #[inline]
    pub fn neighbours(&self, position: Position) -> impl Iterator<Item = Position> {
        self.moves(position).map(move |jump| position.after(jump.ends()))
    }

    /// The squares with the colour of those that lie `jumps` jumps from `start`.
    pub const fn squares_at_parity(&self, start: usize, jumps: usize) -> u64 {
        let is_dark = (self.dark >> start ^ jumps as u64) & 1 == 1;
        self.squares & if is_dark { self.dark } else { !self.dark }
    }

    /// 1 if every way between the two positions has an odd length, and 0 if an even one.
    pub const fn parity(&self, one: Position, other: Position) -> usize {
        ((one.knights() ^ other.knights()) & self.dark).count_ones() as usize % 2
    }

    /// In how many ways the knights of `position` can be placed, reachable or not.
    pub fn placements(&self, position: Position) -> u128 {
        let (squares, (black, white)) = (self.squares.count_ones(), position.counts());
        let ways = |all: u32, some: u32| binomial(all as usize, some as usize);
        ways(squares, black) * ways(squares - black, white)
    }
}

/// The ways to choose `some` of `all`, or `u128::MAX` if there are too many.
pub fn binomial(all: usize, some: usize) -> u128 {
    let mut row = vec![0_u128; some + 1];
    row[0] = 1;
    for _ in 0..all {
        for chosen in (1..=some).rev() {
            row[chosen] = row[chosen].saturating_add(row[chosen - 1]);
        }
    }
    row[some]
}
