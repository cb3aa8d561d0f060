//! A puzzle in box-drawing characters.

use super::{gates, track};
use crate::{
    grid::{Cell, Direction, Line, Sides},
    path::{Clue, Puzzle, Route},
    scene::board,
};

/// The puzzle for a terminal, with `route` laid on it if there is one.
pub fn text(puzzle: &Puzzle, route: Option<&Route>) -> String {
    let size = puzzle.size();
    let links = route.map(Route::links).unwrap_or_default();
    let count = |line| puzzle.count(line).map(|count| count.to_string()).unwrap_or_default();
    let letter = |cell, side| {
        let gate = gates(puzzle).find(|&(end, gate, _)| (end, gate) == (cell, Some(side)));
        gate.map_or("", |(.., letter)| letter)
    };
    let widest = (0..size.width).map(|column| count(Line::Column(column)).len()).max();
    // An odd width has a middle.
    let width = (widest.unwrap_or(0) + 1).max(3) | 1;
    let across = |label: &dyn Fn(usize) -> String| -> String {
        let labels: Vec<_> = (0..size.width).map(|at| format!("{:^width$}", label(at))).collect();
        format!(" {}", labels.concat())
    };
    let letters = |row, side| across(&|column| letter(Cell::new(row, column), side).to_owned());

    let mut rows = vec![across(&|column| count(Line::Column(column)))];
    rows.push(letters(0, Direction::Up));
    for row in 0..size.height {
        let mut text = format!("{:1}", letter(Cell::new(row, 0), Direction::Left));
        for cell in size.cells_of(Line::Row(row)) {
            let sides = track(puzzle, &links, cell);
            text += &board::piece(sides, symbol(puzzle, cell, sides), width);
        }
        let gate = letter(Cell::new(row, size.width - 1), Direction::Right);
        rows.push(format!("{text}{gate:1} {}", count(Line::Row(row))));
    }
    rows.push(letters(size.height - 1, Direction::Down));
    board::lines(rows)
}

fn symbol(puzzle: &Puzzle, cell: Cell, sides: Sides) -> char {
    let station = gates(puzzle).find(|&(end, gate, _)| end == cell && gate.is_none());
    if let Some(letter) = station.and_then(|(.., letter)| letter.chars().next()) {
        return letter;
    }
    match puzzle.clue(cell) {
        _ if puzzle.terminals().len() > 2 && puzzle.terminals().contains(&cell) => 'O',
        _ if sides != Sides::NONE => board::character(sides),
        Some(Clue::Used) => '•',
        Some(Clue::Empty) => '×',
        Some(Clue::Absent) => '#',
        _ => '·',
    }
}
