//! What `path export` ships.

use wazir::{parallel, path::Puzzle, random::seeded};

use super::{cases, problem::MAX_SIDE};
use crate::{
    package::{Bilingual, Contents, Solution, Subtask},
    shuffle::shuffled,
};

const HARD_SIDES: [usize; 6] = [14, 15, 16, 17, 18, 19];
const NOT_HARD: Bilingual =
    [r"$N \le 19$, and plain backtracking is fast enough", r"$N \le 19$，且朴素的回溯搜索足够快"];

/// The statements, programs and tests of a package. `is_hard` adds a subtask that defeats
/// backtracking, and a solution that passes it.
pub fn contents(seed: u64, is_hard: bool) -> Contents<Puzzle> {
    let easy = |stream: u64, sides: &[usize], max_steps| -> Vec<Puzzle> {
        parallel::map((0..).zip(sides).collect(), true, |(number, &side)| {
            cases::easy(side, max_steps, &mut seeded(seed, 100 * stream + number))
        })
    };
    let random = &mut seeded(seed, 0);
    let mut tiny = [cases::all(1), cases::all(2)].concat();
    for (side, count) in [(3, 1), (4, 2), (5, 3)] {
        // The longest routes go in all four directions, and pass by many wrong ones.
        let longest = cases::all(side).iter().rev().take(cases::all(side).len().div_ceil(8));
        let chosen = shuffled(longest, random).into_iter().take(count);
        tiny.extend(chosen.flat_map(|case| [case.clone(), cases::transposed(case)]));
    }
    let small = easy(1, &[6, 6, 7, 7, 8, 8, 9, 10, 10], cases::EASY_FOR_PYTHON);
    let mut large = easy(2, &[11, 12, 13, 14, 15, 16, 17, 18, 19, 19, 19], cases::EASY_FOR_CPP);
    large.extend(cases::plain_shapes(MAX_SIDE).take(3));
    let tests = |cases: Vec<Puzzle>| cases.into_iter().map(|case| vec![case]).collect();
    let mut solutions = lesson_solutions!("path");
    let mut subtasks = vec![
        Subtask::new(20, [r"$N \le 5$"; 2], |case| case.size().width <= 5, tests(tiny)),
        Subtask::new(30, [r"$N \le 10$"; 2], |case| case.size().width <= 10, tests(small)),
    ];
    if is_hard {
        let hard = parallel::map((300..).zip(HARD_SIDES).collect(), true, |(stream, side)| {
            cases::hard_for_pruned(side, &mut seeded(seed, stream))
        });
        subtasks.push(Subtask::new(20, NOT_HARD, |_| false, tests(large)));
        subtasks.push(Subtask::new(30, [r"$N \le 19$"; 2], |_| true, tests(hard)));
        for backtracking in &mut solutions {
            backtracking.is_accepted = false;
        }
        solutions.push(Solution::accepted("solver.cpp", asset!("path/solver.cpp")));
    } else {
        subtasks.push(Subtask::new(50, [r"$N \le 19$"; 2], |_| true, tests(large)));
    }
    Contents {
        statements: [asset!("path/statement.en.md"), asset!("path/statement.zh.md")],
        solutions,
        validator: asset!("path/validator.cpp"),
        checker: None,
        answer_validator: Some(asset!("path/answer-validator.cpp")),
        samples: vec![vec![cases::sample()]],
        subtasks,
    }
}
