//! The forward-backward algorithm: weighs all the ways to fill one line that meet its count.
//!
//! The line runs from left to right here, and is a Markov chain. Between two cells its state is how
//! many cells it still owes, whether the route links the two, and whether it still has to go down an
//! odd number of times. One pass sums the weight of the ways to go on from each state, and another of
//! the ways to get there. Their product is the weight of all fillings through that state.

use std::{array, ops::Range};

use super::board::{DOWN, LEFT, Quota, RIGHT, Square, Tile, Weights};

/// A weight for each [`state`].
pub type Lanes = [f32; 4];

/// Weights far below the largest are dropped, before they become slow subnormal numbers.
pub const NEGLIGIBLE: f32 = 1e-24;

/// The lane of a state between two cells.
pub fn state(is_linked: bool, is_odd: bool) -> usize {
    2 * usize::from(is_linked) + usize::from(is_odd)
}

/// The two pairs of states that `tile` can stand between.
fn transitions(tile: Tile) -> [(usize, usize); 2] {
    let crosses = tile & DOWN != 0;
    [false, true]
        .map(|odd| (state(tile & LEFT != 0, odd), state(tile & RIGHT != 0, odd != crosses)))
}

/// Adds up `rows`, each times its factor.
#[inline]
fn combine(rows: &[Lanes; 4], factors: Lanes) -> Lanes {
    let term = |row: usize, lane: usize| rows[row][lane] * factors[row];
    array::from_fn(|lane| (term(0, lane) + term(1, lane)) + (term(2, lane) + term(3, lane)))
}

/// The weights of going from state to state across `square` by using it, and by leaving it empty.
fn matrices(square: &Square, is_forward: bool) -> ([Lanes; 4], Lanes) {
    let empty = if square.is_end { 0.0 } else { square.weights[0] };
    let mut used = [[0.0; 4]; 4];
    for tile in 0..8 {
        for (before, after) in transitions(tile) {
            let (from, to) = if is_forward { (before, after) } else { (after, before) };
            used[from][to] = square.weights[tile] - if tile == 0 { empty } else { 0.0 };
        }
    }
    (used, [empty, empty, 0.0, 0.0])
}

/// The two tables of one line. Each place is scaled on its own, so only ratios there mean anything.
pub struct Chain {
    quota: Quota,
    length: usize,
    floor: f32,
    /// By place and cells owed: the weight of the ways to get there.
    forward: Vec<Lanes>,
    /// The same for the ways to go on from there.
    backward: Vec<Lanes>,
}

impl Chain {
    pub fn new(quota: Quota, length: usize, floor: f32) -> Self {
        // Each place has a spare entry, which stays 0, for owing too much or too little.
        let table = vec![[0.0; 4]; (length + 1) * (quota.total + 2) + 1];
        Self { quota, length, floor, forward: table.clone(), backward: table }
    }

    fn at(&self, place: usize) -> usize {
        place * (self.quota.total + 2) + 1
    }

    /// How many cells can be owed before cell `place`.
    pub fn owed(&self, place: usize) -> Range<usize> {
        self.quota.total.saturating_sub(place)..self.quota.total.min(self.length - place) + 1
    }

    /// Weighs the ways to fill the line, given the weights of its `squares`.
    pub fn weigh(&mut self, squares: &[Square]) {
        let Quota { total, cost, is_crossed_oddly } = self.quota;
        let finish = self.at(self.length);
        self.backward[finish][state(false, false)] = 1.0;
        for (place, square) in squares.iter().enumerate().rev() {
            let (used, empty) = matrices(square, false);
            let (here, next, range) = (self.at(place), self.at(place + 1), self.owed(place));
            let mut sum = [NEGLIGIBLE; 4];
            for owed in range.clone() {
                let using = combine(&used, self.backward[next + owed - cost]);
                let skipping = self.backward[next + owed];
                let both: Lanes = array::from_fn(|lane| using[lane] + empty[lane] * skipping[lane]);
                sum = array::from_fn(|lane| sum[lane] + both[lane]);
                self.backward[here + owed] = both;
            }
            rescale(&mut self.backward[here..][range], sum, self.floor);
        }

        let start = self.at(0) + total;
        self.forward[start][state(false, is_crossed_oddly)] = 1.0;
        for (place, square) in squares.iter().enumerate() {
            let (used, empty) = matrices(square, true);
            let (here, next, range) = (self.at(place), self.at(place + 1), self.owed(place + 1));
            let mut sum = [NEGLIGIBLE; 4];
            for owed in range.clone() {
                let using = combine(&used, self.forward[here + owed + cost]);
                let (skipping, onward) = (self.forward[here + owed], self.backward[next + owed]);
                let both: Lanes = array::from_fn(|lane| {
                    if onward[lane] > 0.0 {
                        using[lane] + empty[lane] * skipping[lane]
                    } else {
                        0.0
                    }
                });
                sum = array::from_fn(|lane| sum[lane] + both[lane]);
                self.forward[next + owed] = both;
            }
            rescale(&mut self.forward[next..][range], sum, self.floor);
        }
    }

    /// The weight of the ways to go on from before cell `place`.
    pub fn onward(&self, place: usize, owed: usize) -> Lanes {
        self.backward[self.at(place) + owed]
    }

    /// How likely it is, up to a factor, that `owed` cells are owed before cell `place`.
    pub fn likelihood(&self, place: usize, owed: usize) -> f32 {
        let (before, after) = (self.forward[self.at(place) + owed], self.onward(place, owed));
        (0..4).map(|lane| before[lane] * after[lane]).sum()
    }

    /// The weight of the rest of the line if `used` of the `span` cells from `place` are used, by
    /// the tile that those cells have when taken as one.
    pub fn around(&self, place: usize, span: usize, used: usize) -> Weights {
        let (here, next, taken) = (self.at(place), self.at(place + span), used * self.quota.cost);
        let mut joint = [[0.0; 4]; 4];
        let range = self.owed(place);
        for owed in range.start.max(taken)..range.end {
            let (before, after) = (self.forward[here + owed], self.backward[next + owed - taken]);
            for (row, before) in joint.iter_mut().zip(before) {
                *row = array::from_fn(|lane| row[lane] + before * after[lane]);
            }
        }
        array::from_fn(|tile| {
            let [even, odd] = transitions(tile);
            joint[even.0][even.1] + joint[odd.0][odd.1]
        })
    }

    /// The weight of the rest of the line for each tile in cell `place`.
    pub fn message(&self, place: usize, is_end: bool) -> Weights {
        let mut weights = self.around(place, 1, 1);
        if !is_end {
            weights[0] = self.around(place, 1, 0)[0];
        }
        weights
    }
}

fn rescale(table: &mut [Lanes], sum: Lanes, floor: f32) {
    let factor = 1.0 / sum.iter().sum::<f32>();
    for weight in table.as_flattened_mut() {
        *weight = rounded(*weight * factor, floor);
    }
}

/// 0 for a negligible weight, and at least `floor` for any other.
#[inline]
pub fn rounded(weight: f32, floor: f32) -> f32 {
    debug_assert!(floor < 1.0 || weight == 0.0 || weight >= NEGLIGIBLE, "a proof lost a weight");
    let raised = if weight < floor { floor } else { weight };
    if weight < NEGLIGIBLE { 0.0 } else { raised }
}
