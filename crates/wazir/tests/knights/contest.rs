//! The 5×5 board. Which method answers depends on the work in hand, so the work varies.

use wazir::{
    budget::{Budget, GaveUp},
    knights::{self, Board, CONTEST_DIAMETER, Detail, Fault, Generator, Move, Solver, Stopped},
    random,
};

use crate::oracle::{self, board, replay, text};

const CENSUS: [u128; 40] = [
    1, 8, 14, 38, 148, 368, 1001, 2440, 6468, 14116, 32825, 64782, 137_262, 240_404, 455_522,
    716_458, 1_224_370, 1_720_894, 2_645_274, 3_327_210, 4_594_399, 5_148_132, 6_372_557,
    6_345_924, 6_997_217, 6_160_052, 6_002_337, 4_635_014, 3_942_462, 2_634_392, 1_921_476,
    1_086_234, 658_300, 300_838, 144_842, 49078, 17065, 3428, 488, 62,
];

const SWAPPED: &str = "00000/10000/11*00/11110/11111";

/// Boards at every distance, with the distances that `bench/peers/knights_oracle.cpp` gives.
fn corpus() -> (Vec<Board>, Vec<usize>) {
    let read = |ending| {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../bench/corpus/knights");
        std::fs::read_to_string(format!("{folder}/every-distance.{ending}")).unwrap()
    };
    let distances = read("exact").lines().map(|line| line.parse().unwrap()).collect();
    (knights::parse(read("in")).unwrap().cases, distances)
}

fn solver(max_moves: usize) -> Solver {
    Solver::new(&Board::GOAL).max_moves(max_moves)
}

#[test]
fn batches_of_any_size_get_the_oracles_distances_under_any_limit() {
    let (boards, distances) = corpus();
    for max_moves in [0, 1, 7, 10, 14, 15, 16, 21, usize::MAX] {
        for step in [97, 13, 1] {
            let batch: Vec<Board> = boards.iter().copied().step_by(step).collect();
            let within = |&distance: &usize| Some(distance).filter(|_| distance <= max_moves);
            let expected: Vec<_> = distances.iter().step_by(step).map(within).collect();
            assert_eq!(solver(max_moves).distances(&batch), Ok(expected), "{max_moves} {step}");
        }
    }
}

#[test]
fn a_huge_batch_gets_the_oracles_distances() {
    let (boards, distances) = corpus();
    let boards = boards.repeat(400);
    for max_moves in [15, 22, usize::MAX] {
        let expected =
            distances.iter().map(|&distance| (distance <= max_moves).then_some(distance));
        let found = solver(max_moves).distances(&boards).unwrap();
        assert!(found.into_iter().eq(expected.cycle().take(boards.len())), "{max_moves}");
    }
}

#[test]
fn a_batch_whose_shared_budget_runs_out_is_solved_board_by_board() {
    let (boards, distances) = corpus();
    let mut solver = solver(15);
    let budget =
        |board: Option<usize>| Budget::steps(if board.is_some() { u64::MAX } else { 50_000 });
    for (answer, distance) in solver.solve_all(&boards, Detail::Distance, budget).zip(distances) {
        let found = answer.unwrap().solution().map(|solution| solution.distance);
        assert_eq!(found, (distance <= 15).then_some(distance));
    }
}

#[test]
fn moves_replay_and_are_the_same_alone_as_in_a_batch() {
    let (boards, distances) = corpus();
    let mut shared = solver(usize::MAX);
    let outcomes = shared.solve_all(&boards, Detail::Count, |_| Budget::unlimited());
    for (index, outcome) in outcomes.enumerate() {
        let solution = outcome.unwrap().solution().unwrap();
        assert_eq!(solution.distance, distances[index]);
        replay(&boards[index], &solution, &Board::GOAL);
        if index % 32 == 0 {
            assert_eq!(solver(usize::MAX).moves(&boards[index]), Ok(Some(solution.moves)));
        }
    }
}

#[test]
fn near_boards_have_the_distances_and_counts_of_a_plain_search() {
    let known = oracle::search(&text(&Board::GOAL), 9);
    let boards: Vec<Board> = known.keys().map(|text| board(text)).collect();
    let within_eight = known.values().map(|&(distance, _)| (distance <= 8).then_some(distance));
    assert_eq!(solver(8).distances(&boards), Ok(within_eight.collect()));
    let mut solver = solver(15);
    let outcomes = solver.solve_all(&boards, Detail::Count, |_| Budget::unlimited());
    for ((outcome, &(distance, ways)), start) in outcomes.zip(known.values()).zip(&boards) {
        let solution = outcome.unwrap().solution().unwrap();
        assert_eq!((solution.distance, solution.count), (distance, Some(ways)));
        replay(start, &solution, &Board::GOAL);
    }
}

#[test]
fn the_seventh_guest_takes_36_moves_in_1200_ways() {
    let outcome = solver(99).solve(&board(SWAPPED), Detail::Count, &mut Budget::unlimited());
    let solution = outcome.unwrap().solution().unwrap();
    assert_eq!((solution.distance, solution.count), (36, Some(1200)));
    replay(&board(SWAPPED), &solution, &Board::GOAL);
}

#[test]
fn the_census_is_the_known_one() {
    assert_eq!(solver(15).census(&mut Budget::unlimited()), Ok(CENSUS.to_vec()));
}

#[test]
fn the_hardest_boards_take_39_moves() {
    let hardest = solver(15).hardest(&mut Budget::unlimited()).unwrap();
    assert!(hardest.contains(&board("00000/01000/10101/11110/111*1")));
    assert_eq!(solver(99).distances(&hardest), Ok(vec![Some(CONTEST_DIAMETER); 62]));
}

#[test]
fn a_solver_that_gave_up_still_answers() {
    let mut solver = solver(99);
    for steps in [0, 1_000, 20_000] {
        let outcome = solver.solve(&board(SWAPPED), Detail::Moves, &mut Budget::steps(steps));
        assert_eq!(outcome, Err(Stopped::GaveUp(GaveUp)));
    }
    assert_eq!(solver.distance(&board(SWAPPED)), Ok(Some(36)));
}

#[test]
fn a_solver_follows_a_change_of_its_limit() {
    let mut near = solver(15);
    assert_eq!(near.distance(&board(SWAPPED)), Ok(None));
    let mut far = near.max_moves(36);
    assert_eq!(far.distance(&board(SWAPPED)), Ok(Some(36)));
    assert_eq!(far.max_moves(35).distance(&board(SWAPPED)), Ok(None));
}

#[test]
fn generated_boards_lie_where_asked() {
    let mut generator = Generator::default();
    let mut at = |distance| generator.board_at(distance, &mut random::seeded(1, distance as u64));
    assert_eq!(at(CONTEST_DIAMETER + 1), None);
    let boards: Vec<Board> = (0..=CONTEST_DIAMETER).filter_map(at).collect();
    assert_eq!(solver(99).distances(&boards), Ok((0..=CONTEST_DIAMETER).map(Some).collect()));
}

#[test]
fn a_generator_makes_the_same_boards_once_it_has_an_exact_database() {
    let mut used = Generator::default();
    let at = |generator: &mut Generator, case| generator.board_at(33, &mut random::seeded(2, case));
    let boards: Vec<Board> = (0..1000).filter_map(|case| at(&mut used, case)).collect();
    assert_eq!(at(&mut Generator::default(), 999), Some(boards[999]));
    assert_eq!(solver(99).distances(&boards), Ok(vec![Some(33); 1000]));
}

#[test]
fn the_checker_names_each_fault() {
    let (start, goal) = (board("0*#/**1/*1*"), board("**#/**1/01*"));
    let cell = |index| start.size().cell(index);
    let jump = |from, to| Move { from: cell(from), to: cell(to) };
    for (moves, fault) in [
        (vec![jump(7, 2)], Fault::NoSquare(1, cell(2))),
        (vec![jump(0, 1)], Fault::NoJump(1, jump(0, 1))),
        (vec![jump(5, 6), jump(5, 6)], Fault::NoKnight(2, cell(5))),
        (vec![jump(0, 5)], Fault::Taken(1, cell(5))),
        (vec![], Fault::NotTheGoal(cell(0))),
    ] {
        assert_eq!(knights::check(&start, &moves, &goal), Err(fault));
    }
}
