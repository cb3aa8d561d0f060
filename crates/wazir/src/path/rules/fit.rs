//! Every way to finish one line, with only the line's own cells in view.
//!
//! This is forward-backward dynamic programming, as in a nonogram's line solver. A pass from each
//! end finds how many cells can be placed before and after each side, as a set of bits. A cell can
//! be filled, or left empty, if the two sets then add up to the count.

use std::collections::BTreeSet;

use super::{
    board::{OrConflict, PartialBoard, Square, bit},
    last::along,
    rule::Rule,
    step::{Conflict, Mark, Step},
    words::counted,
};
use crate::grid::Direction;

/// A person can go through the placings of this many cells or gaps.
const MOST_TO_PLACE: i16 = 4;
const _: () = assert!((MOST_TO_PLACE as u32) < u8::BITS, "each number needs a bit in `Numbers`");

/// Sets of numbers as bits: one for a side without track, and one for a side with it.
type Numbers = [u8; 2];

pub(super) fn apply(board: &mut PartialBoard, line: usize) -> OrConflict<bool> {
    let tally = board.tallies[line];
    let to_place = tally.missing.min(tally.spare);
    if to_place > MOST_TO_PLACE {
        return Ok(false);
    }
    let placing_track = to_place == tally.missing;
    let (cells, forward) = board.cells_of(line);
    let weight = |square: Square, has_track| {
        u8::from(square.mark == Mark::Unknown && has_track == placing_track)
    };

    // What the cells before each side may have placed, if the rest is to come out right.
    let mut wanted: Vec<Numbers> = vec![[1 << to_place, 0]];
    for square in cells.clone().rev().map(|at| board.squares[at]) {
        let (after, mut before) = (wanted[wanted.len() - 1], [0, 0]);
        for (has_track, entry, exit) in shapes(square, forward) {
            before[entry] |= after[exit] >> weight(square, has_track);
        }
        wanted.push(before);
    }
    wanted.pop();

    let mut placed: Numbers = [1, 0];
    let mut forced = Vec::new();
    for (at, wanted) in cells.zip(wanted.into_iter().rev()) {
        let square = board.squares[at];
        let (mut after, mut possible) = ([0, 0], [false, false]);
        for (has_track, entry, exit) in shapes(square, forward) {
            let numbers = placed[entry] << weight(square, has_track) & wanted[exit];
            after[exit] |= numbers;
            possible[usize::from(has_track)] |= numbers != 0;
        }
        match possible {
            [false, false] => return Err(Conflict::NoRoom(board.line(line))),
            [can_be_empty, can_hold_track] if can_be_empty != can_hold_track => {
                forced.extend((square.mark == Mark::Unknown).then_some((at, can_hold_track)));
            }
            _ => {}
        }
        placed = after;
    }
    let Some(&(at, has_track)) = forced.first() else { return Ok(false) };
    if board.journal.is_some() {
        // Each cell has a reason of its own.
        forced.truncate(1);
    }
    board.note(|board| describe(board, line, at, !has_track));
    for (at, has_track) in forced {
        if has_track { board.fill(at)? } else { board.empty(at)? }
    }
    Ok(true)
}

/// How near the line could come to its count if the cell `at` were wrongly decided.
fn describe(board: &PartialBoard, line: usize, at: usize, wrongly_filled: bool) -> Step {
    let (cells, forward) = board.cells_of(line);
    // Whether the side just passed has track, and how many cells have been gained before it.
    let mut states = BTreeSet::from([(0, 0)]);
    for here in cells {
        let square = board.squares[here];
        let allowed =
            shapes(square, forward).filter(|shape| here != at || shape.0 == wrongly_filled);
        let after = allowed.flat_map(|(has_track, entry, exit)| {
            let gain = usize::from(has_track && square.mark == Mark::Unknown);
            states.range((entry, 0)..(entry + 1, 0)).map(move |&(_, gained)| (exit, gained + gain))
        });
        states = after.collect();
    }
    let missing = board.tallies[line].missing as usize;
    let gains = || states.iter().map(|&(_, gained)| gained);
    let below = gains().filter(|&gained| gained < missing).max();
    let outcome = match (below, gains().find(|&gained| gained > missing)) {
        (None, None) => "would have a dead end".to_owned(),
        (None, Some(least)) => {
            format!("would need {least} new cells to avoid a dead end, but it lacks only {missing}")
        }
        (Some(0), None) => format!("could gain no cell without a dead end, but it lacks {missing}"),
        (Some(most), None) => {
            let most = counted(most, "cell");
            format!("could gain only {most} without a dead end, but it lacks {missing}")
        }
        (Some(fewer), Some(more)) => format!(
            "could gain {fewer} or {more} cells without a dead end, but not the {missing} it lacks"
        ),
    };
    let (line, cell) = (board.line(line), board.cell(at));
    let supposed =
        if wrongly_filled { format!("track in {cell}") } else { format!("{cell} empty") };
    Step::along(Rule::LineFit, line, vec![cell], format!("With {supposed}, {line} {outcome}"))
}

/// What a cell can be: whether it holds track, and whether its two sides along the line do.
fn shapes(square: Square, forward: Direction) -> impl Iterator<Item = (bool, usize, usize)> {
    let along = along(forward);
    let laid_across = (square.track & !along).count_ones();
    let ways_across = laid_across + (square.open & !along).count_ones();
    let with_track = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter(move |&(entry, exit)| {
        let used = (entry * bit(forward.opposite())) | (exit * bit(forward));
        (used ^ square.track) & along & !square.open == 0
            && (laid_across..=ways_across).contains(&u32::from(2 - entry - exit))
    });
    let without = (square.mark != Mark::Track).then_some((false, 0, 0));
    with_track.map(|(entry, exit)| (true, entry.into(), exit.into())).chain(without)
}
