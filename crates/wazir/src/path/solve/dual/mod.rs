//! Branch and bound, with a Lagrangian [`relaxation`] for its bound.
//!
//! Counts that are a slip away from those of a route often fail for a reason that is spread over the
//! whole board: added up, the rows want more of some patterns than the columns can give. Clause
//! learning is slow to add things up, and the relaxation does just that. Where it is not enough, the
//! search splits on a choice that the relaxation is in doubt about. It is complete.

#![expect(clippy::inline_always, reason = "only inlined code is compiled anew for AVX2")]

mod line;
mod relaxation;
#[cfg(test)]
mod tests;

use std::array;

use super::sweep::{
    board::{OrientedBoard, View},
    portable_math::log2,
    prior::Prior,
    quota::Quota,
};
use crate::{
    grid::Sides,
    path::{Puzzle, Route},
};
use relaxation::{Pattern, Relaxation, Weights, tile};

/// On a longer side, the search would hardly get past its first branches.
const MAX_SIDE: usize = 30;

/// How often the prices are improved between two exact bounds.
const PASSES: usize = 4;

pub struct BranchAndBound {
    board: OrientedBoard,
    relaxation: Relaxation,
    /// By whether a cell is an end: the sides that each pattern links.
    sides: [[Sides; 16]; 2],
    /// The branches that wait for a visit, each with its patterns and prices by cell.
    branches: Vec<Vec<Weights>>,
    steps: u64,
}

impl BranchAndBound {
    /// Whether it takes on `puzzle`.
    pub fn suits(puzzle: &Puzzle) -> bool {
        puzzle.terminals().len() == 2 && puzzle.size().width.max(puzzle.size().height) <= MAX_SIDE
    }

    /// The search for a puzzle that it [suits](Self::suits), has no obstacle and whose ends differ.
    pub fn new(puzzle: &Puzzle) -> Self {
        let ends = [0, 1].map(|end| puzzle.terminals()[end]);
        let board = OrientedBoard::new(puzzle, ends, &[], View::UPRIGHT, Prior::EXACT);
        let squares = (0..board.size.height).flat_map(|row| board.row(row));
        let root = squares.map(|square| array::from_fn(|pattern| square.weights[tile(pattern)]));
        let branches = vec![root.collect()];
        let sides = [false, true]
            .map(|is_end| array::from_fn(|pattern| board.original_sides(tile(pattern), is_end)));
        Self { relaxation: Relaxation::new(&board), board, sides, branches, steps: 0 }
    }

    /// The work done so far, in steps of a budget.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Whether it has given every route.
    pub fn is_exhausted(&self) -> bool {
        self.branches.is_empty()
    }

    /// Refutes or splits one branch, or gives the route that it has come down to.
    pub fn visit(&mut self) -> Option<Route> {
        let mut weights = self.branches.pop()?;
        // Any other branch starts from its parent's prices.
        let (size, rounds) = (self.board.size, if self.steps == 0 { 6 } else { 2 });
        self.relaxation.halt();
        for _ in 0..rounds {
            self.steps +=
                ((PASSES + 2) * size.area() * (6 + (size.width + size.height) / 4)) as u64;
            self.relaxation.improve(&mut weights, PASSES);
            if !(self.relaxation.prune(&mut weights) && self.connect(&mut weights)) {
                return None;
            }
        }
        let Some((index, likelier)) = self.choose(&weights) else {
            return self.route(&mut weights);
        };
        for half in [!likelier, likelier] {
            let mut branch = weights.clone();
            rule_out(&mut branch[index], |pattern| half >> pattern & 1 == 0);
            self.branches.push(branch);
        }
        None
    }

    /// The sides that a cell may still link.
    fn open_sides(&self, index: usize, weights: &Weights) -> Sides {
        let is_end = self.board.ends.iter().any(|&end| self.board.size.index(end) == index);
        let patterns = self.sides[usize::from(is_end)].iter().zip(weights);
        patterns.fold(
            Sides::NONE,
            |all, (&sides, &weight)| if weight > 0.0 { all | sides } else { all },
        )
    }

    /// Empties the cells that the start cannot reach, which also rules out every closed loop. Tells
    /// whether each cell still has a pattern.
    fn connect(&self, weights: &mut [Weights]) -> bool {
        let size = self.board.size;
        let [start, end] = self.board.ends;
        let (mut is_reached, mut waiting) = (vec![false; size.area()], vec![start]);
        is_reached[size.index(start)] = true;
        while let Some(cell) = waiting.pop() {
            let sides = self.open_sides(size.index(cell), &weights[size.index(cell)]);
            for next in sides.iter().filter_map(|side| size.neighbour(cell, side)) {
                if !std::mem::replace(&mut is_reached[size.index(next)], true) {
                    waiting.push(next);
                }
            }
        }
        for (weights, _) in
            weights.iter_mut().zip(&is_reached).filter(|(_, is_reached)| !**is_reached)
        {
            rule_out(weights, |pattern| tile(pattern) != 0);
        }
        is_reached[size.index(end)] && !weights.contains(&[0.0; 16])
    }

    /// A cell, and the likelier half of a split of its patterns, a bit for each. `None` if every cell
    /// has just one pattern left.
    fn choose(&self, weights: &[Weights]) -> Option<(usize, u16)> {
        // By the colour of the face at the cell's bottom right. All faces together fix the patterns,
        // but the other splits are there for a cell whose neighbours have not yet told it so.
        const HALVES: [u16; 4] = [0xAAAA, 0xCCCC, 0xF0F0, 0xFF00];
        let mut best = (f32::MIN, None);
        for (index, weights) in weights.iter().enumerate() {
            let open = (0..16).fold(0, |open, it| open | u16::from(weights[it] > 0.0) << it);
            let splits = |half: &u16| open & half != 0 && open & !half != 0;
            let Some(half) = HALVES.into_iter().find(splits) else { continue };
            let inside = (0..16).filter(|pattern| half >> pattern & 1 == 1);
            let likelihood: f32 = inside.map(|it| self.relaxation.marginals[index][it]).sum();
            let doubt = if half == HALVES[0] { likelihood * (1.0 - likelihood) } else { 0.0 };
            let score = log2(doubt.max(1e-9)) + self.influence(index);
            if score > best.0 {
                best = (score, Some((index, if likelihood > 0.5 { half } else { !half })));
            }
        }
        best.1
    }

    /// A logarithmic guess at how much follows from the colour of the face at the bottom right of a
    /// cell: more in an empty region, beside thin lines, and far from the middle of the board.
    fn influence(&self, index: usize) -> f32 {
        let (size, cell) = (self.board.size, self.board.size.cell(index));
        let corners = [0, 1, size.width, size.width + 1].into_iter();
        let marginals = corners.filter_map(|offset| self.relaxation.marginals.get(index + offset));
        let emptiness: f32 = marginals.map(|marginals| marginals[0] + marginals[5]).sum();
        let by_lines = |lines: &[Quota], at: usize| {
            let thinnest = lines[at..].iter().take(2).map(|quota| quota.total).min().unwrap_or(0);
            let aside = (2 * at + 2) as f32 / lines.len() as f32 - 1.0;
            2.4 * aside * aside - 1.5 * log2(thinnest.max(1) as f32)
        };
        emptiness
            + by_lines(&self.board.rows, cell.row)
            + by_lines(&self.board.columns, cell.column)
    }

    /// The route of a branch that has one pattern in each cell, if they make one.
    fn route(&mut self, weights: &mut [Weights]) -> Option<Route> {
        // Now the bound is 0 if every line is filled rightly, and else far below.
        if !(self.relaxation.prune(weights) && self.connect(weights)) {
            return None;
        }
        let size = self.board.size;
        Some(Route::follow(size, self.board.ends[0], |cell, side| {
            self.open_sides(size.index(cell), &weights[size.index(cell)]).contains(side)
        }))
    }
}

fn rule_out(weights: &mut Weights, is_out: impl Fn(Pattern) -> bool) {
    (0..16).filter(|&pattern| is_out(pattern)).for_each(|pattern| weights[pattern] = 0.0);
}
