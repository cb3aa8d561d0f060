//! Which routes a sweep prefers before it has looked at the counts.
//!
//! The lookahead cannot see loops, so it overrates wriggles and strands that are far from the rest.
//! A prior leans against those, by what the counts suggest about the shape of the route.

use super::portable_math::exp2;
use crate::{
    grid::{Cell, Direction, Sides},
    path::Puzzle,
};

/// The weights of a route's cells.
#[derive(Clone, Copy)]
pub struct Prior<'a> {
    /// Of going straight on.
    pub straight: f32,
    /// Of the corner that a new strand begins with.
    pub opening: f32,
    /// A factor for a cell and the sides that it links, as the puzzle has them.
    pub bias: &'a dyn Fn(Cell, Sides) -> f32,
    /// The least weight of anything that is possible, where the most is 1.
    pub floor: f32,
    /// Whether it knows the balance of each gap, or just whether that is crossed oddly.
    pub heeds_colours: bool,
}

impl<'a> Prior<'a> {
    /// Every weight is 0 or 1, so none is rounded away, and a frontier without weight has no route.
    pub const EXACT: Self =
        Self { straight: 1.0, opening: 1.0, bias: &|_, _| 1.0, floor: 1.0, heeds_colours: true };

    pub fn new(straight: f32, bias: &'a dyn Fn(Cell, Sides) -> f32) -> Self {
        Self { straight, opening: 0.6, bias, floor: 0.0, heeds_colours: true }
    }
}

/// For each line, from 0 to 1: how much it looks as if the route only crossed it. Its count then has
/// the parity of the crossings, and is well below the nearest other counts.
pub struct ThinLines {
    columns: Vec<f32>,
    rows: Vec<f32>,
}

impl ThinLines {
    pub fn new(puzzle: &Puzzle, ends: [Cell; 2]) -> Self {
        Self {
            columns: thinness(puzzle.column_counts(), ends.map(|end| end.column)),
            rows: thinness(puzzle.row_counts(), ends.map(|end| end.row)),
        }
    }

    /// How much a `cell` that links `sides` runs along thin lines, from 0 to 2.
    pub fn along(&self, cell: Cell, sides: Sides) -> f32 {
        let links = |side: Direction| {
            f32::from(sides.contains(side)) + f32::from(sides.contains(side.opposite()))
        };
        self.columns[cell.column] * links(Direction::Up)
            + self.rows[cell.row] * links(Direction::Left)
    }
}

fn thinness(counts: &[Option<usize>], [start, end]: [usize; 2]) -> Vec<f32> {
    let of = |line: usize| {
        let is_between = (start.min(end)..=start.max(end)).contains(&line);
        let count = counts[line].filter(|count| count % 2 == usize::from(is_between))?;
        let differs = |other: &&Option<usize>| **other != Some(count);
        let sides = [counts[..line].iter().rfind(differs), counts[line..].iter().find(differs)];
        let least = *sides.into_iter().flatten().flatten().min()?;
        Some((2.0 * least.saturating_sub(count) as f32 / least.max(1) as f32).min(1.0))
    };
    (0..counts.len()).map(|line| of(line).unwrap_or(0.0)).collect()
}

/// The weight of a used cell, for a route that keeps to the diagonal of its `ends` with some `pull`.
pub fn diagonal(puzzle: &Puzzle, [start, end]: [Cell; 2], pull: f32) -> impl Fn(Cell) -> f32 {
    let [across, down] = [puzzle.column_counts(), puzzle.row_counts()].map(progress);
    let slope = (across[end.column] - across[start.column]) * (down[end.row] - down[start.row]);
    move |cell| {
        let aside = across[cell.column] - slope.signum() * down[cell.row];
        exp2(-pull * slope.abs() * aside * aside)
    }
}

/// For each line with `counts`: the part of the route that lies before its middle, less a half.
fn progress(counts: &[Option<usize>]) -> Vec<f32> {
    let given = || counts.iter().flatten();
    let usual = (given().sum::<usize>() + 1) as f32 / (given().count() + 1) as f32;
    let masses = counts.iter().map(|count| count.map_or(usual, |count| count as f32));
    let (total, mut passed) = (masses.clone().sum::<f32>().max(1.0), 0.0);
    let middle = |mass| {
        passed += mass;
        (passed - mass / 2.0) / total - 0.5
    };
    masses.map(middle).collect()
}
