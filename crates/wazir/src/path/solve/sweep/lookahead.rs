//! An estimate of how many ways there are to finish a board from any frontier.
//!
//! Each two neighbouring columns are solved exactly, from the bottom up, with the rows' messages
//! standing in for the rest of the board. The estimate is the product over these pairs, divided by
//! the weight of each column that two pairs share: a Bethe approximation along the chain of columns.

#![expect(clippy::inline_always, reason = "only inlined code is compiled anew for AVX2")]

use std::ops::Range;

use multiversion::multiversion;

use super::{
    belief::Beliefs,
    board::{DOWN, LEFT, OrientedBoard, RIGHT, Square, has_up},
    chain::{Chain, NEGLIGIBLE, rounded},
    frontier::Crossings,
    quota::Quota,
};
use crate::{
    budget::{Budget, GaveUp},
    grid::Cell,
};

/// Enough for the tables of any square board up to 40 a side.
pub const USUAL_MEMORY: usize = 64 << 20;

/// Two strands that meet in neighbouring columns are often the same one.
const JOIN_WEIGHT: f32 = 0.5;

/// A table has a plane for each kind of [`Crossings`], and for where a strand hangs down.
fn planes(left: Quota) -> usize {
    4 * Crossings::all(left).len()
}

#[inline]
fn plane(crossings: Crossings, hangs: [bool; 2]) -> usize {
    4 * crossings as usize + 2 * usize::from(hangs[0]) + usize::from(hangs[1])
}

/// For how many of the numbers that a column may owe there is room. Thin columns may owe few, and
/// leave more room for the others.
fn widest_band(board: &OrientedBoard, memory: usize) -> usize {
    let height = board.size.height;
    let bytes = |widest: &usize| {
        let slots = |quota: Quota| (quota.total.min(height - quota.total) + 1).min(*widest) + 1;
        let areas =
            board.columns.windows(2).map(|pair| slots(pair[0]) * slots(pair[1]) * planes(pair[0]));
        areas.sum::<usize>() * height * size_of::<f32>()
    };
    (1..=height).rfind(|widest| bytes(widest) <= memory).unwrap_or(1)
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
    fn new(bands: [Band; 2], planes: usize) -> Self {
        let area = (bands[0].width + 1) * (bands[1].width + 1);
        Self { bands, area, weights: vec![0.0; planes * area] }
    }

    fn stride(&self) -> usize {
        self.bands[1].width + 1
    }

    /// The left column's share of an index.
    #[inline]
    pub fn left(&self, owed: usize, hangs: bool) -> usize {
        plane(Crossings::Zero, [hangs, false]) * self.area
            + self.bands[0].slot(owed) * self.stride()
    }

    /// The right column's share of an index.
    #[inline]
    pub fn right(&self, owed: usize, hangs: bool) -> usize {
        plane(Crossings::Zero, [false, hangs]) * self.area + self.bands[1].slot(owed)
    }

    #[inline]
    pub fn weight(&self, crossings: Crossings, index: usize) -> f32 {
        self.weights[plane(crossings, [false; 2]) * self.area + index]
    }

    /// The same weights over other bands, with slot 0 holding the number just below each.
    fn seen_from(&self, bands: [Band; 2]) -> Self {
        let mut seen = Self::new(bands, self.weights.len() / self.area);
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
    #[inline(always)]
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
                .map(|lanes| lanes.map(|weight| if weight > 0.0 { 1.0 / weight } else { 0.0 }));
            for &crossings in Crossings::all(column.quota) {
                for hangs in [[false, false], [false, true], [true, false], [true, true]] {
                    let inverse = inverses[usize::from(hangs[0])][usize::from(crossings.balance())];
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
        memory: usize,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let size = board.size;
        let widest = widest_band(board, memory);
        let mut tables: Vec<Vec<Table>> = (0..size.height).map(|_| Vec::new()).collect();
        for column in 0..size.width - 1 {
            let pair = [column, column + 1];
            let bands = |row| pair.map(|column| Band::of(&beliefs.columns[column], row, widest));
            let mut table = Table::new(bands(size.height), planes(board.columns[column]));
            let finished = table.left(0, false) + table.right(0, false);
            table.weights[finished] = 1.0;
            for row in (0..size.height).rev() {
                let squares = pair.map(|column| board.row(row)[column]);
                let quotas = pair.map(|column| board.columns[column]);
                let below = table.seen_from(bands(row));
                if column > 0 {
                    table.discount(&beliefs.columns[column], row + 1);
                }
                tables[row].push(table);
                table = step_up(
                    &below,
                    squares,
                    quotas,
                    &beliefs.rows[row],
                    Cell::new(row, column),
                    board.floor,
                );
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

/// The table above two `squares` of `row`, which begin `at` a cell, from the one `below` them.
///
/// Each pair of tiles that fit side by side adds a shifted copy of a plane below to a plane above.
/// Take the left cell as `└` and the right one as `┐`. A strand arrives in the left column and
/// leaves in the right one, both cells are used, and the gap between them is crossed. So for all
/// numbers `l` and `r` that the two columns may owe,
///
/// ```text
/// above[One, hangs left][l][r] += weight * below[Zero, hangs right][l - 1][r - 1]
/// ```
///
/// if the left cell is black, and likewise for the other balances. `weight` is that of the two tiles,
/// times that of the rest of the row around two used cells with no link to either side. A plane is
/// stored row by row, so `[l - 1][r - 1]` is one offset, and the whole sum is one loop.
#[multiversion(targets("x86_64+avx2"))]
fn step_up(
    below: &Table,
    squares: [Square; 2],
    quotas: [Quota; 2],
    row: &Chain,
    at: Cell,
    floor: f32,
) -> Table {
    let (area, stride) = (below.area, below.stride());
    let rest_of_row = [0, 1, 2].map(|used| row.around::<3>(at.column, used));
    // By where strands arrive: the weight of each pair of tiles, its toll, and where it reads.
    let (mut terms, mut counts) = ([[(0.0, 0, 0); 8]; 4], [0; 4]);
    for left in 0..8 {
        let is_crossed = left & RIGHT != 0;
        for right in [0, RIGHT, DOWN, DOWN | RIGHT].map(|rest| rest | ((left & RIGHT) * LEFT)) {
            let tiles = [left, right];
            let used = [0, 1].map(|side| usize::from(tiles[side] != 0 || squares[side].is_end));
            let leaves = tiles.map(|tile| tile & DOWN != 0);
            let descent = if leaves[0] == leaves[1] { 0 } else { 1 + usize::from(leaves[1]) };
            let weight = rest_of_row[used[0] + used[1]][descent][left & LEFT | right & RIGHT]
                * squares[0].weights[left]
                * squares[1].weights[right]
                * if tiles == [RIGHT, LEFT] { JOIN_WEIGHT } else { 1.0 };
            let arrives = [0, 1].map(|side| has_up(tiles[side], squares[side].is_end));
            let shift = used[0] * quotas[0].cost * stride + used[1] * quotas[1].cost;
            let toll = if is_crossed { quotas[0].toll(at.row) } else { 0 };
            let source = plane(Crossings::Zero, leaves) * area + stride + 1 - shift;
            let arrives = plane(Crossings::Zero, arrives);
            terms[arrives][counts[arrives]] = (weight, toll, source);
            counts[arrives] += 1;
        }
    }
    let mut table = Table::new(below.bands, planes(quotas[0]));
    for (&crossings, planes) in
        Crossings::all(quotas[0]).iter().zip(table.weights.chunks_mut(4 * area))
    {
        for (terms, targets) in terms.iter().zip(planes.chunks_mut(area)) {
            let mut sums = [(0.0, &[][..]); 8];
            for (sum, &(weight, toll, source)) in sums.iter_mut().zip(terms) {
                let first = plane(crossings.after(toll), [false; 2]) * area + source;
                *sum = (weight, &below.weights[first..][..area - stride - 1]);
            }
            match &mut targets[stride + 1..] {
                targets if targets.len() >= 8 => add_up::<8>(&sums, targets),
                targets => add_up::<1>(&sums, targets),
            }
        }
    }
    table.tidy(floor);
    table
}

/// Sets `targets` to the weighted sum of `terms`, `LANES` at a time. The last lot may overlap the one
/// before, as planes are too short to leave a remainder to single steps.
#[inline(always)]
fn add_up<const LANES: usize>(terms: &[(f32, &[f32]); 8], targets: &mut [f32]) {
    for lot in 0..targets.len().div_ceil(LANES) {
        let first = (lot * LANES).min(targets.len() - LANES);
        let mut sums = [0.0; LANES];
        for (weight, sources) in terms {
            for (sum, source) in sums.iter_mut().zip(&sources[first..][..LANES]) {
                *sum += weight * source;
            }
        }
        targets[first..][..LANES].copy_from_slice(&sums);
    }
}
