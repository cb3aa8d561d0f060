//! The same puzzle as UVa 10422 and Kattis `knightsfen` ask it.

use wazir::{
    knights::{self, Board},
    text::{ParseError, Parsed},
};

use super::problem::{contest_answer, read_board};
use crate::{Limits, Problem, Strict, Tokens, Wrong};

/// The knights problem with a space for the empty square, a limit of ten moves, and sentences for
/// answers.
#[derive(Clone, Copy, Debug)]
pub struct Uva;

impl Uva {
    /// A board that takes more moves is called unsolvable.
    pub const MAX_MOVES: usize = 10;

    /// The answer for a board that takes `moves`, or for `None` too many.
    pub fn sentence(moves: Option<usize>) -> String {
        match moves.filter(|&moves| moves <= Self::MAX_MOVES) {
            Some(moves) => format!("Solvable in {moves} move(s)."),
            None => format!("Unsolvable in less than {} move(s).", Self::MAX_MOVES + 1),
        }
    }
}

impl Problem for Uva {
    const NAME: &str = "knights";
    /// The time is UVa's, and the memory that of Kattis.
    const LIMITS: Limits = Limits::new(3, 1024);
    const MAX_CASES: usize = 13;

    type Case = Board;

    fn command(verb: &str) -> String {
        format!("knights {verb} --dialect uva")
    }

    fn parse(input: &[u8]) -> Result<Parsed<Board>, ParseError> {
        knights::parse_uva(input)
    }

    fn read_strictly(test: &mut Strict) -> Result<Board, ParseError> {
        read_board(test, ' ', "space")
    }

    fn write(board: &Board) -> String {
        board.to_string().replace('*', " ")
    }

    fn answer(board: &Board) -> String {
        Self::sentence(contest_answer(board).try_into().ok()) + "\n"
    }

    fn judge(board: &Board, output: &mut Tokens, _: bool) -> Result<(), Wrong> {
        let (token, right) = (Some(output.taken()), Self::answer(board));
        let found = if output.accept("Unsolvable") {
            Self::sentence(None).split(' ').skip(1).try_for_each(|word| output.word(word))?;
            Self::sentence(None)
        } else if output.accept("Solvable") {
            output.word("in")?;
            let moves = output.number("a number of moves")?;
            output.word("move(s).")?;
            format!("Solvable in {moves} move(s).")
        } else {
            return Err(output.unexpected(&"`Solvable` or `Unsolvable`"));
        };
        let right = right.trim_end();
        if found == right {
            return Ok(());
        }
        Err(Wrong::answer(token, format_args!("found `{found}`, but the answer is `{right}`")))
    }
}
