//! Simulated annealing: bends a route at random, with a growing taste for the right counts.
//!
//! Its state is always one route, so unlike a sweep it is never misled by loops, and it has no limit
//! on width. It is weak where few routes fit, so it serves only large boards. It proves nothing.
//!
//! Its energy is the sum of the squared errors of the counts. Three things get that down to 0:
//! - No gap between lines may be crossed more often than either line has cells. Once it is cold, a
//!   route could not pull such crossings back.
//! - A gap with an odd error before it costs extra, which draws errors of one cell together.
//! - At the end, it bends only beside lines that are wrong, and puts a price on those that stay so.

use std::array;

use rand::RngExt;

use super::sweep::portable_math::{exp2, log2};
use crate::{
    grid::{Cell, Size},
    path::{Puzzle, Route, rope::Rope},
    random::{self, Random},
};

/// On a board with a shorter side, too few routes fit.
const MIN_SIDE: usize = 24;

/// In how many sweeps over the board the first run cools down.
const FIRST_COOLING: f32 = 2000.0;

/// How much longer a run takes than the one that failed before it. Most failures are bad luck.
const SLOWING: f32 = 1.15;

/// How long a run goes on in all, where its cooling takes 1.
const RUN_LENGTH: f32 = 1.4;

/// The temperature that a run ends at, in the units of the energy and for powers of two.
const COLD: f32 = 0.35;

/// One line, and the gap after it.
#[derive(Clone, Copy)]
struct Line {
    /// The cells that the route has there, less the count.
    excess: i32,
    /// What a squared error costs: more in a thin line, which has to settle first.
    stiffness: f32,
    /// A Lagrange multiplier.
    price: f32,
    /// How many more crossings the gap has room for.
    room: i32,
    /// Whether the excess of the lines up to here is odd.
    is_odd: bool,
}

/// What a bend adds to two neighbouring lines, and to the crossings between them.
#[derive(Clone, Copy)]
struct Change {
    cells: [i32; 2],
    crossings: i32,
}

impl Change {
    fn energy(self, lines: &[Line]) -> f32 {
        let of = |line: &Line, added: i32| {
            added as f32 * (line.stiffness * (2 * line.excess + added) as f32 + line.price)
        };
        let parity = (self.cells[0] & 1) * if lines[0].is_odd { -1 } else { 1 };
        of(&lines[0], self.cells[0]) + of(&lines[1], self.cells[1]) + parity as f32
    }

    fn apply(self, lines: &mut [Line]) {
        lines[0].excess += self.cells[0];
        lines[1].excess += self.cells[1];
        lines[0].room -= self.crossings;
        lines[0].is_odd ^= self.cells[0] % 2 != 0;
    }
}

pub struct Annealer {
    size: Size,
    rope: Rope,
    /// The columns, and the rows.
    lines: [Vec<Line>; 2],
    random: Random,
    /// How many sweeps this run takes to cool down.
    cooling: f32,
    /// How many squares it has looked at in this run.
    looks: u64,
}

impl Annealer {
    /// Whether it takes on `puzzle`.
    pub fn suits(puzzle: &Puzzle) -> bool {
        let size = puzzle.size();
        puzzle.terminals().len() == 2
            && size.width.min(size.height) >= MIN_SIDE
            && puzzle.clues().len() == 0
            && size.lines().all(|line| puzzle.count(line).is_some())
    }

    /// The search for a puzzle that it [suits](Self::suits). It starts from a staircase.
    pub fn new(puzzle: &Puzzle, seed: u64) -> Self {
        let (size, [start, end]) = (puzzle.size(), [0, 1].map(|end| puzzle.terminals()[end]));
        let stairs = size.width + size.height;
        let part =
            |from: usize, to: usize, stair: usize| (from * (stairs - stair) + to * stair) / stairs;
        let corner = |half: usize| {
            Cell::new(
                part(start.row, end.row, half / 2),
                part(start.column, end.column, half.div_ceil(2)),
            )
        };
        let rope = Rope::through(size, (0..=2 * stairs).map(corner));
        let route = Puzzle::of_route(&rope.route());
        let lines = [
            lines(puzzle.column_counts(), route.column_counts(), [start.column, end.column]),
            lines(puzzle.row_counts(), route.row_counts(), [start.row, end.row]),
        ];
        Self {
            size,
            rope,
            lines,
            random: random::seeded(seed, 0),
            cooling: FIRST_COOLING,
            looks: 0,
        }
    }

    /// Looks at about as many squares as the board has. Gives the steps, and a route if it met one.
    pub fn sweep(&mut self) -> (u64, Option<Route>) {
        let (area, before) = (self.size.area() as u64, self.looks);
        let progress = (self.looks / area) as f32 / self.cooling;
        let mut is_right = false;
        if progress < 1.0 {
            // Errors grow with the sides, and so must the heat that melts them.
            let hot = 0.15 * (self.size.width + self.size.height) as f32;
            let temperature = hot * exp2(log2(COLD / hot) * progress);
            (0..self.size.height - 1).for_each(|row| self.bend_along(1, row, temperature));
        } else {
            while !is_right && self.looks < before + area {
                is_right = self.mend();
            }
        }
        let steps = self.looks - before;
        if is_right || progress > RUN_LENGTH {
            (self.cooling, self.looks) = (self.cooling * if is_right { 1.0 } else { SLOWING }, 0);
            self.lines.iter_mut().flatten().for_each(|line| line.price = 0.0);
        }
        (steps, is_right.then(|| self.rope.route()))
    }

    /// Bends beside the lines that are wrong, and a few others. Tells whether all are then right.
    fn mend(&mut self) -> bool {
        for axis in 0..2 {
            for gap in 0..self.lines[axis].len() - 1 {
                let [line, next] = [gap, gap + 1].map(|at| self.lines[axis][at]);
                if line.excess != 0
                    || next.excess != 0
                    || line.is_odd
                    || self.random.random_ratio(1, 50)
                {
                    self.bend_along(axis, gap, COLD);
                    if self.lines.iter().flatten().all(|line| line.excess == 0) {
                        return true;
                    }
                }
            }
        }
        for line in self.lines.iter_mut().flatten() {
            line.price += 0.012 * line.excess.clamp(-2, 2) as f32;
        }
        false
    }

    /// Gives each square in one `gap` between columns or rows its chance, by the Metropolis rule.
    fn bend_along(&mut self, axis: usize, gap: usize, temperature: f32) {
        let squares = self.lines[1 - axis].len() - 1;
        self.looks += squares as u64;
        for place in 0..squares {
            let [column, row] = if axis == 0 { [gap, place] } else { [place, gap] };
            let Some(bend) = self.rope.bend_round(Cell::new(row, column)) else { continue };
            let [columns, rows] = &mut self.lines;
            let lines = [&mut columns[column..][..2], &mut rows[row..][..2]];
            let changes: [Change; 2] = array::from_fn(|axis| {
                let (cells, crossings) = bend.change(axis == 0);
                Change { cells, crossings }
            });
            let energy = changes[0].energy(lines[0]) + changes[1].energy(lines[1]);
            // The margin lets it refuse a bend that costs nothing, or sweeps would run in circles.
            let chance = -log2(self.random.random::<f32>() + 1e-9) - 0.15;
            let has_room = (0..2).all(|axis| changes[axis].crossings <= lines[axis][0].room);
            if energy < temperature * chance && has_room {
                self.rope.apply(bend);
                changes.into_iter().zip(lines).for_each(|(change, lines)| change.apply(lines));
            }
        }
    }
}

/// The lines that are to have the `wanted` counts, for a shortest route between these `ends`.
fn lines(wanted: &[Option<usize>], found: &[Option<usize>], [start, end]: [usize; 2]) -> Vec<Line> {
    let count =
        |counts: &[Option<usize>], at: usize| counts.get(at).copied().flatten().unwrap_or(0) as i32;
    let mut is_odd = false;
    let line = |at: usize| {
        let (own, is_crossed) = (count(wanted, at), (start.min(end)..start.max(end)).contains(&at));
        let excess = count(found, at) - own;
        is_odd ^= excess % 2 != 0;
        let stiffness = exp2(0.3 * log2(20.0 / (own + 2) as f32));
        let room = own.min(count(wanted, at + 1)) - i32::from(is_crossed);
        Line { excess, stiffness, price: 0.0, room, is_odd }
    };
    (0..wanted.len()).map(line).collect()
}
