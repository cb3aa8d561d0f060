//! A decision diagram of the routes that a sweep has found.
//!
//! Its nodes are the frontiers, in a layer for each row, and each path from top to bottom is a route.

use super::{
    board::{Columns, DOWN, OrientedBoard},
    frontier,
};
use crate::{
    grid::{Cell, Sides},
    path::Route,
};

/// A way to fill a row, from a frontier above it to one below.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
// The exhaustive sweep counts its bytes, which must be the same on every platform.
#[repr(align(16))]
pub struct Transition {
    pub child: u32,
    pub parent: u32,
    pub rightward: Columns,
}

/// Every frontier in it can be reached from the top, so a walk upwards meets no dead end.
pub struct Diagram {
    board: OrientedBoard,
    /// By row, in order.
    links: Vec<Vec<Transition>>,
    /// By row: the link that the next route takes. Empty after the last route.
    chosen: Vec<usize>,
}

impl Diagram {
    /// The paths up from frontier number `bottom` below the last row of `links`.
    pub fn new(board: OrientedBoard, mut links: Vec<Vec<Transition>>, bottom: usize) -> Self {
        for row in &mut links {
            row.sort_unstable();
            row.dedup();
        }
        let mut diagram = Self { board, chosen: vec![0; links.len()], links };
        diagram.choose_first(diagram.links.len(), bottom as u32);
        diagram
    }

    /// Takes the first path up through the first `rows` rows, from the frontier `child` below them.
    fn choose_first(&mut self, rows: usize, mut child: u32) {
        for (links, chosen) in self.links[..rows].iter().zip(&mut self.chosen).rev() {
            *chosen = links.partition_point(|link| link.child < child);
            child = links[*chosen].parent;
        }
    }

    /// The cells of the first `rows` rows of the next path, and their links, as the puzzle has them.
    pub fn cells(&self, rows: usize) -> Vec<(Cell, Sides)> {
        let mut hangs = vec![false; self.board.size.width];
        let mut cells = Vec::new();
        for (row, &chosen) in self.chosen.iter().enumerate().take(rows) {
            let rightward = self.links[row][chosen].rightward;
            for (column, square) in self.board.row(row).iter().enumerate() {
                let tile = frontier::tile(rightward, column, hangs[column], square.is_end);
                hangs[column] = tile & DOWN != 0;
                let cell = self.board.original(Cell::new(row, column));
                cells.push((cell, self.board.original_sides(tile, square.is_end)));
            }
        }
        cells
    }

    /// How many routes it has in all, or `u64::MAX` if more.
    pub fn total(&self) -> u64 {
        let ways = self.links.iter().fold(vec![1_u64], |above, links| {
            let into = |links: &[Transition]| {
                links.iter().map(|link| above[link.parent as usize]).fold(0, u64::saturating_add)
            };
            links.chunk_by(|one, other| one.child == other.child).map(into).collect()
        });
        ways[0]
    }
}

impl Iterator for Diagram {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        self.chosen.first()?;
        let size = self.board.original_size();
        let mut links = vec![Sides::NONE; size.area()];
        for (cell, sides) in self.cells(usize::MAX) {
            links[size.index(cell)] = sides;
        }
        let has_sibling = |&row: &usize| {
            let rest = &self.links[row][self.chosen[row]..];
            rest.get(1).is_some_and(|next| next.child == rest[0].child)
        };
        if let Some(row) = (0..self.links.len()).find(has_sibling) {
            self.chosen[row] += 1;
            self.choose_first(row, self.links[row][self.chosen[row]].parent);
        } else {
            self.chosen.clear();
        }
        let start = self.board.original(self.board.ends[0]);
        Some(Route::follow(size, start, |cell, side| links[size.index(cell)].contains(side)))
    }
}
