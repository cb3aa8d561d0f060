//! What a stroke across some cells does to a player's marks.

use crate::{
    grid::{Cell, Direction, Line},
    path::reason::{LineStatus, Mark, Marks},
};

/// A stroke along the tool's own marks takes them away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Tool {
    /// Lays rails along the stroke. On a single cell: a cross, then a dot, then nothing.
    Track,
    /// Crosses cells out.
    Empty,
    /// Dots cells.
    Used,
    /// Crosses out the sides that the stroke passes.
    Side,
    /// Wipes cells and their sides.
    Erase,
}

impl Tool {
    /// Draws the tool across `stroke`, whose cells are each next to the one before.
    ///
    /// A solved board shows only its route, so it takes no marks.
    pub fn apply(self, marks: &mut Marks, stroke: &[Cell]) {
        if marks.is_solved() {
            return;
        }
        match (self, stroke) {
            (Self::Track, &[cell]) => cycle(marks, cell),
            (Self::Track, _) => mark_sides(marks, stroke, Mark::Track),
            (Self::Side, _) => mark_sides(marks, stroke, Mark::Empty),
            (Self::Empty, _) => mark_cells(marks, stroke, Mark::Empty),
            (Self::Used, _) => mark_cells(marks, stroke, Mark::Track),
            (Self::Erase, _) => stroke.iter().for_each(|&cell| erase(marks, cell)),
        }
        drop_hidden_dots(marks);
    }
}

/// A dot under rails says no more than they do, and nobody could see it to take it back.
pub(super) fn drop_hidden_dots(marks: &mut Marks) {
    for cell in marks.puzzle().size().cells() {
        if marks.cell(cell) == Mark::Track && marks.links(cell).count() > 0 {
            marks.set_cell(cell, Mark::Unknown);
        }
    }
}

fn cycle(marks: &mut Marks, cell: Cell) {
    let is_laid =
        |side| marks.given_edge(cell, side).is_none() && marks.edge(cell, side) == Mark::Track;
    let next = match marks.cell(cell) {
        _ if Direction::ALL.into_iter().any(is_laid) => return erase(marks, cell),
        Mark::Unknown if !marks.has_track(cell) => Mark::Empty,
        Mark::Empty => Mark::Track,
        Mark::Unknown | Mark::Track => Mark::Unknown,
    };
    marks.set_cell(cell, next);
}

fn erase(marks: &mut Marks, cell: Cell) {
    marks.set_cell(cell, Mark::Unknown);
    for side in Direction::ALL {
        marks.set_edge(cell, side, Mark::Unknown);
    }
}

fn mark_sides(marks: &mut Marks, stroke: &[Cell], mark: Mark) {
    let sides: Vec<([Cell; 2], Direction)> = (stroke.windows(2))
        .filter_map(|pair| Some(([pair[0], pair[1]], pair[0].direction_to(pair[1])?)))
        .filter(|&([from, _], side)| marks.given_edge(from, side).is_none())
        .collect();
    let retraced = sides.iter().take_while(|&&([from, _], side)| marks.edge(from, side) == mark);
    let retraced = retraced.count();
    // A stroke that runs along the track and on from its tip extends it. One that runs back from
    // the tip and then leaves the track takes it another way.
    let is_end = |cell| marks.puzzle().terminals().contains(&cell);
    let is_tip = |([cell, _], _): ([Cell; 2], _)| marks.links(cell).count() == 1 && !is_end(cell);
    let lifts = (sides.get(retraced))
        .is_none_or(|&onward| mark == Mark::Track && is_tip(sides[0]) && !is_tip(onward));
    for (place, (pair, side)) in sides.into_iter().enumerate() {
        marks.set_edge(pair[0], side, if lifts && place < retraced { Mark::Unknown } else { mark });
        for cell in pair {
            if marks.edge(pair[0], side) == Mark::Track && marks.cell(cell) == Mark::Empty {
                marks.set_cell(cell, Mark::Unknown);
            }
        }
    }
}

/// Leaves cells with rails or another mark alone, unless the stroke starts on one with that mark.
fn mark_cells(marks: &mut Marks, stroke: &[Cell], mark: Mark) {
    let is_free = |&cell: &Cell| marks.given_cell(cell).is_none() && marks.links(cell).count() == 0;
    let cells: Vec<Cell> = stroke.iter().copied().filter(is_free).collect();
    let Some(first) = cells.first().map(|&cell| marks.cell(cell)) else { return };
    for cell in cells {
        if [first, Mark::Unknown].contains(&marks.cell(cell)) {
            marks.set_cell(cell, if first == mark { Mark::Unknown } else { mark });
        }
    }
}

/// Crosses out the rest of a line whose count is met.
pub fn finish_line(marks: &mut Marks, line: Line) {
    if marks.line(line) == LineStatus::Met && !marks.is_solved() {
        for cell in marks.puzzle().size().cells_of(line) {
            if !marks.has_track(cell) {
                marks.set_cell(cell, Mark::Empty);
            }
        }
    }
}
