//! A least cost for the cells that a sweep has yet to decide: an additive pattern database.
//!
//! The patch is cut into strips, each with a table. A link between two strips has a price, which one
//! pays and the other earns. In a tour these cancel, so *whatever they are*, the tables add up to a
//! bound: Lagrangian relaxation. The free ends and the cuts are priced likewise.

use super::{
    field::{DOWN, RIGHT},
    patch::{Choice, Patch},
    prices::{Escape, MAX_SUM, Prices},
    relaxation::Relaxation,
    strip::Strip,
};
use crate::budget::{Budget, GaveUp};

/// The widest patch that can be swept: [`Front`] has a bit for each column, and one more.
pub const MAX_WIDTH: usize = u32::BITS as usize - 1;

/// The tables take about 128 MB at most.
const MAX_ENTRIES: usize = 32 << 20;

pub struct Estimate<'a> {
    pub patch: &'a Patch<'a>,
    prices: Prices,
    strips: Vec<Strip>,
}

/// All that the estimate asks about the decided cells.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
pub struct Front {
    /// Which links cross the frontier. Each strip has the bits of its columns, in the order of its
    /// layers, and the top bit is for the left of the next cell.
    crossings: u32,
    /// The cuts across the frontier from which a cell has escaped.
    escaped: u64,
    /// The prices of all cuts from which none has.
    owed: i32,
    spare_ends: u32,
}

impl<'a> Estimate<'a> {
    /// With strips up to `strip_width` wide, if memory allows.
    pub fn new(
        relaxation: &Relaxation<'a>,
        strip_width: usize,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let (patch, prices) = (relaxation.patch, Prices::new(relaxation));
        let (width, area) = (patch.width(), patch.area());
        let widest = (MAX_ENTRIES / (2 * area * (patch.free_ends + 1))).ilog2() as usize;
        let count = width.div_ceil(strip_width.min(widest));
        let strip = |number| {
            let columns = number * width / count..(number + 1) * width / count;
            let strip = Strip::new(patch, &prices, columns);
            budget.spend((strip.table.len() / 12 + 20 * area / count) as u64).map(|()| strip)
        };
        let strips = (0..count).map(strip).collect::<Result<_, _>>()?;
        Ok(Self { patch, prices, strips })
    }

    /// A cost in the fixed point of estimates. What cannot be done is estimated above any cost.
    pub fn fixed(&self, cost: u64) -> i64 {
        (cost as i64 * i64::from(self.prices.unit)).min(MAX_SUM.into())
    }

    /// The least that a way can cost if it is estimated so. Past the limit, the cuts may not hold.
    pub fn least_cost(&self, estimate: i64) -> u64 {
        if estimate > self.fixed(self.patch.limit) {
            return self.patch.limit + 1;
        }
        (estimate.max(0) as u64).div_ceil(self.prices.unit as u64)
    }

    /// A cost that no way of laying the patch is below.
    pub fn bound(&self) -> u64 {
        let ends = self.patch.free_ends;
        let first = |it: &Strip| i64::from(it.layer(0, 0)[ends << (it.columns.len() + 1)]);
        let priced = self.prices.owed - self.prices.end * ends as i32;
        self.least_cost(self.strips.iter().map(first).sum::<i64>() + i64::from(priced))
    }

    /// The front before any cell.
    pub fn first(&self) -> Front {
        let spare_ends = self.patch.free_ends as u32;
        Front { crossings: 0, escaped: 0, owed: self.prices.owed, spare_ends }
    }

    /// What a sweep needs to decide `cell`.
    pub fn at(&self, cell: usize) -> Step<'_> {
        let width = self.patch.width();
        let (y, x) = ((cell + 1) / width, (cell + 1) % width);
        let own = self.strips.iter().find(|it| it.columns.contains(&(cell % width)));
        let own = &own.expect("the strips cover the patch").columns;
        let layers = self.strips.iter().map(|strip| Layer {
            rests: strip.layer(y, x),
            start: strip.columns.start as u32,
            width: strip.columns.len() as u32,
            is_next: strip.columns.contains(&x),
        });
        Step {
            layers: layers.collect(),
            low_bit: 1 << own.start,
            high_bit: 1 << (own.end - 1),
            escapes: self.prices.escapes(cell),
            prices: &self.prices,
        }
    }
}

/// A layer of a strip's table.
struct Layer<'a> {
    rests: &'a [i32],
    start: u32,
    width: u32,
    /// Whether the next cell is in this strip.
    is_next: bool,
}

/// How one cell moves a front on.
pub struct Step<'a> {
    layers: Vec<Layer<'a>>,
    /// The crossings of the cell's strip lie between these.
    low_bit: u32,
    high_bit: u32,
    escapes: &'a [Escape],
    prices: &'a Prices,
}

impl Step<'_> {
    /// The [`Choice::arrivals`] that fit `front`.
    #[inline]
    pub fn arrivals(&self, front: Front) -> usize {
        2 * (front.crossings >> MAX_WIDTH) as usize
            + usize::from(front.crossings & self.high_bit != 0)
    }

    /// The front after `choice`, and the estimate of a way that has cost so much with it.
    #[inline]
    pub fn take(&self, front: Front, choice: Choice, cost: u32) -> Option<(Front, i64)> {
        let spare_ends = front.spare_ends.checked_sub(choice.is_free_end.into())?;
        let [right, down] = [RIGHT, DOWN].map(|side| u32::from(choice.inner & side != 0));
        let (moving, leaving) = (self.high_bit - self.low_bit, self.high_bit | 1 << MAX_WIDTH);
        let crossings = front.crossings & !moving & !leaving
            | (front.crossings & moving) << 1
            | (down * self.low_bit)
            | right << MAX_WIDTH;

        let (mut escaped, mut owed) = (front.escaped, front.owed);
        for escape in self.escapes {
            let is_first = escape.is_by(choice) && escaped & escape.bit == 0;
            owed -= escape.price * i32::from(is_first);
            escaped |= escape.bit * u64::from(is_first);
            escaped &= !(escape.bit * u64::from(escape.is_last));
        }

        let rest = |layer: &Layer| {
            let above = spare_ends << 1 | right & u32::from(layer.is_next);
            let own = crossings >> layer.start & ((1 << layer.width) - 1);
            i64::from(layer.rests[(above << layer.width | own) as usize])
        };
        let priced = cost as i32 * self.prices.unit + owed - self.prices.end * spare_ends as i32;
        let estimate = self.layers.iter().map(rest).sum::<i64>() + i64::from(priced);
        Some((Front { crossings, escaped, owed, spare_ends }, estimate))
    }
}
