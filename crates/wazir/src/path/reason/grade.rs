//! How hard a puzzle is.

use crate::{
    budget::{Budget, GaveUp},
    path::{
        Puzzle,
        rules::{Deduction, Grade, deduce},
    },
};

/// Grades `puzzle` by the hardest rule that it needs. This never searches.
pub fn grade(puzzle: &Puzzle) -> Grade {
    grade_within(puzzle, &mut Budget::unlimited()).unwrap_or(Grade::Guess)
}

/// As [`grade`], for a caller that cannot wait for the largest boards.
///
/// # Errors
/// If `budget` runs out.
pub fn grade_within(puzzle: &Puzzle, budget: &mut Budget) -> Result<Grade, GaveUp> {
    Ok(match deduce(puzzle, budget)? {
        Deduction::Solved(_, hardest) => Grade::Solved(hardest),
        Deduction::Stuck => Grade::Guess,
        Deduction::Refuted(conflict) => Grade::Impossible(conflict),
    })
}
