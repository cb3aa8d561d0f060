//! The expert rules about what is connected to what.

use super::{
    board::{GATES, OrConflict, PartialBoard, bit, directions},
    easy::early_finish,
    rule::Rule,
    step::{Conflict, Mark, Step},
    words::list,
};

/// A cell between two loose ends that may not meet uses at most one of them.
pub(super) fn near_loop(board: &mut PartialBoard) -> OrConflict<bool> {
    let mut has_applied = false;
    for at in 0..board.squares.len() {
        has_applied |= near_loop_at(board, at)?;
        // A person looks for easier steps after each one. Without a journal, one pass is quicker.
        if has_applied && board.journal.is_some() {
            break;
        }
    }
    Ok(has_applied)
}

#[inline]
pub(super) fn near_loop_at(board: &mut PartialBoard, at: usize) -> OrConflict<bool> {
    let square = board.squares[at];
    // With more ways than these, the cell could do without the pair in more than one way.
    let has_track = square.mark == Mark::Track;
    if square.ways != 2 + u8::from(has_track) || square.track != 0 || square.open & GATES != 0 {
        return Ok(false);
    }
    for side in directions(square.open) {
        let end = board.beside(at, side);
        let Some(other) = forbidden_partner(board, at, end) else { continue };
        let Some(other_side) = board.open_side(at, other) else { continue };
        board.note(|board| {
            let cells = [at, end, other].map(|at| board.cell(at));
            let (cell, pair) = (cells[0], list(&cells[1..]));
            let outcome = if board.far_end(end) == other {
                "close a loop".to_owned()
            } else {
                early_finish(board, Some(at))
            };
            let reason = if has_track {
                format!(
                    "The track in {cell} needs two of its three ways, but linking {pair} would \
                     {outcome}"
                )
            } else {
                format!("Track in {cell} could only link {pair}, which would {outcome}")
            };
            Step::at(Rule::NearLoop, cells.to_vec(), reason)
        });
        match directions(square.open & !bit(side) & !bit(other_side)).next() {
            Some(third) => board.join(at, third)?,
            None => board.empty(at)?,
        }
        return Ok(true);
    }
    Ok(false)
}

/// The loose end that `between` may not link to `end`.
fn forbidden_partner(board: &PartialBoard, between: usize, end: usize) -> Option<usize> {
    let Some(mut heads) = board.heads().filter(|heads| heads.contains(&end)) else {
        let other = board.far_end(end);
        return (other != end).then_some(other);
    };
    if heads[0] == end {
        heads.reverse();
    }
    let has_track = board.squares[between].mark == Mark::Track;
    // An undecided cell would pay off one cell of its row and one of its column.
    let is_too_soon = board.stretches > 2 + usize::from(has_track)
        || board.owed() > if has_track { 0 } else { 2 };
    is_too_soon.then_some(heads[0])
}

/// Empties what cannot be reached from an end of the route.
pub(super) fn cut_off(board: &mut PartialBoard) -> OrConflict<bool> {
    let mut frontier: Vec<usize> = match board.ends.first() {
        Some(&end) => vec![end as usize],
        None => board.terminals.iter().map(|&at| at as usize).collect(),
    };
    let mut is_beyond: Vec<bool> =
        board.squares.iter().map(|square| square.mark != Mark::Empty).collect();
    while let Some(at) = frontier.pop() {
        if std::mem::take(&mut is_beyond[at]) {
            let sides = directions(board.squares[at].open | board.squares[at].track);
            frontier.extend(sides.map(|side| board.beside(at, side)).filter(|&at| is_beyond[at]));
        }
    }
    let beyond: Vec<usize> = (0..is_beyond.len()).filter(|&at| is_beyond[at]).collect();
    if let Some(&at) = beyond.iter().find(|&&at| board.squares[at].mark == Mark::Track) {
        return Err(Conflict::CutOff(board.cell(at)));
    }
    empty_beyond(board, &beyond)
}

/// Empties the cells `beyond` the route's reach, and says whether there are any.
pub(super) fn empty_beyond(board: &mut PartialBoard, beyond: &[usize]) -> OrConflict<bool> {
    if beyond.is_empty() {
        return Ok(false);
    }
    board.note(|board| {
        let cells: Vec<_> = beyond.iter().map(|&at| board.cell(at)).collect();
        let reason = format!("The route has no way left to reach {} of the cells", cells.len());
        Step::at(Rule::CutOff, cells, reason)
    });
    beyond.iter().try_for_each(|&at| board.empty(at))?;
    Ok(true)
}
