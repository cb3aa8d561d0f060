//! The settings of each attempt of a beam. None suits all routes, so they keep changing.
//!
//! The beam has four views. The cycles here are of 3, 5 and 7, so that each setting meets them all.

use super::belief::Messages;
use crate::path::{Puzzle, solve::tuning::Tuning};

/// The most frontiers that one sweep aims to keep over all its rows.
const MOST_FRONTIERS: usize = 500_000;

/// Strong opinions settle most puzzles at once. Each is `straight`, `pull` and `crossing`.
const STRONG: [(f32, f32, f32); 7] = [
    (1.8, 0.0, 3.0),
    (2.4, -1.0, 3.0),
    (1.4, 4.0, 2.0),
    (4.5, 0.0, 1.0),
    (1.3, -1.0, 3.5),
    (2.0, -0.5, 2.0),
    (2.8, 1.0, 3.0),
];

/// A puzzle that outlasts those has likely misled them. Each is `straight` and `crossing`.
const MILD: [(f32, f32); 5] = [(1.5, 0.6), (2.2, 0.0), (1.2, 1.0), (1.7, 1.2), (1.4, 0.0)];

/// How a sweep samples its layers.
#[derive(Clone, Copy)]
pub struct Style {
    /// How many frontiers it keeps in a late row.
    pub breadth: usize,
    /// How fast that falls off towards the first row.
    pub taper: f32,
    /// The part of a frontier's lookahead that counts towards its score beyond what is fair.
    pub greed: f32,
    /// How many children it may try for each that it is to keep.
    pub patience: f64,
}

impl Style {
    pub fn new(breadth: usize) -> Self {
        Self { breadth, taper: 5.0, greed: 0.15, patience: 5.0 }
    }
}

#[derive(Clone, Copy)]
pub struct Recipe {
    /// These three are as in [`Prior`](super::prior::Prior).
    pub straight: f32,
    pub opening: f32,
    pub heeds_colours: bool,
    /// How strongly to keep to the diagonal that the ends lie on.
    pub pull: f32,
    /// How strongly to expect that the route just crosses a thin line, and never runs along it.
    pub crossing: f32,
    pub messages: Messages,
    pub style: Style,
    /// How many rows above its dead end a sweep takes back, to fill them from the side.
    pub strip: usize,
}

impl Recipe {
    pub fn new(puzzle: &Puzzle, tuning: Tuning, attempt: usize) -> Self {
        let size = puzzle.size();
        let widest = MOST_FRONTIERS / size.width.max(size.height);
        let grown =
            |first| (0..attempt).fold(first, |breadth: usize, _| (breadth * 13 / 10).min(widest));
        let (straight, pull, crossing) = STRONG[attempt % STRONG.len()];
        let frozen = Self {
            straight,
            opening: 0.6,
            heeds_colours: false,
            pull,
            crossing: 0.0,
            messages: Messages::Damped(3 + attempt % 3),
            style: Style { breadth: grown(80), taper: 3.0, greed: 0.3, patience: f64::INFINITY },
            strip: 10,
        };
        if tuning == Tuning::Frozen {
            return frozen;
        }
        // On a sparse board a thin line is mostly chance, and only there does a pull often help.
        let cells: usize = puzzle.row_counts().iter().flatten().sum();
        let is_sparse = 10 * cells < 3 * size.area();
        let strong = Self {
            heeds_colours: true,
            pull: if is_sparse || attempt % 4 == 2 { pull } else { 0.0 },
            crossing: if is_sparse && attempt % 3 < 2 { 0.0 } else { crossing },
            messages: Messages::Damped(1 + attempt % 3),
            style: Style::new(grown(130)),
            strip: 12,
            ..frozen
        };
        // A crowded board has so many routes that the cheapest of sweeps mostly finds one.
        if attempt == 0 && 10 * cells > 6 * size.area() {
            return Self { heeds_colours: false, style: Style::new(50), ..strong };
        }
        if attempt < 4 || attempt.is_multiple_of(3) {
            return strong;
        }
        let (straight, crossing) = MILD[attempt % MILD.len()];
        let messages = Messages::Fractional(3 + attempt % 3);
        Self { straight, opening: 1.2, crossing, messages, ..strong }
    }
}
