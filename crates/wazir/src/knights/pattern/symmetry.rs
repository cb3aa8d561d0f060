//! A turn or reflection that gives the goal with its colours swapped.

use crate::{
    grid::Cell,
    knights::{
        graph::Graph,
        position::{MAX_SQUARES, Position, members},
    },
};

/// The image of each square.
pub type Symmetry = [u8; MAX_SQUARES];

/// The first there is. `cells` holds the cell of each square, in order.
pub fn swapping_colours(graph: &Graph, goal: Position, cells: &[Cell]) -> Option<Symmetry> {
    let last_row = cells.iter().map(|cell| cell.row).max()?;
    let last_column = cells.iter().map(|cell| cell.column).max()?;
    // The three bits of a motion flip the rows, flip the columns and transpose.
    (1..8).find_map(|motion| {
        let mut symmetry = [0; MAX_SQUARES];
        for square in members(graph.squares) {
            let Cell { row, column } = cells[square];
            let row = if motion & 1 == 0 { row } else { last_row - row };
            let column = if motion & 2 == 0 { column } else { last_column - column };
            let image =
                if motion & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) };
            symmetry[square] = cells.binary_search(&image).ok()? as u8;
        }
        let image = |set| members(set).map(|square| 1 << symmetry[square]).sum::<u64>();
        let images = [graph.squares, goal.black, goal.white].map(image);
        (images == [graph.squares, goal.white, goal.black]).then_some(symmetry)
    })
}
