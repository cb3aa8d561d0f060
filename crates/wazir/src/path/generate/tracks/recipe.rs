//! Puzzles made to order: with their ends on chosen sides, and with a chosen score.
//!
//! The generator always enters from the left, so other ends are its puzzles turned or mirrored. A
//! score is met by rejection sampling.

use std::str::FromStr;

use rand::RngExt;

use super::{give, leaving_by};
use crate::{
    budget::Budget,
    grid::{Direction, Size},
    path::{
        Clue, Puzzle, Route,
        generate::GenerateError,
        rules::{Difficulty, score},
        symmetry::Symmetry,
    },
    random::Random,
};

/// The cells of all the puzzles that are tried for one score: 4,000 puzzles of 8×8.
const CELLS_TRIED: usize = 256_000;

/// The sides of the board on which a route starts and finishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ends {
    /// A on the first, and B on the second.
    On(Direction, Direction),
    /// Chosen at random for each puzzle.
    Any,
}

impl Default for Ends {
    /// From the left to the bottom, which is all that a game ID can hold.
    fn default() -> Self {
        Self::On(Direction::Left, Direction::Down)
    }
}

/// The text did not name [`Ends`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected `any`, or two of left, right, top and bottom, such as `top,right`")]
#[non_exhaustive]
pub struct ParseEndsError;

impl FromStr for Ends {
    type Err = ParseEndsError;

    /// Reads `any` or a pair such as `top,right`, in either case.
    fn from_str(text: &str) -> Result<Self, ParseEndsError> {
        let side = |name: &str| match name.trim() {
            "left" => Ok(Direction::Left),
            "right" => Ok(Direction::Right),
            "top" | "up" => Ok(Direction::Up),
            "bottom" | "down" => Ok(Direction::Down),
            _ => Err(ParseEndsError),
        };
        let text = text.trim().to_ascii_lowercase();
        match text.split_once([',', '-', ' ']) {
            Some((start, finish)) => Ok(Self::On(side(start)?, side(finish)?)),
            None if text == "any" => Ok(Self::Any),
            None => Err(ParseEndsError),
        }
    }
}

/// The scores that will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreRange {
    least: u32,
    most: u32,
}

/// The text was not a [`ScoreRange`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a score such as 120, or the least and the most, such as 100-150")]
#[non_exhaustive]
pub struct ParseScoreError;

impl FromStr for ScoreRange {
    type Err = ParseScoreError;

    /// Reads `100-150`, or `120` for the scores within 5% of that.
    fn from_str(text: &str) -> Result<Self, ParseScoreError> {
        let number = |text: &str| text.trim().parse::<u32>().map_err(|_| ParseScoreError);
        let (least, most) = if let Some((least, most)) = text.split_once(['-', '–']) {
            (number(least)?, number(most)?)
        } else {
            let aim = number(text)?;
            (aim - aim / 20, aim.saturating_add(aim / 20))
        };
        (least <= most).then_some(Self { least, most }).ok_or(ParseScoreError)
    }
}

/// A kind of Train Tracks puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The size of its board.
    pub size: Size,
    /// The hardest tier that it needs.
    pub difficulty: Difficulty,
    /// Where its route starts and finishes.
    pub ends: Ends,
    /// What its [`score`](crate::path::reason::score) may be. `None` takes any.
    pub score: Option<ScoreRange>,
}

impl Recipe {
    /// The kind that [`tracks`](super::tracks()) makes.
    pub fn new(size: Size, difficulty: Difficulty) -> Self {
        Self { size, difficulty, ends: Ends::default(), score: None }
    }

    /// A puzzle of this kind, and its one route.
    ///
    /// # Errors
    /// If none is found, or `budget` runs out.
    pub fn make(
        &self,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(Puzzle, Route), GenerateError> {
        let mut made = self.with_any_score(random, budget)?;
        let Some(wanted) = self.score else { return Ok(made) };
        let (mut least, mut most) = (u32::MAX, 0);
        for _ in 0..CELLS_TRIED / self.size.area() {
            let points = score(&made.0, budget)?.unwrap_or_default();
            if (wanted.least..=wanted.most).contains(&points) {
                return Ok(made);
            }
            (least, most) = (least.min(points), most.max(points));
            made = self.with_any_score(random, budget)?;
        }
        Err(GenerateError::Score { size: self.size, difficulty: self.difficulty, least, most })
    }

    fn with_any_score(
        &self,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(Puzzle, Route), GenerateError> {
        // A small board may have no puzzle of the tier between some sides.
        let mut pairs = match self.ends {
            Ends::On(start, finish) => vec![(start, finish)],
            Ends::Any => Direction::ALL.map(|a| Direction::ALL.map(|b| (a, b))).concat(),
        };
        while !pairs.is_empty() {
            let place = if pairs.len() > 1 { random.random_range(0..pairs.len()) } else { 0 };
            let (start, finish) = pairs.swap_remove(place);
            match self.between(start, finish, random, budget) {
                Err(GenerateError::TooSmall(..)) => {}
                Err(GenerateError::Size(_)) => return Err(GenerateError::Size(self.size)),
                made => return made,
            }
        }
        Err(GenerateError::TooSmall(self.size, self.difficulty))
    }

    fn between(
        &self,
        start: Direction,
        finish: Direction,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(Puzzle, Route), GenerateError> {
        let exits = [Direction::Down, Direction::Right, Direction::Left];
        let (symmetry, exit) = Symmetry::all()
            .flat_map(|symmetry| exits.map(|exit| (symmetry, exit)))
            .find(|&(it, exit)| (it.side(Direction::Left), it.side(exit)) == (start, finish))
            .expect("two sides are next to each other, opposite or the same");
        let size = symmetry.size(self.size);
        let (original, route) = leaving_by(exit, size, self.difficulty, random, budget)?;
        let route = symmetry.route(&route);
        let mut puzzle = Puzzle::of_route(&route);
        for (cell, clue) in original.clues() {
            if let Clue::Piece(sides) = clue {
                let sides = sides.iter().map(|side| symmetry.side(side));
                give(&mut puzzle, symmetry.cell(size, cell), sides.collect());
            }
        }
        Ok((puzzle, route))
    }
}
