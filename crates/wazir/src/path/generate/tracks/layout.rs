//! Lays a route that winds over the whole board, from the left side to another, coarse to fine.
//!
//! A route for a board of half the size is stretched to fit, which settles the broad sweep. Random
//! bends then break up its straights until it is long enough. As that happens at every scale, no
//! part of the board is left bare, and no time is lost on walks that trap themselves.

use rand::{Rng, RngExt};

use super::track::Track;
use crate::{
    grid::{Cell, Direction, Size},
    random::Random,
};

/// A side up to this long is not halved.
const SMALLEST_SIDE: usize = 4;

/// Bends tried for each cell of a stretched route.
const BENDS_PER_CELL: usize = 4;

/// The same for the smallest route, which has to forget that it began along the rim.
const FIRST_BENDS_PER_CELL: usize = 16;

/// A route that visits every row and column, and ends on the side `exit`, which is not the top.
pub(super) fn lay(size: Size, exit: Direction, random: &mut Random) -> Track {
    let halve = |side: usize| if side > SMALLEST_SIDE { side.div_ceil(2) } else { side };
    let half = Size::new(halve(size.width), halve(size.height));
    let usual = usual_length(size);
    let wanted = random.random_range(usual - usual / 12..=usual + usual / 12);
    let (mut track, bends) = if half == size {
        let (bottom, right) = (size.height - 1, size.width - 1);
        let entry = random.random_range(0..size.height);
        let corners = if exit == Direction::Left {
            [(0, 0), (0, right), (bottom, right), (bottom, 0)]
        } else {
            [(entry, 0), (0, 0), (0, right), (bottom, right)]
        };
        let corners = corners.map(|(row, column)| Cell::new(row, column));
        (Track::through(size, corners, wanted), FIRST_BENDS_PER_CELL * wanted)
    } else {
        let rows = spread(half.height, size.height, random);
        let columns = spread(half.width, size.width, random);
        let small = lay(half, exit, random).rope;
        let cells = small.cells().map(|at| small.cell(at));
        let corners = cells.map(|cell| Cell::new(rows[cell.row], columns[cell.column]));
        (Track::through(size, corners, wanted), BENDS_PER_CELL * wanted)
    };
    for _ in 0..bends {
        let bits = random.next_u32();
        let Some(at) = track.site(bits) else { continue };
        match track.bend_at(at, bits).filter(|&bend| track.looks_good(bend)) {
            Some(bend) => track.apply(bend),
            None => track.slide_end(at, exit, bits),
        }
    }
    track
}

/// How many cells a route should have. Larger boards are sparser, or they would need many pieces.
fn usual_length(size: Size) -> usize {
    let (area, longer_side) = (size.area(), size.width.max(size.height));
    // 1.7 times the area to the power of 3/4.
    let by_area = ((area as u64).pow(3) * 17_u64.pow(4)).isqrt().isqrt() as usize / 10;
    let length = by_area.min(3 * (size.width + size.height) + 35).max(longer_side * 10 / 3);
    // A stretched route needs room to grow, or its long straights would stay.
    length.max(area / 8).min(area * 3 / 4)
}

/// `count` of the places `0..side`, evenly but not regularly spaced, with the first and the last.
fn spread(count: usize, side: usize, random: &mut Random) -> Vec<usize> {
    let place = |number: usize| match number {
        0 => 0,
        _ if number + 1 == count => side - 1,
        _ => random.random_range(number * side / count..(number + 1) * side / count),
    };
    (0..count).map(place).collect()
}
