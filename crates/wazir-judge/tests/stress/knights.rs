//! Iterative deepening with each known mistake.

use std::fmt::Write;

use wazir_judge::{
    knights::{AnyDialect, Knights, Uva},
    stress::Verdict,
};

use crate::{Machine, advice, stress};

const GOAL: &[u8; 25] = b"111110111100*110000100000";

#[derive(Clone, Copy)]
struct Program {
    goal: [u8; 25],
    jumps: [(isize, isize); 8],
    /// The rows and columns that a jump may reach.
    reach: usize,
    depths: (usize, usize),
    /// Is added to the estimate, unless there is none.
    bias: Option<isize>,
    takes_back: bool,
    /// Otherwise it searches once to the greatest depth, and keeps the first or the best.
    deepens: bool,
    keeps_best: bool,
    print: fn(Option<usize>) -> String,
}

const RIGHT: Program = Program {
    goal: *GOAL,
    jumps: [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)],
    reach: 5,
    depths: (0, 15),
    bias: Some(0),
    takes_back: false,
    deepens: true,
    keeps_best: false,
    print: |moves| format!("{}\n", moves.map_or(-1, |moves| moves as i64)),
};

const UVA: Program = Program { depths: (0, 10), print: |it| Uva::sentence(it) + "\n", ..RIGHT };

struct Search<'a> {
    program: &'a Program,
    machine: &'a mut Machine,
    board: Vec<u8>,
    depth: usize,
    best: Option<usize>,
}

impl Search<'_> {
    fn go(&mut self, empty: usize, last: usize, moves: usize, wrong: isize) -> Option<()> {
        self.machine.step()?;
        let program = self.program;
        if wrong == 0 {
            self.best = Some(self.best.map_or(moves, |best| best.min(moves)));
        }
        let estimate = program.bias.map_or(1, |bias| (wrong + bias).max(1)) as usize;
        if wrong == 0 || moves + estimate > self.depth {
            return Some(());
        }
        for &(down, right) in &program.jumps {
            let row = (empty / 5).wrapping_add_signed(down);
            let column = (empty % 5).wrapping_add_signed(right);
            let is_done = self.best.is_some() && !program.keeps_best;
            if is_done || row >= program.reach || column >= program.reach {
                continue;
            }
            let next = 5 * row + column;
            if next != last || program.takes_back {
                let knight = self.board[next];
                let change = isize::from(knight != program.goal[empty])
                    - isize::from(knight != program.goal[next]);
                self.board[empty] = knight;
                self.go(next, empty, moves + 1, wrong + change)?;
                self.board[next] = knight;
            }
        }
        Some(())
    }
}

impl Program {
    fn run(&self, input: &str, machine: &mut Machine) -> Option<()> {
        let squares: String = input.lines().skip(1).collect();
        for board in squares.replace(' ', "*").as_bytes().chunks(25) {
            let empty = board.iter().position(|&square| square == b'*').unwrap();
            let wrong = board.iter().zip(self.goal).filter(|&(&it, goal)| it != b'*' && it != goal);
            let (wrong, mut answer) = (wrong.count() as isize, None);
            let (least, most) = self.depths;
            for depth in if self.deepens { least..=most } else { most..=most } {
                let (program, board) = (self, board.to_vec());
                let mut search = Search { program, machine, board, depth, best: None };
                search.go(empty, usize::MAX, 0, wrong)?;
                answer = search.best.map(|moves| if self.deepens { depth } else { moves });
                if answer.is_some() {
                    break;
                }
            }
            machine.output += &(self.print)(answer);
        }
        Some(())
    }
}

fn verdict(program: Program) -> (Verdict, Vec<&'static str>) {
    let report = stress::<AnyDialect>(|input, machine| program.run(input, machine));
    (report.verdict, advice(&report))
}

#[test]
fn each_mistake_is_named() {
    let with_jump = |jump| {
        let mut jumps = RIGHT.jumps;
        jumps[3] = jump;
        Program { jumps, ..RIGHT }
    };
    let printing = |print| Program { print, ..RIGHT };
    let with_goal = |goal: &[u8; 25]| Program { goal: *goal, ..RIGHT };
    for (program, expected) in [
        (Program { depths: (0, 14), ..RIGHT }, &["limit-too-low"][..]),
        (Program { depths: (0, 16), ..RIGHT }, &["limit-too-high"]),
        (Program { depths: (1, 15), ..RIGHT }, &["already-goal"]),
        (Program { depths: (1, 14), ..RIGHT }, &["already-goal", "limit-too-low"]),
        (Program { bias: Some(1), ..RIGHT }, &["estimate-too-high"]),
        (Program { reach: 4, ..RIGHT }, &["missing-edge"]),
        (Program { deepens: false, ..RIGHT }, &["not-shortest"]),
        (with_jump((-1, -2)), &["missing-jump"]),
        (with_jump((-1, 1)), &["missing-jump"]),
        (with_goal(b"100001100011*001110011110"), &["transposed-board"]),
        (with_goal(b"000001000011*001111011111"), &["swapped-colours"]),
        (with_goal(&[0; 25]), &["goal-not-recognised"]),
        (printing(|it| format!("{}\n", it.map_or(-1, |it| it as i64 + 1))), &["one-too-high"]),
        (printing(|it| format!("{}\n", it.map_or(-1, |it| it as i64 - 1))), &["one-too-low"]),
        (printing(|it| format!("{}\n", it.unwrap_or(16))), &["no-answer-beyond-limit"]),
        (printing(|it| it.map_or("-1".into(), |it| format!("{it}\n"))), &["no-line-break"]),
        (printing(|it| format!("Case 1: {}", (RIGHT.print)(it))), &["extra-text"]),
        (printing(|it| (RIGHT.print)(it.map(|it| it + usize::from(it == 9)))), &[]),
        (Program { depths: (0, 9), ..UVA }, &["limit-too-low", "uva-dialect"]),
    ] {
        assert_eq!(verdict(program), (Verdict::Failed, expected.to_vec()));
    }
}

#[test]
fn each_missing_cut_is_named() {
    for (program, expected) in [
        (Program { bias: None, ..RIGHT }, &["no-estimate"][..]),
        (Program { takes_back: true, ..RIGHT }, &["takes-back"]),
        (
            Program { deepens: false, keeps_best: true, takes_back: true, ..RIGHT },
            &["no-deepening"],
        ),
        (Program { bias: Some(-2), ..RIGHT }, &[]),
    ] {
        let (verdict, advice) = verdict(program);
        assert!(verdict != Verdict::Passed && advice == expected, "{advice:?}, {expected:?}");
    }
}

#[test]
fn right_programs_hear_of_no_mistake() {
    assert_eq!(verdict(RIGHT), (Verdict::SlowOnHardInputs, vec![]));
    assert_eq!(verdict(UVA), (Verdict::Passed, vec!["uva-dialect"]));
    let in_other_dialect = stress::<Knights>(|input, machine| UVA.run(input, machine));
    assert_eq!(in_other_dialect.verdict, Verdict::Failed);
}

#[test]
fn faults_between_cases_are_told_apart() {
    let only_first = stress::<Knights>(|input, machine| {
        RIGHT.run(&input.lines().take(6).collect::<Vec<_>>().join("\n"), machine)
    });
    assert_eq!(advice(&only_first), ["only-first-case"]);
    let running_total = stress::<Knights>(|input, machine| {
        RIGHT.run(input, machine)?;
        let mut total = 0;
        for line in std::mem::take(&mut machine.output).lines() {
            total += line.parse::<i64>().unwrap();
            writeln!(machine.output, "{total}").unwrap();
        }
        Some(())
    });
    assert_eq!(advice(&running_total), ["left-over-state"]);
}
