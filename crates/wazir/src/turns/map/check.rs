//! Whether a list of cells is a tour of a map. Nothing here knows how tours are found.

use super::request::{Map, Request};
use crate::{
    grid::Cell,
    turns::check::{Fault, check_cells},
};

/// The first thing that keeps a list of cells from being a tour of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its fields")]
#[non_exhaustive]
pub enum MapFault {
    #[error(transparent)]
    Walk(Fault),
    #[error("the tour enters {0}, which is an obstacle")]
    Blocked(Cell),
    #[error("the tour must start at {0}")]
    Start(Cell),
    #[error("the tour must end at {0}")]
    End(Cell),
    #[error("the tour does not come back to its first cell")]
    Open,
    #[error("the tour says {claimed} turns, but has {turns}")]
    Miscounted { claimed: u64, turns: u64 },
}

/// The turns of the tour through `cells`. A closed tour does not repeat its first cell.
///
/// # Errors
/// If it is not a tour of the kind that `request` asks for.
pub fn check(map: &Map, request: Request, cells: &[Cell]) -> Result<u64, MapFault> {
    match check_cells(map.size(), cells) {
        Ok(_) | Err(Fault::Unvisited { .. }) => {}
        Err(fault) => return Err(MapFault::Walk(fault)),
    }
    if let Some(&cell) = cells.iter().find(|&&cell| !map.is_free(cell)) {
        return Err(MapFault::Blocked(cell));
    }
    let missed = map.unvisited(cells).next();
    if let Some(cell) = missed.filter(|_| !request.may_leave_out || cells.is_empty()) {
        return Err(MapFault::Walk(Fault::Unvisited { cell }));
    }
    let (first, last) = (cells[0], cells[cells.len() - 1]);
    if let Some(start) = map.start().filter(|&start| start != first) {
        return Err(MapFault::Start(start));
    }
    let mut moves: Vec<_> = cells.windows(2).map(|pair| pair[0].direction_to(pair[1])).collect();
    if request.is_closed {
        let back = last.direction_to(first).filter(|_| cells.len() > 2).ok_or(MapFault::Open)?;
        moves.extend([Some(back), moves[0]]);
    } else if let Some(end) = map.end().filter(|&end| end != last) {
        return Err(MapFault::End(end));
    }
    Ok(moves.windows(2).filter(|pair| pair[0] != pair[1]).count() as u64)
}

impl Map {
    /// The free cells that are not among `cells`, which must all be on the map.
    pub(super) fn unvisited(&self, cells: &[Cell]) -> impl Iterator<Item = Cell> {
        let size = self.size();
        let mut is_visited = vec![false; size.area()];
        for &cell in cells {
            is_visited[size.index(cell)] = true;
        }
        self.free_cells().filter(move |&cell| !is_visited[size.index(cell)])
    }
}
