//! Stochastic beam search: a sweep that keeps a random sample of each layer, drawn by weight.
//!
//! It is a particle filter whose proposals come from the lookahead. It restarts with ever more
//! frontiers, from another side and with another prior. It finds routes and proves nothing.

use std::{
    iter::{self, StepBy},
    ops::RangeFrom,
};

use rand::{RngExt, seq::index};

use super::{
    board::{DOWN, LEFT, OrientedBoard, Prior, RIGHT, View},
    diagram::Diagram,
    frontier::Crossings,
    layers::{Child, Layers, NextLayer},
    portable_math::{exp2, log2},
};
use crate::{
    budget::{Budget, GaveUp},
    grid::Cell,
    path::{Puzzle, obstacle, solve::tuning::Tuning},
    random::{self, Random},
};

/// How many frontiers the first attempt keeps in a row.
const FIRST_BREADTH: usize = 80;

/// The most frontiers that one sweep aims to keep over all its rows.
const MOST_FRONTIERS: usize = 500_000;

/// How many rows above its dead end a sweep takes back, to fill them from the side.
const STRIP: usize = 10;

/// How a sweep samples its layers.
#[derive(Clone, Copy)]
pub struct Style {
    /// How many frontiers it keeps in a row.
    breadth: usize,
    /// The part of a frontier's lookahead that counts towards its score beyond what is fair.
    greed: f32,
    /// How many children it may try for each that it is to keep.
    patience: f64,
}

impl Style {
    pub fn new(breadth: usize) -> Self {
        Self { breadth, greed: 0.15, patience: 10.0 }
    }
}

/// No prior suits all routes. There are seven, so that each meets every view.
const PRIORS: [Prior; 7] = [
    prior(1.8, 0.0, 3.0),
    prior(2.4, -1.0, 3.0),
    prior(1.4, 4.0, 2.0),
    prior(4.5, 0.0, 1.0),
    prior(1.3, -1.0, 3.5),
    prior(2.0, -0.5, 2.0),
    prior(2.8, 1.0, 3.0),
];

/// The lookahead cannot see loops, so it overrates wriggles and new strands. This leans against both.
pub const fn prior(straight: f32, pull: f32, crossing: f32) -> Prior {
    let mut weights = [1.0; 8];
    (weights[LEFT | RIGHT], weights[DOWN], weights[RIGHT | DOWN]) = (straight, straight, 0.6);
    Prior { weights, pull, floor: 0.0, crossing, reserve: 0 }
}

/// Ever wider sweeps, from each side in turn.
pub struct Beam<'a> {
    puzzle: &'a Puzzle,
    views: Vec<View>,
    tuning: Tuning,
    /// The numbers of the attempts that are left to it.
    attempts: StepBy<RangeFrom<usize>>,
}

impl<'a> Beam<'a> {
    /// One of so many `beams` that share the attempts. `None` if the board is too wide or too narrow
    /// either way.
    pub fn new(puzzle: &'a Puzzle, tuning: Tuning, number: usize, beams: usize) -> Option<Self> {
        let (views, attempts) = (View::all(puzzle.size()), (number..).step_by(beams));
        (!views.is_empty()).then_some(Self { puzzle, views, tuning, attempts })
    }

    /// Tries once more, and gives the routes found.
    pub fn attempt(&mut self, budget: &mut Budget) -> Result<Option<Diagram>, GaveUp> {
        let found = self.sweep_across(self.attempts.clone().next().unwrap_or(0), budget)?;
        self.attempts.next();
        Ok(found)
    }

    fn settings(&self, attempt: usize) -> (Prior, Style) {
        let size = self.puzzle.size();
        let widest = MOST_FRONTIERS / size.width.max(size.height);
        let breadth =
            (0..attempt).fold(FIRST_BREADTH, |breadth, _| (breadth * 13 / 10).min(widest));
        let prior = PRIORS[attempt % PRIORS.len()];
        let cells: usize = self.puzzle.row_counts().iter().flatten().sum();
        let is_sparse = 10 * cells < 3 * size.area();
        match self.tuning {
            // On a sparse board a thin line is mostly chance, and only there does a pull often help.
            Tuning::Best if is_sparse && attempt % 3 < 2 => {
                (Prior { crossing: 0.0, ..prior }, Style::new(breadth))
            }
            Tuning::Best if is_sparse || attempt % 4 == 2 => (prior, Style::new(breadth)),
            Tuning::Best => (Prior { pull: 0.0, ..prior }, Style::new(breadth)),
            Tuning::Frozen => (
                Prior { crossing: 0.0, ..prior },
                Style { breadth, greed: 0.3, patience: f64::INFINITY },
            ),
        }
    }

    /// Two of the terminals, in their order. Most pairs have an obstacle, so it draws several.
    fn choose_ends(&self, random: &mut Random) -> [Cell; 2] {
        let terminals = self.puzzle.terminals();
        if let &[start, end] = terminals {
            return [start, end];
        }
        let mut draw = || {
            let chosen = index::sample(random, terminals.len(), 2);
            let (one, other) = (chosen.index(0), chosen.index(1));
            [terminals[one.min(other)], terminals[one.max(other)]]
        };
        let mut pairs = iter::repeat_with(&mut draw).take(50);
        pairs.find(|&ends| obstacle(&self.puzzle.between(ends)).is_none()).unwrap_or_else(draw)
    }

    /// A sweep fails in the last rows, where every column has to come out even at once. The strip
    /// that is left is then swept from the side, where it has far fewer lines to end.
    fn sweep_across(&self, attempt: usize, budget: &mut Budget) -> Result<Option<Diagram>, GaveUp> {
        let (size, mut random) = (self.puzzle.size(), random::seeded(0, attempt as u64));
        let ends = self.choose_ends(&mut random);
        let (prior, style) = self.settings(attempt);
        let passes = if size.width.min(size.height) > 2 * STRIP { 3 } else { 2 };
        let mut settled = Vec::new();
        for pass in 0..passes {
            let view = self.views[(attempt + pass) % self.views.len()];
            let board = OrientedBoard::new(self.puzzle, ends, &settled, view, prior);
            let height = board.size.height;
            let mut layers = Layers::new(board, 3 + attempt % 3, budget)?;
            let best = sweep(&mut layers, style, &mut random, budget)?;
            let rows_left = layers.rows_left();
            let diagram = layers.into_diagram(best);
            if rows_left == 0 {
                return Ok(Some(diagram));
            }
            let kept = diagram.cells(height.saturating_sub(rows_left + STRIP));
            if kept.is_empty() {
                break;
            }
            settled.extend(kept);
        }
        Ok(None)
    }
}

/// Goes down as far as it can, and gives the number of the best frontier there.
pub fn sweep(
    layers: &mut Layers,
    style: Style,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<usize, GaveUp> {
    let (height, mut scores) = (layers.rows_left(), vec![0.0]);
    for row in 0..height {
        // Early choices matter less, as there is still room to make up for them.
        let earliness = (0.7 - row as f32 / height as f32).max(0.0);
        let breadth = style.breadth as f64 * f64::from(exp2(-3.0 * earliness));
        match descend(layers, &scores, style, breadth, random, budget)? {
            Some(below) => scores = below,
            None => break,
        }
    }
    Ok(best_of(&scores))
}

fn best_of(scores: &[f32]) -> usize {
    (0..scores.len()).max_by(|&one, &other| scores[one].total_cmp(&scores[other])).unwrap_or(0)
}

/// Fills one more row, sharing about `breadth` children among the frontiers by their `scores`,
/// which are logarithms. Gives the children's scores, if there are any.
fn descend(
    layers: &mut Layers,
    scores: &[f32],
    style: Style,
    breadth: f64,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Vec<f32>>, GaveUp> {
    let best = scores[best_of(scores)];
    let shares: Vec<f64> = scores.iter().map(|score| exp2(score - best).into()).collect();
    let mut density = breadth / shares.iter().sum::<f64>();
    let (mut next, mut children) = (NextLayer::default(), Vec::new());
    // Where most children die, or a few take all the mass, it looks further down the list.
    for boost in [Some(1.0), Some(2.0), Some(2.0), None] {
        let (masses, gap) =
            (shares.iter().map(|share| share * density), 1.0 - random.random::<f64>());
        let before = budget.spent();
        let is_complete = layers.expand(masses, gap, &mut next, budget, |child| {
            let score = child.log_weight - (1.0 - style.greed) * expectation(&child);
            children.push((score, child.mass / density));
        })?;
        let shortfall = breadth / (next.len() + 1) as f64;
        let tried = (budget.spent() - before) / (2 * layers.effort()) + 1;
        let room = style.patience * breadth / tried as f64;
        match boost {
            Some(boost) if !is_complete && shortfall > 2.0 && room > 2.0 => {
                density *= room.min(boost * shortfall.min(16.0));
            }
            _ => break,
        }
    }
    if children.is_empty() {
        return Ok(None);
    }
    layers.push(next);
    // A child that was sure to be chosen stands for more than one that was lucky.
    let score = |(score, share): (f32, f64)| score + log2((share * density).max(1.0) as f32);
    Ok(Some(children.into_iter().map(score).collect()))
}

/// The logarithm of the lookahead that chose the child, which knew only its parent's crossings.
#[inline]
fn expectation(child: &Child) -> f32 {
    let pairs = child.tables.iter().zip(child.frontier.windows(2)).zip(child.parent);
    let weights = pairs.map(|((table, pair), before)| {
        let index = table.left(pair[0].owed.into(), pair[0].hangs())
            + table.right(pair[1].owed.into(), pair[1].hangs());
        let is_crossed =
            (before.crossings == Crossings::Odd) != (pair[0].crossings == Crossings::Odd);
        table.weight(before.crossings.after(is_crossed), index)
    });
    weights.map(log2).sum()
}
