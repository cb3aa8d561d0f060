//! Small puzzles of every kind, and all their routes by brute force.

use rand::{RngExt, seq::IndexedRandom};
use wazir::{
    grid::{Cell, Direction, Line, Sides, Size},
    path::{self, Clue, Puzzle, Route, reason::Move},
    random::{self, Random},
};

/// Every self-avoiding walk from a terminal that the checker accepts.
pub fn all_routes(puzzle: &Puzzle) -> Vec<Route> {
    fn extend(puzzle: &Puzzle, walk: &mut Vec<Cell>, routes: &mut Vec<Route>) {
        let (size, last) = (puzzle.size(), walk[walk.len() - 1]);
        let in_row = walk.iter().filter(|cell| cell.row == last.row).count();
        let in_column = walk.iter().filter(|cell| cell.column == last.column).count();
        let is_over = |line, visits| puzzle.count(line).is_some_and(|count| visits > count);
        if is_over(Line::Row(last.row), in_row) || is_over(Line::Column(last.column), in_column) {
            return;
        }
        if puzzle.terminals().contains(&last) {
            let indices: Vec<usize> = walk.iter().map(|&cell| size.index(cell)).collect();
            routes.extend(path::check(puzzle, &indices));
        }
        for next in size.neighbours(last) {
            if !walk.contains(&next) {
                walk.push(next);
                extend(puzzle, walk, routes);
                walk.pop();
            }
        }
    }
    let mut routes = Vec::new();
    for &start in &puzzle.terminals()[..puzzle.terminals().len() - 1] {
        extend(puzzle, &mut vec![start], &mut routes);
    }
    routes
}

pub fn holds(made: Move, route: &Route) -> bool {
    match made {
        Move::Fill(cell) => route.cells().contains(&cell),
        Move::Join(from, to) => {
            route.cells().windows(2).any(|pair| pair == [from, to] || pair == [to, from])
        }
        Move::Empty(_) | Move::Separate(..) => !holds(made.opposite(), route),
    }
}

pub fn any_cell(size: Size, random: &mut Random) -> Cell {
    size.cell(random.random_range(0..size.area()))
}

/// The puzzle of a random walk, with some counts blank, some clues, and now and then a lie.
pub fn any_puzzle(case: u64) -> Puzzle {
    let random = &mut random::seeded(7, case);
    let size = Size::new(random.random_range(1..=5), random.random_range(1..=4));
    let size = if case.is_multiple_of(3) { Size::new(size.height, size.width) } else { size };
    let size = if case.is_multiple_of(2) { Size::new(5, 4) } else { size };
    let mut walk = vec![any_cell(size, random)];
    for _ in 0..random.random_range(0..2 * size.area()) {
        let ahead = size.neighbours(walk[walk.len() - 1]).filter(|next| !walk.contains(next));
        walk.extend(ahead.collect::<Vec<_>>().choose(random));
    }

    let blanks = random.random_range(0..4);
    let mut count = |line| {
        let visits = size.cells_of(line).filter(|cell| walk.contains(cell)).count();
        let count = visits + usize::from(random.random_ratio(1, 100));
        (!random.random_ratio(blanks, 6)).then_some(count)
    };
    let columns = (0..size.width).map(Line::Column).map(&mut count).collect();
    let rows = (0..size.height).map(Line::Row).map(&mut count).collect();
    let mut terminals = vec![walk[0], walk[walk.len() - 1]];
    while walk.len() > 1 && random.random_ratio(1, 3) {
        let extra = any_cell(size, random);
        if !terminals.contains(&extra) {
            terminals.insert(random.random_range(0..=terminals.len()), extra);
        }
    }
    let mut puzzle = Puzzle::new(columns, rows, terminals).unwrap();

    for _ in 0..random.random_range(0..3) {
        let cell = any_cell(size, random);
        let pairs = walk.windows(2).filter(|pair| pair.contains(&cell)).flatten();
        let links: Sides = pairs.filter_map(|&other| cell.direction_to(other)).collect();
        let mut side = || Sides::from(*Direction::ALL.choose(random).unwrap());
        let lie = Clue::Piece(side() | side());
        let clue = match (walk.contains(&cell), random.random_range(0..20)) {
            (_, 0) => lie,
            (true, 1..10) if links != Sides::NONE => Clue::Piece(links),
            (true, 1..) | (false, 1) => Clue::Used,
            (false, 2..10) => Clue::Absent,
            _ => Clue::Empty,
        };
        puzzle.set_clue(cell, clue).unwrap();
    }
    puzzle
}
