//! An estimate of how many ways there are to finish a board from any frontier.
//!
//! Each two neighbouring columns are solved exactly, from the bottom up, with the rows' messages
//! standing in for the rest of the board. The estimate is the product over these pairs, divided by
//! the weight of each column that two pairs share: a Bethe approximation along the chain of columns.

use std::ops::Range;

use super::{
    belief::Beliefs,
    board::{DOWN, LEFT, OrientedBoard, Quota, RIGHT, Square, has_up},
    chain::{Chain, NEGLIGIBLE, rounded, state},
    frontier::Crossings,
};
use crate::budget::{Budget, GaveUp};

/// What the tables of one lookahead may take.
const MEMORY: usize = 64 << 20;

/// Two strands that meet in neighbouring columns are often the same one.
const JOIN_WEIGHT: f32 = 0.5;

/// A table has a plane for each kind of [`Crossings`], and for where a strand hangs down.
const PLANES: usize = 12;

#[inline]
fn plane(crossings: Crossings, hangs: [bool; 2]) -> usize {
    4 * crossings as usize + 2 * usize::from(hangs[0]) + usize::from(hangs[1])
}

/// For how many of the numbers that a column may owe there is room. Thin columns may owe few, and
/// leave more room for the others.
fn widest_band(board: &OrientedBoard) -> usize {
    let height = board.size.height;
    let bytes = |widest: &usize| {
        let slots = |quota: Quota| (quota.total.min(height - quota.total) + 1).min(*widest) + 1;
        let areas = board.columns.windows(2).map(|pair| slots(pair[0]) * slots(pair[1]));
        areas.sum::<usize>() * height * PLANES * size_of::<f32>()
    };
    (1..=height).rfind(|widest| bytes(widest) <= MEMORY).unwrap_or(1)
}

/// The numbers of cells that a column may owe.
#[derive(Clone, Copy)]
struct Band {
    least: usize,
    width: usize,
    is_cut: bool,
}

impl Band {
    /// The likeliest numbers, `widest` at most. It is cut if it leaves out one that is possible.
    fn of(column: &Chain, row: usize, widest: usize) -> Self {
        let (Range { mut start, mut end }, mut is_cut) = (column.owed(row), false);
        while end - start > 1 {
            let (low, high) = (column.likelihood(row, start), column.likelihood(row, end - 1));
            if end - start <= widest && low.min(high) > 0.0 {
                break;
            }
            is_cut |= low.min(high) > 0.0;
            if low < high { start += 1 } else { end -= 1 }
        }
        Self { least: start, width: end - start, is_cut }
    }

    /// From 1 to its width, or 0 outside.
    #[inline]
    fn slot(self, owed: usize) -> usize {
        let slot = owed.wrapping_sub(self.least);
        if slot < self.width { slot + 1 } else { 0 }
    }
}

/// The weights of one pair of columns above one row. Slot 0 of either column weighs nothing.
pub struct Table {
    bands: [Band; 2],
    area: usize,
    weights: Vec<f32>,
}

impl Table {
    fn new(bands: [Band; 2]) -> Self {
        let area = (bands[0].width + 1) * (bands[1].width + 1);
        Self { bands, area, weights: vec![0.0; PLANES * area] }
    }

    fn stride(&self) -> usize {
        self.bands[1].width + 1
    }

    /// The left column's share of an index.
    #[inline]
    pub fn left(&self, owed: usize, hangs: bool) -> usize {
        plane(Crossings::Even, [hangs, false]) * self.area
            + self.bands[0].slot(owed) * self.stride()
    }

    /// The right column's share of an index.
    #[inline]
    pub fn right(&self, owed: usize, hangs: bool) -> usize {
        plane(Crossings::Even, [false, hangs]) * self.area + self.bands[1].slot(owed)
    }

    #[inline]
    pub fn weight(&self, crossings: Crossings, index: usize) -> f32 {
        self.weights[plane(crossings, [false; 2]) * self.area + index]
    }

    /// The same weights over other bands, with slot 0 holding the number just below each.
    fn seen_from(&self, bands: [Band; 2]) -> Self {
        let mut seen = Self::new(bands);
        let stride = seen.stride();
        let overlap = |side: usize| {
            let (own, other) = (self.bands[side], bands[side]);
            let owed = own.least.max(other.least.saturating_sub(1))
                ..(own.least + own.width).min(other.least + other.width);
            (owed.start + 1 - own.least, owed.start + 1 - other.least, owed.len())
        };
        let ((from_row, to_row, rows), (from_column, to_column, columns)) =
            (overlap(0), overlap(1));
        let planes = seen.weights.chunks_mut(seen.area).zip(self.weights.chunks(self.area));
        for (target, source) in planes.filter(|_| columns > 0) {
            for row in 0..rows {
                target[(to_row + row) * stride + to_column..][..columns].copy_from_slice(
                    &source[(from_row + row) * self.stride() + from_column..][..columns],
                );
            }
        }
        seen
    }

    /// Clears what has spilt into slot 0, and keeps the numbers in range.
    fn tidy(&mut self, floor: f32) {
        let stride = self.stride();
        for plane in self.weights.chunks_mut(self.area) {
            plane.iter_mut().step_by(stride).for_each(|weight| *weight = 0.0);
        }
        // Positive floats are ordered as their bits are, and integers compare in bulk.
        let largest = self.weights.iter().map(|weight| weight.to_bits() as i32).max();
        let factor = 1.0 / (f32::from_bits(largest.unwrap_or(0) as u32) + NEGLIGIBLE);
        self.weights.iter_mut().for_each(|weight| *weight = rounded(*weight * factor, floor));
    }

    /// Takes out the left column's own weight, which the pair before has counted.
    fn discount(&mut self, column: &Chain, row: usize) {
        let (stride, band) = (self.stride(), self.bands[0]);
        for slot in 1..=band.width {
            let inverses = column
                .onward(row, band.least + slot - 1)
                .map(|weight| if weight > 0.0 { 1.0 / weight } else { 0.0 });
            for crossings in Crossings::ALL {
                for hangs in [[false, false], [false, true], [true, false], [true, true]] {
                    let inverse = inverses[state(hangs[0], crossings == Crossings::Odd)];
                    let line =
                        &mut self.weights[plane(crossings, hangs) * self.area + slot * stride..];
                    line[..stride].iter_mut().for_each(|weight| *weight *= inverse);
                }
            }
        }
    }
}

pub struct Lookahead {
    /// By row, for the state below it: a table for each column but the last.
    tables: Vec<Vec<Table>>,
}

impl Lookahead {
    pub fn new(
        board: &OrientedBoard,
        beliefs: &Beliefs,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let size = board.size;
        let widest = widest_band(board);
        let mut tables: Vec<Vec<Table>> = (0..size.height).map(|_| Vec::new()).collect();
        for column in 0..size.width - 1 {
            let pair = [column, column + 1];
            let bands = |row| pair.map(|column| Band::of(&beliefs.columns[column], row, widest));
            let mut table = Table::new(bands(size.height));
            let finished = table.left(0, false) + table.right(0, false);
            table.weights[finished] = 1.0;
            for row in (0..size.height).rev() {
                let squares = pair.map(|column| board.row(row)[column]);
                let costs = pair.map(|column| board.columns[column].cost);
                let below = table.seen_from(bands(row));
                if column > 0 {
                    table.discount(&beliefs.columns[column], row + 1);
                }
                tables[row].push(table);
                table = step_up(&below, squares, costs, &beliefs.rows[row], column);
                table.tidy(board.floor);
                budget.spend(60 + table.weights.len() as u64 / 4)?;
            }
        }
        Ok(Self { tables })
    }

    /// Whether it lacked room for some number that a column may owe. It then gives no weight to
    /// some frontiers that have a route, so no proof may rest on it.
    pub fn is_cut(&self) -> bool {
        self.tables.iter().flatten().flat_map(|table| table.bands).any(|band| band.is_cut)
    }

    /// The tables for the state below `row`.
    pub fn below(&self, row: usize) -> &[Table] {
        &self.tables[row]
    }
}

/// The table above two `squares`, which stand at `column` of `row`, from the one `below` them.
///
/// Each pair of tiles that fit side by side adds a shifted copy of a plane below to a plane above.
/// Take the left cell as `└` and the right one as `┐`. A strand arrives in the left column and
/// leaves in the right one, both cells are used, and the gap between them is crossed. So for all
/// numbers `l` and `r` that the two columns may owe,
///
/// ```text
/// above[Odd, hangs left][l][r] += weight * below[Even, hangs right][l - 1][r - 1]
/// ```
///
/// and likewise from `Odd` below to `Even` and to `Bridge` above. `weight` is that of the two tiles,
/// times that of the rest of the row around two used cells with no link to either side. A plane is
/// stored row by row, so `[l - 1][r - 1]` is one offset, and the whole sum is one loop.
fn step_up(
    below: &Table,
    squares: [Square; 2],
    costs: [usize; 2],
    row: &Chain,
    column: usize,
) -> Table {
    let mut table = Table::new(below.bands);
    let (area, stride) = (table.area, table.stride());
    let rest_of_row = [0, 1, 2].map(|used| row.around(column, 2, used));
    let possible = |side: usize| (0..8).filter(move |&tile| squares[side].weights[tile] > 0.0);
    for left in possible(0) {
        let is_crossed = left & RIGHT != 0;
        for right in possible(1).filter(|right| (right & LEFT != 0) == is_crossed) {
            let tiles = [left, right];
            let used = [0, 1].map(|side| usize::from(tiles[side] != 0 || squares[side].is_end));
            let as_one = left & LEFT | right & RIGHT | (left ^ right) & DOWN;
            let weight = rest_of_row[used[0] + used[1]][as_one]
                * squares[0].weights[left]
                * squares[1].weights[right]
                * if tiles == [RIGHT, LEFT] { JOIN_WEIGHT } else { 1.0 };
            let arrives = [0, 1].map(|side| has_up(tiles[side], squares[side].is_end));
            let leaves = tiles.map(|tile| tile & DOWN != 0);
            let shift = used[0] * costs[0] * stride + used[1] * costs[1];
            for crossings in Crossings::ALL {
                let targets =
                    &mut table.weights[plane(crossings, arrives) * area..][stride + 1..area];
                let sources = &below.weights[plane(crossings.after(is_crossed), leaves) * area..];
                for (target, source) in targets.iter_mut().zip(&sources[stride + 1 - shift..]) {
                    *target += weight * source;
                }
            }
        }
    }
    table
}
