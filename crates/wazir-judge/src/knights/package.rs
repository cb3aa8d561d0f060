//! What `knights export` ships.

use std::ops::RangeInclusive;

use wazir::knights::{self, Board};

use super::{
    boards::{Boards, all_within, recoloured, transposed},
    problem::Knights,
};
use crate::{
    Problem,
    package::{Contents, Subtask},
    shuffle::shuffled,
};

fn sample() -> Vec<Board> {
    let text = "10110/01*11/10111/01001/00000\n01011/110*1/01110/01010/00100";
    knights::parse(text).expect("the sample is legal").cases
}

/// `boards` in a random order, ten to a test.
fn mixed(boards: Vec<Board>, source: &mut Boards) -> Vec<Vec<Board>> {
    let boards = shuffled(boards, &mut source.random);
    boards.chunks(Knights::MAX_CASES).map(<[_]>::to_vec).collect()
}

/// Boards at each of `distances`: the usual estimate's lowest and highest, and ordinary ones.
fn spread(distances: RangeInclusive<usize>, each: usize, source: &mut Boards) -> Vec<Board> {
    let mut boards = Vec::new();
    for distance in distances {
        let sorted = source.by_estimate(distance);
        boards.extend((0..each).map(|place| sorted[place * (sorted.len() - 1) / (each - 1)]));
    }
    boards
}

/// The statements, programs and tests of a package.
pub fn contents(seed: u64) -> Contents<Board> {
    let source = &mut Boards::new(seed, 0);
    let mut near = vec![vec![Board::GOAL]];
    near.extend(mixed([all_within(1), spread(2..=5, 5, source)].concat(), source));
    let middle = mixed(spread(6..=10, 6, source), source);
    let far = [spread(11..=15, 6, source), source.by_empty_square(14), source.by_empty_square(15)];
    let far = mixed(far.concat(), source);
    let beyond = [
        spread(15..=18, 8, source),
        source.by_empty_square(16),
        vec![source.any(), source.any(), transposed(&Board::GOAL), recoloured(&Board::GOAL)],
        source.at_each([0, 1, 7, 14]),
    ];
    let mut beyond = mixed(beyond.concat(), source);
    beyond.push(source.by_estimate(17)[..Knights::MAX_CASES].to_vec());
    Contents {
        statements: [asset!("knights/statement.en.md"), asset!("knights/statement.zh.md")],
        solutions: vec![("solution.cpp", asset!("knights/solution.cpp"))],
        validator: asset!("knights/validator.cpp"),
        checker: None,
        samples: vec![sample()],
        subtasks: vec![
            Subtask::new(
                20,
                ["Every board takes at most $5$ moves", "每个棋盘至多需要 $5$ 步"],
                near,
            ),
            Subtask::new(
                20,
                ["Every board takes at most $10$ moves", "每个棋盘至多需要 $10$ 步"],
                middle,
            ),
            Subtask::new(
                30,
                ["Every board takes at most $15$ moves", "每个棋盘至多需要 $15$ 步"],
                far,
            ),
            Subtask::new(30, ["No further constraints", "无特殊限制"], beyond),
        ],
    }
}
