//! What `knights export` ships.

use std::ops::RangeInclusive;

use wazir::knights::{self, Board};

use super::{
    boards::{Boards, all_within, distance, recoloured, transposed},
    problem::Knights,
    uva::Uva,
};
use crate::{
    Problem,
    package::{Contents, Solution, Subtask},
    shuffle::shuffled,
};

fn sample() -> Vec<Board> {
    let text = "10110/01*11/10111/01001/00000\n01011/110*1/01110/01010/00100";
    knights::parse(text).expect("the sample is legal").cases
}

/// `boards` in a random order, in full tests.
fn mixed<P: Problem>(boards: Vec<Board>, source: &mut Boards) -> Vec<Vec<Board>> {
    let boards = shuffled(boards, &mut source.random);
    boards.chunks(P::MAX_CASES).map(<[_]>::to_vec).collect()
}

/// Boards at each of `distances`: the usual estimate's lowest and highest, and ordinary ones.
fn spread(distances: RangeInclusive<usize>, each: usize, source: &mut Boards) -> Vec<Board> {
    let mut boards = Vec::new();
    for moves in distances {
        let sorted = source.by_estimate(moves);
        boards.extend((0..each).map(|place| sorted[place * (sorted.len() - 1) / (each - 1)]));
    }
    boards
}

/// The subtask whose boards take at most so many moves.
macro_rules! within {
    ($moves:literal, $points:literal, $tests:expr) => {{
        let english = concat!("Every board takes at most $", $moves, "$ moves");
        let chinese = concat!("每个棋盘至多需要 $", $moves, "$ 步");
        Subtask::new($points, [english, chinese], |board| distance(board) <= $moves, $tests)
    }};
}

/// The statements, programs and tests of a package.
pub fn contents(seed: u64) -> Contents<Board> {
    let source = &mut Boards::new(seed, 0);
    let mut near = vec![vec![Board::GOAL]];
    near.extend(mixed::<Knights>([all_within(1), spread(2..=5, 5, source)].concat(), source));
    let middle = mixed::<Knights>(spread(6..=10, 6, source), source);
    let far = [spread(11..=15, 6, source), source.by_empty_square(14), source.by_empty_square(15)];
    let far = mixed::<Knights>(far.concat(), source);
    let beyond = [
        spread(15..=18, 8, source),
        source.by_empty_square(16),
        vec![source.any(), source.any(), transposed(&Board::GOAL), recoloured(&Board::GOAL)],
        source.at_each([0, 1, 7, 14]),
    ];
    let mut beyond = mixed::<Knights>(beyond.concat(), source);
    beyond.push(source.by_estimate(17)[..Knights::MAX_CASES].to_vec());
    Contents {
        statements: [asset!("knights/statement.en.md"), asset!("knights/statement.zh.md")],
        solutions: lesson_solutions!("knights"),
        validator: asset!("knights/validator.cpp"),
        checker: None,
        answer_validator: Some(asset!("knights/answer-validator.cpp")),
        samples: vec![sample()],
        subtasks: vec![
            within!(5, 20, near),
            within!(10, 20, middle),
            within!(15, 30, far),
            Subtask::unconstrained(30, beyond),
        ],
    }
}

/// The same for the problem of [`Uva`].
pub fn uva_contents(seed: u64) -> Contents<Board> {
    let source = &mut Boards::new(seed, 0);
    let near = mixed::<Uva>([all_within(1), spread(2..=5, 4, source)].concat(), source);
    let far = [spread(6..=10, 4, source), source.by_empty_square(10)];
    let far = mixed::<Uva>(far.concat(), source);
    let beyond = [
        spread(10..=13, 5, source),
        source.by_empty_square(11),
        vec![source.any(), source.any(), transposed(&Board::GOAL), recoloured(&Board::GOAL)],
        source.at_each([0, 1, 7]),
    ];
    Contents {
        statements: [asset!("uva/statement.en.md"), asset!("uva/statement.zh.md")],
        solutions: vec![Solution::accepted("solution.cpp", asset!("uva/solution.cpp"))],
        validator: concat!("#define UVA\n", asset!("knights/validator.cpp")),
        checker: None,
        answer_validator: Some(asset!("knights/answer-validator.cpp")),
        samples: vec![sample()],
        subtasks: vec![
            within!(5, 30, near),
            within!(10, 40, far),
            Subtask::unconstrained(30, mixed::<Uva>(beyond.concat(), source)),
        ],
    }
}
