//! The rules, and the order in which they are tried.
//!
//! No mark ever takes a deduction away, so what a tier can solve does not depend on the order of
//! its steps. Each rule's function applies it once, if it can, and says whether it did.

mod easy;
mod fit;
mod last;
mod parity;
mod reach;

use super::{
    Conflict, Difficulty,
    board::{Board, Outcome},
};

/// Applies the rules to boards, and keeps the memory that they need between uses.
#[derive(Default)]
pub(super) struct Solver {
    parity: parity::Search,
}

impl Solver {
    /// Applies the rules up to `limit` for as long as they do anything. Gives the hardest tier
    /// that it took, if that solves the board.
    pub fn run(&mut self, board: &mut Board, limit: Difficulty) -> Outcome<Option<Difficulty>> {
        let mut hardest = Difficulty::Easy;
        while !is_solved(board)? {
            let Some(tier) = self.advance(board, limit)? else { return Ok(None) };
            hardest = hardest.max(tier);
        }
        Ok(Some(hardest))
    }

    /// Applies the easiest rule up to `limit` that does anything, and gives its tier.
    #[inline]
    pub fn advance(&mut self, board: &mut Board, limit: Difficulty) -> Outcome<Option<Difficulty>> {
        if easy::apply(board)? {
            return Ok(Some(Difficulty::Easy));
        }
        self.advance_beyond_easy(board, limit)
    }

    fn advance_beyond_easy(
        &mut self,
        board: &mut Board,
        limit: Difficulty,
    ) -> Outcome<Option<Difficulty>> {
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
pub(super) fn apply_to_new_counts(board: &mut Board, limit: Difficulty) -> Outcome<bool> {
    use Difficulty::{Expert, Hard, Tricky};
    Ok(easy::apply(board)?
        || limit >= Tricky && in_changed_lines(board, Tricky, last::cell)?
        || limit >= Hard && in_changed_lines(board, Hard, last::gap)?
        || limit >= Expert && in_changed_lines(board, Expert, fit::apply)?)
}

/// Whether the board holds a whole route. Cells that are still undecided then are empty.
#[inline]
pub(super) fn is_solved(board: &Board) -> Outcome<bool> {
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
    board: &mut Board,
    tier: Difficulty,
    rule: impl Fn(&mut Board, usize) -> Outcome<bool>,
) -> Outcome<bool> {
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
