//! A [`Hint`] on the board: the cells to show, and the marks that it leads to.

use std::collections::BTreeSet;

use crate::{
    grid::{Cell, Size},
    path::reason::{Hint, Marks, Move},
};

/// The cells that the first stage of `hint` asks the player to look at.
pub fn cells_to_look_at(hint: &Hint, size: Size) -> Vec<Cell> {
    if let Hint::Next(step) = hint {
        return step.line.map_or_else(|| step.cells.clone(), |line| size.cells_of(line).collect());
    }
    let rows: BTreeSet<usize> = cells_to_change(hint).map(|cell| cell.row).collect();
    size.cells().filter(|cell| rows.contains(&cell.row)).collect()
}

/// The cells whose marks [`follow`] changes.
pub fn cells_to_change(hint: &Hint) -> impl Iterator<Item = Cell> {
    moves(hint).iter().flat_map(|made| made.cells())
}

/// Makes the moves of a step, or takes wrong marks back.
pub fn follow(hint: &Hint, marks: &mut Marks) {
    for &made in moves(hint) {
        match hint {
            Hint::Wrong(_) => marks.take_back(made),
            _ => _ = marks.play(made),
        }
    }
}

fn moves(hint: &Hint) -> &[Move] {
    match hint {
        Hint::Next(step) => &step.moves,
        Hint::Wrong(moves) => moves,
        Hint::Solved | Hint::NoRoute => &[],
    }
}
