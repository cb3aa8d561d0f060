//! Whether a matrix or a list of cells is a tour, and how often it turns.
//!
//! Nothing here knows how [`Tour`](super::Tour)s are built, so it can vouch for them too.

use crate::grid::{Cell, Size};

/// The most cells of a tour that can be checked: 8192×8192.
pub const MAX_CHECKED_CELLS: usize = 1 << 26;

/// Marks a step whose cell has not been found yet.
const NOWHERE: u32 = u32::MAX;

/// The first thing that keeps a matrix or a list of cells from being a tour. Steps count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its fields")]
#[non_exhaustive]
pub enum Fault {
    #[error("a grid to check has from 1 to {MAX_CHECKED_CELLS} cells, which {size} does not")]
    Size { size: Size },
    #[error("the matrix has {found} numbers, but a grid of {size} has {} cells", size.area())]
    Count { found: usize, size: Size },
    #[error("{cell} holds {number}, but the steps are from 1 to {last}")]
    OutOfRange { cell: Cell, number: u64, last: u64 },
    #[error("{first} and {second} both hold {step}")]
    Repeated { step: u64, first: Cell, second: Cell },
    #[error("step {step} is at {from} and step {} at {to}, which is not next to it", step + 1)]
    Jump { step: u64, from: Cell, to: Cell },
    #[error("step {step} is off the grid")]
    OffGrid { step: u64 },
    #[error("step {step} comes back to {cell}")]
    Revisited { step: u64, cell: Cell },
    #[error("{cell} is never visited")]
    Unvisited { cell: Cell },
}

impl Fault {
    /// The cells to point at.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::Size { .. } | Self::Count { .. } | Self::OffGrid { .. } => vec![],
            Self::OutOfRange { cell, .. }
            | Self::Revisited { cell, .. }
            | Self::Unvisited { cell } => {
                vec![cell]
            }
            Self::Repeated { first, second, .. } => vec![first, second],
            Self::Jump { from, to, .. } => vec![from, to],
        }
    }
}

/// A path that was found to visit every cell once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    size: Size,
    /// The number of each step's cell.
    order: Vec<u32>,
    turns: u64,
}

impl Checked {
    /// The rectangle that it fills.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many times it turns.
    pub fn turns(&self) -> u64 {
        self.turns
    }

    /// Its cells, from step 1 to the last.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.order.iter().map(|&index| self.size.cell(index as usize))
    }

    /// Its first and last cell.
    pub fn ends(&self) -> [Cell; 2] {
        [0, self.order.len() - 1].map(|end| self.size.cell(self.order[end] as usize))
    }

    /// Whether both ends lie on the border, as the contest demands.
    pub fn ends_on_border(&self) -> bool {
        self.ends().iter().all(|&end| self.size.on_border(end))
    }

    /// Counts the turns of a path whose steps are all between neighbours.
    fn new(size: Size, order: Vec<u32>) -> Self {
        let is_turn = |cells: &&[u32]| cells[0] + cells[2] != 2 * cells[1];
        Self { size, turns: order.windows(3).filter(is_turn).count() as u64, order }
    }
}

/// Checks a matrix of steps, given row by row.
///
/// # Errors
/// At the first cell whose number is out of range or used before; failing that, at the first step
/// that does not lead to a neighbour.
pub fn check_matrix(size: Size, numbers: &[u64]) -> Result<Checked, Fault> {
    let area = area(size)?;
    if numbers.len() != area {
        return Err(Fault::Count { found: numbers.len(), size });
    }
    let cell = |index: u32| size.cell(index as usize);
    let mut order = vec![NOWHERE; area];
    for (index, &number) in (0..).zip(numbers) {
        if !(1..=area as u64).contains(&number) {
            return Err(Fault::OutOfRange { cell: cell(index), number, last: area as u64 });
        }
        let earlier = std::mem::replace(&mut order[number as usize - 1], index);
        if earlier != NOWHERE {
            return Err(Fault::Repeated {
                step: number,
                first: cell(earlier),
                second: cell(index),
            });
        }
    }
    let width = size.width as u32;
    for (step, pair) in (1..).zip(order.windows(2)) {
        let (low, high) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
        if high - low != width && (high - low != 1 || high % width == 0) {
            return Err(Fault::Jump { step, from: cell(pair[0]), to: cell(pair[1]) });
        }
    }
    Ok(Checked::new(size, order))
}

/// Checks the cells of a path, given from step 1 on.
///
/// # Errors
/// At the first step that is wrong; failing that, at the first cell that is left out.
pub fn check_cells(size: Size, cells: &[Cell]) -> Result<Checked, Fault> {
    let mut visited = vec![false; area(size)?];
    let mut previous: Option<Cell> = None;
    for (step, &cell) in (1..).zip(cells) {
        if !size.contains(cell) {
            return Err(Fault::OffGrid { step });
        }
        if let Some(from) = previous.replace(cell).filter(|from| from.direction_to(cell).is_none())
        {
            return Err(Fault::Jump { step: step - 1, from, to: cell });
        }
        if std::mem::replace(&mut visited[size.index(cell)], true) {
            return Err(Fault::Revisited { step, cell });
        }
    }
    match visited.iter().position(|&visited| !visited) {
        Some(index) => Err(Fault::Unvisited { cell: size.cell(index) }),
        None => Ok(Checked::new(size, cells.iter().map(|&cell| size.index(cell) as u32).collect())),
    }
}

fn area(size: Size) -> Result<usize, Fault> {
    let area = size.width.checked_mul(size.height);
    area.filter(|area| (1..=MAX_CHECKED_CELLS).contains(area)).ok_or(Fault::Size { size })
}
