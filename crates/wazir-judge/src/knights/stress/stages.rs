//! The tests, in the order to run them.

use std::iter;

use rand::RngExt;
use wazir::knights::Board;

use super::dialect::Dialect;
use crate::{
    knights::boards::{self, Boards, empty_square, misplaced, recoloured, transposed},
    shuffle::shuffled,
    stress::{Stage, StageKind},
};

/// Boards near the limit or beyond it take nearly all of a search's time. Only a hard test has
/// more of them than this.
const FAR_BOARDS: usize = 3;
const FRANK_DRAWS: usize = 4;
const RANDOM_IN_CORE: usize = 8;
const EXTRA_TESTS: usize = 1000;

pub fn all<D: Dialect>(seed: u64, max_size: Option<usize>) -> Vec<Stage<Board>> {
    let boards = move |stream| Boards::new(seed, stream);
    let random = move |stream, count| random::<D>(boards(stream), max_size, count);
    let nearest = |moves| later(move || in_tests(&boards::all_within(moves), D::MAX_CASES));
    vec![
        StageKind::Core.of(small::<D>(boards(0))),
        StageKind::Core.of(nearest(4)
            .chain(later(move || edge::<D>(boards(1))))
            .chain(random(4, RANDOM_IN_CORE))),
        StageKind::Hard.of(later(move || hard::<D>(boards(2)))),
        StageKind::Extra.of(random(3, EXTRA_TESTS)),
    ]
}

fn in_tests(boards: &[Board], length: usize) -> Vec<Vec<Board>> {
    boards.chunks(length).map(<[_]>::to_vec).collect()
}

/// The tests that `make` gives, made only when the first is needed.
fn later(make: impl FnOnce() -> Vec<Vec<Board>>) -> impl Iterator<Item = Vec<Board>> {
    iter::once_with(make).flatten()
}

/// A board at `distance` that does not look much nearer, so that an estimate serves well.
fn frank(boards: &mut Boards, distance: usize) -> Board {
    let drawn = boards.at_each([distance; FRANK_DRAWS]).into_iter();
    drawn.max_by_key(misplaced).expect("some are drawn")
}

fn each_frank(boards: &mut Boards, distances: impl IntoIterator<Item = usize>) -> Vec<Board> {
    distances.into_iter().map(|distance| frank(boards, distance)).collect()
}

/// One board at a time, so that a slow program meets the distance at which it gets slow.
fn small<D: Dialect>(mut boards: Boards) -> impl Iterator<Item = Vec<Board>> {
    let first = [vec![Board::GOAL], vec![Board::GOAL; 2], vec![boards::all_within(1)[1]]];
    first
        .into_iter()
        .chain((2..=D::LIMIT + 3).map(move |distance| vec![frank(&mut boards, distance)]))
}

fn edge<D: Dialect>(mut boards: Boards) -> Vec<Vec<Board>> {
    let limit = D::LIMIT;
    let mut tests = vec![
        each_frank(&mut boards, [limit + 1, 0, limit, 1, limit + 2, 8, 2, 5, 7, 0]),
        each_frank(&mut boards, (limit - 9..=limit).rev()),
        vec![boards.at(9); 2],
        vec![frank(&mut boards, limit + 1); 2],
    ];
    for distance in [limit, limit - 1, limit + 1] {
        // The frankest leave an estimate no slack. Then one for each place of the empty square.
        let mut drawn = boards.by_estimate(distance);
        drawn.reverse();
        tests.push(drawn[..FAR_BOARDS].to_vec());
        drawn.sort_by_cached_key(empty_square);
        drawn.dedup_by_key(|board| empty_square(board));
        tests.extend(in_tests(&drawn, FAR_BOARDS));
    }
    tests.push(vec![transposed(&Board::GOAL), boards.any(), boards.any(), Board::GOAL]);
    tests.push(vec![recoloured(&Board::GOAL)]);
    tests
}

/// Full tests of far boards that look near.
fn hard<D: Dialect>(mut boards: Boards) -> Vec<Vec<Board>> {
    let deceptive = |beyond| boards.by_estimate(D::LIMIT + beyond)[..D::MAX_CASES].to_vec();
    [0, 1, 2].map(deceptive).into()
}

fn random<D: Dialect>(
    mut boards: Boards,
    max_size: Option<usize>,
    count: usize,
) -> impl Iterator<Item = Vec<Board>> {
    let most = max_size.unwrap_or(usize::MAX).min(D::LIMIT + 4);
    let (near, far) = (0..=most.min(D::LIMIT - 3), most.min(D::LIMIT).saturating_sub(2)..=most);
    (0..count).map(move |number| {
        let length = if number % 8 == 7 { number / 8 % D::MAX_CASES + 1 } else { D::MAX_CASES };
        let board = |place| {
            let distances = if place < FAR_BOARDS { &far } else { &near };
            let distance = boards.random.random_range(distances.clone());
            let is_any = distance == D::LIMIT + 4 && number % 10 == 0;
            if is_any { boards.any() } else { frank(&mut boards, distance) }
        };
        let test: Vec<_> = (0..length).map(board).collect();
        shuffled(test, &mut boards.random)
    })
}
