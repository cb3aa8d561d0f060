//! Brute force. It shares nothing with the solver, and does not use the library's checker.

use rand::{RngExt, seq::IndexedRandom};
use wazir::{
    grid::{Cell, Direction, Sides, Size},
    path::{Clue, Puzzle},
    random::Random,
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

/// A small puzzle with every kind of clue. Most clues are true of some walk, and a few are not.
pub fn random_puzzle(random: &mut Random) -> Puzzle {
    let size = Size::new(random.random_range(1..=5), random.random_range(1..=4));
    let cells: Vec<Cell> = size.cells().collect();
    let wanted = *[2, 2, 2, 3, 4].choose(random).unwrap();
    let mut terminals: Vec<Cell> = cells.sample(random, wanted).copied().collect();
    if terminals.len() < 2 || random.random_ratio(1, 40) {
        terminals = vec![terminals[0]; 2];
    }
    let mut all = Vec::new();
    walks(size, terminals[0], terminals[1], &mut |walk| all.push(walk.to_vec()));
    let walk = all.choose(random).unwrap();

    let (blanks, clues) = (random.random_range(0.0..1.0), random.random_range(0.0..0.4));
    let (columns, rows) = counts(size, walk);
    let [columns, rows] = [columns, rows].map(|counts| {
        let blur = |count| {
            (!random.random_bool(blanks)).then(|| count + usize::from(random.random_ratio(1, 40)))
        };
        counts.into_iter().map(blur).collect()
    });
    terminals.rotate_left(random.random_range(0..2));
    let mut puzzle = Puzzle::new(columns, rows, terminals).unwrap();
    for cell in cells {
        let steps = walk.windows(2).filter(|step| step.contains(&cell));
        let links: Sides = steps.flatten().filter_map(|&next| cell.direction_to(next)).collect();
        let any_piece = Sides::from(*Direction::ALL.choose(random).unwrap())
            | *Direction::ALL.choose(random).unwrap();
        let choices = match links.count() {
            _ if random.random_ratio(1, 20) => [Clue::Used, Clue::Empty, Clue::Piece(any_piece)],
            0 => [Clue::Empty, Clue::Empty, Clue::Absent],
            _ => [Clue::Used, Clue::Piece(links), Clue::Piece(links)],
        };
        if random.random_bool(clues) {
            puzzle.set_clue(cell, *choices.choose(random).unwrap()).unwrap();
        }
    }
    puzzle
}
