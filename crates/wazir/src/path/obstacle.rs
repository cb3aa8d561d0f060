//! Short reasons why a puzzle has no route.

use super::{Clue, Puzzle};
use crate::grid::{Cell, Direction, Line};

/// A reason for "no route" that a person can check at a glance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
#[non_exhaustive]
pub enum Obstacle {
    #[error(
        "{line} needs more cells than it has: its count is {count}, and it has room for {room}"
    )]
    TooLong { line: Line, count: usize, room: usize },
    #[error("the totals differ: the columns add up to {columns} and the rows to {rows}")]
    Totals { columns: usize, rows: usize },
    #[error("{line} has a count of {count}, but the ends and the clues put {given} there")]
    Overfull { line: Line, count: usize, given: usize },
    #[error("the route must cross {0}, whose count is 0")]
    Barrier(Line),
    #[error("the route must end at {0}, which is marked empty or absent")]
    BlockedEnd(Cell),
    #[error("the piece at {0} makes it an end of the route, but it is no terminal")]
    DeadEnd(Cell),
    #[error("the piece at {0} runs on through it, but the route must end there")]
    ThroughEnd(Cell),
    #[error("the piece at {0} does not fit the clue at {1}")]
    Clash(Cell, Cell),
    #[error("the counts add up to {cells}, but the shortest route has {shortest} cells")]
    TooShort { cells: usize, shortest: usize },
    #[error(
        "the counts add up to {cells}, but every route between these ends has an {} number of cells",
        if cells % 2 == 0 { "odd" } else { "even" }
    )]
    Parity { cells: usize },
    #[error(
        "the counts of the even-numbered rows and columns add up to {sum}, \
         but for every route of {cells} cells between these ends that sum is {}",
        if sum % 2 == 0 { "odd" } else { "even" }
    )]
    EvenLines { sum: usize, cells: usize },
    #[error(
        "on a chessboard the route needs {needed} cells {} the colour of {start}, \
         but the counts leave room for {room}",
        if *is_alike { "of" } else { "not of" }
    )]
    Colours { start: Cell, is_alike: bool, needed: usize, room: usize },
}

/// A short reason why `puzzle` has no route, if there is one. `None` does not promise a route.
///
/// ```
/// let puzzle = wazir::path::Puzzle::corner_to_corner(&[1, 2], &[2, 2])?;
/// let reason = wazir::path::obstacle(&puzzle).unwrap().to_string();
/// assert_eq!(reason, "the totals differ: the columns add up to 3 and the rows to 4");
/// # Ok::<(), wazir::path::InvalidPuzzle>(())
/// ```
pub fn obstacle(puzzle: &Puzzle) -> Option<Obstacle> {
    in_lines(puzzle)
        .or_else(|| in_totals(puzzle))
        .or_else(|| in_clues(puzzle))
        .or_else(|| in_colours(puzzle))
        .or_else(|| in_even_lines(puzzle))
}

/// The ends, where there is no choice of them.
fn fixed_ends(puzzle: &Puzzle) -> &[Cell] {
    match puzzle.terminals() {
        ends @ [start, end] if start == end => &ends[..1],
        ends @ [_, _] => ends,
        _ => &[],
    }
}

fn in_lines(puzzle: &Puzzle) -> Option<Obstacle> {
    let size = puzzle.size();
    let ends = fixed_ends(puzzle).iter().filter(|&&end| puzzle.clue(end).is_none());
    // By line: how many cells are known to be empty, and how many used.
    let mut known = vec![[0; 2]; size.width + size.height];
    for (cell, clue) in puzzle.clues().chain(ends.map(|&end| (end, Clue::Used))) {
        known[cell.column][usize::from(clue.is_used())] += 1;
        known[size.width + cell.row][usize::from(clue.is_used())] += 1;
    }
    size.lines().zip(known).find_map(|(line, [empty, given])| {
        let (count, room) = (puzzle.count(line)?, size.cells_of(line).len() - empty);
        let too_long = (count > room).then_some(Obstacle::TooLong { line, count, room });
        too_long.or((count < given).then_some(Obstacle::Overfull { line, count, given }))
    })
}

/// The route's length, unless one of `counts` is blank.
fn total(counts: &[Option<usize>]) -> Option<usize> {
    counts.iter().copied().sum()
}

fn in_totals(puzzle: &Puzzle) -> Option<Obstacle> {
    let (columns, rows) = (total(puzzle.column_counts()), total(puzzle.row_counts()));
    if let (Some(columns), Some(rows)) = (columns, rows)
        && columns != rows
    {
        return Some(Obstacle::Totals { columns, rows });
    }
    let &[start, end] = puzzle.terminals() else { return None };
    let between = |one: usize, other: usize| one.min(other)..one.max(other);
    let mut crossed = (between(start.column, end.column).map(Line::Column))
        .chain(between(start.row, end.row).map(Line::Row));
    let shortest = crossed.clone().count() + 1;
    if let Some(line) = crossed.find(|&line| puzzle.count(line) == Some(0)) {
        return Some(Obstacle::Barrier(line));
    }
    let cells = columns.or(rows)?;
    match cells.checked_sub(shortest) {
        None => Some(Obstacle::TooShort { cells, shortest }),
        Some(detour) => (detour % 2 == 1).then_some(Obstacle::Parity { cells }),
    }
}

/// How many of `cells` that alternate in colour have the colour that `comes_first` or not.
fn share(cells: usize, comes_first: bool) -> usize {
    if comes_first { cells.div_ceil(2) } else { cells / 2 }
}

/// A route alternates colours. A search is very slow to see that it runs out of one.
fn in_colours(puzzle: &Puzzle) -> Option<Obstacle> {
    let (size, &[start, _]) = (puzzle.size(), puzzle.terminals()) else { return None };
    let is_like_start =
        |cell: Cell| (cell.row + cell.column + start.row + start.column).is_multiple_of(2);
    // By line: how many cells of the other colour and of the start's colour may be used.
    let colours = |line| {
        let mut cells = size.cells_of(line);
        let (length, first) = (cells.len(), cells.next().is_some_and(is_like_start));
        [share(length, !first), share(length, first)]
    };
    let mut free: Vec<[usize; 2]> = size.lines().map(colours).collect();
    for (cell, _) in puzzle.clues().filter(|(_, clue)| !clue.is_used()) {
        free[cell.column][usize::from(is_like_start(cell))] -= 1;
        free[size.width + cell.row][usize::from(is_like_start(cell))] -= 1;
    }
    let (in_columns, in_rows) = free.split_at(size.width);
    [(puzzle.column_counts(), in_columns), (puzzle.row_counts(), in_rows)].into_iter().find_map(
        |(counts, free)| {
            let cells = total(counts)?;
            [true, false].into_iter().find_map(|is_alike| {
                let needed = share(cells, is_alike);
                let rooms = counts
                    .iter()
                    .flatten()
                    .zip(free)
                    .map(|(&count, free)| count.min(free[usize::from(is_alike)]));
                let room = rooms.sum();
                (needed > room).then_some(Obstacle::Colours { start, is_alike, needed, room })
            })
        },
    )
}

/// Cells of one colour lie in just one even-numbered line, and the others in none or two. This
/// refutes half of all counts that were not taken from a route, which no search could do quickly.
fn in_even_lines(puzzle: &Puzzle) -> Option<Obstacle> {
    let &[start, _] = puzzle.terminals() else { return None };
    let lists = [puzzle.column_counts(), puzzle.row_counts()];
    let cells = lists.into_iter().find_map(total)?;
    let even_lines = lists.iter().flat_map(|counts| counts.iter().skip(1).step_by(2));
    let sum = even_lines.copied().sum::<Option<usize>>()?;
    let in_one_line = share(cells, (start.row + start.column) % 2 == 1);
    (sum % 2 != in_one_line % 2).then_some(Obstacle::EvenLines { sum, cells })
}

fn in_clues(puzzle: &Puzzle) -> Option<Obstacle> {
    let size = puzzle.size();
    puzzle.clues().find_map(|(cell, clue)| {
        let is_end = fixed_ends(puzzle).contains(&cell);
        let Clue::Piece(sides) = clue else {
            return (is_end && !clue.is_used()).then_some(Obstacle::BlockedEnd(cell));
        };
        let links = sides.iter().filter_map(|side| size.neighbour(cell, side)).count();
        if links < 2 && !puzzle.terminals().contains(&cell) {
            return Some(Obstacle::DeadEnd(cell));
        }
        if links == 2 && is_end {
            return Some(Obstacle::ThroughEnd(cell));
        }
        Direction::ALL.into_iter().find_map(|side| {
            let next = size.neighbour(cell, side)?;
            let fits = match puzzle.clue(next)? {
                Clue::Piece(theirs) => sides.contains(side) == theirs.contains(side.opposite()),
                other => other.is_used() || !sides.contains(side),
            };
            (!fits).then_some(Obstacle::Clash(cell, next))
        })
    })
}
