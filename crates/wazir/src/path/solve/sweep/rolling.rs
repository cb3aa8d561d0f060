//! A rolling horizon, for large boards: sweep, keep the rows that went well, and plan the rest anew.
//!
//! A beam gets far on a large board, and fails in the last rows, where every column has to come out
//! even at once. What is left then is a strip, which is swept from the side, and so on into a corner.
//! Few corners have a route, but each is a small puzzle of its own and cheap to try. Where a sweep
//! gains nothing, the window of open cells grows again, so that the next corner is another.
//!
//! A corner has many more routes if it is well filled and its thin lines have cells to spare. All
//! sweeps lean that way, since the early ones have choices enough to pay for it.

use std::{cmp::Ordering, ops::RangeInclusive};

use rand::RngExt;

use super::{
    beam,
    belief::Messages,
    board::{MAX_WIDTH, OrientedBoard, View},
    crop::{Crop, Window},
    layers::Layers,
    portable_math::{exp2, log2},
    prior::{Prior, ThinLines},
    recipe::Style,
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

/// How many lines the last strip has, and the last corner.
const STRIP: usize = 14;
const CORNER: usize = 12;

/// What a lookahead may take at first, and once that has led to an early dead end. Long straights
/// take a column far from its likeliest count, so they need large tables.
const MEMORY: [usize; 2] = [40 << 20, 192 << 20];

pub struct RollingHorizon<'a> {
    puzzle: &'a Puzzle,
    seed: u64,
    passes: u64,
    /// How many passes there have been since all cells were open.
    age: usize,
    memory: usize,
    /// From the top or bottom, and from the left or right.
    views: [View; 2],
    /// Which of the two views goes first.
    first_axis: usize,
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
        Self {
            puzzle,
            seed,
            passes: 0,
            age: 0,
            memory: MEMORY[0],
            views,
            first_axis: 0,
            depths: [0; 2],
            links,
        }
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

    /// Chooses the corner to end in: at first the one with the thickest lines, and later any.
    fn start(&mut self, random: &mut Random) {
        let counts = [self.puzzle.row_counts(), self.puzzle.column_counts()];
        self.views = [false, true].map(|is_sideways| {
            let counts = counts[usize::from(is_sideways)];
            let ends_thinner = thickness(counts.windows(2).rev()) < thickness(counts.windows(2));
            let is_backwards = if self.passes == 0 { ends_thinner } else { random.random() };
            View { is_sideways, is_backwards }
        });
        let [rows, columns] = counts.map(<[_]>::len);
        let either = (self.seed + self.passes) as usize % 2;
        self.first_axis = if rows == columns { either } else { usize::from(rows < columns) };
        self.age = 0;
    }

    /// A bias towards routes that just cross thin lines, with some `strength`, except where the last
    /// sweeps need slack.
    fn bias(&self, strength: f32) -> impl Fn(Cell, Sides) -> f32 {
        let (size, thin) = (self.puzzle.size(), ThinLines::new(self.puzzle, self.ends()));
        let cells: usize = self.puzzle.row_counts().iter().flatten().sum();
        let to_half_full = log2(0.5 * size.area() as f32 / cells.max(1) as f32).clamp(0.0, 1.25);
        move |cell, sides| {
            let ahead = [(0, cell.row, size.height), (1, cell.column, size.width)].map(
                |(axis, at, lines)| if self.views[axis].is_backwards { at } else { lines - 1 - at },
            );
            if sides == Sides::NONE {
                1.0
            } else if ahead[self.first_axis] >= STRIP {
                exp2(-strength * thin.along(cell, sides))
            } else {
                let depth = CORNER.saturating_sub(ahead[0].max(ahead[1])).min(4);
                exp2(to_half_full * depth as f32 / 4.0)
            }
        }
    }

    /// Sweeps the window once, along its longer side.
    pub fn pass(&mut self, budget: &mut Budget) -> Result<Option<Route>, GaveUp> {
        let (size, random) = (self.puzzle.size(), &mut random::seeded(self.seed, self.passes));
        if self.depths == [0; 2] {
            self.start(random);
        }
        let window = self.window();
        let lengths = [window.rows.len(), window.columns.len()];
        let axis = match lengths[0].cmp(&lengths[1]) {
            Ordering::Greater => 0,
            Ordering::Less => 1,
            Ordering::Equal => self.first_axis,
        };
        let filled = self.sweep(&window, self.views[axis], random, budget)?;
        let reached = filled.len() / lengths[1 - axis];
        let is_early = lengths[axis] - reached > 20;
        if is_early && self.memory == MEMORY[0] {
            self.memory = MEMORY[1];
            return Ok(None);
        }
        for (cell, links) in filled {
            self.links[size.index(cell)] = links;
        }

        let taken_back = random.random_range(TAKEN_BACK);
        self.depths[axis] = (self.depths[axis] + reached).saturating_sub(taken_back);
        // An early dead end is likely the fault of what lies beside the window.
        if reached <= taken_back || is_early {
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
        let straight = random.random_range(1.3..2.8);
        let bias = self.bias(random.random_range(1.0..4.0));
        let original = |cell| crop.original(cell).filter(|&cell| window.contains(cell));
        let bias = |cell, sides| original(cell).map_or(1.0, |cell| bias(cell, sides));
        let ends = [0, 1].map(|end| crop.puzzle.terminals()[end]);
        let board = OrientedBoard::new(&crop.puzzle, ends, &[], view, Prior::new(straight, &bias));
        let mut layers = Layers::new(board, Messages::Damped(4), self.memory, budget)?;
        // The first passes are the dearest, and may well be enough.
        let breadth = (60 + 40 * self.passes as usize).min(200);
        let style = Style { taper: 3.0, patience: 10.0, ..Style::new(breadth) };
        let best = beam::sweep(&mut layers, style, random, budget)?;
        let cells = layers.into_diagram(best).cells(usize::MAX).into_iter();
        Ok(cells.filter_map(|(cell, links)| Some((original(cell)?, links))).collect())
    }
}

/// How much room there is to cross between these `pairs` of lines, the first of which matter most.
fn thickness<'a>(pairs: impl Iterator<Item = &'a [Option<usize>]>) -> f32 {
    let room = |pair: &[Option<usize>]| pair.iter().flatten().copied().fold(MAX_WIDTH, usize::min);
    pairs.zip((7..=30).rev()).map(|(pair, weight)| weight as f32 * log2(room(pair) as f32)).sum()
}
