//! Lagrangian relaxation, or dual decomposition: rows and columns are filled on their own, and
//! prices make up for their having to agree.
//!
//! Put any price on each *pattern* that a cell can have. Let every row take its dearest filling, and
//! every column its dearest at the negated prices. A route is one filling for each, and there the
//! prices cancel. So if all those maxima add up to less than 0, there is no route. Likewise no route
//! has a pattern that would bring the sum below 0.
//!
//! Good prices are those at which rows and columns agree on how likely each pattern is, when a
//! filling weighs two to the power of its price. They are sought in floats, by coordinate descent
//! with momentum. Any prices are sound, so only the sum of the maxima must be exact: it is taken in
//! integers, and nothing else rules a pattern out.

use std::array;

use multiversion::multiversion;

use super::line::{Line, Matrix, Place, Semiring, state};
use crate::path::solve::sweep::{
    board::{DOWN, LEFT, OrientedBoard, RIGHT, Tile, has_up},
    portable_math::exp2,
};

/// A tile and the colours of the faces at its corners, as `4 * before + after` for the states of its
/// row on either side.
pub type Pattern = usize;

/// For each pattern: two to the power of its price, or 0 if it is ruled out.
pub type Weights = [f32; 16];

/// The weights of a line's cells may multiply to this power of two, which fits an `f64`.
const RANGE: usize = 900;

/// How much of its velocity a price keeps from pass to pass, and the most that it gains, in natural
/// logarithms. More would make the prices swing.
const MOMENTUM: f32 = 0.8;
const STEP: f32 = 0.6;

pub const fn tile(pattern: Pattern) -> Tile {
    let (before, after) = (pattern / 4, pattern % 4);
    (before / 2 * LEFT) | (after / 2 * RIGHT) | ((before ^ after) % 2 * DOWN)
}

/// How the row and the column of one cell see it.
struct Crossing {
    /// The numbers of the two lines: rows come first.
    lines: [usize; 2],
    /// By line, and the end that a pass comes from.
    places: [[Place; 2]; 2],
    /// The same: the pattern that each entry of a matrix stands for.
    patterns: [[[u8; 16]; 2]; 2],
    /// The inverse of that.
    entries: [[[u8; 16]; 2]; 2],
}

impl Crossing {
    fn new(board: &OrientedBoard, index: usize) -> Self {
        let (size, cell) = (board.size, board.size.cell(index));
        let is_end = board.ends.contains(&cell);
        // The row counts the links down to the right of the cell, and the column those to the right
        // below it. Together they fence off a corner of the board, which each end has to leave.
        let is_fenced = board.ends.map(|end| end.row > cell.row && end.column > cell.column);
        let in_row = |pattern: Pattern| [pattern / 4, pattern % 4];
        let in_column = |pattern: Pattern| {
            let (tile, is_odd) = (tile(pattern), (pattern % 2 == 1) ^ is_fenced[0] ^ is_fenced[1]);
            let above = state(has_up(tile, is_end), is_odd != (tile & RIGHT != 0));
            [above, state(tile & DOWN != 0, is_odd)]
        };
        let entries = [array::from_fn(in_row), array::from_fn(in_column)].map(|states: [_; 16]| {
            [0, 1].map(|from| states.map(|states| (4 * states[from] + states[1 - from]) as u8))
        });
        let inverse = |entries: [u8; 16]| {
            let mut patterns = [0; 16];
            (0..).zip(entries).for_each(|(pattern, entry)| patterns[usize::from(entry)] = pattern);
            patterns
        };
        let places = [(cell.column, size.width), (cell.row, size.height)].map(|(at, length)| {
            [0, 1].map(|from| Place { from, passed: [at, length - 1 - at][from], is_end })
        });
        let patterns = entries.map(|entries| entries.map(inverse));
        Self { lines: [cell.row, size.height + cell.column], places, patterns, entries }
    }

    /// The value of the rest of the row, and of the column, for each pattern.
    #[inline(always)]
    fn around<T: Semiring>(&self, lines: &[Line<T>], from: usize) -> [[T; 16]; 2] {
        let mut values = [[T::ZERO; 16]; 2];
        for (line, values) in values.iter_mut().enumerate() {
            let matrix = lines[self.lines[line]].around(self.places[line][from]);
            for (value, entry) in values.iter_mut().zip(self.entries[line][from]) {
                *value = matrix.as_flattened()[usize::from(entry) % 16];
            }
        }
        values
    }

    /// Takes the row and the column past the cell, with the `values` that each has for a pattern.
    #[inline(always)]
    fn pass<T: Semiring>(&self, lines: &mut [Line<T>], from: usize, values: &[[T; 16]; 2]) {
        for (line, values) in values.iter().enumerate() {
            let mut matrix: Matrix<T> = [[T::ZERO; 4]; 4];
            for (entry, pattern) in
                matrix.as_flattened_mut().iter_mut().zip(self.patterns[line][from])
            {
                *entry = values[usize::from(pattern) % 16];
            }
            lines[self.lines[line]].pass(self.places[line][from], matrix);
        }
    }
}

pub struct Relaxation {
    crossings: Vec<Crossing>,
    sums: Vec<Line<f64>>,
    maxima: Vec<Line<i32>>,
    /// The largest weight, and the inverse of the least.
    limit: f32,
    /// By cell: how fast each price is moving.
    velocities: Vec<Weights>,
    /// By cell: how likely each pattern is, as the mean of what its row and its column last said.
    pub marginals: Vec<Weights>,
}

impl Relaxation {
    pub fn new(board: &OrientedBoard) -> Self {
        let size = board.size;
        let rows = board.rows.iter().map(|&quota| (quota, size.width));
        let lines = rows.chain(board.columns.iter().map(|&quota| (quota, size.height)));
        Self {
            crossings: (0..size.area()).map(|index| Crossing::new(board, index)).collect(),
            sums: lines.clone().map(|(quota, length)| Line::new(quota, length)).collect(),
            maxima: lines.map(|(quota, length)| Line::new(quota, length)).collect(),
            limit: exp2((RANGE / size.width.max(size.height)).min(60) as f32),
            velocities: vec![[0.0; 16]; size.area()],
            marginals: vec![[0.0; 16]; size.area()],
        }
    }

    /// Forgets how the prices were moving.
    pub fn halt(&mut self) {
        self.velocities.fill([0.0; 16]);
    }

    /// Improves the prices in so many `passes` over the board, forwards and backwards in turn.
    pub fn improve(&mut self, weights: &mut [Weights], passes: usize) {
        for pass in 0..=passes {
            descend(self, weights, pass % 2, pass > 0);
        }
    }

    /// Rules out the patterns that no route can have. Tells whether there may be a route at all.
    pub fn prune(&mut self, weights: &mut [Weights]) -> bool {
        prune(self, weights)
    }
}

/// One pass. Unless it `is_moving` the prices, it just fills the tables that the next pass needs.
#[multiversion(targets("x86_64+avx2"))]
fn descend(relaxation: &mut Relaxation, weights: &mut [Weights], from: usize, is_moving: bool) {
    let Relaxation { crossings, sums, limit, velocities, marginals, .. } = relaxation;
    let least = 1.0 / *limit;
    for passed in 0..crossings.len() {
        let index = if from == 0 { passed } else { crossings.len() - 1 - passed };
        let (crossing, weights) = (&crossings[index], &mut weights[index]);
        if is_moving {
            let ([row, column], own) = (crossing.around(sums, from), powers(weights));
            let (row, column) = (likelihoods(&row, &own[0]), likelihoods(&column, &own[1]));
            let (velocities, marginals) = (&mut velocities[index], &mut marginals[index]);
            for it in 0..16 {
                let sum = row[it] + column[it];
                let velocity =
                    MOMENTUM * velocities[it] + STEP * (column[it] - row[it]) / (sum + 1e-6);
                // The root of a Padé approximant of the exponential function.
                let root = (4.0 + velocity) / (4.0 - velocity);
                let weight = weights[it] * root * root;
                let weight = if weight < least { least } else { weight };
                let weight = if weight > *limit { *limit } else { weight };
                weights[it] = if weights[it] > 0.0 { weight } else { 0.0 };
                // A velocity that dies away would end as a slow subnormal number.
                velocities[it] = if velocity.abs() > 1e-9 { velocity } else { 0.0 };
                marginals[it] = sum / 2.0;
            }
        }
        crossing.pass(sums, from, &powers(weights));
    }
}

/// The weights for the row, and their inverses for the column.
#[inline(always)]
fn powers(weights: &Weights) -> [[f64; 16]; 2] {
    let mut powers = [[0.0; 16]; 2];
    for (it, &weight) in weights.iter().enumerate() {
        let inverse = 1.0 / weight;
        powers[0][it] = weight.into();
        powers[1][it] = if weight > 0.0 { inverse } else { 0.0 }.into();
    }
    powers
}

/// How likely each pattern is, given its `own` weight and that of the `rest` of a line.
#[inline(always)]
fn likelihoods(rest: &[f64; 16], own: &[f64; 16]) -> Weights {
    let whole: [f64; 16] = array::from_fn(|it| rest[it] * own[it]);
    let parts: [f64; 4] =
        array::from_fn(|it| (whole[it] + whole[it + 4]) + (whole[it + 8] + whole[it + 12]));
    let factor = 1.0 / (parts.iter().sum::<f64>() + 1e-300);
    // The small term keeps them from being subnormal.
    array::from_fn(|it| (whole[it] * factor + 1e-20) as f32)
}

#[multiversion(targets("x86_64+avx2"))]
fn prune(relaxation: &mut Relaxation, weights: &mut [Weights]) -> bool {
    let Relaxation { crossings, maxima, .. } = relaxation;
    for (crossing, weights) in crossings.iter().zip(&*weights).rev() {
        crossing.pass(maxima, 1, &prices(weights));
    }
    let totals: Vec<i32> = maxima.iter().map(Line::total).collect();
    let bound: i64 = totals.iter().copied().map(i64::from).sum();
    if bound < 0 {
        return false;
    }
    for (crossing, weights) in crossings.iter().zip(weights) {
        // A pattern's own price cancels between its row and its column.
        let [row, column] = crossing.around(maxima, 0);
        let needed = (totals[crossing.lines[0]] + totals[crossing.lines[1]]) - bound as i32;
        for it in 0..16 {
            weights[it] = if row[it] + column[it] < needed { 0.0 } else { weights[it] };
        }
        crossing.pass(maxima, 0, &prices(weights));
    }
    true
}

/// The prices for the row, in 256ths, and their exact negatives for the column. A price is at most
/// [`RANGE`] over the longer side, so all of a board's together stay far above `ZERO`.
#[inline(always)]
fn prices(weights: &Weights) -> [[i32; 16]; 2] {
    let mut prices = [[0; 16]; 2];
    for (it, &weight) in weights.iter().enumerate() {
        // A float's bits are linear between powers of two. A parabola bends them to a logarithm.
        let linear = (weight.to_bits() as i32 >> 15) - (127 << 8);
        let price = linear + (((linear & 255) * (256 - (linear & 255)) * 88) >> 16);
        prices[0][it] = if weight > 0.0 { price } else { i32::ZERO };
        prices[1][it] = if weight > 0.0 { -price } else { i32::ZERO };
    }
    prices
}
