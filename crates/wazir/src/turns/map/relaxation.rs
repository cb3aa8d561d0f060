//! A bound by Lagrangian relaxation, with prices from sequential tree-reweighted message passing.
//!
//! Let every site pick its shape alone. For a link, the site on one side pays a price and the other
//! earns it. In a tour the prices cancel, so *whatever they are*, the sum of the sites' cheapest
//! shapes is at most the cost of any tour. The passes only look for prices that make that sum large.

use super::field::{DOWN, Field, LEFT, Links, PASSAGES, RIGHT, SIDES, UP, opposite};
use crate::budget::Budget;

/// A cost of 1, in the fixed point of prices.
const UNIT: i64 = 1 << 16;

/// The most that a price moves at a time, as it does where a link is forced.
const MAX_MOVE: i64 = 4 * UNIT;

const NEVER: i64 = i64::MAX / 4;

pub struct Relaxation<'a> {
    field: &'a Field,
    /// What each site pays for a link on each side.
    prices: Vec<[i64; 4]>,
    open_sides: Vec<u8>,
    /// What a site pays to be a free end.
    end_price: i64,
    bound: u64,
}

impl<'a> Relaxation<'a> {
    /// Looks for good prices. Every site must have a shape, as it does if there is a cover.
    pub fn new(field: &'a Field, budget: &mut Budget) -> Self {
        let mut open_sides = vec![0; field.degree.len()];
        let sites: Vec<usize> = field.sites().collect();
        for &site in &sites {
            open_sides[site] = field.open_sides(site);
        }
        let rounds = (8 * (field.size.width + field.size.height)).min(30_000_000 / sites.len() + 4);
        let prices = vec![[0; 4]; open_sides.len()];
        let mut relaxation = Self { field, prices, open_sides, end_price: 0, bound: 0 };
        // If ends are cheap they sprout everywhere, but their price is taken off the bound.
        let end_prices: &[i64] = if field.free_ends > 0 { &[16, 6, 3, 1] } else { &[0] };
        for end_price in end_prices {
            relaxation.end_price = end_price * UNIT;
            let passes = (0..rounds.div_ceil(end_prices.len())).try_for_each(|_| {
                for &site in &sites {
                    relaxation.pass_on(site, [RIGHT, DOWN]);
                }
                for &site in sites.iter().rev() {
                    relaxation.pass_on(site, [LEFT, UP]);
                }
                budget.spend(10 * sites.len() as u64)
            });
            let bound = relaxation.sum();
            let is_worse = bound < relaxation.bound;
            relaxation.bound = relaxation.bound.max(bound);
            if is_worse || passes.is_err() {
                break;
            }
        }
        relaxation
    }

    /// A cost that no tour of every site is below.
    pub fn bound(&self) -> u64 {
        self.bound
    }

    /// Tells `visit` each shape that `site` can have, and its price.
    #[inline]
    fn shapes(&self, site: usize, mut visit: impl FnMut(u8, i64)) {
        let prices = &self.prices[site];
        let mut offer = |shape: u8, extra| {
            if shape & !self.open_sides[site] == 0 {
                let links = (0..4).map(|side| prices[side] * i64::from(shape >> side & 1));
                visit(shape, i64::from(self.field.cost(shape)) * UNIT + links.sum::<i64>() + extra);
            }
        };
        if self.field.degree[site] == 1 {
            for shape in SIDES {
                offer(shape, 0);
            }
            return;
        }
        for shape in PASSAGES {
            offer(shape, 0);
        }
        if self.field.free_ends > 0 {
            for shape in SIDES {
                offer(shape, self.end_price);
            }
        }
    }

    /// Hands half of what `site` thinks of each of two links to the neighbour there.
    fn pass_on(&mut self, site: usize, sides: [u8; 2]) {
        let mut least = [[NEVER; 2]; 2];
        self.shapes(site, |shape, price| {
            for (least, side) in least.iter_mut().zip(sides) {
                let least = &mut least[usize::from(shape & side != 0)];
                *least = price.min(*least);
            }
        });
        for ([without, with], side) in least.into_iter().zip(sides) {
            if self.open_sides[site] & side != 0 {
                let moved = ((with - without) / 2).clamp(-MAX_MOVE, MAX_MOVE);
                self.prices[site][side.ilog2() as usize] -= moved;
                self.prices[self.field.beside(site, side)][opposite(side).ilog2() as usize] +=
                    moved;
            }
        }
    }

    /// The bound that the present prices give.
    fn sum(&self) -> u64 {
        let mut sum = -self.end_price * self.field.free_ends as i64;
        for site in self.field.sites() {
            let mut least = NEVER;
            self.shapes(site, |_, price| least = least.min(price));
            assert!(least < NEVER, "every site has a shape");
            sum += least;
        }
        (sum.max(0) as u64).div_ceil(UNIT as u64)
    }

    /// Links that the prices favour: each site's cheapest shape that best fits those before it.
    pub fn favourite(&self) -> Links {
        let mut links = vec![0; self.prices.len()];
        for site in self.field.sites() {
            let mut best = (u32::MAX, NEVER, 0);
            self.shapes(site, |shape, price| {
                let misfits = ((shape ^ links[site]) & (LEFT | UP)).count_ones();
                best = best.min((misfits, price, shape));
            });
            for side in [RIGHT, DOWN].into_iter().filter(|side| best.2 & side != 0) {
                self.field.toggle(&mut links, site, side);
            }
        }
        links
    }
}
