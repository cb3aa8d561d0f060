//! A rolling horizon, for large boards: sweep, keep the rows that went well, and plan the rest anew.
//!
//! A beam gets far on a large board, and fails in the last rows, where every column has to come out
//! even at once. What is left then is a strip, which is swept from the side, and so on into a corner.
//! Few corners have a route, but each is a small puzzle of its own and cheap to try. Where a sweep
//! gains nothing, the window of open cells grows again, so that the next corner is another.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::{
    beam::{self, Style},
    board::{MAX_WIDTH, OrientedBoard, View},
    crop::{Crop, Window},
    layers::Layers,
};
use crate::{
    budget::{Budget, GaveUp},
    grid::{Cell, Sides},
    path::{Puzzle, Route, obstacle},
    random::{self, Random},
};

/// On a board with a shorter side, a plain beam does better.
const MIN_SIDE: usize = 24;

/// How many lines before its dead end a sweep takes back.
const TAKEN_BACK: RangeInclusive<usize> = 6..=16;

/// After so many passes it takes back more on both sides: twice as much half as often.
const PASSES_PER_RETREAT: usize = 16;

pub struct RollingHorizon<'a> {
    puzzle: &'a Puzzle,
    seed: u64,
    passes: u64,
    /// How many passes there have been since all cells were open.
    age: usize,
    /// From the top or bottom, and from the left or right.
    views: [View; 2],
    /// By view: how many lines are settled.
    depths: [usize; 2],
    /// By cell, of those that are settled.
    links: Vec<Sides>,
}

impl<'a> RollingHorizon<'a> {
    /// Whether it takes on `puzzle`.
    pub fn suits(puzzle: &Puzzle) -> bool {
        let size = puzzle.size();
        puzzle.terminals().len() == 2
            && (MIN_SIDE..=MAX_WIDTH).contains(&size.width.min(size.height))
    }

    pub fn new(puzzle: &'a Puzzle, seed: u64) -> Self {
        let (views, links) = ([View::UPRIGHT; 2], vec![Sides::NONE; puzzle.size().area()]);
        Self { puzzle, seed, passes: 0, age: 0, views, depths: [0; 2], links }
    }

    fn ends(&self) -> [Cell; 2] {
        [0, 1].map(|end| self.puzzle.terminals()[end])
    }

    fn window(&self) -> Window {
        let [rows, columns] = [0, 1].map(|axis| {
            let (view, depth) = (self.views[axis], self.depths[axis]);
            let lines = view.size(self.puzzle.size()).height;
            if view.is_backwards { 0..lines - depth } else { depth..lines }
        });
        Window { rows, columns }
    }

    /// Sweeps the window once, along its longer side.
    pub fn pass(&mut self, budget: &mut Budget) -> Result<Option<Route>, GaveUp> {
        let (size, random) = (self.puzzle.size(), &mut random::seeded(self.seed, self.passes));
        if self.depths == [0; 2] {
            let view = |is_sideways| View { is_sideways, is_backwards: random.random() };
            (self.views, self.age) = ([false, true].map(view), 0);
        }
        let window = self.window();
        let lengths = [window.rows.len(), window.columns.len()];
        let axis =
            usize::from(lengths[0] < lengths[1] || lengths[0] == lengths[1] && random.random());
        let filled = self.sweep(&window, self.views[axis], random, budget)?;
        let reached = filled.len() / lengths[1 - axis];
        for (cell, links) in filled {
            self.links[size.index(cell)] = links;
        }

        let taken_back = random.random_range(TAKEN_BACK);
        self.depths[axis] = (self.depths[axis] + reached).saturating_sub(taken_back);
        // An early dead end is likely the fault of what lies beside the window.
        if reached <= taken_back || lengths[axis] - reached > 20 {
            self.depths[1 - axis] =
                self.depths[1 - axis].saturating_sub(random.random_range(0..=8));
        }
        (self.passes, self.age) = (self.passes + 1, self.age + 1);
        if self.age.is_multiple_of(PASSES_PER_RETREAT) {
            let retreat = 10 << (self.age / PASSES_PER_RETREAT).trailing_zeros();
            self.depths = self.depths.map(|depth| depth.saturating_sub(retreat));
        }
        let is_linked = |cell, side| self.links[size.index(cell)].contains(side);
        Ok((reached == lengths[axis]).then(|| Route::follow(size, self.ends()[0], is_linked)))
    }

    /// The cells of the lines of `window` that a beam gets through, with their links.
    fn sweep(
        &self,
        window: &Window,
        view: View,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Vec<(Cell, Sides)>, GaveUp> {
        budget.spend(self.puzzle.size().area() as u64)?;
        let is_fit = |crop: &Crop| {
            view.size(crop.puzzle.size()).width <= MAX_WIDTH && obstacle(&crop.puzzle).is_none()
        };
        let Some(crop) = Crop::new(self.puzzle, self.ends(), window, &self.links).filter(is_fit)
        else {
            return Ok(Vec::new());
        };
        let mut prior =
            beam::prior(random.random_range(1.3..2.8), 0.0, random.random_range(1.0..4.0));
        // Unless this sweep can hope to finish, its last rows are for a later one, which needs slack.
        if window.rows.len().max(window.columns.len()) > MIN_SIDE + 2 {
            prior.reserve = *TAKEN_BACK.end();
        }
        let ends = [0, 1].map(|end| crop.puzzle.terminals()[end]);
        let board = OrientedBoard::new(&crop.puzzle, ends, &[], view, prior);
        let mut layers = Layers::new(board, 4, budget)?;
        // The first passes are the dearest, and may well be enough.
        let style = Style::new((60 + 40 * self.passes as usize).min(200));
        let best = beam::sweep(&mut layers, style, random, budget)?;
        let cells = layers.into_diagram(best).cells(usize::MAX).into_iter();
        let cells = cells.filter_map(|(cell, links)| Some((crop.original(cell)?, links)));
        Ok(cells.filter(|&(cell, _)| window.contains(cell)).collect())
    }
}
