//! A tour that a player is drawing.

use std::fmt;

use super::Checked;
use crate::grid::{Cell, Direction, Size};

/// Cells of a grid, each next to the one before.
///
/// It displays as the number of its first cell and the directions from there, such as `0 RRDL`.
///
/// ```
/// use wazir::{grid::{Cell, Size}, turns::Sketch};
///
/// let mut sketch = Sketch::read(Size::new(3, 2), "0 RR").expect("it fits");
/// sketch.stroke(&[Cell::new(0, 1), Cell::new(1, 1)]);
/// assert_eq!(sketch.to_string(), "0 RD");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    size: Size,
    cells: Vec<Cell>,
}

impl Sketch {
    /// Reads what a sketch displays. `None` if `text` is malformed or leaves the grid.
    pub fn read(size: Size, text: &str) -> Option<Self> {
        let mut words = text.split_whitespace();
        let mut cells = Vec::new();
        if let Some(start) = words.next() {
            cells.push(size.cell(start.parse().ok().filter(|&start| start < size.area())?));
        }
        for letter in words.flat_map(str::chars) {
            let direction = Direction::ALL.into_iter().find(|it| it.letter() == letter)?;
            cells.push(size.neighbour(*cells.last()?, direction)?);
        }
        Some(Self { size, cells })
    }

    /// The grid that it is on.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Its cells, from the first.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// A stroke that starts on the sketch cuts it there. It then adds the free cells that it can
    /// reach, and takes back those that it retraces.
    pub fn stroke(&mut self, stroke: &[Cell]) {
        let Self { size, cells } = self;
        if let Some(place) = cells.iter().position(|cell| Some(cell) == stroke.first()) {
            cells.truncate(place + 1);
        }
        for &cell in stroke.iter().filter(|&&cell| size.contains(cell)) {
            match cells[..] {
                [.., previous, _] if previous == cell => _ = cells.pop(),
                [.., last] if last.direction_to(cell).is_none() || cells.contains(&cell) => {}
                _ => cells.push(cell),
            }
        }
    }
}

impl From<&Checked> for Sketch {
    fn from(tour: &Checked) -> Self {
        Self { size: tour.size(), cells: tour.cells().collect() }
    }
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(&start) = self.cells.first() else { return Ok(()) };
        let directions = self.cells.windows(2).filter_map(|pair| pair[0].direction_to(pair[1]));
        let letters: String = directions.map(Direction::letter).collect();
        write!(f, "{} {letters}", self.size.index(start))
    }
}
