//! The input and the verdicts.

use wazir::{
    grid::{Cell, Size},
    text::{ParseError, Parsed},
    turns::{self, Checked, Format, MAX_CHECKED_CELLS, Tour},
};

use crate::{Limits, Problem, Strict, Tokens, Wrong};

/// The largest N of a legal test.
pub const MAX_SIDE: usize = 512;

/// The answer then stays within the 8 MiB that judges allow.
pub const MAX_SHIPPED_CELLS: usize = 1 << 20;

/// A tour of a square with nearly the most turns.
#[derive(Clone, Copy, Debug)]
pub struct Turns;

impl Problem for Turns {
    const NAME: &str = "turns";
    const LIMITS: Limits = Limits::new(2, 64);
    const MAX_CASES: usize = 100;

    /// The side N.
    type Case = usize;

    fn parse(input: &[u8]) -> Result<Parsed<usize>, ParseError> {
        Ok(turns::parse(input)?.map(|tour| tour.size().width))
    }

    fn read_strictly(test: &mut Strict) -> Result<usize, ParseError> {
        let side = test.number("the side N", 2..=MAX_SIDE)?;
        test.line_end()?;
        Ok(side)
    }

    fn write(side: &usize) -> String {
        side.to_string()
    }

    fn answer(&side: &usize) -> String {
        let tour = Tour::most_turns(Size::square(side)).expect("a legal side has a tour");
        let mut text = Vec::new();
        turns::write(&[tour], Format::Matrix, &mut text).expect("memory takes any write");
        String::from_utf8(text).expect("a matrix is digits")
    }

    fn too_large_to_judge(&side: &usize) -> Option<String> {
        let most = MAX_CHECKED_CELLS.isqrt();
        (side > most).then(|| format!("a side of {side} is too long to check; the limit is {most}"))
    }

    fn too_large_to_ship(sides: &[usize]) -> Option<String> {
        let cells: usize = sides.iter().map(|side| side * side).sum();
        (cells > MAX_SHIPPED_CELLS).then(|| {
            format!(
                "the squares have {cells} cells in all, but a package's test has at most \
                 {MAX_SHIPPED_CELLS}, since judges limit the output"
            )
        })
    }

    fn judge(&side: &usize, output: &mut Tokens, _: bool) -> Result<(), Wrong> {
        let (size, first_token) = (Size::square(side), output.taken());
        let token = |cell: &Cell| first_token + size.index(*cell);
        let mut numbers = Vec::with_capacity(size.area());
        while numbers.len() < size.area() {
            let cell = size.cell(numbers.len());
            let number = output.number(format_args!("the number of {cell}"))?;
            let negative = |_| {
                Wrong::answer(
                    Some(token(&cell)),
                    format!("{cell} holds {number}, but the steps start at 1"),
                )
            };
            numbers.push(u64::try_from(number).map_err(negative)?);
            output.take_short_numbers(&mut numbers, size.area());
        }
        let tour = turns::check_matrix(size, &numbers)
            .map_err(|fault| Wrong::answer(fault.cells().last().map(token), fault))?;
        for (end, which) in tour.ends().iter().zip(["starts", "ends"]) {
            if !size.on_border(*end) {
                let reason = format!("the tour {which} at {end}, which is not on the border");
                return Err(Wrong::answer(Some(token(end)), reason));
            }
        }
        let (turns, missing) = (tour.turns(), missing_turns(&tour));
        if missing > 0 {
            let needed = turns + missing;
            return Err(Wrong::answer(
                None,
                format!("the tour has {turns} of the {needed} turns needed"),
            ));
        }
        Ok(())
    }
}

/// How far `tour` falls short of the N(N−1)−1 turns that the statement demands.
pub fn missing_turns(tour: &Checked) -> u64 {
    let side = tour.size().width as u64;
    (side * (side - 1)).saturating_sub(1 + tour.turns())
}
