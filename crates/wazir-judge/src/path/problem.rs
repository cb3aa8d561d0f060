//! The input and the verdicts.

use wazir::{
    budget::Budget,
    grid::Line,
    path::{self, Fault, Notation, Puzzle, Route},
    text::{ParseError, Parsed},
};

use super::cases;
use crate::{Illegal, Limits, Problem, Strict, Tokens, Wrong};

/// The largest N of a legal test.
pub const MAX_SIDE: usize = 19;

/// Find the route from its row and column counts.
#[derive(Clone, Copy, Debug)]
pub struct Path;

impl Problem for Path {
    const NAME: &str = "path";
    const LIMITS: Limits = Limits::new(1, 256);
    const MAX_CASES: usize = 1;

    type Case = Puzzle;

    fn parse(input: &[u8]) -> Result<Parsed<Puzzle>, ParseError> {
        path::parse(input)
    }

    fn read_strictly(test: &mut Strict) -> Result<Puzzle, ParseError> {
        let side = test.number("the side N", 1..=MAX_SIDE)?;
        test.line_end()?;
        let mut counts = |line: fn(usize) -> Line| {
            let mut counts = Vec::new();
            for place in 0..side {
                let what = format!("the count of {}", line(place));
                if place > 0 {
                    test.one_of(b" ", format_args!("a space and {what}"))?;
                }
                counts.push(test.number(what, 1..=side)?);
            }
            test.line_end().map(|()| counts)
        };
        Ok(cases::with_counts(&counts(Line::Column)?, &counts(Line::Row)?))
    }

    fn keeps_promise(puzzle: &Puzzle, budget: &mut Budget) -> Result<(), Illegal> {
        let mut routes = path::routes(puzzle);
        let mut next = || routes.next(budget).map_err(|_| Illegal::Undecided);
        let Some(first) = next()? else {
            let why = path::obstacle(puzzle).map_or(String::new(), |why| format!(": {why}"));
            return Err(Illegal::Because(format!("no route has these counts{why}")));
        };
        next()?.map_or(Ok(()), |second| {
            Err(Illegal::Because(format!(
                "more than one route has these counts:\n{first}\n{second}"
            )))
        })
    }

    fn write(puzzle: &Puzzle) -> String {
        // No other notation passes for a test, so the validator refuses such a puzzle.
        Notation::Contest.write(puzzle).unwrap_or_else(|_| puzzle.to_string())
    }

    fn answer(puzzle: &Puzzle) -> String {
        format!("{}\n", route(puzzle).expect("a legal case has a route"))
    }

    /// Of several routes each takes a line. The last may take any number of lines.
    fn judge(puzzle: &Puzzle, output: &mut Tokens, is_last: bool) -> Result<(), Wrong> {
        if output.accept("none") {
            let wrong = || Wrong::answer(None, "found `none`, but there is a route");
            return route(puzzle).map_or(Ok(()), |_| Err(wrong()));
        }
        let mut indices = Vec::new();
        // With one cell more than the board has, the route is sure to have a fault.
        while indices.len() <= puzzle.size().area() {
            let step = indices.len() + 1;
            let number = output.number(format_args!("the cell of step {step}"))?;
            let off_board = format_args!("step {step} is cell {number}, which is off the board");
            indices.push(number.try_into().map_err(|_| Wrong::answer(None, off_board))?);
            if if is_last { output.at_end() } else { output.at_line_end() } {
                break;
            }
        }
        let wrong = |fault: Fault| Wrong::answer(None, fault);
        path::check(puzzle, &indices).map(drop).map_err(wrong)
    }
}

pub fn route(puzzle: &Puzzle) -> Option<Route> {
    path::solve(puzzle, &mut Budget::unlimited()).expect("there is no time limit")
}
