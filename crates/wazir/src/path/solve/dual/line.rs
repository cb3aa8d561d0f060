//! The forward-backward algorithm along one line, over any semiring.
//!
//! With `+` and `*` it sums the weights of the line's fillings. With `max` and `+` it finds the
//! dearest filling, as the Viterbi algorithm does. The states are those of a sweep's chain, but the
//! tables grow a cell at a time from either end, so that a cell's weights may change on the way.

use std::{array, ops::Range};

use crate::path::solve::sweep::quota::Quota;

/// The number of a state between two cells.
pub fn state(is_linked: bool, is_odd: bool) -> usize {
    2 * usize::from(is_linked) + usize::from(is_odd)
}

pub trait Semiring: Copy {
    /// The value of no filling.
    const ZERO: Self;
    /// The value of a filling of no cells.
    const ONE: Self;

    fn either(self, other: Self) -> Self;
    fn both(self, other: Self) -> Self;

    /// At least `ZERO`.
    fn floored(self) -> Self {
        self
    }
}

impl Semiring for f64 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;

    fn either(self, other: Self) -> Self {
        self + other
    }

    fn both(self, other: Self) -> Self {
        self * other
    }
}

/// Prices. No value falls below `ZERO`, since every maximum starts from it. That can only raise a
/// bound, and it leaves room to add three values.
impl Semiring for i32 {
    const ZERO: Self = -1 << 29;
    const ONE: Self = 0;

    fn either(self, other: Self) -> Self {
        self.max(other)
    }

    fn both(self, other: Self) -> Self {
        self + other
    }

    fn floored(self) -> Self {
        self.max(Self::ZERO)
    }
}

/// A value for each state on the near side of a cell, and for each on its far side.
pub type Matrix<T> = [[T; 4]; 4];

/// Where a pass stands in a line.
#[derive(Clone, Copy)]
pub struct Place {
    /// The end that it came from: 0 for the first cell's, 1 for the last cell's.
    pub from: usize,
    /// How many cells lie behind it.
    pub passed: usize,
    /// Whether its cell is an end of the route. Any other is empty just if it goes from state 0 to
    /// 0, or from 1 to 1.
    pub is_end: bool,
}

pub struct Line<T> {
    quota: Quota,
    length: usize,
    /// By end, cells passed from there, and one more than are used: the value of each state, by the
    /// upper bit of the balance. The lower bit is in the state, as the crossing line shares it.
    tables: [Vec<[[T; 4]; 2]>; 2],
}

/// Where no crossing changes the upper bit of the balance.
const NO_CARRY: usize = 2;

/// The upper bit on the far side of a cell. A crossing flips it if the near lower bit is `CARRY`.
#[inline(always)]
const fn carried<const CARRY: usize>(upper: usize, near: usize, far: usize) -> usize {
    upper ^ (near % 2 == CARRY && far % 2 != CARRY) as usize
}

impl<T: Semiring> Line<T> {
    pub fn new(quota: Quota, length: usize) -> Self {
        let tables =
            [(quota.upper_bit(), quota.is_crossed_oddly()), (0, false)].map(|(upper, is_odd)| {
                let mut table = vec![[[T::ZERO; 4]; 2]; (length + 1) * (quota.total + 2)];
                table[1][upper][state(false, is_odd)] = T::ONE;
                table
            });
        Self { quota, length, tables }
    }

    /// The lower bit of the balance from which a crossing at `place` carries into the upper one.
    #[inline(always)]
    fn carry(&self, place: Place) -> usize {
        let at = [place.passed, self.length - 1 - place.passed][place.from];
        match self.quota.toll(at) {
            1 => place.from,
            3 => 1 - place.from,
            _ => NO_CARRY,
        }
    }

    /// The entries of a table that can hold a value after so many cells are `passed`.
    #[inline(always)]
    fn entries(&self, passed: usize) -> Range<usize> {
        let (total, first) = (self.quota.total, passed * (self.quota.total + 2) + 1);
        first + total.saturating_sub(self.length - passed)..first + total.min(passed) + 1
    }

    /// Takes the table of one end past a cell that has these `values`.
    #[inline(always)]
    pub fn pass(&mut self, place: Place, values: Matrix<T>) {
        match self.carry(place) {
            0 => self.pass_with::<0>(place, values),
            1 => self.pass_with::<1>(place, values),
            _ => self.pass_with::<NO_CARRY>(place, values),
        }
    }

    #[inline(always)]
    fn pass_with<const CARRY: usize>(&mut self, place: Place, mut values: Matrix<T>) {
        let mut empty = [T::ZERO; 4];
        if !place.is_end {
            (empty[0], empty[1]) = (values[0][0], values[1][1]);
            (values[0][0], values[1][1]) = (T::ZERO, T::ZERO);
        }
        let (entries, stride) = (self.entries(place.passed + 1), self.quota.total + 2);
        let table = &mut self.tables[place.from];
        for entry in entries {
            let (using, skipping) =
                (table[entry - stride - self.quota.cost], table[entry - stride]);
            for (upper, skipping) in skipping.into_iter().enumerate() {
                let mut sum: [T; 4] =
                    array::from_fn(|far| skipping[far].both(empty[far]).floored());
                for (near, values) in values.into_iter().enumerate() {
                    let using = |far| using[carried::<CARRY>(upper, near, far)][near];
                    sum = array::from_fn(|far| sum[far].either(using(far).both(values[far])));
                }
                table[entry][upper] = sum;
            }
        }
    }

    /// The value of the rest of the line, for each way through one cell.
    #[inline(always)]
    pub fn around(&self, place: Place) -> Matrix<T> {
        match self.carry(place) {
            0 => self.around_with::<0>(place),
            1 => self.around_with::<1>(place),
            _ => self.around_with::<NO_CARRY>(place),
        }
    }

    #[inline(always)]
    fn around_with<const CARRY: usize>(&self, place: Place) -> Matrix<T> {
        let (behind, ahead) = (&self.tables[place.from], &self.tables[1 - place.from]);
        // Two entries whose cells add up to the count have indices that add up to this.
        let sum = self.length * (self.quota.total + 2);
        let (mut values, mut empty) = ([[T::ZERO; 4]; 4], [T::ZERO; 4]);
        for entry in self.entries(place.passed) {
            let (before, skipping) = (behind[entry], ahead[sum - entry]);
            let using = ahead[sum - entry - self.quota.cost];
            for (upper, (before, skipping)) in before.into_iter().zip(skipping).enumerate() {
                for (near, values) in values.iter_mut().enumerate() {
                    let using = |far| using[carried::<CARRY>(upper, near, far)][far];
                    *values =
                        array::from_fn(|far| values[far].either(before[near].both(using(far))));
                }
                empty = array::from_fn(|far| empty[far].either(before[far].both(skipping[far])));
            }
        }
        if !place.is_end {
            (values[0][0], values[1][1]) = (empty[0], empty[1]);
        }
        values
    }

    /// The value of the whole line, after a pass from its last cell.
    pub fn total(&self) -> T {
        let whole = self.tables[1][self.entries(self.length).start];
        whole[self.quota.upper_bit()][state(false, self.quota.is_crossed_oddly())]
    }
}
