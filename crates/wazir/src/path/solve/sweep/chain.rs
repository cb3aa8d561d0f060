//! The forward-backward algorithm: weighs all the ways to fill one line that meet its count.
//!
//! The line runs from left to right here, and is a Markov chain. Between two cells its state is how
//! many cells it still owes, whether the route links the two, and the balance that it still owes to
//! the line below. One pass sums the weight of the ways to go on from each state, and another of the
//! ways to get there. Their product is the weight of all fillings through that state.

use std::{array, mem, ops::Range};

use wide::f32x4;

use super::{
    board::{DOWN, LEFT, RIGHT, Square, Tile, Weights},
    quota::{Balance, Quota},
};

/// Four weights, which vector instructions take at once.
pub type Lanes = [f32; 4];

/// A weight for each state between two cells: by whether they are linked, and by the balance owed.
pub type States = [Lanes; 2];

/// Weights far below the largest are dropped, before they become slow subnormal numbers.
pub const NEGLIGIBLE: f32 = 1e-24;

/// For each balance, the weight that `lanes` has for that balance less `toll`.
#[inline]
fn rotated([zero, one, two, three]: Lanes, toll: Balance) -> f32x4 {
    match toll {
        1 => f32x4::from([three, zero, one, two]),
        2 => f32x4::from([two, three, zero, one]),
        _ => f32x4::from([one, two, three, zero]),
    }
}

/// How a pass gets from the states on one side of a square to those on its other side.
struct Transfer {
    /// By whether it is linked on its far side and on its near side, and whether it goes down.
    used: [[[f32; 2]; 2]; 2],
    empty: f32,
    toll: Balance,
}

impl Transfer {
    fn new(square: &Square, [far, near]: [Tile; 2], toll: Balance) -> Self {
        let mut used = [0, far].map(|far| {
            [0, near].map(|near| [0, DOWN].map(|down| square.weights[far | near | down]))
        });
        let empty = if square.is_end { 0.0 } else { mem::take(&mut used[0][0][0]) };
        Self { used, empty, toll }
    }

    /// The weights after the square, from those before that go on by `using` it and by `skipping` it.
    #[inline]
    fn apply(&self, using: States, skipping: States) -> States {
        let crossing = [rotated(using[0], self.toll), rotated(using[1], self.toll)];
        let to = |far: usize, empty: f32| {
            let from = |near: usize| {
                let [level, down] = self.used[far][near];
                level * f32x4::from(using[near]) + down * crossing[near]
            };
            (from(0) + from(1) + empty * f32x4::from(skipping[0])).to_array()
        };
        [to(0, self.empty), to(1, 0.0)]
    }
}

/// The two tables of one line. Each place is scaled on its own, so only ratios there mean anything.
pub struct Chain {
    pub quota: Quota,
    length: usize,
    floor: f32,
    /// By place and cells owed: the weight of the ways to get there.
    forward: Vec<States>,
    /// The same for the ways to go on from there.
    backward: Vec<States>,
}

impl Chain {
    pub fn new(quota: Quota, length: usize, floor: f32) -> Self {
        // Each place has a spare entry, which stays 0, for owing too much or too little.
        let table = vec![[[0.0; 4]; 2]; (length + 1) * (quota.total + 2) + 1];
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
        let Quota { total, cost, balance, .. } = self.quota;
        let finish = self.at(self.length);
        self.backward[finish][0][0] = 1.0;
        for (place, square) in squares.iter().enumerate().rev() {
            let transfer = Transfer::new(square, [LEFT, RIGHT], self.quota.toll(place));
            let (here, next, range) = (self.at(place), self.at(place + 1), self.owed(place));
            for owed in range.clone() {
                self.backward[here + owed] =
                    transfer.apply(self.backward[next + owed - cost], self.backward[next + owed]);
            }
            rescale(&mut self.backward[here..][range], self.floor);
        }

        let start = self.at(0) + total;
        self.forward[start][0][usize::from(balance)] = 1.0;
        for (place, square) in squares.iter().enumerate() {
            let transfer = Transfer::new(square, [RIGHT, LEFT], 4 - self.quota.toll(place));
            let (here, next, range) = (self.at(place), self.at(place + 1), self.owed(place + 1));
            for owed in range.clone() {
                let all =
                    transfer.apply(self.forward[here + owed + cost], self.forward[here + owed]);
                let onward = self.backward[next + owed];
                let viable = |linked: usize, it: usize| {
                    if onward[linked][it] > 0.0 { all[linked][it] } else { 0.0 }
                };
                self.forward[next + owed] =
                    [0, 1].map(|linked| array::from_fn(|it| viable(linked, it)));
            }
            rescale(&mut self.forward[next..][range], self.floor);
        }
    }

    /// The weight of the ways to go on from before cell `place`.
    pub fn onward(&self, place: usize, owed: usize) -> States {
        self.backward[self.at(place) + owed]
    }

    /// How likely it is, up to a factor, that `owed` cells are owed before cell `place`.
    pub fn likelihood(&self, place: usize, owed: usize) -> f32 {
        let (before, after) = (self.forward[self.at(place) + owed], self.onward(place, owed));
        before.as_flattened().iter().zip(after.as_flattened()).map(|(one, other)| one * other).sum()
    }

    /// The weight of the rest of the line if `used` of the `WAYS - 1` cells from `place` are used.
    ///
    /// It is by the way that they go down: nowhere, at the first cell, or at the second. To do so at
    /// both leaves the balance as it was, and counts as nowhere. Then it is by their outer links.
    #[inline]
    pub fn around<const WAYS: usize>(&self, place: usize, used: usize) -> [Lanes; WAYS] {
        let (here, next) = (self.at(place), self.at(place + WAYS - 1));
        let (range, taken) = (self.owed(place), used * self.quota.cost);
        let mut sums = [[f32x4::ZERO; 4]; WAYS];
        for owed in range.start.max(taken)..range.end {
            let (before, after) = (self.forward[here + owed], self.backward[next + owed - taken]);
            for (way, sums) in sums.iter_mut().enumerate() {
                for (links, sum) in sums.iter_mut().enumerate() {
                    let after = match way {
                        0 => f32x4::from(after[links & RIGHT]),
                        _ => rotated(after[links & RIGHT], self.quota.toll(place + way - 1)),
                    };
                    *sum += f32x4::from(before[links / LEFT]) * after;
                }
            }
        }
        sums.map(|sums| {
            let [zero, one, two, three] = f32x4::transpose(sums);
            ((zero + two) + (one + three)).to_array()
        })
    }

    /// The weight of the rest of the line for each tile in cell `place`.
    pub fn message(&self, place: usize, is_end: bool) -> Weights {
        let mut weights = self.around::<2>(place, 1);
        if !is_end {
            weights[0][0] = self.around::<2>(place, 0)[0][0];
        }
        array::from_fn(|tile| weights[tile / DOWN][tile % DOWN])
    }
}

fn rescale(table: &mut [States], floor: f32) {
    let mut sums = [[NEGLIGIBLE, 0.0, NEGLIGIBLE, 0.0]; 2];
    for states in &*table {
        sums = array::from_fn(|linked| array::from_fn(|it| sums[linked][it] + states[linked][it]));
    }
    let factor = 1.0 / sums.as_flattened().iter().sum::<f32>();
    for weight in table.as_flattened_mut().as_flattened_mut() {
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
