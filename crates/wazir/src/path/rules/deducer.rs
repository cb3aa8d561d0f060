//! The order in which the rules are tried.
//!
//! No mark ever takes a deduction away, so what a tier can solve does not depend on the order of
//! its steps. Each rule's function applies it once, if it can, and says whether it did.

use super::{
    board::{OrConflict, PartialBoard},
    easy, fit, last,
    parity::BridgeFinder,
    reach,
    rule::Difficulty,
    step::Conflict,
};
use crate::budget::{Budget, GaveUp};

/// How far the rules get with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// They find its one route, and need this tier to do so.
    Solved(Difficulty),
    /// They run out. The puzzle may have any number of routes, or none.
    Guess,
    /// They show that it has no route.
    Impossible(Conflict),
}

/// Applies the rules to boards, and keeps the memory that they need between uses.
#[derive(Default)]
pub struct Deducer {
    parity: BridgeFinder,
}

impl Deducer {
    /// Applies the rules up to `limit` for as long as they do anything.
    pub fn run(
        &mut self,
        board: &mut PartialBoard,
        limit: Difficulty,
        budget: &mut Budget,
    ) -> Result<Grade, GaveUp> {
        // All the easy and tricky steps together take about as long as one look at the whole board.
        let one_look = board.squares.len() as u64;
        budget.spend(one_look)?;
        let mut hardest = Difficulty::Easy;
        loop {
            let advanced = match is_solved(board) {
                Ok(true) => return Ok(Grade::Solved(hardest)),
                Ok(false) => self.advance(board, limit),
                Err(conflict) => Err(conflict),
            };
            match advanced {
                Ok(Some(tier)) if tier < Difficulty::Hard => hardest = hardest.max(tier),
                Ok(Some(tier)) => {
                    budget.spend(one_look)?;
                    hardest = hardest.max(tier);
                }
                Ok(None) => return Ok(Grade::Guess),
                Err(conflict) => return Ok(Grade::Impossible(conflict)),
            }
        }
    }

    /// Applies the easiest rule up to `limit` that does anything, and gives its tier.
    #[inline]
    pub fn advance(
        &mut self,
        board: &mut PartialBoard,
        limit: Difficulty,
    ) -> OrConflict<Option<Difficulty>> {
        if easy::apply(board)? {
            return Ok(Some(Difficulty::Easy));
        }
        self.advance_beyond_easy(board, limit)
    }

    fn advance_beyond_easy(
        &mut self,
        board: &mut PartialBoard,
        limit: Difficulty,
    ) -> OrConflict<Option<Difficulty>> {
        use Difficulty::{Expert, Hard, Tricky};
        Ok(if limit >= Tricky && in_changed_lines(board, Tricky, last::cell)? {
            Some(Tricky)
        } else if limit >= Hard
            && (in_changed_lines(board, Hard, last::gap)? || self.parity.apply(board)?)
        {
            Some(Hard)
        } else if limit >= Expert
            && (reach::near_loop(board)?
                || in_changed_lines(board, Expert, fit::apply)?
                || reach::cut_off(board)?)
        {
            Some(Expert)
        } else {
            None
        })
    }
}

/// Applies one rule up to `limit` from those that a change to the counts may have set off.
pub fn apply_to_new_counts(board: &mut PartialBoard, limit: Difficulty) -> OrConflict<bool> {
    use Difficulty::{Expert, Hard, Tricky};
    Ok(easy::apply(board)?
        || limit >= Tricky && in_changed_lines(board, Tricky, last::cell)?
        || limit >= Hard && in_changed_lines(board, Hard, last::gap)?
        || limit >= Expert && in_changed_lines(board, Expert, fit::apply)?)
}

/// Whether the board holds a whole route. Cells that are still undecided then are empty.
#[inline]
pub fn is_solved(board: &PartialBoard) -> OrConflict<bool> {
    if !board.is_connected() {
        Ok(false)
    } else if board.stretches > 1 || board.owed() > 0 {
        Err(Conflict::TooSoon)
    } else {
        Ok(true)
    }
}

/// Tries the line rule of `tier` on the lines that have changed since it last did.
fn in_changed_lines(
    board: &mut PartialBoard,
    tier: Difficulty,
    rule: impl Fn(&mut PartialBoard, usize) -> OrConflict<bool>,
) -> OrConflict<bool> {
    let flag = 1 << tier as u8;
    for line in 0..board.tallies.len() {
        let tally = &mut board.tallies[line];
        if tally.unseen & flag != 0 {
            tally.unseen &= !flag;
            if tally.missing > 0 && rule(board, line)? {
                board.tallies[line].is_relied_on = true;
                return Ok(true);
            }
        }
    }
    Ok(false)
}
