//! The least price of the rest of a few columns if loops were allowed: dynamic programming backwards.
//!
//! A *layer* holds those prices for one place of the frontier. Its index is, from the top bits down:
//! the ends that are still to be placed, whether the next cell is linked to its left, and which
//! columns have a link across the frontier, in the order in which the sweep will reach them.

use std::ops::Range;

use multiversion::multiversion;

use super::{
    field::{DOWN, RIGHT},
    patch::{Choice, Patch},
    prices::{MAX_SUM, Prices},
};

/// The price of what cannot be done. Whatever is added to it, it stays above [`MAX_SUM`].
const NEVER: i32 = 4 * MAX_SUM;

pub struct Strip {
    pub columns: Range<usize>,
    /// A layer before each row and each cell, and one after all.
    pub table: Vec<i32>,
    layer_length: usize,
}

impl Strip {
    pub fn new(patch: &Patch, prices: &Prices, columns: Range<usize>) -> Self {
        let (width, height) = (columns.len(), patch.area() / patch.width());
        let (half, layer_length) = (1 << width, (patch.free_ends + 1) << (width + 1));
        let mut table = vec![NEVER; (height * (width + 1) + 1) * layer_length];
        let mut layers = table.chunks_mut(layer_length).rev();
        let mut after = layers.next().expect("there is a last layer");
        // Other strips may place the ends that this one does not.
        let spares = if width == patch.width() { 1 } else { patch.free_ends + 1 };
        after.chunks_mut(2 * half).take(spares).for_each(|rests| rests[0] = 0);
        for row in (0..patch.area()).step_by(patch.width()).rev() {
            let cells = row + columns.start..row + columns.end;
            let paid = prices.links[cells.end - 1];
            for (unlinked, linked) in after.chunks_mut(2 * half).map(|it| it.split_at_mut(half)) {
                linked.iter_mut().zip(unlinked).for_each(|(with, without)| *with = *without + paid);
            }
            for (cell, before) in cells.clone().rev().zip(&mut layers) {
                for (choice, price) in prices.choices(patch, cell) {
                    lower(before, after, width, choice, price);
                }
                after = before;
            }
            // Before a row, the link to the strip at the left is still open.
            let earned = if columns.start == 0 { 0 } else { prices.links[cells.start - 1] };
            let before = layers.next().expect("a layer comes before each row");
            for (before, after) in before.chunks_mut(2 * half).zip(after.chunks(2 * half)) {
                let (unlinked, linked) = after.split_at(half);
                for (rest, (without, with)) in before.iter_mut().zip(unlinked.iter().zip(linked)) {
                    *rest = (with - earned).min(*without);
                }
            }
            after = before;
        }
        Self { columns, table, layer_length }
    }

    /// The layer for when the sweep is about to decide the cell in row `y` and column `x`.
    pub fn layer(&self, y: usize, x: usize) -> &[i32] {
        let Range { start, end } = self.columns;
        let place = if x < start || x == 0 { 0 } else { x.min(end) - start + 1 };
        &self.table[(y * (end - start + 1) + place) * self.layer_length..][..self.layer_length]
    }
}

/// Lowers the layer `before` a cell to what `choice` achieves.
#[multiversion(targets("x86_64+avx2"))]
fn lower(before: &mut [i32], after: &[i32], width: usize, choice: Choice, price: i32) {
    let (right, down) = (choice.inner & RIGHT != 0, choice.inner & DOWN != 0);
    let before = before.chunks_mut(2 << width).skip(choice.is_free_end.into());
    for (before, after) in before.zip(after.chunks(2 << width)) {
        let before = &mut before[choice.arrivals() << (width - 1)..];
        let after = after[usize::from(right) << width..][..1 << width].as_chunks().0;
        for (rest, &[unlinked, linked]) in before.iter_mut().zip(after) {
            *rest = (*rest).min(price + if down { linked } else { unlinked });
        }
    }
}
