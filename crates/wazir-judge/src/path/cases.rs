//! Contest cases that are chosen to break programs.

use std::{iter, sync::OnceLock};

use wazir::{
    grid::{Direction, Size},
    path::{
        self, Puzzle, Route,
        generate::{self, MAX_LISTED_SIDE},
    },
    random::Random,
};

/// Steps of backtracking that take a few hundredths of a second.
pub const EASY_FOR_PYTHON: u64 = 5_000;
pub const EASY_FOR_CPP: u64 = 1_000_000;

/// Steps of a pruned and lucky search that defeat plain backtracking, and pruned backtracking too.
pub const HARD_FOR_PLAIN: u64 = 1 << 22;
pub const HARD_FOR_PRUNED: u64 = 1 << 24;

/// How a generated case treats backtracking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// With no regard for it.
    Any,
    /// Plain backtracking solves it at once.
    Easy,
    /// It defeats plain backtracking, on a large enough board.
    Hard,
}

pub const IN_RANGE: &str = "a contest's side is in range";

/// A route that is alone with its counts.
///
/// # Panics
/// Unless `side` is from 1 to [`generate::MAX_UNIQUE_SIDE`].
pub fn generate(kind: Kind, side: usize, random: &mut Random) -> Route {
    let route = match kind {
        Kind::Any => generate::unique(side, random),
        Kind::Easy => generate::easy(side, EASY_FOR_CPP, random),
        Kind::Hard => generate::hard(side, HARD_FOR_PLAIN, random),
    };
    route.expect(IN_RANGE)
}

pub fn with_counts(columns: &[usize], rows: &[usize]) -> Puzzle {
    Puzzle::corner_to_corner(columns, rows).expect(IN_RANGE)
}

pub fn sample() -> Puzzle {
    with_counts(&[2, 4, 3, 4], &[4, 3, 3, 3])
}

pub fn transposed(puzzle: &Puzzle) -> Puzzle {
    let given = |counts: &[Option<usize>]| counts.iter().flatten().copied().collect::<Vec<_>>();
    with_counts(&given(puzzle.row_counts()), &given(puzzle.column_counts()))
}

/// The number of cells on the route.
pub fn length(puzzle: &Puzzle) -> usize {
    puzzle.row_counts().iter().flatten().sum()
}

pub fn of_steps(side: usize, steps: impl IntoIterator<Item = Direction>) -> Option<Puzzle> {
    generate::from_steps(Size::square(side), steps).as_ref().map(Puzzle::of_route)
}

pub fn easy(side: usize, max_steps: u64, random: &mut Random) -> Puzzle {
    Puzzle::of_route(&generate::easy(side, max_steps, random).expect(IN_RANGE))
}

pub fn hard_for_pruned(side: usize, random: &mut Random) -> Puzzle {
    Puzzle::of_route(&generate::hard(side, HARD_FOR_PRUNED, random).expect(IN_RANGE))
}

/// Cases of rising size that defeat backtracking. Making them anew would keep a student waiting.
pub fn hard() -> Vec<Puzzle> {
    path::parse(asset!("path/hard.txt")).expect("they are contest cases").cases
}

/// The shortest routes: along the border and down the diagonal, each way round.
pub fn plain_shapes(side: usize) -> impl Iterator<Item = Puzzle> {
    let legs = [Direction::Right, Direction::Down];
    let border = legs.map(|leg| vec![leg; side - 1]).concat();
    let shapes = [border, legs.repeat(side - 1)].map(|steps| of_steps(side, steps));
    shapes.into_iter().flatten().flat_map(|puzzle| [transposed(&puzzle), puzzle])
}

/// A very long route, to and fro along every other row. A row with one cell lets it pass only once,
/// which makes it unique.
pub fn serpent(side: usize) -> Option<Puzzle> {
    let crossings = (side - 1) / 4 * 2 + 1;
    let mut steps = Vec::new();
    for way in [Direction::Right, Direction::Left].into_iter().cycle().take(crossings) {
        steps.extend(iter::repeat_n(way, side - 1).chain([Direction::Down; 2]));
    }
    steps.truncate(steps.len() - 2);
    steps.extend(iter::repeat_n(Direction::Down, side + 1 - 2 * crossings));
    of_steps(side, steps)
}

/// Every legal case of `side`, which is at most [`MAX_LISTED_SIDE`], the shortest routes first.
pub fn all(side: usize) -> &'static [Puzzle] {
    static ALL: [OnceLock<Vec<Puzzle>>; MAX_LISTED_SIDE] =
        [const { OnceLock::new() }; MAX_LISTED_SIDE];
    ALL[side - 1].get_or_init(|| generate::all_unique(side).expect(IN_RANGE))
}
