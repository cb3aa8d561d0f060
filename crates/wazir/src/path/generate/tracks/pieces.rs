//! Chooses few pieces of a route to give, so that the rules of a tier find the rest.
//!
//! When the rules run out and bending the route does not help, a few pieces are tried, and the one
//! that takes the rules furthest is given. Then each piece that the others have made needless is
//! taken back. That is `QuickXplain`: it halves the list again and again, so most of the solving is
//! shared.

use rand::Rng;

use super::{steer, track::Track};
use crate::{
    budget::{Budget, GaveUp},
    grid::Sides,
    path::rules::{Deducer, Difficulty, Grade, PartialBoard, apply_to_new_counts},
    random::Random,
};

/// A cell's number, and its sides with track.
pub(super) type Piece = (usize, Sides);

/// Bends tried for each unfinished cell of the route before a piece is given. More would leave
/// fewer pieces, and squeeze the route into less of the board.
const NUDGES_PER_CELL: usize = 5;

/// Pieces tried for each one that is given.
const CANDIDATES: usize = 6;

const SOUND: &str = "nothing that follows from a route goes against it";

pub(super) struct PieceChooser<'a, 'watcher> {
    pub tier: Difficulty,
    pub budget: &'a mut Budget<'watcher>,
    deducer: Deducer,
    /// Boards that are no longer needed, for their memory.
    spare: Vec<PartialBoard>,
}

impl<'a, 'watcher> PieceChooser<'a, 'watcher> {
    pub fn new(tier: Difficulty, budget: &'a mut Budget<'watcher>) -> Self {
        Self { tier, budget, deducer: Deducer::default(), spare: Vec::new() }
    }

    /// Bends `track` and gives pieces of it until the rules solve `board`, which holds its ends.
    pub fn give_enough(
        &mut self,
        mut board: PartialBoard,
        track: &mut Track,
        random: &mut Random,
    ) -> Result<Vec<Piece>, GaveUp> {
        let mut given = Vec::new();
        while self.deduce(&mut board, self.tier)?.is_none() {
            steer::aim(track, &board);
            if !self.bend_until_unstuck(&mut board, track, random)? {
                given.extend(self.give_best(&mut board, track, random)?);
            }
        }
        Ok(given)
    }

    fn bend_until_unstuck(
        &mut self,
        board: &mut PartialBoard,
        track: &mut Track,
        random: &mut Random,
    ) -> Result<bool, GaveUp> {
        let nudges = NUDGES_PER_CELL * track.sites.len();
        self.budget.spend(nudges as u64)?;
        Ok((0..nudges).any(|_| {
            steer::nudge(track, board, random)
                && apply_to_new_counts(board, self.tier).expect(SOUND)
        }))
    }

    /// Gives the best of a few pieces, unless the route has left all the places tried.
    fn give_best(
        &mut self,
        board: &mut PartialBoard,
        track: &mut Track,
        random: &mut Random,
    ) -> Result<Option<Piece>, GaveUp> {
        // The harder tiers cost much more, and seldom change which piece does best.
        let quick_tier = self.tier.min(Difficulty::Tricky);
        let (mut best, mut best_board) = (None, self.copy(board));
        for _ in 0..CANDIDATES {
            let Some(at) = track.site(random.next_u32()) else { continue };
            let piece = (board.index(track.rope.cell(at)), track.rope.links(at));
            let (mut tried, _) = self.with(board, &[piece], quick_tier)?;
            if tried.progress > best_board.progress {
                best = Some(piece);
                std::mem::swap(&mut tried, &mut best_board);
            }
            self.spare.push(tried);
        }
        self.spare.push(std::mem::replace(board, best_board));
        Ok(best)
    }

    /// Those of `pieces` that `blank` cannot do without, and the tier that it then needs.
    pub fn needed_among(
        &mut self,
        blank: &PartialBoard,
        pieces: &[Piece],
    ) -> Result<(Vec<Piece>, Option<Difficulty>), GaveUp> {
        let mut kept = Vec::new();
        if !pieces.is_empty() {
            let (start, _) = self.with(blank, &[], self.tier)?;
            self.keep_needed(&start, pieces, &mut kept)?;
            self.spare.push(start);
        }
        let (end, needed) = self.with(blank, &kept, self.tier)?;
        self.spare.push(end);
        Ok((kept, needed))
    }

    /// Adds to `kept` those of `pieces` that `board` needs. Together, they must solve it.
    fn keep_needed(
        &mut self,
        board: &PartialBoard,
        pieces: &[Piece],
        kept: &mut Vec<Piece>,
    ) -> Result<(), GaveUp> {
        if board.is_connected() {
            return Ok(());
        }
        if let [piece] = pieces {
            kept.push(*piece);
            return Ok(());
        }
        let (early, late) = pieces.split_at(pieces.len() / 2);
        let kept_before = kept.len();
        let (with_late, _) = self.with(board, late, self.tier)?;
        self.keep_needed(&with_late, early, kept)?;
        self.spare.push(with_late);
        let (with_early, _) = self.with(board, &kept[kept_before..], self.tier)?;
        self.keep_needed(&with_early, late, kept)?;
        self.spare.push(with_early);
        Ok(())
    }

    /// What `board` comes to with `pieces`, and the tier that solves it.
    pub fn with(
        &mut self,
        board: &PartialBoard,
        pieces: &[Piece],
        limit: Difficulty,
    ) -> Result<(PartialBoard, Option<Difficulty>), GaveUp> {
        let mut board = self.copy(board);
        for &(at, sides) in pieces {
            board.place(at, sides).expect(SOUND);
        }
        let needed = self.deduce(&mut board, limit)?;
        Ok((board, needed))
    }

    fn deduce(
        &mut self,
        board: &mut PartialBoard,
        limit: Difficulty,
    ) -> Result<Option<Difficulty>, GaveUp> {
        match self.deducer.run(board, limit, self.budget)? {
            Grade::Solved(hardest) => Ok(Some(hardest)),
            Grade::Guess => Ok(None),
            Grade::Impossible(_) => unreachable!("{SOUND}"),
        }
    }

    fn copy(&mut self, board: &PartialBoard) -> PartialBoard {
        let mut copy = self.spare.pop().unwrap_or_default();
        copy.copy_from(board);
        copy
    }
}
