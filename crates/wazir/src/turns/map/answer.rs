//! A tour of a map, with what is proved about it.

use super::request::{Goal, Map, Request};
use crate::grid::{Cell, Direction};

/// The best tour that [`tour`](super::tour) found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapTour {
    pub(super) map: Map,
    pub(super) request: Request,
    pub(super) cells: Vec<Cell>,
    pub(super) turns: u64,
    pub(super) bound: u64,
    pub(super) left_out: Vec<Cell>,
    pub(super) left_out_bound: usize,
}

impl MapTour {
    /// The map that it is on.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// Whether it comes back to its first cell.
    pub fn is_closed(&self) -> bool {
        self.request.is_closed
    }

    /// Its cells in order. A closed tour does not repeat the first.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// How often it turns. On a closed tour, a turn in the first cell counts.
    pub fn turns(&self) -> u64 {
        self.turns
    }

    /// A number of turns that no tour of the same cells can beat.
    pub fn bound(&self) -> u64 {
        self.bound
    }

    /// The free cells that it does not visit, row by row.
    pub fn left_out(&self) -> &[Cell] {
        &self.left_out
    }

    /// A number of cells that every tour must leave out.
    pub fn left_out_bound(&self) -> usize {
        self.left_out_bound
    }

    /// Whether it meets both bounds.
    pub fn is_optimal(&self) -> bool {
        self.turns == self.bound && self.left_out.len() == self.left_out_bound
    }

    /// Its cells in order, and for a closed tour the first once more.
    fn stops(&self) -> impl Iterator<Item = Cell> + Clone {
        self.cells.iter().chain(self.is_closed().then(|| &self.cells[0])).copied()
    }

    /// Its moves, with the one that closes it.
    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        self.stops().zip(self.stops().skip(1)).filter_map(|(from, to)| from.direction_to(to))
    }

    /// Where it starts, turns and stops: the tour as a polyline.
    pub fn corners(&self) -> Vec<Cell> {
        corners(self.stops()).collect()
    }

    /// The step at each cell from 1, a row on each line, with `#` for an obstacle and `.` for a
    /// cell that is left out.
    pub fn table(&self, separator: &str) -> String {
        let size = self.map.size();
        let blank = |cell| if self.map.is_free(cell) { "." } else { "#" }.to_owned();
        let mut fields: Vec<String> = size.cells().map(blank).collect();
        for (step, &cell) in (1_u32..).zip(&self.cells) {
            fields[size.index(cell)] = step.to_string();
        }
        fields.chunks(size.width).map(|row| row.join(separator) + "\n").collect()
    }

    /// How good it is, such as `33 turns, the most possible`.
    pub fn summary(&self) -> String {
        let Self { turns, bound, .. } = *self;
        let among = if self.left_out.is_empty() { "" } else { " on the cells that it visits" };
        let turns = format!("{turns} turn{}{among}", if turns == 1 { "" } else { "s" });
        match (self.request.goal, self.turns == bound) {
            (Goal::Most, true) => format!("{turns}, the most possible"),
            (Goal::Fewest, true) => format!("{turns}, the fewest possible"),
            (Goal::Most, false) => format!("{turns}; no tour has more than {bound}"),
            (Goal::Fewest, false) => format!("{turns}; no tour has fewer than {bound}"),
        }
    }
}

/// The first and the last of `cells`, and those between at which a walk through them turns.
pub fn corners(cells: impl Iterator<Item = Cell>) -> impl Iterator<Item = Cell> {
    let (mut cells, mut arrival) = (cells.peekable(), None);
    std::iter::from_fn(move || {
        loop {
            let cell = cells.next()?;
            let departure = cells.peek().and_then(|&next| cell.direction_to(next));
            if departure.is_none() || arrival != departure {
                arrival = departure;
                return Some(cell);
            }
        }
    })
}
