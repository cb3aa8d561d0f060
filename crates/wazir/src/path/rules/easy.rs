//! The easy rules. Moves queue the places where they apply, so nothing is searched for.

use super::{
    board::{GATES, OrConflict, PartialBoard, bit, directions},
    rule::Rule,
    step::{Conflict, Mark, Step},
    words::{counted, list},
};
use crate::grid::Direction;

#[inline]
pub(super) fn apply(board: &mut PartialBoard) -> OrConflict<bool> {
    while let Some(at) = board.pending_cells.pop() {
        if at_cell(board, at as usize)? {
            return Ok(true);
        }
    }
    while let Some(line) = board.pending_lines.pop() {
        if in_line(board, line.into())? {
            return Ok(true);
        }
    }
    Ok(too_soon(board)? || two_ends(board)?)
}

#[inline]
fn at_cell(board: &mut PartialBoard, at: usize) -> OrConflict<bool> {
    let square = board.squares[at];
    match square.mark {
        Mark::Unknown if square.ways < 2 => dead_end(board, at)?,
        Mark::Track if square.open == 0 => return Ok(false),
        Mark::Track if square.ways == 2 => two_ways(board, at)?,
        Mark::Track => return no_loop(board, at),
        Mark::Unknown | Mark::Empty => return Ok(false),
    }
    Ok(true)
}

fn dead_end(board: &mut PartialBoard, at: usize) -> OrConflict {
    board.note(|board| {
        let (cell, around) = (board.cell(at), surroundings(board, at));
        let reason = format!("With {around}, track could not pass through {cell}");
        Step::at(Rule::DeadEnd, vec![cell], reason)
    });
    board.empty(at)
}

fn two_ways(board: &mut PartialBoard, at: usize) -> OrConflict {
    let open = board.squares[at].open;
    if open & GATES != 0 {
        board.end_at(at)?;
    }
    if open & !GATES != 0 {
        board.note(|board| {
            let (cell, track) = (board.cell(at), board.squares[at].track);
            let ways = if track == 0 { "two ways to go" } else { "one way on" };
            let what = if track & GATES == 0 { "the track" } else { "the route's end" };
            let around = surroundings(board, at);
            let reason = format!("With {around}, {what} in {cell} has only {ways}");
            Step::at(Rule::TwoWays, vec![cell], reason)
        });
    }
    directions(open).try_for_each(|side| board.join(at, side))
}

fn no_loop(board: &mut PartialBoard, at: usize) -> OrConflict<bool> {
    let other = board.far_end(at);
    let Some(side) = board.open_side(at, other) else { return Ok(false) };
    board.note(|board| {
        let cells = vec![board.cell(at), board.cell(other)];
        let reason = format!("Joining {} would close a loop", list(&cells));
        Step::at(Rule::NoLoop, cells, reason)
    });
    board.separate(at, side)?;
    Ok(true)
}

fn in_line(board: &mut PartialBoard, line: usize) -> OrConflict<bool> {
    let tally = board.tallies[line];
    let is_full = tally.missing == 0;
    if is_full && tally.spare == 0 {
        return Ok(false);
    }
    let (cells, _) = board.cells_of(line);
    board.note(|board| {
        let filled = cells.clone().filter(|&at| board.squares[at].mark == Mark::Track).count();
        let (name, missing) = (board.line(line), tally.missing as usize);
        let count = filled + missing;
        let (rule, reason) = if is_full {
            (Rule::FullLine, format!("The count of {count} in {name} is met"))
        } else {
            let (needed, left) = (counted(missing, "more cell"), counted(missing, "undecided one"));
            let reason = format!("The count of {count} in {name} needs {needed} and has {left}");
            (Rule::AllThatIsLeft, reason)
        };
        Step::along(rule, name, Vec::new(), reason)
    });
    for at in cells {
        match board.squares[at].mark {
            Mark::Unknown if is_full => board.empty(at)?,
            Mark::Unknown => board.fill(at)?,
            Mark::Track | Mark::Empty => {}
        }
    }
    Ok(true)
}

fn too_soon(board: &mut PartialBoard) -> OrConflict<bool> {
    let Some(heads @ [from, to]) = board.heads() else { return Ok(false) };
    let Some(side) = board.open_side(from, to) else { return Ok(false) };
    if board.stretches == 2 && board.owed() == 0 {
        return Ok(false);
    }
    board.note(|board| {
        let cells = heads.map(|at| board.cell(at));
        let reason = format!("Joining {} would {}", list(cells), early_finish(board, None));
        Step::at(Rule::TooSoon, cells.to_vec(), reason)
    });
    board.separate(from, side)?;
    Ok(true)
}

/// Counts the ends among more than two terminals, as a line counts its cells.
fn two_ends(board: &mut PartialBoard) -> OrConflict<bool> {
    let squares = &board.squares;
    board.terminals.retain(|&at| squares[at as usize].open & GATES != 0);
    let (possible, needed) = (board.terminals.len(), 2 - board.ends.len());
    if possible < needed {
        return Err(Conflict::Ends);
    }
    if possible == 0 || (needed > 0 && possible > needed) {
        return Ok(false);
    }
    for at in std::mem::take(&mut board.terminals).into_iter().map(|at| at as usize) {
        if needed == 0 {
            board.close(at, GATES)?;
            continue;
        }
        if board.squares[at].mark == Mark::Unknown {
            board.note(|board| {
                let cell = board.cell(at);
                let reason =
                    format!("Too few other terminals are left for the route to miss {cell}");
                Step::at(Rule::TwoEnds, vec![cell], reason)
            });
        }
        board.end_at(at)?;
    }
    Ok(true)
}

/// What blocks the closed sides of a cell: `the rim above and empty cells to the left and below`.
fn surroundings(board: &PartialBoard, at: usize) -> String {
    use Direction::{Down, Left, Right, Up};
    const OBSTACLES: [[&str; 2]; 4] = [
        ["the rim", "the rim"],
        ["an empty cell", "empty cells"],
        ["finished track", "finished track"],
        ["a wall", "walls"],
    ];
    let square = board.squares[at];
    let mut places: [Vec<&str>; 4] = Default::default();
    let sides = [(Up, "above"), (Down, "below"), (Left, "to the left"), (Right, "to the right")];
    for (side, place) in sides {
        if (square.open | square.track) & bit(side) == 0 {
            let next = board.size().neighbour(board.cell(at), side);
            let obstacle = match next.map(|next| board.squares[board.index(next)]) {
                None => 0,
                Some(next) if next.mark == Mark::Empty => 1,
                Some(next) if next.track.count_ones() == 2 => 2,
                Some(_) => 3,
            };
            places[obstacle].push(place);
        }
    }
    let present = OBSTACLES.iter().zip(places).filter(|(_, places)| !places.is_empty());
    list(present.map(|(names, places)| {
        let name = names[usize::from(places.len() > 1)];
        format!("{name} {}", list(places).replace("left and to the right", "left and right"))
    }))
}

/// What is wrong with finishing the route now, directly or by one cell `through`.
pub(super) fn early_finish(board: &PartialBoard, through: Option<usize>) -> String {
    let new = through.map(|at| board.squares[at]).filter(|square| square.mark == Mark::Unknown);
    let gain = |line| usize::from(new.is_some_and(|new| new.lines.contains(&(line as u16))));
    match board.debts().enumerate().find(|&(line, owed)| owed > gain(line)) {
        Some((line, _)) => format!("finish the route before {} has its count", board.line(line)),
        None => "finish the route and leave other track out of it".to_owned(),
    }
}
