//! Phrases that the reasons of several rules share.

use super::{
    Mark,
    board::{Board, bit},
};
use crate::grid::{Cell, Direction};

/// `a`, `a and b`, or `a, b and c`.
pub(super) fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// A list of the cells, in which three or more in a row or column are `r1c2 to r1c5`.
pub(super) fn runs(cells: &[Cell]) -> String {
    let is_column = cells.iter().all(|cell| cell.column == cells[0].column);
    let onward = if is_column { Direction::Down } else { Direction::Right };
    let runs = cells.chunk_by(|cell, &next| cell.direction_to(next) == Some(onward));
    list(runs.flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(Cell::to_string).collect(),
    }))
}

/// `1 cell` or `2 cells`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// What blocks the closed sides of a cell: `the rim above and empty cells to the left and below`.
pub(super) fn surroundings(board: &Board, at: usize) -> String {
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
pub(super) fn early_finish(board: &Board, through: Option<usize>) -> String {
    let new = through.map(|at| board.squares[at]).filter(|square| square.mark == Mark::Unknown);
    let gain = |line| usize::from(new.is_some_and(|new| new.lines.contains(&(line as u16))));
    match board.debts().enumerate().find(|&(line, owed)| owed > gain(line)) {
        Some((line, _)) => format!("finish the route before {} has its count", board.line(line)),
        None => "finish the route and leave other track out of it".to_owned(),
    }
}
