//! What a picture needs to know of a tour, whether built, checked or unfinished.

use crate::{
    grid::{Cell, Direction, Sides, Size},
    turns::{Checked, Fault, Tour, check_cells},
};

const LETTERS: [char; 2] = ['A', 'B'];

/// A tour to draw, or the start of one.
#[derive(Clone, Debug)]
pub struct Walk {
    size: Size,
    steps: Steps,
    pub(super) length: u64,
    turns: u64,
    ends_on_border: bool,
    pub(super) is_closed: bool,
    /// Those of its first step and its last.
    pub(super) letters: [char; 2],
}

#[derive(Clone, Debug)]
enum Steps {
    Built(Tour),
    /// Row by row, with 0 for a cell that is not visited.
    Listed(Vec<u32>),
}

impl From<Tour> for Walk {
    fn from(tour: Tour) -> Self {
        let (size, length, turns) = (tour.size(), tour.steps(), tour.turns());
        Self {
            size,
            steps: Steps::Built(tour),
            length,
            turns,
            ends_on_border: true,
            is_closed: false,
            letters: LETTERS,
        }
    }
}

impl From<&Checked> for Walk {
    fn from(tour: &Checked) -> Self {
        Self::listed(tour.size(), &tour.cells().collect::<Vec<_>>())
    }
}

impl Walk {
    /// The walk through `cells`, which need not be all of the grid.
    ///
    /// # Errors
    /// If it jumps, leaves the grid or comes back to a cell.
    pub fn through(size: Size, cells: &[Cell]) -> Result<Self, Fault> {
        match check_cells(size, cells) {
            Ok(_) | Err(Fault::Unvisited { .. }) => Ok(Self::listed(size, cells)),
            Err(fault) => Err(fault),
        }
    }

    pub(super) fn listed(size: Size, cells: &[Cell]) -> Self {
        let mut steps = vec![0; size.area()];
        for (step, &cell) in (1..).zip(cells) {
            steps[size.index(cell)] = step;
        }
        let mut ends = cells.first().into_iter().chain(cells.last());
        let mut walk = Self {
            size,
            steps: Steps::Listed(steps),
            length: cells.len() as u64,
            turns: 0,
            ends_on_border: ends.all(|&end| size.on_border(end)),
            is_closed: false,
            letters: LETTERS,
        };
        walk.turns = cells.iter().filter(|&&cell| is_turn(walk.sides(cell))).count() as u64;
        walk
    }

    /// The grid that it is on.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of cells of the grid.
    pub fn area(&self) -> u64 {
        self.size.width as u64 * self.size.height as u64
    }

    /// Whether it visits every cell.
    pub fn is_full(&self) -> bool {
        self.length == self.area()
    }

    /// Whether it visits every cell and has both ends on the border, as the contest demands.
    pub fn is_tour(&self) -> bool {
        self.is_full() && self.ends_on_border
    }

    /// The step that `cell` holds, from 1.
    pub fn step(&self, cell: Cell) -> Option<u64> {
        match &self.steps {
            Steps::Built(tour) => tour.step(cell),
            Steps::Listed(steps) => (self.size.contains(cell))
                .then(|| u64::from(steps[self.size.index(cell)]))
                .filter(|&step| step > 0),
        }
    }

    /// The sides by which it links `cell` to the steps before and after.
    pub(super) fn sides(&self, cell: Cell) -> Sides {
        let Some(step) = self.step(cell) else { return Sides::NONE };
        let is_linked = |&side: &Direction| {
            let next = self.size.neighbour(cell, side).and_then(|next| self.step(next));
            let gap = next.map(|next| next.abs_diff(step));
            gap.is_some_and(|gap| gap == 1 || self.is_closed && gap == self.length - 1)
        };
        Direction::ALL.into_iter().filter(is_linked).collect()
    }

    /// The letter of its first step, and that of its last unless it is closed.
    pub(super) fn letter(&self, step: u64) -> Option<char> {
        let last = if self.is_closed { 1 } else { self.length };
        [1, last].into_iter().zip(self.letters).find(|end| end.0 == step).map(|end| end.1)
    }

    /// How it compares with the best tours, such as `56 turns, the most possible`.
    pub fn summary(&self) -> String {
        let record = |best: fn(Size) -> Result<Tour, _>| best(self.size).map_or(0, Tour::turns);
        let (most, fewest) = (record(Tour::most_turns), record(Tour::fewest_turns));
        let turns = format!("{} turn{}", self.turns, if self.turns == 1 { "" } else { "s" });
        if !self.is_full() {
            format!("{turns} in {} of the {} cells; the most is {most}", self.length, self.area())
        } else if !self.ends_on_border {
            format!("{turns}, but an end is off the border; with both on it, the most is {most}")
        } else if self.turns == most {
            format!("{turns}, the most possible")
        } else if self.turns == fewest {
            format!("{turns}, the fewest possible")
        } else {
            format!("{turns}, where the most is {most} and the fewest {fewest}")
        }
    }
}

pub(super) fn is_turn(sides: Sides) -> bool {
    sides.count() == 2 && sides.iter().all(|side| !sides.contains(side.opposite()))
}
