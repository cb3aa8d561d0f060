//! The puzzles of a book: made or vetted, graded, scored, and each used once.

use std::collections::{HashMap, hash_map};

use rayon::prelude::*;
use wazir::{
    budget::{Budget, GaveUp},
    path::{
        Puzzle, Route, Uniqueness,
        draw::book::Entry,
        generate::{GenerateError, Recipe},
        reason::{self, Difficulty},
    },
    random,
};

use super::settings::MAX_PUZZLES;
use crate::{
    failure::{Failure, Status},
    limit::TimeLimit,
    output,
    path::no_route::no_route,
};

/// How often a puzzle that the book has already is made anew. A tiny board may have no other.
const MAX_REMAKES: usize = 500;

/// More repeats than this are only counted.
const MAX_REPEATS_NAMED: usize = 5;

/// A puzzle with its place among others. The tier and the score are `None` if it needs a guess.
pub struct Rated {
    pub entry: Entry,
    pub difficulty: Option<Difficulty>,
    pub score: Option<u32>,
}

impl Rated {
    fn new(
        (puzzle, solution): (Puzzle, Route),
        difficulty: Option<Difficulty>,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let label = difficulty.map_or("needs a guess", Difficulty::name).to_owned();
        let score = reason::score(&puzzle, budget)?;
        Ok(Self { entry: Entry { puzzle, solution, label }, difficulty, score })
    }
}

pub struct Stock {
    seed: u64,
    limit: TimeLimit,
    /// The canonical form of each solution so far, and where it came from.
    seen: HashMap<Route, String>,
}

impl Stock {
    pub fn new(seed: u64, limit: TimeLimit) -> Self {
        Self { seed, limit, seen: HashMap::new() }
    }

    /// The `puzzles` that the book does not have yet. Messages put `source` after their numbers.
    pub fn take(&mut self, puzzles: Vec<Puzzle>, source: &str) -> Result<Vec<Rated>, Failure> {
        self.check_room(puzzles.len())?;
        let name = |case: usize| format!("puzzle {}{source}", case + 1);
        let vetted: Vec<_> =
            puzzles.into_par_iter().enumerate().map(|(case, it)| self.vet(case, it)).collect();
        let (mut kept, mut repeats) = (Vec::new(), 0);
        for (case, rated) in vetted.into_iter().enumerate() {
            let rated = rated.map_err(|(status, why)| unfit(status, &name(case), why))?;
            match self.seen.entry(rated.entry.solution.canonical()) {
                hash_map::Entry::Vacant(free) => {
                    free.insert(name(case));
                    kept.push(rated);
                }
                hash_map::Entry::Occupied(first) => {
                    repeats += 1;
                    if repeats <= MAX_REPEATS_NAMED {
                        let (name, first) = (name(case), first.get());
                        output::note(format!(
                            "left out {name}, which repeats the route of {first}"
                        ));
                    }
                }
            }
        }
        if repeats > MAX_REPEATS_NAMED {
            output::note(format_args!("left out {repeats} repeats in all"));
        }
        Ok(kept)
    }

    /// `count` puzzles that the book does not have yet.
    pub fn make(&mut self, recipe: Recipe, count: usize) -> Result<Vec<Rated>, Failure> {
        self.check_room(count)?;
        let cases = self.seen.len()..self.seen.len() + count;
        // A request that cannot be met fails once, and not once for each puzzle.
        let mut made = vec![self.generate(recipe, cases.start, 0)];
        if made[0].is_ok() {
            let rest = (cases.start + 1..cases.end).into_par_iter();
            made.par_extend(rest.map(|case| self.generate(recipe, case, 0)));
        }
        let mut kept = Vec::new();
        for (case, rated) in cases.zip(made) {
            let (mut rated, mut remakes) = (rated?, 1..=MAX_REMAKES);
            while self.seen.contains_key(&rated.entry.solution.canonical()) {
                let remake = remakes.next().ok_or_else(|| too_few(recipe, kept.len(), count))?;
                rated = self.generate(recipe, case, remake)?;
            }
            self.seen.insert(rated.entry.solution.canonical(), "a new puzzle".into());
            kept.push(rated);
        }
        Ok(kept)
    }

    fn check_room(&self, more: usize) -> Result<(), Failure> {
        if self.seen.len() + more <= MAX_PUZZLES.into() {
            return Ok(());
        }
        Err(Failure::bad_input(format_args!(
            "a book holds at most {MAX_PUZZLES} puzzles, and this one would have {}",
            self.seen.len() + more
        )))
    }

    fn generate(&self, recipe: Recipe, case: usize, remake: usize) -> Result<Rated, Failure> {
        let stream = (case + remake * usize::from(MAX_PUZZLES)) as u64;
        let budget = &mut self.limit.budget(case);
        let made = recipe.make(&mut random::seeded(self.seed, stream), budget);
        let rated = made.and_then(|made| Ok(Rated::new(made, Some(recipe.difficulty), budget)?));
        rated.map_err(|error| match error {
            GenerateError::GaveUp(why) => {
                unfit(Status::GaveUp, &format!("puzzle {}", case + 1), why)
            }
            why => Failure::bad_input(why),
        })
    }

    /// Grades a puzzle that must have exactly one route.
    fn vet(&self, case: usize, puzzle: Puzzle) -> Result<Rated, (Status, String)> {
        let budget = &mut self.limit.budget(case);
        let gave_up = |why: GaveUp| (Status::GaveUp, why.to_string());
        let assessment = reason::assess(&puzzle, u64::MAX, budget).map_err(gave_up)?;
        match assessment.uniqueness {
            Uniqueness::Unique(route) => {
                Rated::new((puzzle, route), assessment.difficulty, budget).map_err(gave_up)
            }
            Uniqueness::None(why) => Err((Status::No, no_route(why))),
            Uniqueness::Ambiguous(_) => Err((Status::No, "it has more than one route".into())),
            Uniqueness::Unknown(_) => Err(gave_up(GaveUp)),
        }
    }
}

fn unfit(status: Status, puzzle: &str, why: impl std::fmt::Display) -> Failure {
    Failure::Other { status, message: format!("no book was made: {puzzle}: {why}") }
}

fn too_few(Recipe { size, difficulty, .. }: Recipe, found: usize, count: usize) -> Failure {
    Failure::bad_input(format_args!(
        "found only {found} different {difficulty} puzzles of {size}, not {count}; ask for fewer, \
         or for a larger size"
    ))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use wazir::grid::Size;

    use super::*;

    #[test]
    fn a_book_of_small_puzzles_repeats_none() {
        let recipe = Recipe::new(Size::new(3, 5), Difficulty::Easy);
        let mut stock = Stock::new(0, TimeLimit::default());
        let different = |all: Vec<Rated>| {
            all.into_iter().map(|rated| rated.entry.solution).collect::<HashSet<_>>().len()
        };
        assert!(different((0..20).map(|it| stock.generate(recipe, it, 0).unwrap()).collect()) < 20);
        assert_eq!(different(stock.make(recipe, 20).unwrap()), 20);
    }
}
