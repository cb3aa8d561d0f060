//! Brute force. It shares nothing with the solver, and does not use the library's checker.

use wazir::{
    grid::{Cell, Direction, Size},
    path::{Clue, Puzzle},
};

/// Calls `visit` with every self-avoiding walk from `start` to `end`.
pub fn walks(size: Size, start: Cell, end: Cell, visit: &mut dyn FnMut(&[Cell])) {
    fn extend(size: Size, walk: &mut Vec<Cell>, end: Cell, visit: &mut dyn FnMut(&[Cell])) {
        let last = *walk.last().unwrap();
        if last == end {
            return visit(walk);
        }
        for next in size.neighbours(last) {
            if !walk.contains(&next) {
                walk.push(next);
                extend(size, walk, end, visit);
                walk.pop();
            }
        }
    }
    extend(size, &mut vec![start], end, visit);
}

/// The column counts and the row counts of `walk`.
pub fn counts(size: Size, walk: &[Cell]) -> (Vec<usize>, Vec<usize>) {
    let (mut columns, mut rows) = (vec![0; size.width], vec![0; size.height]);
    for cell in walk {
        columns[cell.column] += 1;
        rows[cell.row] += 1;
    }
    (columns, rows)
}

fn fits(puzzle: &Puzzle, walk: &[Cell]) -> bool {
    let size = puzzle.size();
    let (columns, rows) = counts(size, walk);
    let agree = |given: &[Option<usize>], real: Vec<usize>| {
        given.iter().zip(real).all(|(given, real)| given.is_none_or(|given| given == real))
    };
    let linked =
        |one, other| walk.windows(2).any(|step| step == [one, other] || step == [other, one]);
    agree(puzzle.column_counts(), columns)
        && agree(puzzle.row_counts(), rows)
        && puzzle.clues().all(|(cell, clue)| match clue {
            Clue::Used => walk.contains(&cell),
            Clue::Empty | Clue::Absent => !walk.contains(&cell),
            Clue::Piece(sides) => {
                walk.contains(&cell)
                    && Direction::ALL.into_iter().all(|side| {
                        (size.neighbour(cell, side))
                            .is_none_or(|next| linked(cell, next) == sides.contains(side))
                    })
            }
        })
}

/// Every route of `puzzle`, sorted.
pub fn routes(puzzle: &Puzzle) -> Vec<Vec<Cell>> {
    let mut found = Vec::new();
    for (place, &start) in puzzle.terminals().iter().enumerate() {
        for &end in &puzzle.terminals()[place + 1..] {
            walks(puzzle.size(), start, end, &mut |walk| {
                if fits(puzzle, walk) {
                    found.push(walk.to_vec());
                }
            });
        }
    }
    found.sort();
    found
}
