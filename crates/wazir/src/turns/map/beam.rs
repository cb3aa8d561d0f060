//! The states of a sweep after one cell: the cheapest for each frontier, and only the most promising.

use super::estimate::Front;
use crate::plugs::WidePlugs;

/// The golden ratio, for Fibonacci hashing.
const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy)]
pub struct State {
    pub plugs: WidePlugs,
    pub front: Front,
    pub cost: u32,
    /// Of a whole way through this state.
    pub estimate: i32,
    /// The number of the state before, and in the low four bits the shape that led here.
    pub origin: u32,
}

#[derive(Default)]
pub struct Beam {
    pub states: Vec<State>,
    /// A hash table with linear probing: the number of a state from 1, or 0.
    slots: Vec<u32>,
    ranks: Vec<i64>,
    /// Decides between equals, so that repeated sweeps wander.
    salt: u32,
}

impl Beam {
    /// Makes room for the children of so many states, which have four at most.
    pub fn clear(&mut self, parents: usize, salt: u32) {
        self.states.clear();
        self.slots.clear();
        self.slots.resize((4 * parents + 1).next_power_of_two(), 0);
        self.salt = salt | 1;
    }

    /// Of two states with the same plugs, the cheaper stays.
    #[inline]
    pub fn insert(&mut self, state: State) {
        let [low, high] = [0, 64].map(|shift| (state.plugs.bits() >> shift) as u64);
        let hash = (low ^ high.wrapping_mul(SCRAMBLE)).wrapping_mul(SCRAMBLE);
        let mut slot = (hash >> (self.slots.len() as u64 - 1).leading_zeros()) as usize;
        while let Some(number) = (self.slots[slot] as usize).checked_sub(1) {
            let other = &mut self.states[number];
            if other.plugs == state.plugs {
                if (state.cost, state.luck(self.salt)) < (other.cost, other.luck(self.salt)) {
                    *other = state;
                }
                return;
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        self.states.push(state);
        self.slots[slot] = self.states.len() as u32;
    }

    /// Keeps about `width` states, and gives the least estimate of those that it drops.
    pub fn narrow(&mut self, width: usize) -> Option<i32> {
        let Self { states, ranks, salt, .. } = self;
        if states.len() <= width + width / 4 {
            return None;
        }
        let rank = |state: &State| i64::from(state.estimate) << 32 | i64::from(state.luck(*salt));
        ranks.clear();
        ranks.extend(states.iter().map(rank));
        let first_dropped = *ranks.select_nth_unstable(width).1;
        // Unlike `retain`, this has no branch to guess wrong.
        let mut kept = 0;
        for number in 0..states.len() {
            states[kept] = states[number];
            kept += usize::from(rank(&states[kept]) < first_dropped);
        }
        states.truncate(kept);
        Some((first_dropped >> 32) as i32)
    }
}

impl State {
    fn luck(&self, salt: u32) -> u32 {
        (self.origin ^ salt).wrapping_mul(salt)
    }
}
