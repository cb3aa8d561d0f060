//! Boards of other shapes.

use rand::{RngExt, seq::SliceRandom};
use wazir::{
    budget::Budget,
    grid::Cell,
    knights::{self, Answer, Board, Detail, Obstacle, Solver, Stopped},
    random::{self, Random},
};

use crate::oracle::{self, board, replay, text};

#[test]
fn classic_puzzles_have_their_known_answers() {
    for (start, goal, distance, reachable) in [
        ("B.B/.../W.W", "W.W/.../B.B", Some(16), 280),
        ("B.B/.../W.W", "B.W/.../W.B", None, 140),
        ("BBB/.../.../WWW", "WWW/.../.../BBB", Some(16), 18_480),
        ("B###/...W/BW.#/..##", "W###/...B/WB.#/..##", Some(40), 1260),
    ] {
        let (start, goal) = (board(start), board(goal));
        let mut solver = Solver::new(&goal);
        let solution =
            solver.solve(&start, Detail::Moves, &mut Budget::unlimited()).unwrap().solution();
        assert_eq!(
            solution.inspect(|it| replay(&start, it, &goal)).map(|it| it.distance),
            distance
        );
        assert_eq!(
            solver.census(&mut Budget::unlimited()).unwrap().iter().sum::<u128>(),
            reachable
        );
    }
}

/// A board with these symbols in random places. The other cells are holes.
fn scattered(width: usize, height: usize, symbols: &str, random: &mut Random) -> String {
    let mut cells: Vec<char> = format!("{symbols:#<0$}", width * height).chars().collect();
    cells.shuffle(random);
    cells.chunks(width).map(String::from_iter).collect::<Vec<_>>().join("/")
}

/// Compares all that a solver says with a search of the boards within `depth` moves of `goal`.
fn compare(goal: &str, depth: usize, random: &mut Random) {
    let (known, goal) = (oracle::search(goal, depth), board(goal));
    let solver = || Solver::new(&goal).max_moves(depth);
    let mut starts: Vec<Board> = (0..30).map(|_| knights::shuffled(&goal, random)).collect();
    starts.extend(known.keys().step_by(known.len().div_ceil(100)).map(|text| board(text)));
    let expected: Vec<_> = starts.iter().map(|start| known.get(&text(start)).copied()).collect();
    let distances = expected.iter().map(|known| known.map(|(distance, _)| distance));
    assert_eq!(solver().distances(&starts), Ok(distances.collect()), "{goal:?}");
    let mut shared = solver();
    let outcomes = shared.solve_all(&starts, Detail::Count, |_| Budget::unlimited());
    for (index, (start, outcome)) in starts.iter().zip(outcomes).enumerate() {
        let answer = outcome.unwrap();
        let may_be_too_far = depth < usize::MAX && solver().obstacle(start).is_none();
        assert_eq!(answer == Answer::TooFar, may_be_too_far && expected[index].is_none());
        let solution = answer.solution().inspect(|solution| {
            replay(start, solution, &goal);
            let first = oracle::first_way(&text(start), &known);
            assert_eq!(oracle::way(start, solution), first, "{start:?} to {goal:?}");
        });
        let found = solution.as_ref().map(|solution| (solution.distance, solution.count.unwrap()));
        assert_eq!(found, expected[index], "{start:?} to {goal:?}");
        if index % 10 == 0 {
            assert_eq!(solver().moves(start), Ok(solution.map(|solution| solution.moves)));
        }
    }
    if depth == usize::MAX {
        let census = solver().census(&mut Budget::unlimited()).unwrap();
        let at = |wanted| known.iter().filter(move |&(_, &(distance, _))| distance == wanted);
        let counts = (0..).map(|distance| at(distance).count() as u128);
        let counts: Vec<_> = counts.take_while(|&count| count > 0).collect();
        assert_eq!(census, counts, "{goal:?}");
        let hardest = solver().hardest(&mut Budget::unlimited()).unwrap();
        let mut hardest: Vec<String> = hardest.iter().map(text).collect();
        hardest.sort();
        assert!(hardest.iter().eq(at(census.len() - 1).map(|(board, _)| board)), "{goal:?}");
    }
}

#[test]
fn small_boards_with_random_holes_agree_with_a_plain_search() {
    compare("0*0/***/1*1", usize::MAX, &mut random::seeded(0, 0));
    for case in 0..150 {
        let random = &mut random::seeded(1, case);
        let (width, height) = (random.random_range(3..=4), random.random_range(3..=4));
        let squares = random.random_range(7..=10.min(width * height));
        let symbols: String =
            (0..squares).map(|_| ['0', '1', '*'][random.random_range(0..3)]).collect();
        compare(&scattered(width, height, &symbols, random), usize::MAX, random);
    }
}

#[test]
fn boards_with_one_empty_square_agree_with_a_plain_search() {
    for (case, (width, height, symbols)) in (0..).zip([
        (4, 4, "*00000001111111"),
        (4, 4, "*000000000111111"),
        (5, 3, "*00000001111111"),
        (5, 4, "*000000001111111"),
        (5, 4, "*0000000000000001111"),
        (5, 5, "*111111111111111111000"),
    ]) {
        let random = &mut random::seeded(2, case);
        compare(&scattered(width, height, symbols, random), usize::MAX, random);
    }
}

#[test]
fn large_boards_agree_with_a_plain_search_near_their_goal() {
    for (case, (width, height, empty, white, black, depth)) in (0..).zip([
        (5, 5, 1, 10, 14, 9),
        (6, 5, 1, 14, 13, 9),
        (8, 8, 1, 32, 31, 6),
        (9, 9, 1, 25, 30, 8),
        (5, 5, 2, 11, 12, 6),
        (6, 6, 3, 15, 15, 4),
        (8, 8, 60, 2, 2, 4),
        (16, 4, 40, 2, 3, 4),
    ]) {
        let random = &mut random::seeded(3, case);
        let symbols = ["*".repeat(empty), "0".repeat(white), "1".repeat(black)].concat();
        compare(&scattered(width, height, &symbols, random), depth, random);
    }
}

#[test]
fn other_shapes_and_other_knights_are_out_of_reach() {
    let mut solver = Solver::new(&Board::GOAL);
    let others = ["0*1", "11111/01111/00*11/00001/00001", "11111/01111/00**1/00001/00000"];
    assert_eq!(solver.distances(&others.map(board).repeat(50)), Ok(vec![None; 150]));
}

#[test]
fn a_narrow_place_puts_a_large_goal_out_of_reach_without_a_search() {
    // The top left square has one neighbour, so with one empty square its knight never gets away.
    let goal = ["01111111/11#11111/11111111/1111111*", &"/00000000".repeat(4)].concat();
    let start = goal.replacen("01", "10", 1);
    let mut solver = Solver::new(&board(&goal));
    let answer = solver.solve(&board(&start), Detail::Count, &mut Budget::steps(0));
    assert_eq!(answer, Ok(Answer::Unreachable(Obstacle::NarrowPlace)));
}

#[test]
fn a_board_that_cannot_reach_its_goal_has_its_plainest_reason() {
    let other_knights = Obstacle::OtherKnights(board("W.W").tally(), board("W.B").tally());
    for (start, goal, obstacle) in [
        ("W.B", "W#B", Obstacle::OtherSquares),
        ("W0B/000/W0B", "B0W/000/B0W", Obstacle::NoEmptySquare),
        ("W0B/000/W0B", "B.W/.../B.W", Obstacle::NoEmptySquare),
        ("W.W", "W.B", other_knights),
        ("W.B", "B.W", Obstacle::CutOff(Cell::new(0, 0))),
        ("WB#/##./###", "BW#/##./###", Obstacle::UnbalancedPart(Cell::new(0, 0))),
        ("W.#/##B", "B.#/##W", Obstacle::FullPart(Cell::new(0, 0))),
        ("W###B/##.##", "B###W/##.##", Obstacle::NarrowPlace),
        ("B.B/.../W.W", "B.W/.../W.B", Obstacle::Search),
    ] {
        let answer =
            Solver::new(&board(goal)).solve(&board(start), Detail::Moves, &mut Budget::unlimited());
        assert_eq!(answer, Ok(Answer::Unreachable(obstacle)), "{start}");
    }
}

#[test]
fn the_moves_of_several_parts_are_merged_in_their_order() {
    // On two rows, a knight keeps to one of four parts.
    for (case, (width, symbols)) in
        (0..).zip([(5, "***0001"), (8, "********00011"), (9, "**********001")])
    {
        let random = &mut random::seeded(5, case);
        compare(&scattered(width, 2, symbols, random), usize::MAX, random);
    }
}

#[test]
fn a_scrambled_board_has_a_solution_and_is_not_the_goal() {
    for goal in ["B.B/.../W.W", "W##/##."].map(board) {
        let start = knights::scrambled(&goal, &mut random::seeded(6, 0));
        assert!(Solver::new(&goal).distance(&start).unwrap().unwrap() > 0);
    }
}

#[test]
fn a_search_stops_at_its_memory_limit() {
    for empty in [1, 6] {
        let random = &mut random::seeded(4, 0);
        let symbols = ["*".repeat(empty), "0".repeat(32 - empty), "1".repeat(32)].concat();
        let goal = board(&scattered(8, 8, &symbols, random));
        let mut solver = Solver::new(&goal).memory_limit(1 << 20);
        assert_eq!(solver.distance(&knights::shuffled(&goal, random)), Err(Stopped::OutOfMemory));
        assert_eq!(solver.census(&mut Budget::unlimited()), Err(Stopped::OutOfMemory));
        let near = goal.after(goal.moves().next().unwrap()).unwrap();
        assert_eq!(solver.distance(&near), Ok(Some(1)));
    }
}
