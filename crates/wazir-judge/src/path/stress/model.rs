//! The textbook backtracking search with one mistake built in, to compare a program with.

use wazir::{
    grid::{Cell, Direction, Size},
    path::Puzzle,
};

/// Enough for any probe. A search that needs more predicts nothing.
const MAX_STEPS: u32 = 5_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    NeverSteps(Direction),
    OnlyRightAndDown,
    /// The first arrival at the exit is the answer.
    NoExitCheck,
    /// On backing out of any cell.
    Keeps(Kept),
    /// On backing out of the exit.
    KeepsAtExit(Kept),
}

impl Flaw {
    /// Whether the order of directions matters, where only one route is right.
    fn depends_on_order(self) -> bool {
        matches!(self, Self::NoExitCheck | Self::Keeps(_) | Self::KeepsAtExit(_))
    }
}

/// What a step leaves behind that it should have undone.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Kept {
    pub mark: bool,
    pub column: bool,
    pub row: bool,
}

#[derive(Clone, Copy)]
pub struct Model {
    pub flaw: Flaw,
    order: [Direction; 4],
    goes_past_exit: bool,
}

impl Model {
    /// The ways in which a program with `flaw` may be written.
    pub fn variants(flaw: Flaw) -> impl Iterator<Item = Self> {
        let orders = (0..if flaw.depends_on_order() { 24 } else { 1 }).map(|number| {
            // A Fisher–Yates shuffle, whose choices are the digits of the number.
            let mut order = Direction::ALL;
            order.swap(3, number % 4);
            order.swap(2, number / 4 % 3);
            order.swap(1, number / 12);
            order
        });
        orders.flat_map(move |order| {
            [false, true].map(|goes_past_exit| Self { flaw, order, goes_past_exit })
        })
    }

    /// The first route that such a program finds, which is empty if it finds none.
    pub fn route(self, puzzle: &Puzzle) -> Option<Vec<i64>> {
        let left = |counts: &[Option<usize>]| counts.iter().flatten().copied().collect();
        let mut search = Backtracking {
            model: self,
            size: puzzle.size(),
            columns: left(puzzle.column_counts()),
            rows: left(puzzle.row_counts()),
            is_marked: vec![false; puzzle.size().area()],
            route: Vec::new(),
            steps_left: MAX_STEPS,
        };
        search.enter(Cell::new(0, 0)).map(|_| search.route)
    }
}

struct Backtracking {
    model: Model,
    size: Size,
    columns: Vec<usize>,
    rows: Vec<usize>,
    is_marked: Vec<bool>,
    route: Vec<i64>,
    steps_left: u32,
}

impl Backtracking {
    /// Whether the route is complete, or `None` if the steps ran out.
    fn enter(&mut self, cell: Cell) -> Option<bool> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        let Model { flaw, order, goes_past_exit } = self.model;
        let index = self.size.index(cell);
        if self.is_marked[index] || self.columns[cell.column] == 0 || self.rows[cell.row] == 0 {
            return Some(false);
        }
        self.is_marked[index] = true;
        self.columns[cell.column] -= 1;
        self.rows[cell.row] -= 1;
        self.route.push(index as i64);
        let is_exit = index + 1 == self.size.area();
        if is_exit && self.is_content() {
            return Some(true);
        }
        for direction in order.into_iter().filter(|_| goes_past_exit || !is_exit) {
            let is_back = matches!(direction, Direction::Up | Direction::Left);
            if flaw != Flaw::NeverSteps(direction)
                && !(flaw == Flaw::OnlyRightAndDown && is_back)
                && let Some(next) = self.size.neighbour(cell, direction)
                && self.enter(next)?
            {
                return Some(true);
            }
        }
        let kept = match flaw {
            Flaw::Keeps(kept) => kept,
            Flaw::KeepsAtExit(kept) if is_exit => kept,
            _ => Kept::default(),
        };
        self.is_marked[index] = kept.mark;
        self.columns[cell.column] += usize::from(!kept.column);
        self.rows[cell.row] += usize::from(!kept.row);
        self.route.pop();
        Some(false)
    }

    fn is_content(&self) -> bool {
        self.model.flaw == Flaw::NoExitCheck
            || self.columns.iter().chain(&self.rows).all(|&left| left == 0)
    }
}
