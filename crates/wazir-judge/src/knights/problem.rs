//! The input and the verdicts.

use std::sync::{LazyLock, Mutex};

use wazir::{
    knights::{self, Board, CONTEST_MAX_MOVES, Solver},
    text::{ParseError, Parsed},
};

use super::boards::SIDE;
use crate::{Limits, Problem, Strict, Tokens, Wrong};

/// The fewest moves to the goal, as SCOI 2005 and Luogu P2324 ask.
#[derive(Clone, Copy, Debug)]
pub struct Knights;

impl Problem for Knights {
    const NAME: &str = "knights";
    const LIMITS: Limits = Limits::new(1, 128);
    const MAX_CASES: usize = 10;

    type Case = Board;

    fn parse(input: &[u8]) -> Result<Parsed<Board>, ParseError> {
        knights::parse(input)
    }

    fn read_strictly(test: &mut Strict) -> Result<Board, ParseError> {
        read_board(test, '*', "`*`")
    }

    fn write(board: &Board) -> String {
        board.to_string()
    }

    fn answer(board: &Board) -> String {
        format!("{}\n", contest_answer(board))
    }

    fn judge(board: &Board, output: &mut Tokens, _: bool) -> Result<(), Wrong> {
        let token = Some(output.taken());
        let (found, right) = (output.number("a number of moves or -1")?, contest_answer(board));
        let truth = match right {
            _ if found == right => return Ok(()),
            -1 => format!("-1, as the board takes more than {CONTEST_MAX_MOVES} moves"),
            _ => right.to_string(),
        };
        Err(Wrong::answer(token, format_args!("found {found}, but the answer is {truth}")))
    }
}

/// Reads a board whose empty square is `empty`, which messages call `name`.
pub fn read_board(test: &mut Strict, empty: char, name: &str) -> Result<Board, ParseError> {
    let mut left =
        Board::GOAL.to_string().replace('\n', "").replace('*', &empty.to_string()).into_bytes();
    let mut text = String::new();
    for _ in 0..SIDE {
        for _ in 0..SIDE {
            let what =
                format_args!("a square, of a board with twelve `0`, twelve `1` and one {name}");
            let symbol = test.one_of(&left, what)?;
            left.swap_remove(left.iter().position(|&other| other == symbol).unwrap_or(0));
            text.push(symbol.into());
        }
        test.line_end()?;
        text.push('\n');
    }
    text.replace(empty, "*").parse()
}

/// The fewest moves, or -1 beyond the contest's limit.
pub fn contest_answer(board: &Board) -> i64 {
    static SOLVER: LazyLock<Mutex<Solver>> =
        LazyLock::new(|| Mutex::new(Solver::new(&Board::GOAL).max_moves(CONTEST_MAX_MOVES)));
    let distance = SOLVER.lock().expect("no panic").distance(board);
    distance.expect("the contest's boards fit in memory").map_or(-1, |distance| distance as i64)
}
