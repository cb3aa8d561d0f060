//! The question: a map, and the kind of tour that is wanted.

use crate::grid::{Cell, Size};

/// The most cells of a map, with its obstacles: 1024×1024.
pub const MAX_MAP_CELLS: usize = 1 << 20;

/// A rectangle of free cells and obstacles, perhaps with a first and a last cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    size: Size,
    is_free: Vec<bool>,
    ends: [Option<Cell>; 2],
}

/// Why there is no such map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MapError {
    /// It is too large.
    #[error("a map has at most {MAX_MAP_CELLS} cells, and {0} has more")]
    TooLarge(Size),
    /// It is all obstacles.
    #[error("a map needs a free cell")]
    Empty,
    /// An end is blocked or off the map, or both ends are one cell.
    #[error("an end needs a free cell of its own, which {0} is not")]
    End(Cell),
}

impl Map {
    /// The map of `size` on which a tour may start and end anywhere.
    ///
    /// # Errors
    /// If it is past [`MAX_MAP_CELLS`], or no cell is free.
    pub fn new(size: Size, is_free: impl FnMut(Cell) -> bool) -> Result<Self, MapError> {
        match size.width.checked_mul(size.height) {
            Some(0) => return Err(MapError::Empty),
            Some(..=MAX_MAP_CELLS) => {}
            _ => return Err(MapError::TooLarge(size)),
        }
        let is_free: Vec<bool> = size.cells().map(is_free).collect();
        is_free
            .contains(&true)
            .then_some(Self { size, is_free, ends: [None; 2] })
            .ok_or(MapError::Empty)
    }

    /// The same map with this first and this last cell.
    ///
    /// # Errors
    /// If one is not free, or they are the same.
    pub fn with_ends(self, start: Option<Cell>, end: Option<Cell>) -> Result<Self, MapError> {
        let is_wrong = |&cell: &Cell| !self.is_free(cell) || start == end;
        match start.into_iter().chain(end).find(is_wrong) {
            Some(cell) => Err(MapError::End(cell)),
            None => Ok(Self { ends: [start, end], ..self }),
        }
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether `cell` is one to visit.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.is_free[self.size.index(cell)]
    }

    /// The cells to visit, row by row.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.is_free(cell))
    }

    /// The first cell of a tour, if it matters.
    pub fn start(&self) -> Option<Cell> {
        self.ends[0]
    }

    /// The last cell of an open tour, if it matters.
    pub fn end(&self) -> Option<Cell> {
        self.ends[1]
    }
}

/// Which tours are best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Goal {
    /// Those with the most turns.
    Most,
    /// Those with the fewest turns.
    Fewest,
}

/// The kind of tour that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Request {
    /// The most turns or the fewest.
    pub goal: Goal,
    /// Whether it comes back to its first cell. The map's last cell is then one like any other.
    pub is_closed: bool,
    /// Whether it may leave out cells. To leave out few then comes before the turns.
    pub may_leave_out: bool,
    /// How long to search, as a multiple of the usual.
    pub effort: u32,
}

impl Request {
    /// An open tour of every free cell, with the usual effort.
    pub fn new(goal: Goal) -> Self {
        Self { goal, is_closed: false, may_leave_out: false, effort: 1 }
    }
}
