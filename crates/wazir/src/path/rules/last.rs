//! The rules for a line with one cell or one gap left to place.

use super::{
    board::{OrConflict, PartialBoard, bit, directions},
    rule::Rule,
    step::{Mark, Step},
};
use crate::grid::Direction;

/// The tricky rules, for a line that lacks one cell.
pub(super) fn cell(board: &mut PartialBoard, line: usize) -> OrConflict<bool> {
    if board.tallies[line].missing != 1 {
        return Ok(false);
    }
    let Some((at, needed)) = dependent_pair(board, line) else { return Ok(false) };
    // A loose end settles at once what a chain of pairs would settle one by one.
    if let Some((end, side)) = only_loose_end(board, line) {
        board.note(|board| {
            let (line, end) = (board.line(line), board.cell(end));
            let reason = format!(
                "The one cell that {line} lacks must continue the track in {end}, as no other \
                 track can run into the line or straight across it"
            );
            Step::along(Rule::LooseEnd, line, vec![end], reason)
        });
        board.join(end, side)?;
        return Ok(true);
    }
    board.note(|board| {
        let (line, cell, needed) = (board.line(line), board.cell(at), board.cell(needed));
        let reason = format!(
            "Track in {cell} would have to run on to {needed}, but {line} lacks only 1 cell"
        );
        Step::along(Rule::NoRoomForTwo, line, vec![cell, needed], reason)
    });
    board.empty(at)?;
    Ok(true)
}

/// The hard rule for a line that has one gap left.
pub(super) fn gap(board: &mut PartialBoard, line: usize) -> OrConflict<bool> {
    if board.tallies[line].spare != 1 {
        return Ok(false);
    }
    let Some((at, needed)) = dependent_pair(board, line) else { return Ok(false) };
    board.note(|board| {
        let (line, cell, needed) = (board.line(line), board.cell(at), board.cell(needed));
        let reason = format!(
            "Emptying {needed} would make {cell} a dead end, but {line} can spare only 1 cell"
        );
        Step::along(Rule::LastGap, line, vec![needed, cell], reason)
    });
    board.fill(needed)?;
    Ok(true)
}

/// Two undecided neighbours in the line, where track in the first must run on to the second.
fn dependent_pair(board: &PartialBoard, line: usize) -> Option<(usize, usize)> {
    let (cells, forward) = board.cells_of(line);
    let is_undecided = |at: &usize| board.squares[*at].mark == Mark::Unknown;
    cells.filter(|at| board.squares[*at].ways == 2 && is_undecided(at)).find_map(|at| {
        let sides = directions(board.squares[at].open & along(forward));
        Some((at, sides.map(|side| board.beside(at, side)).find(is_undecided)?))
    })
}

/// The one way for the line to gain a single cell, if it leads on from track in the line.
fn only_loose_end(board: &PartialBoard, line: usize) -> Option<(usize, Direction)> {
    let (cells, forward) = board.cells_of(line);
    let mut found = None;
    for at in cells.filter(|&at| board.squares[at].mark == Mark::Unknown) {
        let open = board.squares[at].open;
        if (open & !along(forward)).count_ones() >= 2 {
            return None;
        }
        for side in directions(open & along(forward)) {
            let end = board.beside(at, side);
            if board.squares[end].mark == Mark::Track
                && found.replace((end, side.opposite())).is_some()
            {
                return None;
            }
        }
    }
    found
}

/// The two sides that stay in a line.
pub(super) fn along(forward: Direction) -> u8 {
    bit(forward) | bit(forward.opposite())
}
