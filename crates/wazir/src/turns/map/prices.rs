//! The prices of a relaxation in fixed point, so that all that is proved from them is exact.

use super::{
    patch::{Choice, Patch},
    relaxation::Relaxation,
};

/// The costs and prices of a patch add up to at most this, whichever are taken.
pub const MAX_SUM: i32 = 1 << 28;

pub struct Prices {
    /// A cost of 1.
    pub unit: i32,
    /// What each cell pays for its right link, which the next one earns.
    pub links: Vec<i32>,
    /// What a cell pays to be a free end.
    pub end: i32,
    /// The sum of the cuts' prices. A tour earns at least this back by its escapes.
    pub owed: i32,
    /// In the order of their cells.
    escapes: Vec<Escape>,
}

/// The part of a cut in one cell.
#[derive(Clone, Copy)]
pub struct Escape {
    cell: usize,
    shapes: u16,
    pub price: i32,
    /// A bit that is the cut's own from its first cell to its last, or 0 if all are taken.
    pub bit: u64,
    pub is_last: bool,
}

impl Escape {
    #[inline]
    pub fn is_by(&self, choice: Choice) -> bool {
        self.shapes >> choice.shape & 1 != 0
    }
}

impl Prices {
    pub fn new(relaxation: &Relaxation) -> Self {
        let patch = relaxation.patch;
        let size = |price: f32| price.abs().min(1e9) as u64 + 1;
        let dearest = |cell| patch.choices(cell).map(|it| u64::from(it.cost)).max().unwrap_or(0);
        let cuts = relaxation.cut_prices().map(|(cut, price)| (cut.len() as u64 + 1) * size(price));
        let links = relaxation.link_prices().iter().map(|&price| 2 * size(price));
        let ends = 2 * (patch.width() as u64 + 1) * size(relaxation.end_price());
        let sum = (0..patch.area()).map(dearest).chain(cuts).chain(links).sum::<u64>() + ends;
        // Prices so wild that they leave no room become 0.
        let unit = (MAX_SUM as u64 / sum).min(1 << 12) as i32;
        let fixed = |price: f32| (price * unit as f32).round() as i32;

        let (mut escapes, mut owed, mut free_from) = (Vec::new(), 0, [0; u64::BITS as usize]);
        let cuts = relaxation.cut_prices().map(|(cut, price)| (cut, fixed(price)));
        for (cut, price) in cuts.filter(|&(_, price)| price > 0) {
            owed += price;
            let Some((&(first, _), &(last, _))) = cut.first().zip(cut.last()) else { continue };
            let place = free_from.iter().position(|&cell| cell <= first);
            let bit = place.inspect(|&it| free_from[it] = last + 1).map_or(0, |it| 1 << it);
            let escape =
                |&(cell, shapes)| Escape { cell, shapes, price, bit, is_last: cell == last };
            escapes.extend(cut.iter().map(escape));
        }
        escapes.sort_by_cached_key(|it| it.cell);
        let links = relaxation.link_prices().iter().copied().map(fixed).collect();
        Self { unit: unit.max(1), links, end: fixed(relaxation.end_price()), owed, escapes }
    }

    pub fn escapes(&self, cell: usize) -> &[Escape] {
        let rest = &self.escapes[self.escapes.partition_point(|it| it.cell < cell)..];
        &rest[..rest.iter().take_while(|it| it.cell == cell).count()]
    }

    /// The choices of a cell, each with its cost and all its prices but those of links.
    pub fn choices(&self, patch: &Patch, cell: usize) -> impl Iterator<Item = (Choice, i32)> {
        let escapes = self.escapes(cell);
        patch.choices(cell).map(move |choice| {
            let earned: i32 = escapes.iter().filter(|it| it.is_by(choice)).map(|it| it.price).sum();
            let end = self.end * i32::from(choice.is_free_end);
            (choice, choice.cost as i32 * self.unit + end - earned)
        })
    }
}
