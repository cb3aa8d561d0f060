//! Bends the undecided part of a route until the rules can go on without another given piece.
//!
//! A count that no deduction has used is still free to change. So where the rules run out, the
//! route is bent at random through cells that they know nothing about, and the counts follow it.
//! Sooner or later a line has all its track, or lacks just one cell, and the rules take it from
//! there. All that they had deduced stays true.

use rand::Rng;

use super::track::Track;
use crate::{
    path::{
        rope::Bend,
        rules::{Mark, PartialBoard},
    },
    random::Random,
};

/// A line that lacks fewer cells than this is nearly done.
const FEW_MISSING: i16 = 4;

/// Makes the cells of `track` that `board` has not finished the only sites for bends.
pub(super) fn aim(track: &mut Track, board: &PartialBoard) {
    let mut sites = std::mem::take(&mut track.sites);
    sites.clear();
    let is_open = |&at: &usize| board.squares[board.index(track.rope.cell(at))].open != 0;
    sites.extend(track.rope.cells().filter(is_open).map(|at| at as u32));
    track.sites = sites;
}

/// Tries one bend, and says whether it brought a line to its last cell or its last gap.
pub(super) fn nudge(track: &mut Track, board: &mut PartialBoard, random: &mut Random) -> bool {
    let bits = random.next_u32();
    let Some(bend) = track.site(bits).and_then(|at| track.bend_at(at, bits)) else { return false };
    if !is_unnoticed(bend, track, board) || !track.looks_good(bend) {
        return false;
    }
    let fewest_missing = |cells: &[usize]| {
        let lines = cells.iter().flat_map(|&at| track.rope.lines(at));
        lines.map(|line| board.tallies[line].missing).min().unwrap_or(FEW_MISSING)
    };
    // Three times in four, a line that is nearly done is not given more to do.
    if fewest_missing(bend.gained()) < fewest_missing(bend.lost()) && bits & 0b110 != 0 {
        return false;
    }
    track.apply(bend);
    let changes = [(bend.gained(), 1), (bend.lost(), -1)];
    let mut is_promising = false;
    for (cells, change) in changes {
        for line in cells.iter().flat_map(|&at| track.rope.lines(at)) {
            let tally = &mut board.tallies[line];
            tally.missing += change;
            tally.spare -= change;
            tally.unseen = u8::MAX;
            let left = if change > 0 { tally.spare } else { tally.missing };
            if left == 0 {
                board.pending_lines.push(line as u16);
            }
            is_promising |= left <= 1;
        }
    }
    is_promising
}

/// Whether all deductions on `board` would hold after `bend` too.
fn is_unnoticed(bend: Bend, track: &Track, board: &PartialBoard) -> bool {
    let square = bend.square.map(|at| board.index(track.rope.cell(at)));
    let is_free = |&at: &usize| {
        let square = board.squares[board.index(track.rope.cell(at))];
        square.mark == Mark::Unknown
            && square.lines.iter().all(|&line| !board.tallies[usize::from(line)].is_relied_on)
    };
    bend.lost().iter().chain(bend.gained()).all(is_free)
        && (0..4).all(|side| board.open_side(square[side], square[(side + 1) % 4]).is_some())
}
