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
    board::{OrientedBoard, View},
    diagram::Diagram,
    layers::{Child, Layers, NextLayer},
    lookahead::USUAL_MEMORY,
    portable_math::{exp2, log2},
    prior::{self, Prior, ThinLines},
    recipe::{Recipe, Style},
};
use crate::{
    budget::{Budget, GaveUp},
    grid::{Cell, Sides},
    path::{Puzzle, obstacle, solve::tuning::Tuning},
    random::{self, Random},
};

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
        let recipe = Recipe::new(self.puzzle, self.tuning, attempt);
        let thin = ThinLines::new(self.puzzle, ends);
        let closeness = prior::diagonal(self.puzzle, ends, recipe.pull);
        let bias = |cell, sides| {
            let used = exp2(-recipe.crossing * thin.along(cell, sides)) * closeness(cell);
            if sides == Sides::NONE { 1.0 } else { used }
        };
        let prior = Prior {
            opening: recipe.opening,
            heeds_colours: recipe.heeds_colours,
            ..Prior::new(recipe.straight, &bias)
        };
        let passes = if size.width.min(size.height) > 20 { 3 } else { 2 };
        let mut settled = Vec::new();
        for pass in 0..passes {
            let view = self.views[(attempt + pass) % self.views.len()];
            let board = OrientedBoard::new(self.puzzle, ends, &settled, view, prior);
            let height = board.size.height;
            let mut layers = Layers::new(board, recipe.messages, USUAL_MEMORY, budget)?;
            let best = sweep(&mut layers, recipe.style, &mut random, budget)?;
            let rows_left = layers.rows_left();
            let diagram = layers.into_diagram(best);
            if rows_left == 0 {
                return Ok(Some(diagram));
            }
            let kept = diagram.cells(height.saturating_sub(rows_left + recipe.strip));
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
        let breadth = style.breadth as f64 * f64::from(exp2(-style.taper * earliness));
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
        let toll = (4 + before.crossings.balance() - pair[0].crossings.balance()) % 4;
        table.weight(before.crossings.after(toll), index)
    });
    weights.map(log2).sum()
}
