//! The order in which the rules are tried.
//!
//! No mark ever takes a deduction away, so what a tier can solve does not depend on the order of
//! its steps. Each rule's function applies it once, if it can, and says whether it did.

use super::{
    board::{OrConflict, PartialBoard},
    easy, fit,
    incremental::IncrementalRules,
    last,
    parity::BridgeFinder,
    reach,
    rule::Difficulty,
    step::Conflict,
};
use crate::budget::{Budget, GaveUp};

/// Up to this area, a pass over the whole board for each step is quick. It finds the smallest
/// region first, which is the easiest to see.
const MAX_RESCANNED_AREA: usize = 64 * 64;

/// How far the rules get with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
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
    incremental: Option<IncrementalRules>,
    has_run_out: bool,
}

impl Deducer {
    /// For many steps on `board`, and on no other.
    pub fn following(board: &mut PartialBoard) -> Self {
        let incremental =
            (board.squares.len() > MAX_RESCANNED_AREA).then(|| IncrementalRules::new(board));
        Self { incremental, ..Self::default() }
    }

    /// What a step of `tier` costs of a budget. The easy and tricky ones cost next to nothing.
    pub fn cost(&self, board: &PartialBoard, tier: Difficulty) -> u64 {
        match self.incremental {
            _ if tier < Difficulty::Hard => 0,
            Some(_) => board.tallies.len() as u64,
            None => board.squares.len() as u64,
        }
    }

    /// Applies the rules up to `limit` for as long as they do anything.
    pub fn run(
        &mut self,
        board: &mut PartialBoard,
        limit: Difficulty,
        budget: &mut Budget,
    ) -> Result<Grade, GaveUp> {
        budget.spend(board.squares.len() as u64)?;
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
                    budget.spend(self.cost(board, tier))?;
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
        } else if limit >= Hard && self.apply_hard(board)? {
            Some(Hard)
        } else if limit >= Expert && self.apply_expert(board)? {
            Some(Expert)
        } else {
            None
        })
    }

    fn apply_hard(&mut self, board: &mut PartialBoard) -> OrConflict<bool> {
        Ok(in_changed_lines(board, Difficulty::Hard, last::gap)?
            || match &mut self.incremental {
                Some(rules) => rules.parity(board)?,
                None => self.parity.apply(board)?,
            })
    }

    fn apply_expert(&mut self, board: &mut PartialBoard) -> OrConflict<bool> {
        let line_fit = |board: &mut _| in_changed_lines(board, Difficulty::Expert, fit::apply);
        let Some(rules) = &mut self.incremental else {
            return Ok(reach::near_loop(board)? || line_fit(board)? || reach::cut_off(board)?);
        };
        let has_applied = rules.near_loop(board)? || line_fit(board)? || rules.cut_off(board)?;
        if !has_applied && !std::mem::replace(&mut self.has_run_out, true) {
            // One pass over the whole board finds the contradictions that they miss.
            let has_missed = self.parity.apply(board)? || reach::cut_off(board)?;
            debug_assert!(!has_missed, "the incremental rules miss no deduction");
        }
        Ok(has_applied)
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

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::{
        grid::Size,
        path::{
            Clue, Puzzle,
            generate::Shape,
            rules::{Move, Rule},
        },
        random,
    };

    /// The whole-board rules are the oracle. A cell of the route is given wherever both run out.
    #[test]
    fn the_incremental_rules_always_take_the_same_tier() {
        let mut rules_seen = std::collections::BTreeSet::new();
        for (case, shape) in (0..200).zip(Shape::ALL.into_iter().cycle()) {
            let random = &mut random::seeded(1, case);
            let size = Size::new(random.random_range(2..14), random.random_range(2..14));
            let route = shape.route(size, random);
            let (mut puzzle, links) = (Puzzle::of_route(&route), route.links());
            if case % 2 == 0 {
                let blank = |side| vec![None; side];
                puzzle = Puzzle::new(blank(size.width), blank(size.height), route.ends().to_vec())
                    .unwrap();
            }
            for &cell in route.cells().iter().filter(|_| random.random_ratio(1, 4)) {
                puzzle.set_clue(cell, Clue::Piece(links[size.index(cell)])).unwrap();
            }
            let mut board = PartialBoard::new(&puzzle).unwrap();
            board.journal = Some(Vec::new());
            let mut deducer = Deducer {
                incremental: Some(IncrementalRules::new(&mut board)),
                ..Deducer::default()
            };
            let mut joins = route.cells().windows(2).map(|pair| Move::Join(pair[0], pair[1]));
            while !is_solved(&board).unwrap() {
                let expected =
                    board.try_out(|board| Deducer::default().advance(board, Difficulty::Expert));
                assert_eq!(deducer.advance(&mut board, Difficulty::Expert), expected, "{puzzle:?}");
                if expected == Ok(None) {
                    board.play(joins.next().unwrap()).unwrap();
                }
            }
            assert_eq!(board.route(&puzzle), route);
            rules_seen.extend(board.journal.iter().flatten().map(|step| step.rule));
        }
        assert!(
            [Rule::Parity, Rule::NearLoop, Rule::CutOff]
                .iter()
                .all(|rule| rules_seen.contains(rule))
        );
    }
}
