//! The linear relaxation of a patch, solved roughly by the primal-dual hybrid gradient method with
//! Halpern's anchoring and restarts.
//!
//! Each cell takes a mix of shapes, whose amounts add up to 1. Neighbours agree on the amount of the
//! link between them, and the ends add up to their number. At each restart, cuts are added against
//! the loops that have formed. Each rule has a price, which moves while the rule is broken.
//!
//! Nothing here is trusted: any prices give a valid bound in [`super::estimate`], and good ones give
//! a strong bound. Floats only meet exactly rounded operations, so they are the same everywhere.

use multiversion::multiversion;

use super::{
    cuts::{Cut, Mix},
    field::{DOWN, LEFT, RIGHT, UP},
    patch::Patch,
};
use crate::budget::{Budget, GaveUp};

// The kinds of rule that every cell has. All cells share the one on ends.
const ONE_SHAPE: usize = 0;
const RIGHT_LINK: usize = 1;
const DOWN_LINK: usize = 2;
const ENDS: usize = 3;

// For the method to converge, a rate is 1 over the number of terms: an amount counts in about four
// rules, and a rule has about six amounts.
const AMOUNT_RATE: f32 = 1.0 / 4.0;
const PRICE_RATE: f32 = 1.0 / 6.0;

/// Short runs find cuts and a good weight soon, and long ones carry prices far.
const FIRST_RUN: usize = 40;
const LONGEST_RUN: usize = 400;

/// So many cells are worked on together, as they stay in the first cache.
const CHUNK: usize = 512;

/// The cost of a shape that a cell cannot take.
const NEVER: f32 = 1e9;

/// One shape, in all cells.
#[derive(Default)]
struct Primal {
    amounts: Vec<f32>,
    /// The amounts at the last restart.
    anchors: Vec<f32>,
    /// With the prices of the cuts.
    costs: Vec<f32>,
    /// The rules that it counts in: their kind, their place if the cell is the first, and its sign.
    terms: Vec<(usize, usize, f32)>,
}

/// One kind of rule, in all cells, which start after a margin of a row.
struct Dual {
    prices: Vec<f32>,
    anchors: Vec<f32>,
    /// How fast each price moves, or 0 where the rule does not apply.
    rates: Vec<f32>,
    /// The left side of each rule.
    sums: Vec<f32>,
    /// Its right side.
    target: f32,
}

/// A cut as a rule: its terms must not add up to more than `target`.
struct Row {
    cut: Cut,
    /// Shape, cell and sign.
    terms: Vec<(u8, u32, f32)>,
    target: f32,
    price: f32,
    anchor: f32,
    /// What the anchors of its terms add up to.
    anchored_sum: f32,
}

impl Row {
    fn new(patch: &Patch, cut: Cut) -> Self {
        let (mut terms, mut target) = (Vec::new(), -1.0);
        for &(cell, escapes) in &cut {
            // What escapes is 1 less what stays, which may take fewer terms.
            let counts_stays = 2 * escapes.count_ones() as usize > patch.choices(cell).count();
            let (counted, sign) = if counts_stays { (!escapes, 1.0) } else { (escapes, -1.0) };
            let choices = patch.choices(cell).filter(|it| counted >> it.shape & 1 != 0);
            terms.extend(choices.map(|it| (it.shape, cell as u32, sign)));
            target += f32::from(counts_stays);
        }
        Self { cut, terms, target, price: 0.0, anchor: 0.0, anchored_sum: 0.0 }
    }

    fn sum(&self, primals: &[Primal; 16]) -> f32 {
        let amount = |shape: u8, cell: u32| primals[usize::from(shape)].amounts[cell as usize];
        self.terms.iter().map(|&(shape, cell, sign)| sign * amount(shape, cell)).sum()
    }

    fn reprice(&mut self, price: f32, primals: &mut [Primal; 16]) {
        let rise = price - std::mem::replace(&mut self.price, price);
        for &(shape, cell, sign) in &self.terms {
            primals[usize::from(shape)].costs[cell as usize] += sign * rise;
        }
    }
}

pub struct Relaxation<'a> {
    pub patch: &'a Patch<'a>,
    /// By shape, and empty if no cell can take it.
    primals: [Primal; 16],
    duals: [Dual; 4],
    rows: Vec<Row>,
    /// Prices move so many times faster, and amounts so many times slower.
    weight: f32,
    /// The rounds of the next run.
    run_length: usize,
}

impl<'a> Relaxation<'a> {
    pub fn new(patch: &'a Patch) -> Self {
        let (width, area) = (patch.width(), patch.area());
        let mut primals: [Primal; 16] = Default::default();
        let mut ends = patch.free_ends;
        for cell in 0..area {
            for choice in patch.choices(cell) {
                let costs = &mut primals[usize::from(choice.shape)].costs;
                costs.resize(area, NEVER);
                costs[cell] = choice.cost as f32;
            }
            ends += usize::from(
                patch.choices(cell).any(|it| it.shape.is_power_of_two() && !it.is_free_end),
            );
        }
        for (shape, primal) in (0_u8..).zip(&mut primals) {
            let terms = [
                (true, (ONE_SHAPE, width, 1.0)),
                (shape & RIGHT != 0, (RIGHT_LINK, width, 1.0)),
                (shape & LEFT != 0, (RIGHT_LINK, width - 1, -1.0)),
                (shape & DOWN != 0, (DOWN_LINK, width, 1.0)),
                (shape & UP != 0, (DOWN_LINK, 0, -1.0)),
                (shape.is_power_of_two() && patch.free_ends > 0, (ENDS, width, 1.0)),
            ];
            primal.terms =
                terms.into_iter().filter_map(|(counts, it)| counts.then_some(it)).collect();
            primal.amounts = vec![0.0; primal.costs.len()];
        }
        let dual = |rate: f32, target, applies: &dyn Fn(usize) -> bool| {
            let zeros = vec![0.0; width + area];
            let mut rates = zeros.clone();
            (0..area).filter(|&cell| applies(cell)).for_each(|cell| rates[width + cell] = rate);
            Dual { prices: zeros.clone(), anchors: Vec::new(), rates, sums: zeros, target }
        };
        let duals = [
            dual(PRICE_RATE, 1.0, &|_| true),
            dual(PRICE_RATE, 0.0, &|cell| cell % width + 1 < width),
            dual(PRICE_RATE, 0.0, &|cell| cell + width < area),
            dual(1.0 / area as f32, ends as f32, &|_| patch.free_ends > 0),
        ];
        let mut relaxation =
            Self { patch, primals, duals, rows: Vec::new(), weight: 1.0, run_length: FIRST_RUN };
        relaxation.price_colours();
        relaxation
    }

    /// If one colour has too many cells, it pays so much for its links that a cell may as well be
    /// left out. The method would be slow to find these prices, as all of them must move together.
    fn price_colours(&mut self) {
        let patch = self.patch;
        let excess: i32 = (0..patch.area()).map(|cell| patch.excess(cell)).sum();
        if excess.unsigned_abs() as usize <= patch.free_ends {
            return;
        }
        let toll = patch.field.cost(0) as f32 / 2.0;
        for cell in 0..patch.area() {
            let paid = if patch.is_dark(cell) == (excess > 0) { toll } else { -toll };
            let prices = [-paid * patch.demand(cell) as f32, paid, paid, toll];
            for (dual, price) in self.duals.iter_mut().zip(prices) {
                let place = patch.width() + cell;
                dual.prices[place] = if dual.rates[place] > 0.0 { price } else { 0.0 };
            }
        }
    }

    /// Improves the prices for at least so many `rounds`.
    pub fn solve(&mut self, mut rounds: usize, budget: &mut Budget) -> Result<(), GaveUp> {
        while rounds > 0 {
            if self.run_length > FIRST_RUN {
                budget.spend(30 * self.patch.area() as u64)?;
                self.balance();
                self.renew_cuts();
            }
            let length = self.run_length;
            self.run_length = (length * 7 / 5).min(LONGEST_RUN);
            rounds = rounds.saturating_sub(length);
            self.run(length, budget)?;
        }
        Ok(())
    }

    /// Speeds up the prices or the amounts, whichever had further to go in the last run.
    fn balance(&mut self) {
        let moved = |now: &[f32], then: &[f32]| -> f32 {
            now.iter().zip(then).map(|(now, then)| (now - then) * (now - then)).sum()
        };
        let amounts: f32 = self.primals.iter().map(|it| moved(&it.amounts, &it.anchors)).sum();
        let prices: f32 = self.duals[..ENDS].iter().map(|it| moved(&it.prices, &it.anchors)).sum();
        if amounts > 1e-6 && prices > 1e-6 {
            // Only prices give a bound, so they get more than their share.
            let wanted = 2.5 * (prices / amounts).sqrt();
            self.weight = (self.weight * wanted).sqrt().clamp(0.1, 100.0);
        }
    }

    /// Drops the cuts that are idle, and adds those that are broken.
    fn renew_cuts(&mut self) {
        self.rows.retain_mut(|row| {
            let is_idle = row.price < 1e-3 && row.sum(&self.primals) < row.target - 0.1;
            if is_idle {
                row.reprice(0.0, &mut self.primals);
            }
            !is_idle
        });
        let cuts = self.mix().broken_cuts();
        self.rows.extend(cuts.into_iter().map(|cut| Row::new(self.patch, cut)));
        self.rows.sort_by(|one, other| one.cut.cmp(&other.cut));
        self.rows.dedup_by(|one, other| one.cut == other.cut);
    }

    fn run(&mut self, rounds: usize, budget: &mut Budget) -> Result<(), GaveUp> {
        self.primals.iter_mut().for_each(|it| it.anchors.clone_from(&it.amounts));
        self.duals.iter_mut().for_each(|it| it.anchors.clone_from(&it.prices));
        for row in &mut self.rows {
            (row.anchor, row.anchored_sum) = (row.price, row.sum(&self.primals));
        }
        let amounts: usize = self.primals.iter().map(|it| it.amounts.len()).sum();
        let terms: usize = self.rows.iter().map(|it| it.terms.len() + 4).sum();
        for round in 0..rounds {
            budget.spend((amounts / 12 + terms / 5) as u64 + 20)?;
            let pull = 1.0 / (round + 2) as f32;
            step(self, pull);
            for row in &mut self.rows {
                // A rule goes by the amounts as they were before they were pulled back.
                let sum = (row.sum(&self.primals) - pull * row.anchored_sum) / (1.0 - pull);
                let rate = self.weight / row.terms.len().max(1) as f32;
                let reflected = 2.0 * positive(row.price + rate * (sum - row.target)) - row.price;
                row.reprice(reflected + pull * (row.anchor - reflected), &mut self.primals);
            }
        }
        Ok(())
    }

    pub fn mix(&self) -> Mix<'_> {
        Mix { patch: self.patch, amounts: self.primals.each_ref().map(|it| &it.amounts[..]) }
    }

    /// What each cell pays for its right link, which the next one earns.
    pub fn link_prices(&self) -> &[f32] {
        &self.duals[RIGHT_LINK].prices[self.patch.width()..]
    }

    /// What a cell pays to be a free end.
    pub fn end_price(&self) -> f32 {
        self.duals[ENDS].prices[self.patch.width()]
    }

    /// What a cell earns by escaping from each cut, in the order of their first cells.
    pub fn cut_prices(&self) -> impl Iterator<Item = (&Cut, f32)> {
        self.rows.iter().map(|row| (&row.cut, positive(row.price)))
    }
}

/// Moves the amounts and then the prices, each by twice its step and by `pull` back to its anchor.
#[multiversion(targets("x86_64+avx2"))]
fn step(relaxation: &mut Relaxation, pull: f32) {
    let Relaxation { patch, primals, duals, weight, .. } = relaxation;
    let (amount_rate, weight) = (AMOUNT_RATE / *weight, *weight);
    let mut scratch = [0.0; CHUNK];
    for start in (0..patch.area()).step_by(CHUNK) {
        let scratch = &mut scratch[..CHUNK.min(patch.area() - start)];
        for primal in primals.iter_mut().filter(|it| !it.costs.is_empty()) {
            scratch.copy_from_slice(&primal.costs[start..][..scratch.len()]);
            for &(rule, place, sign) in &primal.terms {
                add(scratch, sign, &duals[rule].prices[start + place..]);
            }
            let amounts = primal.amounts[start..].iter_mut().zip(&primal.anchors[start..]);
            for (slope, (amount, anchor)) in scratch.iter_mut().zip(amounts) {
                let reflected = 2.0 * positive(*amount - amount_rate * *slope) - *amount;
                (*slope, *amount) = (reflected, reflected + pull * (anchor - reflected));
            }
            for &(rule, place, sign) in &primal.terms {
                add(&mut duals[rule].sums[start + place..], sign, scratch);
            }
        }
    }
    if patch.free_ends > 0 {
        let sums = &mut duals[ENDS].sums;
        // Sixteen sums at a time do not wait for each other.
        let mut lanes = [0.0; 16];
        sums.chunks(lanes.len()).for_each(|chunk| add(&mut lanes, 1.0, chunk));
        sums.fill(lanes.iter().sum());
    }
    for Dual { prices, anchors, rates, sums, target } in duals {
        let (prices, target) = (prices.iter_mut().zip(anchors), *target);
        for ((price, anchor), (rate, sum)) in prices.zip(rates.iter().zip(sums)) {
            let reflected = *price + 2.0 * weight * rate * (*sum - target);
            (*sum, *price) = (0.0, reflected + pull * (*anchor - reflected));
        }
    }
}

#[inline]
fn add(sums: &mut [f32], sign: f32, terms: &[f32]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += sign * term);
}

/// Unlike `max`, this is one instruction.
#[inline]
fn positive(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}
