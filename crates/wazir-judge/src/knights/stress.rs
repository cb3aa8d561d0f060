//! The tests of `knights stress`, and the mistakes that it knows.

use std::iter;

use rand::RngExt;
use wazir::{
    grid::Size,
    knights::{Board, CONTEST_DIAMETER, CONTEST_MAX_MOVES},
};

use super::{
    boards::{self, Boards, distance, misplaced, recoloured, transposed},
    problem::{Knights, contest_answer},
};
use crate::{
    Problem,
    stress::{Kind, Observation, Stage, Stressed, Weight},
};

const LIMIT: usize = CONTEST_MAX_MOVES;
const RANDOM_TESTS: usize = 1000;

fn in_tests(boards: &[Board]) -> Vec<Vec<Board>> {
    boards.chunks(Knights::MAX_CASES).map(<[_]>::to_vec).collect()
}

/// The tests that `make` gives, made only when the first is needed.
fn later(make: impl FnOnce() -> Vec<Vec<Board>>) -> impl Iterator<Item = Vec<Board>> {
    iter::once_with(make).flatten()
}

fn small(mut boards: Boards) -> impl Iterator<Item = Vec<Board>> {
    let nearest = boards::all_within(2);
    let mut tests = vec![vec![Board::GOAL], vec![nearest[1]], vec![Board::GOAL; 2]];
    tests.extend(in_tests(&nearest[1..]));
    // One board at a time, so that a slow program meets the distance at which it gets slow.
    let rising = (3..=LIMIT + 3).map(move |distance| vec![boards.at(distance)]);
    tests.into_iter().chain(rising).chain(later(|| in_tests(&boards::all_within(5))))
}

fn edge(mut boards: Boards) -> Vec<Vec<Board>> {
    let mut tests = vec![
        boards.at_each([16, 0, 15, 1, 17, 14, 2, 16, 7, 0]),
        boards.at_each((6..=LIMIT).rev()),
        vec![boards.at(9); 2],
        vec![boards.at(LIMIT + 1); 2],
    ];
    for distance in [LIMIT, LIMIT - 1, LIMIT + 1, LIMIT + 2] {
        tests.push(boards.by_estimate(distance).into_iter().rev().take(5).collect());
        tests.extend(in_tests(&boards.by_empty_square(distance)));
    }
    tests.push(vec![transposed(&Board::GOAL), boards.any(), boards.any(), Board::GOAL]);
    tests.push(vec![recoloured(&Board::GOAL)]);
    tests
}

fn hard(mut boards: Boards) -> Vec<Vec<Board>> {
    let deceptive = |distance| boards.by_estimate(distance)[..Knights::MAX_CASES].to_vec();
    [LIMIT, LIMIT + 1, LIMIT + 2].map(deceptive).into()
}

fn random(mut boards: Boards, max_distance: usize) -> impl Iterator<Item = Vec<Board>> {
    let most = max_distance.min(LIMIT + 4);
    // Few boards are near the goal, and the small stage has them all.
    let count = if most > 5 { RANDOM_TESTS } else { 0 };
    (0..count).map(move |number| {
        // Every other test keeps to the far end, where there are the most boards.
        let least = if number % 2 == 0 { 3 } else { most.min(LIMIT) - 3 };
        let length = if number % 8 == 7 { number / 8 % 9 + 1 } else { Knights::MAX_CASES };
        let mut board = |_| {
            let distance = boards.random.random_range(least..=most);
            if distance == LIMIT + 4 && number % 10 == 0 {
                boards.any()
            } else {
                boards.at(distance)
            }
        };
        (0..length).map(&mut board).collect()
    })
}

impl Stressed for Knights {
    const SIZE: &str = "distance";
    const HAS_ONE_ANSWER: bool = true;
    const SPEED_ADVICE: &str = "deepen the search one move at a time, and cut a branch when the \
        moves made plus the misplaced knights exceed the depth (IDA*). Or search from the board \
        and from the goal, and meet in the middle.";

    fn weight(board: &Board) -> Weight {
        Weight { size: distance(board), detail: misplaced(board) }
    }

    fn answer_shape(_: &Board) -> Size {
        Size::square(1)
    }

    fn stages(seed: u64, max_size: usize) -> Vec<Stage<Board>> {
        let boards = move |stream| Boards::new(seed, stream);
        vec![
            Kind::Small.of(small(boards(0))),
            Kind::Edge.of(later(move || edge(boards(1)))),
            Kind::Hard.of(later(move || hard(boards(2)))),
            Kind::Random.of(random(boards(3), max_size)),
        ]
    }

    /// The boards along a shortest way to the goal, and then each board one move nearer.
    fn reductions(board: &Board) -> impl Iterator<Item = Board> + Send {
        let nearer = |board: Board| {
            boards::neighbours(board).filter(move |next| distance(next) < distance(&board))
        };
        let way: Vec<Board> =
            iter::successors(Some(*board), |&board| nearer(board).next()).collect();
        way.into_iter().skip(1).rev().chain(nearer(*board))
    }

    fn probes() -> Vec<Board> {
        Boards::new(0, 0).at_each([1, 4, 7, 10, 14, 15, 16, 17])
    }

    fn mistake(wrong: &Observation<Board>, probes: &[Observation<Board>]) -> Option<String> {
        let fits = |seen: &Observation<Board>, model: &dyn Fn(&Board) -> i64| {
            seen.numbers == [model(&seen.case)]
        };
        let explains = |model: &dyn Fn(&Board) -> i64| {
            fits(wrong, model) && probes.iter().all(|probe| fits(probe, model))
        };
        let within = |limit, moves: usize| if moves <= limit { moves as i64 } else { -1 };
        let mut limits = 1..=CONTEST_DIAMETER;
        if let Some(limit) = limits.find(|&limit| explains(&|board| within(limit, distance(board))))
        {
            let or_more = if limit > LIMIT + 1 { " or more" } else { "" };
            return Some(format!(
                "a limit of {limit}{or_more} moves. A board that takes exactly {LIMIT} is answered \
                 with {LIMIT}, and one that takes {} with -1.",
                LIMIT + 1
            ));
        }
        // Near the limit, a miscount may also change whether the answer is -1.
        let is_off_by = |error: i64| {
            let is_off =
                |seen: &Observation<Board>| fits(seen, &|board| distance(board) as i64 + error);
            let mut near =
                probes.iter().filter(|probe| (2..LIMIT).contains(&distance(&probe.case)));
            near.clone().count() > 1 && near.all(is_off)
        };
        let text = if explains(&|board| contest_answer(&transposed(board))) {
            "swapped axes: the board or the goal is read with its rows as columns."
        } else if explains(&|board| contest_answer(&recoloured(board))) {
            "swapped colours: the goal has the black knights, `1`, in its top row."
        } else if is_off_by(1) {
            "the final move is miscounted: every answer is one too high. Count moves, not boards, \
             and leave the empty square out of an estimate of the moves left."
        } else if is_off_by(-1) {
            "the final move is miscounted: every answer is one too low. The move that reaches the \
             goal counts too."
        } else if wrong.case == Board::GOAL
            && probes.iter().all(|probe| fits(probe, &contest_answer))
        {
            "a board that is already the goal takes 0 moves. Test for that before the first move."
        } else if fits(wrong, &|board| distance(board) as i64 + 2)
            || (wrong.numbers == [-1] && distance(&wrong.case) <= LIMIT)
        {
            "the search misses a shortest way. Check that it tries all eight jumps, and that its \
             estimate is never too high: the empty square must not count as misplaced."
        } else {
            return None;
        };
        Some(text.to_owned())
    }
}
