//! Backtracking: a depth-first search that spends the counts as it goes.

use wazir::{
    grid::{Cell, Direction, Line},
    path::{Puzzle, Walk},
};

use crate::classic::{NotContestCase, Stepper};

/// The order in which the lesson's solutions try them.
const DIRECTIONS: [Direction; 4] =
    [Direction::Right, Direction::Down, Direction::Left, Direction::Up];

/// Which branches the search leaves out. None changes its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cuts {
    /// Never enter a line that is used up.
    pub counts: bool,
    /// Never use up a line while one before it has some left.
    pub walls: bool,
}

impl Cuts {
    /// Every cut.
    pub const ALL: Self = Self { counts: true, walls: true };
}

/// A step of [`Backtracking`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It entered the cell.
    Enter(Cell),
    /// It kept out of the cell, whose line is used up.
    UsedUp(Cell, Line),
    /// It kept out of the cell, which would make a wall of the line.
    Wall(Cell, Line),
    /// It left the cell, where it had tried every direction.
    Back(Cell),
    /// It left the exit, where the counts were not all zero.
    FalseExit(Cell),
    /// It stands at the exit with every count at zero. This is the last step.
    Found,
    /// It has tried everything. This is the last step.
    NoRoute,
}

/// The search for the first route.
#[derive(Clone, Debug)]
pub struct Backtracking {
    cuts: Cuts,
    walk: Walk,
    /// Each cell of the walk, and how many directions it has tried. Empty if there is no route.
    stack: Vec<(Cell, usize)>,
    positions: u64,
    is_over: bool,
}

impl Backtracking {
    /// The search as it stands in the first cell.
    ///
    /// # Errors
    /// If `puzzle` is not in the contest's form, or too large for a [`Walk`]. It may have any number of routes.
    pub fn new(puzzle: &Puzzle, cuts: Cuts) -> Result<Self, NotContestCase> {
        let walk = Walk::new(puzzle).ok_or(NotContestCase(
            "N up to 30, and then N column counts and N row counts, each up to N",
        ))?;
        Ok(Self { cuts, stack: vec![(walk.head(), 0)], walk, positions: 1, is_over: false })
    }

    /// Where the search stands, and what is left of the counts.
    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    /// The cells walked so far. After the last step they are the route, or none.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.stack.iter().map(|&(cell, _)| cell)
    }

    fn try_cell(&mut self, cell: Cell) -> Step {
        if let Some(line) = self.walk.used_up(cell).filter(|_| self.cuts.counts) {
            return Step::UsedUp(cell, line);
        }
        if let Some(line) = self.walk.wall(cell).filter(|_| self.cuts.walls) {
            return Step::Wall(cell, line);
        }
        self.walk.enter(cell);
        self.stack.push((cell, 0));
        self.positions += 1;
        Step::Enter(cell)
    }

    fn leave(&mut self, why: fn(Cell) -> Step) -> Step {
        let cell = self.walk.head();
        self.stack.pop();
        let Some(&(previous, _)) = self.stack.last() else {
            self.is_over = true;
            return Step::NoRoute;
        };
        self.walk.retreat(previous);
        why(cell)
    }
}

impl Iterator for Backtracking {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.is_over {
            return None;
        }
        if self.walk.is_at_exit() {
            self.is_over = self.walk.is_spent();
            return Some(if self.is_over { Step::Found } else { self.leave(Step::FalseExit) });
        }
        let (_, tried) = self.stack.last_mut()?;
        while let Some(&direction) = DIRECTIONS.get(*tried) {
            *tried += 1;
            if let Some(cell) = self.walk.free_neighbour(direction) {
                return Some(self.try_cell(cell));
            }
        }
        Some(self.leave(Step::Back))
    }
}

impl Stepper for Backtracking {
    fn positions(&self) -> u64 {
        self.positions
    }

    fn is_over(&self) -> bool {
        self.is_over
    }
}
