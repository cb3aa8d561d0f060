//! States, each with the number of partial routes that lead to it.

use num_bigint::BigUint;

use super::step::State;

/// A list of states and their counts.
///
/// A count is a row of 64-bit limbs, the lowest first. All rows have the same length, which grows
/// when one overflows, so that adding is a short loop and allocates nothing.
#[derive(Clone)]
pub struct Layer {
    states: Vec<State>,
    counts: Vec<u64>,
    limbs: usize,
}

impl Default for Layer {
    fn default() -> Self {
        Self { states: Vec::new(), counts: Vec::new(), limbs: 1 }
    }
}

impl Layer {
    pub fn len(&self) -> usize {
        self.states.len()
    }

    pub fn limbs(&self) -> usize {
        self.limbs
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.states[..]) + size_of_val(&self.counts[..])
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (State, &[u64])> {
        self.states.iter().copied().zip(self.counts.chunks_exact(self.limbs))
    }

    /// Appends `state`, whether or not it is there already.
    #[inline]
    pub fn push(&mut self, state: State, count: &[u64]) {
        if count.len() > self.limbs {
            self.widen(count.len());
        }
        self.states.push(state);
        self.counts.extend((0..self.limbs).map(|limb| count.get(limb).copied().unwrap_or(0)));
    }

    /// Adds to the count of state number `index`. `count` must not have more limbs than the layer.
    #[inline]
    fn add(&mut self, index: usize, count: &[u64]) {
        debug_assert!(count.len() <= self.limbs);
        let mut carry = false;
        for (limb, sum) in self.counts[index * self.limbs..][..self.limbs].iter_mut().enumerate() {
            (*sum, carry) = sum.carrying_add(count.get(limb).copied().unwrap_or(0), carry);
        }
        if carry {
            self.widen(self.limbs + 1);
            self.counts[(index + 1) * self.limbs - 1] = 1;
        }
    }

    #[cold]
    fn widen(&mut self, limbs: usize) {
        let mut counts = vec![0; self.len() * limbs];
        for (wide, narrow) in counts.chunks_mut(limbs).zip(self.counts.chunks(self.limbs)) {
            wide[..self.limbs].copy_from_slice(narrow);
        }
        (self.counts, self.limbs) = (counts, limbs);
    }
}

/// A count as a number.
pub fn number(count: &[u64]) -> BigUint {
    BigUint::new(count.iter().flat_map(|&limb| [limb as u32, (limb >> 32) as u32]).collect())
}

/// Builds a layer in which each state stands once, by a hash table with linear probing.
#[derive(Default)]
pub struct Merger {
    layer: Layer,
    /// 1 more than the index of a state, or 0. Its length is a power of two.
    table: Vec<u32>,
}

impl Merger {
    /// The most successors that a state has: at a terminal, the route may stay out, start in two
    /// directions, or pass.
    const MOST_SUCCESSORS: usize = 4;

    /// Starts a layer for the successors of `source`.
    pub fn start(&mut self, source: &Layer) {
        self.layer.states.clear();
        self.layer.counts.clear();
        self.layer.limbs = source.limbs;
        self.table.clear();
        self.table.resize((Self::MOST_SUCCESSORS * source.len() + 1).next_power_of_two(), 0);
    }

    /// Adds `count`, which must come from the source, to the count of `state`.
    #[inline]
    pub fn add(&mut self, state: State, count: &[u64]) {
        debug_assert!(self.layer.len() < self.table.len(), "probing needs a free place");
        let mut place = hash(state.plugs.bits(), state.owed);
        loop {
            place &= self.table.len() - 1;
            let Some(index) = self.table[place].checked_sub(1) else {
                self.layer.push(state, count);
                self.table[place] = self.layer.len() as u32;
                return;
            };
            if self.layer.states[index as usize] == state {
                return self.layer.add(index as usize, count);
            }
            place += 1;
        }
    }

    /// Puts the new layer in place of `source`, whose memory it keeps for the next.
    pub fn finish(&mut self, source: &mut Layer) {
        std::mem::swap(&mut self.layer, source);
    }
}

/// Mixes the parts of a state by folded multiplication. Unlike foldhash, it gives the same on every
/// platform, and so do the shards and the point at which a sweep runs out of memory.
#[inline]
pub fn hash(plugs: u64, owed: u128) -> usize {
    let mix = |bits: u64| {
        let product = u128::from(bits) * 0x9E37_79B9_7F4A_7C15;
        product as u64 ^ (product >> 64) as u64
    };
    (mix(mix(plugs ^ mix((owed >> 64) as u64)) ^ owed as u64) >> 32) as usize
}
