//! What `turns export` ships.

use rand::RngExt;
use wazir::random::seeded;

use super::{
    problem::{MAX_SHIPPED_CELLS, MAX_SIDE},
    sizes::{THRESHOLDS, covering, packed},
};
use crate::{
    package::{Contents, Subtask},
    shuffle::shuffled,
};

/// The statements, programs and tests of a package.
pub fn contents(seed: u64) -> Contents<usize> {
    let random = &mut seeded(seed, 0);
    let small = vec![vec![2], (2..=10).rev().collect(), covering(10, 100, random)];
    let [even, odd] = [2, 3].map(|first| shuffled((first..=100).step_by(2), random));
    let mut large = vec![vec![MAX_SIDE], vec![511, 2, 510, 3, 509], vec![MAX_SIDE; 4]];
    large.extend(packed(shuffled(THRESHOLDS, random), MAX_SHIPPED_CELLS));
    let others: Vec<usize> = (0..24).map(|_| random.random_range(101..=MAX_SIDE)).collect();
    large.extend(packed(others, MAX_SHIPPED_CELLS));
    Contents {
        statements: [asset!("turns/statement.en.md"), asset!("turns/statement.zh.md")],
        solutions: lesson_solutions!("turns"),
        validator: asset!("turns/validator.cpp"),
        checker: Some(asset!("turns/checker.cpp")),
        answer_validator: None,
        samples: vec![vec![4, 3]],
        subtasks: vec![
            Subtask::new(20, [r"$N \le 10$"; 2], |&side| side <= 10, small),
            Subtask::new(
                20,
                [r"$N \le 100$, and $N$ is even", r"$N \le 100$，且 $N$ 为偶数"],
                |&side| side <= 100 && side % 2 == 0,
                vec![even],
            ),
            Subtask::new(
                20,
                [r"$N \le 100$"; 2],
                |&side| side <= 100,
                vec![odd, covering(100, 100, random)],
            ),
            Subtask::unconstrained(40, large),
        ],
    }
}
