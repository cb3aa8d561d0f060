//! The ways to fill one row below one frontier, weighed by the outlook that each leaves.

use std::array;

use super::{
    board::{Board, LEFT, Quota, RIGHT},
    chain::Lanes,
    frontier::{Columns, Post},
    outlook::Table,
    rough::log2,
    step::{Step, Steps},
};
use crate::budget::GaveUp;

/// What the weights start from, to leave room below.
const HEADROOM: f32 = (1_u64 << 60) as f32;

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

#[derive(Clone, Copy)]
struct Branch {
    column: usize,
    lane: usize,
    owed: usize,
    rightward: Columns,
    before: f64,
    mass: f64,
}

impl<'a> Fillings<'a> {
    /// For about so many `frontiers` above `row`, below which the outlook has `tables`.
    pub fn new(board: &'a Board, row: usize, tables: &'a [Table], frontiers: usize) -> Self {
        let (width, quota) = (board.size.width, board.rows[row]);
        Self {
            quota,
            goes_on: board.rows[row + 1..].iter().any(|quota| quota.total > 0),
            source: Steps::new(board, row, tables, frontiers),
            steps: vec![Step::default(); width],
            onward: vec![[0.0; 4]; (width + 1) * (quota.total + 1)],
            branches: Vec::new(),
        }
    }

    /// The logarithm of the total weight of the fillings below `posts`, if there are any.
    pub fn weigh(&mut self, posts: &[Post]) -> Option<f32> {
        let (width, Quota { total, cost, .. }) = (self.steps.len(), self.quota);
        let mut exponent = 0;
        for (column, (step, pair)) in self.steps.iter_mut().zip(posts.windows(2)).enumerate() {
            *step = *self.source.get(column, [pair[0], pair[1]]);
            exponent += step.exponent;
            // Turning up at the next cell, from this one or the one before, may join a strand's ends.
            let closes =
                |back| usize::from(self.goes_on & pair[1].is_mate_of(column.wrapping_sub(back)));
            let factors = LOOP_FREE[closes(0) + 2 * closes(1)];
            step.weights[0] = array::from_fn(|lane| step.weights[0][lane] * factors[lane]);
        }
        let mut columns = self.onward.chunks_exact_mut(total + 1).rev();
        let mut next = columns.next()?;
        next[0][0] = HEADROOM;
        for (here, (column, step)) in columns.zip(self.steps.iter().enumerate().rev()) {
            let owed = total.saturating_sub(column)..total.min(width - column) + 1;
            let fewer = owed.start.checked_sub(1).map_or([0.0; 4], |fewer| next[fewer]);
            let empty = if cost == 0 { [1.0; 4] } else { EMPTY[usize::from(step.is_taken)] };
            step_back(step, empty, fewer, &next[owed.clone()], &mut here[owed]);
            next = here;
        }
        let weight = next[total][0] + next[total][RIGHT];
        (weight >= f32::MIN_POSITIVE).then(|| log2(weight) - log2(HEADROOM) + exponent as f32)
    }

    /// Shares `mass` among the fillings last weighed, and lays their shares end to end. Visits those
    /// that cover a whole number, the next of which is `gap` away, and tells whether that was all.
    ///
    /// So each filling is visited once at most, for sure if its share is 1 or more.
    pub fn sample(
        &mut self,
        mass: f64,
        gap: &mut f64,
        mut visit: impl FnMut(Columns, f64) -> Result<(), GaveUp>,
    ) -> Result<bool, GaveUp> {
        let Quota { total, cost, .. } = self.quota;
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

/// The weights `here`, before `step`, from those `next` to it, each by cells owed. `fewer` comes
/// before the first of `next`. The lanes where `free` is 1 cost no cell.
#[inline]
fn step_back(step: &Step, free: Lanes, fewer: Lanes, next: &[Lanes], here: &mut [Lanes]) {
    let [stopping, going] = step.weights;
    let through = |next: Lanes| -> Lanes {
        array::from_fn(|lane| {
            let linked = (lane & RIGHT) * LEFT;
            stopping[lane] * next[linked] + going[lane] * next[linked | RIGHT]
        })
    };
    let (paid, mut one_fewer) = (free.map(|free| 1.0 - free), through(fewer));
    for (here, &next) in here.iter_mut().zip(next) {
        let as_many = through(next);
        *here = array::from_fn(|lane| paid[lane] * one_fewer[lane] + free[lane] * as_many[lane]);
        one_fewer = as_many;
    }
}
