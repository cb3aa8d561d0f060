//! The ways to fill one row below one frontier, weighed by the lookahead that each leaves.
//!
//! There are exponentially many, but their weights factor along the row. So a backward pass sums
//! them, and a walk forwards draws some: backward filtering, forward sampling.

use wide::f32x4;

use super::{
    board::{Columns, LEFT, OrientedBoard, RIGHT},
    chain::Lanes,
    frontier::ColumnState,
    lookahead::Table,
    portable_math::{exp2, log2},
    quota::Quota,
    step::{Cache, Step, Steps},
};
use crate::budget::GaveUp;

/// What the weights start from, to leave room below.
const HEADROOM: f32 = (1_u64 << 60) as f32;

/// After so many columns the weights may have drifted far from it.
const RESCALE_EVERY: usize = 32;

/// Factors for a step, by whether its first or second choice of links would close a loop.
const LOOP_FREE: [Lanes; 4] =
    [[1.0; 4], [1.0, 0.0, 1.0, 1.0], [1.0, 1.0, 1.0, 0.0], [1.0, 0.0, 1.0, 0.0]];

/// Factors that keep just the lane of an empty cell, by whether the cell is taken anyway.
const EMPTY: [Lanes; 2] = [[1.0, 0.0, 0.0, 0.0], [0.0; 4]];

pub struct Fillings<'a> {
    quota: Quota,
    /// Whether the route is known to have cells below this row.
    goes_on: bool,
    source: Steps<'a>,
    /// By column, below the frontier last weighed.
    steps: Vec<Step>,
    /// By column and cells owed with it: the weight of the ways to fill the row from there.
    onward: Vec<Lanes>,
    /// Branches of the tree of fillings that wait for a visit.
    branches: Vec<Branch>,
}

/// The fillings that agree up to `column`.
#[derive(Clone, Copy)]
struct Branch {
    column: usize,
    /// The links of that column's cell to the left and right.
    lane: usize,
    /// What the row owes, with that cell.
    owed: usize,
    rightward: Columns,
    /// The weight of the cells before it, in units of mass.
    before: f64,
    /// The share of all these fillings together.
    mass: f64,
}

impl<'a> Fillings<'a> {
    /// For about so many `frontiers` above `row`, below which the lookahead has `tables`.
    pub fn new(
        board: &'a OrientedBoard,
        row: usize,
        tables: &'a [Table],
        frontiers: usize,
        cache: Cache,
    ) -> Self {
        let (width, quota) = (board.size.width, board.rows[row]);
        Self {
            quota,
            goes_on: board.rows[row + 1..].iter().any(|quota| quota.total > 0),
            source: Steps::new(board, row, tables, frontiers, cache),
            steps: vec![Step::default(); width],
            onward: vec![[0.0; 4]; (width + 1) * (quota.total + 1)],
            branches: Vec::new(),
        }
    }

    pub fn into_cache(self) -> Cache {
        self.source.cache
    }

    /// The logarithm of the total weight of the fillings below `states`, if there are any.
    pub fn weigh(&mut self, states: &[ColumnState]) -> Option<f32> {
        let (width, Quota { total, cost, .. }) = (self.steps.len(), self.quota);
        let mut exponent = 0;
        for (column, (step, pair)) in self.steps.iter_mut().zip(states.windows(2)).enumerate() {
            let known = self.source.get(column, [pair[0], pair[1]]);
            exponent += known.exponent;
            // Turning up at the next cell, from this one or the one before, may join a strand's ends.
            let closes =
                |back| usize::from(self.goes_on & pair[1].is_mate_of(column.wrapping_sub(back)));
            let factors = LOOP_FREE[closes(0) + 2 * closes(1)];
            let stopping = f32x4::from(known.weights[0]) * f32x4::from(factors);
            *step = Step { weights: [stopping.to_array(), known.weights[1]], ..*known };
        }
        let mut columns = self.onward.chunks_exact_mut(total + 1).rev();
        let mut next = columns.next()?;
        next[0][0] = HEADROOM;
        for (here, (column, step)) in columns.zip(self.steps.iter_mut().enumerate().rev()) {
            let owed = total.saturating_sub(column)..total.min(width - column) + 1;
            let fewer = owed.start.checked_sub(1).map_or([0.0; 4], |fewer| next[fewer]);
            let empty = if cost == 0 { [1.0; 4] } else { EMPTY[usize::from(step.is_taken)] };
            step_back(step, empty, fewer, &next[owed.clone()], &mut here[owed.clone()]);
            if (width - column).is_multiple_of(RESCALE_EVERY) {
                exponent -= rescale(step, &mut here[owed]);
            }
            next = here;
        }
        let weight = next[total][0] + next[total][RIGHT];
        (weight >= f32::MIN_POSITIVE).then(|| log2(weight) - log2(HEADROOM) + exponent as f32)
    }

    /// Shares `mass` among the fillings last weighed, and lays their shares end to end. Visits those
    /// that cover a whole number, the next of which is `gap` away, and tells whether that was all.
    ///
    /// This is systematic sampling, with shares capped at 1: each filling is visited once at most,
    /// and for sure if its share is 1 or more. Say that four fillings weigh 1, 1, 6 and 2, the mass
    /// is 2.5 and the gap 0.4:
    ///
    /// | Share | Gap before | Visited | Gap after |
    /// |---|---|---|---|
    /// | 0.25 | 0.4 | no | 0.4 − 0.25 = 0.15 |
    /// | 0.25 | 0.15 | yes | 0.15 + 1 − 0.25 = 0.9 |
    /// | 1.5 | 0.9 | yes | 0.9, as the share counts as 1 |
    /// | 0.5 | 0.9 | no | 0.4, which the next frontier starts from |
    ///
    /// The fillings are the leaves of a tree that forks at each cell, on whether it links to the
    /// right. The backward pass knows each subtree's share, so one that ends short of the gap is
    /// skipped whole, and a visit costs one walk along the row.
    pub fn sample(
        &mut self,
        mass: f64,
        gap: &mut f64,
        mut visit: impl FnMut(Columns, f64) -> Result<(), GaveUp>,
    ) -> Result<bool, GaveUp> {
        let Quota { total, cost, .. } = self.quota;
        debug_assert!(*gap > 0.0, "a gap of 0 would visit fillings that have no weight");
        let first = self.onward[total];
        let unit = mass / f64::from(first[0] + first[RIGHT]);
        let mut is_complete = true;
        self.branches.extend([0, RIGHT].map(|lane| {
            let (rightward, mass) = (lane as Columns, unit * f64::from(first[lane]));
            Branch { column: 0, lane, owed: total, rightward, before: unit, mass }
        }));
        'branches: while let Some(mut branch) = self.branches.pop() {
            if branch.mass < *gap {
                *gap -= branch.mass;
                is_complete &= branch.mass == 0.0;
                continue;
            }
            while branch.column + 1 < self.steps.len() {
                let Branch { column, lane, .. } = branch;
                let owed =
                    branch.owed - cost * usize::from(lane != 0 || self.steps[column].is_taken);
                let onward = &self.onward[(column + 1) * (total + 1) + owed];
                let fork = |goes_on: usize| {
                    let before =
                        branch.before * f64::from(self.steps[column].weights[goes_on][lane]);
                    let lane = ((lane & RIGHT) * LEFT) | goes_on;
                    let rightward = branch.rightward | (goes_on as Columns) << (column + 1);
                    let mass = before * f64::from(onward[lane]);
                    Branch { column: column + 1, lane, owed, rightward, before, mass }
                };
                let (stopping, going) = (fork(0).mass, fork(1).mass);
                let skips = stopping < *gap;
                is_complete &= !skips || stopping == 0.0;
                *gap -= if skips { stopping } else { 0.0 };
                if !skips && going > 0.0 {
                    self.branches.push(fork(1));
                }
                branch = fork(skips.into());
                if branch.mass == 0.0 {
                    continue 'branches;
                }
            }
            visit(branch.rightward, branch.mass)?;
            *gap += (1.0 - branch.mass).max(0.0);
        }
        Ok(is_complete)
    }
}

/// Brings the weights `here` back to about [`HEADROOM`], and `step` with them. The factor is a power
/// of two, so nothing is rounded. Gives its exponent.
fn rescale(step: &mut Step, here: &mut [Lanes]) -> i32 {
    let weights = here.as_flattened_mut();
    let largest = weights.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    let exponent = ((log2(HEADROOM) - log2(largest)) as i32).min(100);
    let factor = exp2(exponent as f32);
    weights.iter_mut().chain(step.weights.as_flattened_mut()).for_each(|weight| *weight *= factor);
    exponent
}

/// The weights `here`, before `step`, from those `next` to it, each by cells owed. `fewer` comes
/// before the first of `next`. The lanes where `free` is 1 cost no cell.
#[inline]
fn step_back(step: &Step, free: Lanes, fewer: Lanes, next: &[Lanes], here: &mut [Lanes]) {
    let [stopping, going, free] = [step.weights[0], step.weights[1], free].map(f32x4::from);
    let through = |[none, right, left, both]: Lanes| {
        stopping * f32x4::from([none, left, none, left])
            + going * f32x4::from([right, both, right, both])
    };
    let (paid, mut one_fewer) = (f32x4::ONE - free, through(fewer));
    for (here, &next) in here.iter_mut().zip(next) {
        let as_many = through(next);
        *here = (paid * one_fewer + free * as_many).to_array();
        one_fewer = as_many;
    }
}
