//! A player's marks as words: a letter for the kind of mark, and the number of its cell.

use super::pencil::drop_hidden_dots;
use crate::{
    grid::{Cell, Direction, Size},
    path::{
        Puzzle,
        reason::{Marks, Move},
    },
};

/// A word for each mark: `t5` has track, `r5` has track to the right and `d5` has track downwards,
/// with cells numbered row by row from 0. A capital says that there is none.
pub fn write(marks: &Marks) -> String {
    let side = |from: Cell, to: Cell, [right, down]: [char; 2]| {
        (if from.row == to.row { right } else { down }, from)
    };
    let word = |made| {
        let (letter, cell) = match made {
            Move::Fill(cell) => ('t', cell),
            Move::Empty(cell) => ('T', cell),
            Move::Join(from, to) => side(from, to, ['r', 'd']),
            Move::Separate(from, to) => side(from, to, ['R', 'D']),
        };
        format!("{letter}{}", marks.puzzle().size().index(cell))
    };
    marks.moves().map(word).collect::<Vec<_>>().join(" ")
}

/// Reads what [`write()`] gives. `None` if a word is no mark that a player could make.
pub fn read(puzzle: Puzzle, text: &str) -> Option<Marks> {
    let (marks, is_whole) = read_each(puzzle, text);
    is_whole.then_some(marks)
}

/// Those marks of `text` that still fit `puzzle` after it has been edited.
pub fn salvage(puzzle: Puzzle, text: &str) -> Marks {
    read_each(puzzle, text).0
}

/// The marks that fit, and whether all do.
fn read_each(puzzle: Puzzle, text: &str) -> (Marks, bool) {
    let size = puzzle.size();
    let mut marks = Marks::new(puzzle);
    let mut is_whole = true;
    for word in text.split_whitespace() {
        is_whole &= read_word(size, word).is_some_and(|made| marks.play(made));
    }
    drop_hidden_dots(&mut marks);
    (marks, is_whole)
}

fn read_word(size: Size, word: &str) -> Option<Move> {
    let (letter, number) = word.split_at_checked(1)?;
    let cell = size.cell(number.parse().ok().filter(|&number| number < size.area())?);
    let with_track = match letter {
        "t" | "T" => Move::Fill(cell),
        "r" | "R" => Move::Join(cell, size.neighbour(cell, Direction::Right)?),
        "d" | "D" => Move::Join(cell, size.neighbour(cell, Direction::Down)?),
        _ => return None,
    };
    Some(if letter.contains(char::is_uppercase) { with_track.opposite() } else { with_track })
}
