//! A finer measure than the tiers: the steps that a puzzle takes, each weighed by its tier.

use super::{Deducer, Difficulty, PartialBoard, is_solved};
use crate::{
    budget::{Budget, GaveUp},
    path::Puzzle,
};

/// What a step of each tier adds. An 8×8 takes about 50 easy steps, so a few harder ones show.
const POINTS: [u32; 4] = [1, 10, 25, 50];

/// How much work `puzzle` is, if the rules solve it: 1 for each easy step of its explanation, 10
/// for a tricky one, 25 for a hard one and 50 for an expert one.
///
/// # Errors
/// If `budget` runs out.
pub fn score(puzzle: &Puzzle, budget: &mut Budget) -> Result<Option<u32>, GaveUp> {
    let Ok(mut board) = PartialBoard::new(puzzle) else { return Ok(None) };
    budget.spend(board.squares.len() as u64)?;
    // With a journal the rules take one step at a time, as a person does.
    board.journal = Some(Vec::new());
    let (mut deducer, mut points) = (Deducer::following(&mut board), 0);
    while is_solved(&board) == Ok(false) {
        let Ok(Some(tier)) = deducer.advance(&mut board, Difficulty::Expert) else {
            return Ok(None);
        };
        budget.spend(deducer.cost(&board, tier))?;
        let steps = board.journal.iter_mut().flat_map(|steps| steps.drain(..)).count();
        points += POINTS[tier as usize] * steps as u32;
    }
    Ok(is_solved(&board).is_ok().then_some(points))
}
