//! Game IDs of Simon Tatham's Tracks: `5x4:Cp9b,2,2,S2,4,2,S4,4,2,2`.

use std::iter;

use super::parts::{MAX_COUNT, all_counts};
use crate::{
    grid::{Cell, Direction, Line, Sides, Size},
    path::{Clue, MAX_SIDE, Puzzle},
    text::{ParseError, Token},
};

/// The longest run of cells that one letter skips.
const LONGEST_SKIP: usize = 26;

pub(super) const WHERE_IDS_ARE: &str =
    "the game ID, which Tracks shows under Game > Specific and as its link \"by game ID\"";

/// Whether `token` starts with a size.
pub(super) fn starts_with(token: Token) -> bool {
    let rest = token.text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    rest.len() < token.text.len() && (rest.starts_with(['x', 'X']) || rest.contains(':'))
}

pub(super) fn read(id: Token) -> Result<Puzzle, ParseError> {
    let Some(colon) = id.text.find(':') else {
        return Err(if id.text.contains('#') {
            id.error(WHERE_IDS_ARE).found("a random seed, from which only Tracks can make a puzzle")
        } else {
            id.error("a Tracks game ID, with `:` and a grid after its size")
        });
    };
    read_parts(id.slice(0..id.text[..colon].trim_end().len()), id.slice(colon + 1..id.text.len()))
}

/// Reads what stands before the `:` of an ID, and what stands after it.
pub(super) fn read_parts(size: Token, description: Token) -> Result<Puzzle, ParseError> {
    let size = read_size(size)?;
    let mut rest = description.reader().with_comments();
    let pieces = read_pieces(rest.require("the grid")?, size)?;

    let mut counts = Vec::new();
    let (mut entry, mut exit) = (None, None);
    for line in size.lines() {
        let what = format_args!("the count of {line}");
        let mut token = rest.require(what)?;
        if token.text.starts_with(['S', 's']) {
            let (end, cell) = match line {
                Line::Column(column) => (&mut exit, Cell::new(size.height - 1, column)),
                Line::Row(row) => (&mut entry, Cell::new(row, 0)),
            };
            if end.replace(cell).is_some() {
                return Err(token.error("`S` on only one column and one row"));
            }
            token = token.slice(1..token.text.len());
        }
        counts.push(Some(token.number(what, 0..=MAX_COUNT)?));
    }
    rest.finish(format_args!("the end of the ID after {} counts", counts.len()))?;
    let (Some(entry), Some(exit)) = (entry, exit) else {
        return Err(rest.ended("`S` before the count of one column and of one row"));
    };

    let rows = counts.split_off(size.width);
    let mut puzzle =
        Puzzle::new(counts, rows, vec![entry, exit]).map_err(|why| description.error(why))?;
    for (cell, sides, token) in pieces {
        if !fits_gates(&puzzle, cell, sides) {
            return Err(token.error(format_args!("a piece at {cell} that leaves the board at `S`")));
        }
        puzzle.set_clue(cell, Clue::Piece(sides)).map_err(|why| token.error(why))?;
    }
    Ok(puzzle)
}

/// Reads `WxH` and passes over the difficulty and options after it, which don't change a puzzle.
fn read_size(token: Token) -> Result<Size, ParseError> {
    let lower = token.text.to_ascii_lowercase();
    let sides = lower.strip_suffix('o').unwrap_or(&lower);
    let sides =
        ["de", "dt", "dh"].iter().find_map(|tier| sides.strip_suffix(tier)).unwrap_or(sides);
    let (width, height) = match sides.find('x') {
        Some(cross) => (0..cross, cross + 1..sides.len()),
        None => (0..sides.len(), 0..sides.len()),
    };
    Ok(Size::new(
        token.slice(width).number("the width", 1..=MAX_SIDE)?,
        token.slice(height).number("the height", 1..=MAX_SIDE)?,
    ))
}

fn read_pieces(grid: Token<'_>, size: Size) -> Result<Vec<(Cell, Sides, Token<'_>)>, ParseError> {
    let mut pieces = Vec::new();
    let mut covered = 0;
    for (character, token) in grid.characters() {
        match character.to_digit(16) {
            _ if character.is_ascii_lowercase() => covered += character as usize - 'a' as usize,
            Some(_) if covered >= size.area() => {}
            Some(bits) if bits.count_ones() == 2 => {
                pieces.push((size.cell(covered), Sides::from_bits(bits as u8), token));
            }
            _ => return Err(token.error("`a` to `z`, or a piece: 3, 5, 6, 9, A or C")),
        }
        covered += 1;
    }
    if covered != size.area() {
        let expected = format_args!("the {} cells of {size}", size.area());
        return Err(grid.error(expected).found(format!("a grid of {covered} cells")));
    }
    Ok(pieces)
}

/// The sides by which track leaves the board at `cell`: left at the entry, down at the exit.
fn gates(puzzle: &Puzzle, cell: Cell) -> Sides {
    let ends = puzzle.terminals().iter().zip([Direction::Left, Direction::Down]);
    ends.filter(|&(&end, _)| end == cell).map(|(_, gate)| gate).collect()
}

/// A piece at an end that leaves the board, but not by its gate, would pass for one that does.
fn fits_gates(puzzle: &Puzzle, cell: Cell, sides: Sides) -> bool {
    let gates = gates(puzzle, cell);
    let outward: Sides = outward(puzzle, cell, sides).collect();
    gates == Sides::NONE || outward == Sides::NONE || outward == gates
}

fn outward(puzzle: &Puzzle, cell: Cell, sides: Sides) -> impl Iterator<Item = Direction> {
    sides.iter().filter(move |&side| puzzle.size().neighbour(cell, side).is_none())
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String, &'static str> {
    let size = puzzle.size();
    let &[entry, exit] = puzzle.terminals() else { return Err("more than two terminals") };
    if entry.column != 0 || exit.row != size.height - 1 {
        return Err("a route that does not run from the left side to the bottom");
    }
    let mut id = format!("{size}:");
    let mut covered = 0;
    for (cell, clue) in puzzle.clues() {
        let Clue::Piece(sides) = clue else { return Err("cells marked used, empty or absent") };
        let gates = gates(puzzle, cell);
        let leaves: Sides = outward(puzzle, cell, sides).collect();
        let kept = sides.iter().filter(|&side| gates == Sides::NONE || !leaves.contains(side));
        let sides = kept.collect::<Sides>() | gates;
        if sides.count() != 2 {
            return Err("a piece that does not join two sides");
        }
        id.extend(skips(size.index(cell) - covered));
        id.push(char::from(b"0123456789ABCDEF"[usize::from(sides.bits())]));
        covered = size.index(cell) + 1;
    }
    id.extend(skips(size.area() - covered));
    for (line, count) in size.lines().zip(all_counts(puzzle)?) {
        let is_end = line == Line::Column(exit.column) || line == Line::Row(entry.row);
        id += if is_end { ",S" } else { "," };
        id += &count.to_string();
    }
    Ok(id)
}

fn skips(cells: usize) -> impl Iterator<Item = char> {
    let rest = (cells % LONGEST_SKIP).checked_sub(1).map(|letter| char::from(b'a' + letter as u8));
    iter::repeat_n('z', cells / LONGEST_SKIP).chain(rest)
}
