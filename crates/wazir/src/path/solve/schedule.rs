//! Which methods take on a puzzle, when each joins in, and how they share the work.

use super::{
    anneal::Annealer,
    dual::BranchAndBound,
    encoding::Encoding,
    lane::{Lane, WHOLE_SHARE},
    method::Method,
    sweep::{Beam, Exhaustive, RollingHorizon},
    tuning::Tuning,
};
use crate::path::Puzzle;

/// The clock by which the beams have found nearly every route that they will, after about a quarter
/// of a second. From then on, proofs get most of the work.
const LATE: u64 = 1_800_000;

/// For a route of so many cells or fewer, the exhaustive sweep often ends within moments.
const SHORT: usize = 110;

#[derive(Clone, Copy)]
pub struct Schedule {
    tuning: Tuning,
    /// Clause learning settles easy puzzles in less time than a sweep takes to set up.
    head_start: u64,
    is_large: bool,
    is_short: bool,
}

impl Schedule {
    pub fn new(puzzle: &Puzzle, tuning: Tuning) -> Self {
        let cells: usize = puzzle.row_counts().iter().flatten().sum();
        let (is_large, is_short) = (RollingHorizon::suits(puzzle), cells <= SHORT);
        let steps_per_cell = if tuning == Tuning::Frozen { 150 } else { 80 };
        Self {
            tuning,
            head_start: steps_per_cell * puzzle.size().area() as u64,
            is_large,
            is_short,
        }
    }

    /// Clause learning comes first. Methods that only find routes come in pairs, so that no lane has
    /// much more than half of the work, and two threads stay busy.
    pub fn lanes(self, puzzle: &Puzzle) -> Vec<Lane<'_>> {
        let (tuning, start) = (self.tuning, self.head_start);
        let mut lanes = vec![Lane::new(Method::Clauses(Encoding::new(puzzle, tuning).into()), 0)];
        let (mut beams, mut beam_start) = (1, start);
        if tuning == Tuning::Best {
            beams = 2;
            if self.is_large {
                let rolling = |seed| Method::Rolling(RollingHorizon::new(puzzle, seed));
                lanes.extend([Lane::new(rolling(1), start), Lane::new(rolling(2), 4 * start)]);
                beam_start *= 40;
            }
            if Annealer::suits(puzzle) {
                // Where there is a rolling horizon, its first passes are mostly enough.
                let (seeds, start) = if self.is_large { (0..1, 14 * start) } else { (0..2, start) };
                let annealing = |seed| Method::Annealing(Annealer::new(puzzle, seed).into());
                lanes.extend(seeds.map(|seed| Lane::new(annealing(seed), start)));
            }
            if BranchAndBound::suits(puzzle) {
                lanes.push(Lane::new(Method::Dual(puzzle, None), 6 * start));
            }
        }
        let beams = (0..beams).filter_map(|number| Beam::new(puzzle, tuning, number, beams));
        let starts = [beam_start, beam_start + start];
        lanes.extend(beams.zip(starts).map(|(beam, start)| Lane::new(Method::Beam(beam), start)));
        lanes.push(Lane::new(Method::Exhaustive(Exhaustive::new(puzzle, tuning)), start));
        lanes
    }

    /// The share of `method` at `clock`, when so many `routes` are known.
    pub fn share(self, method: &Method, clock: u64, routes: usize) -> u64 {
        // With no route yet, early and late; the same with one route; with more.
        let shares = match (method, self.tuning) {
            (Method::Clauses(_), _) => [WHOLE_SHARE; 5],
            (Method::Beam(_), Tuning::Frozen) => [72, 72, 24, 24, 24],
            (Method::Exhaustive(_), Tuning::Frozen) => [36, 36, 72, 72, 72],
            (Method::Beam(_), _) if self.is_large => [4, 4, 6, 6, 12],
            (Method::Beam(_), _) if self.is_short => [36, 6, 9, 4, 12],
            (Method::Beam(_), _) => [100, 5, 18, 4, 12],
            (Method::Exhaustive(_), _) if self.is_short => [48, 12, 108, 24, 72],
            (Method::Exhaustive(_), _) => [12, 2, 60, 12, 72],
            (Method::Rolling(_) | Method::Annealing(_), _) => [42, 42, 12, 12, 1],
            (Method::Dual(..), _) => [12, 24, 10, 20, 1],
        };
        shares[(2 * routes + usize::from(clock > LATE)).min(4)]
    }

    /// When a search that has found nothing since `clock` is worth starting threads for.
    pub fn worth_threads(self, clock: u64) -> u64 {
        match self.tuning {
            Tuning::Best => clock + self.head_start.max(100_000),
            Tuning::Frozen => u64::MAX,
        }
    }
}
