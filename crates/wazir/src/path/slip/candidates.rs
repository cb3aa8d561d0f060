//! The slips worth trying on a puzzle, the likeliest first.

use super::kind::Slip;
use crate::{
    grid::{Cell, Direction, Line, Sides, Size},
    path::{Clue, Notation, Puzzle},
};

pub fn of(puzzle: &Puzzle) -> impl Iterator<Item = Slip> {
    let lists =
        [Slip::AxesExchanged, Slip::RowsReversed, Slip::ColumnsReversed, Slip::BothReversed];
    let longest = puzzle.size().width.max(puzzle.size().height);
    // Of a contest case, only the counts are typed, and their number is checked.
    let in_full = Notation::Contest.write(puzzle).is_err().then_some(puzzle).into_iter();
    (lists.into_iter().chain([Slip::CellsTransposed]))
        .chain(swaps(puzzle.size(), 1))
        .chain(mistyped_counts(puzzle))
        .chain(
            in_full.clone().flat_map(|puzzle| miscounted_lists(puzzle).chain(wrong_clues(puzzle))),
        )
        .chain(in_full.flat_map(misplaced_ends))
        .chain((2..longest).flat_map(|distance| swaps(puzzle.size(), distance)))
        .chain(puzzle.clues().map(|(cell, _)| Slip::Stray(cell)))
}

fn swaps(size: Size, distance: usize) -> impl Iterator<Item = Slip> {
    let in_list = move |line: fn(usize) -> Line, length| {
        (distance..length).map(move |far| Slip::CountsSwapped(line(far - distance), line(far)))
    };
    in_list(Line::Column, size.width).chain(in_list(Line::Row, size.height))
}

/// How much the list of `line` falls short of the other, unless a count is blank.
fn shortfall(puzzle: &Puzzle, line: Line) -> Option<i64> {
    let total = |counts: &[Option<usize>]| {
        counts.iter().map(|&count| Some(count? as i64)).sum::<Option<i64>>()
    };
    let of_columns = total(puzzle.row_counts())? - total(puzzle.column_counts())?;
    Some(if matches!(line, Line::Column(_)) { of_columns } else { -of_columns })
}

fn mistyped_counts(puzzle: &Puzzle) -> impl Iterator<Item = Slip> {
    let size = puzzle.size();
    let given = size.lines().filter_map(|line| Some((line, puzzle.count(line)? as i64)));
    given.flat_map(move |(line, typed)| {
        let shortfall = shortfall(puzzle, line);
        let fits =
            move |&count: &usize| shortfall.is_none_or(|short| count as i64 == typed + short);
        let counts = (0..=size.cells_of(line).len()).filter(fits);
        counts.map(move |count| Slip::CountMistyped(line, count))
    })
}

fn miscounted_lists(puzzle: &Puzzle) -> impl Iterator<Item = Slip> {
    let Size { width, height } = puzzle.size();
    Size::new(width + 1, height + 1).lines().filter_map(|line| match shortfall(puzzle, line)? {
        0 => None,
        short @ 1.. => Some(Slip::CountLeftOut(line, short as usize)),
        over => (puzzle.count(line)? as i64 == -over).then_some(Slip::CountAdded(line)),
    })
}

/// The sides by which `sides` at `cell` run off the rim.
fn outward(size: Size, cell: Cell, sides: Sides) -> Sides {
    sides.iter().filter(|&side| size.neighbour(cell, side).is_none()).collect()
}

fn wrong_clues(puzzle: &Puzzle) -> impl Iterator<Item = Slip> {
    let size = puzzle.size();
    puzzle.clues().flat_map(move |(cell, clue)| {
        let shapes = (0..16).map(Sides::from_bits).filter(move |&shape| {
            matches!(clue, Clue::Piece(typed) if typed.count() == shape.count()
                && (outward(size, cell, typed).count() == 0
                    || outward(size, cell, typed) == outward(size, cell, shape)
                    || !puzzle.terminals().contains(&cell)))
        });
        let is_free = move |to: &Cell| size.contains(*to) && puzzle.clue(*to).is_none();
        let places = near(cell).filter(is_free);
        (shapes.map(move |shape| Slip::PieceMistyped(cell, shape)))
            .chain(places.map(move |to| Slip::ClueMisplaced(cell, to)))
    })
}

/// Where `cell` is if its row or its column is off by one, or both are, or they are exchanged.
fn near(cell: Cell) -> impl Iterator<Item = Cell> {
    let offsets = Direction::ALL.map(Direction::offset).into_iter().chain([(-1, -1), (1, 1)]);
    let shifted = offsets.filter_map(move |(down, right)| {
        Some(Cell::new(cell.row.checked_add_signed(down)?, cell.column.checked_add_signed(right)?))
    });
    shifted.chain([Cell::new(cell.column, cell.row)])
}

/// An end may belong nearby, or anywhere along its side of the board.
fn misplaced_ends(puzzle: &Puzzle) -> impl Iterator<Item = Slip> {
    let size = puzzle.size();
    puzzle.terminals().iter().flat_map(move |&end| {
        let rim = move |cell| outward(size, cell, Sides::from_bits(15)).bits();
        let along =
            size.cells_of(Line::Row(end.row)).chain(size.cells_of(Line::Column(end.column)));
        let places = near(end).chain(along.filter(move |&to| rim(to) & rim(end) != 0));
        places
            .filter(|to| !puzzle.terminals().contains(to))
            .map(move |to| Slip::EndMisplaced(end, to))
    })
}
