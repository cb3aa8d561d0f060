//! Makes Train Tracks puzzles: lays a route, gives a few of its pieces, and starts again unless
//! that needs exactly the tier asked for.

mod fewest;
mod layout;
mod pieces;
mod recipe;
mod steer;
mod track;

pub use fewest::with_route;
use rand::{Rng, SeedableRng};
pub use recipe::{Ends, ParseEndsError, ParseScoreError, Recipe, ScoreRange};

use super::error::{GenerateError, MAX_GENERATED_SIDE};
use crate::{
    budget::Budget,
    grid::{Cell, Direction, Sides, Size},
    path::{
        Clue, Puzzle, Route,
        rules::{Difficulty, PartialBoard},
    },
    random::Random,
};

/// The routes tried for one puzzle. The rarest kind that exists, a hard 3×7, needs about 3,000;
/// smaller boards have fewer routes to try, and on large ones nearly any route will do.
fn attempts(size: Size) -> usize {
    (6 * size.area().min(100).pow(3)).min(1_200_000 / size.area()).max(1_000)
}

/// A Train Tracks puzzle that needs exactly the tier `difficulty`, and its one route.
///
/// The route enters from the left, leaves at the bottom and visits every line. The pieces at its
/// ends are always given, and no other given piece could be left out.
///
/// # Errors
/// If there is no such puzzle of this size, or `budget` runs out.
pub fn tracks(
    size: Size,
    difficulty: Difficulty,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(Puzzle, Route), GenerateError> {
    leaving_by(Direction::Down, size, difficulty, random, budget)
}

/// As [`tracks`], with a route that leaves by the side `exit`, which is not the top.
fn leaving_by(
    exit: Direction,
    size: Size,
    difficulty: Difficulty,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(Puzzle, Route), GenerateError> {
    if ![size.width, size.height].iter().all(|side| (2..=MAX_GENERATED_SIDE).contains(side)) {
        return Err(GenerateError::Size(size));
    }
    // One seed should not give the same route at two difficulties.
    let random = &mut Random::seed_from_u64(random.next_u64() ^ difficulty as u64);
    let mut chooser = pieces::PieceChooser::new(difficulty, budget);
    for _ in 0..attempts(size) {
        let mut track = layout::lay(size, exit, random);
        if track.is_dull() {
            continue;
        }
        let pieces = chooser.give_enough(
            board(&with_ends(&track.rope.route(), exit)),
            &mut track,
            random,
        )?;
        let route = track.rope.route();
        let mut puzzle = with_ends(&route, exit);
        let (pieces, needed) = chooser.needed_among(&board(&puzzle), &pieces)?;
        if needed == Some(difficulty) {
            for (at, sides) in pieces {
                give(&mut puzzle, size.cell(at), sides);
            }
            return Ok((puzzle, route));
        }
    }
    Err(GenerateError::TooSmall(size, difficulty))
}

/// The puzzle that gives the counts of `route` and the pieces at its ends.
fn with_ends(route: &Route, exit: Direction) -> Puzzle {
    let (mut puzzle, cells) = (Puzzle::of_route(route), route.cells());
    let last = cells.len() - 1;
    for (end, next, gate) in [(0, 1, Direction::Left), (last, last - 1, exit)] {
        let sides = cells[end].direction_to(cells[next]).into_iter().chain([gate]);
        give(&mut puzzle, cells[end], sides.collect());
    }
    puzzle
}

fn board(puzzle: &Puzzle) -> PartialBoard {
    PartialBoard::new(puzzle).expect("the puzzle has a route")
}

fn give(puzzle: &mut Puzzle, cell: Cell, sides: Sides) {
    puzzle.set_clue(cell, Clue::Piece(sides)).expect("a route's pieces fit its board");
}
