//! How hard a puzzle is.

use crate::{
    budget::{Budget, GaveUp},
    path::{
        NoRoute, Puzzle, Uniqueness,
        rules::{Deduction, Difficulty, Grade, deduce},
        uniqueness,
    },
};

/// Grades `puzzle` by the hardest rule that it needs. This never searches.
pub fn grade(puzzle: &Puzzle) -> Grade {
    match deduce(puzzle, &mut Budget::unlimited()) {
        Ok(Deduction::Solved(_, hardest)) => Grade::Solved(hardest),
        Ok(Deduction::Stuck) | Err(GaveUp) => Grade::Guess,
        Ok(Deduction::Refuted(conflict)) => Grade::Impossible(conflict),
    }
}

/// How hard a puzzle is, and whether it is sound.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assessment {
    /// The hardest tier that it needs, if the rules solve it.
    pub difficulty: Option<Difficulty>,
    /// How many routes it has.
    pub uniqueness: Uniqueness,
}

/// Grades `puzzle`, and where the rules run out, counts its routes for up to `search_steps`.
///
/// # Errors
/// If `budget` runs out before the rules do.
pub fn assess(
    puzzle: &Puzzle,
    search_steps: u64,
    budget: &mut Budget,
) -> Result<Assessment, GaveUp> {
    let (difficulty, uniqueness) = match deduce(puzzle, budget)? {
        Deduction::Solved(route, hardest) => (Some(hardest), Uniqueness::Unique(route)),
        Deduction::Refuted(conflict) => {
            (None, Uniqueness::None(NoRoute::from(conflict).plainest(puzzle)))
        }
        Deduction::Stuck => (None, budget.within(search_steps, |part| uniqueness(puzzle, part))),
    };
    Ok(Assessment { difficulty, uniqueness })
}
