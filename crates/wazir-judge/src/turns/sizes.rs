//! Which sides break a construction.

use rand::RngExt;
use wazir::random::Random;

use super::problem::Turns;
use crate::{Problem, shuffle::shuffled};

/// The sides on both sides of a round number, or of where N² outgrows 15 bits, 16 bits or 5 digits.
pub const THRESHOLDS: [usize; 10] = [100, 101, 128, 129, 181, 182, 255, 256, 316, 317];

/// The extremes, the smallest sides of each remainder modulo 4, and random ones, in random order.
pub fn covering(largest: usize, count: usize, random: &mut Random) -> Vec<usize> {
    let edges = [largest, 2, 3, largest - 1, 4, 5, 6, 7, 8, 9];
    let mut sides: Vec<usize> = Vec::new();
    for side in edges.into_iter().filter(|side| (2..=largest).contains(side)) {
        if !sides.contains(&side) {
            sides.push(side);
        }
    }
    sides.resize_with(count, || {
        // Two draws favour short sides, which keeps the answer short.
        let bound = random.random_range(2..=largest);
        random.random_range(2..=bound)
    });
    shuffled(sides, random)
}

/// `sides` in their order, in tests of at most `max_cells`.
pub fn packed(sides: impl IntoIterator<Item = usize>, max_cells: usize) -> Vec<Vec<usize>> {
    let (mut tests, mut cells): (Vec<Vec<usize>>, _) = (Vec::new(), 0);
    for side in sides {
        cells += side * side;
        match tests.last_mut() {
            Some(test) if cells <= max_cells && test.len() < Turns::MAX_CASES => test.push(side),
            _ => {
                tests.push(vec![side]);
                cells = side * side;
            }
        }
    }
    tests
}
