//! What a route may do in each cell, by constraint propagation.
//!
//! An edge that no route can use needs no slot in the frontier, so absent cells, pieces and counts
//! of 0 make a board narrower.

use crate::{
    grid::{Cell, Direction, Line, Sides},
    path::{Clue, Puzzle},
};

/// The sets of sides that a route may link in one cell, as a bit for each [`Sides::bits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shapes(u16);

impl Shapes {
    const EMPTY: Self = Self(1);
    const USED: Self = Self(!1);
    const ENDS: Self = Self(1 << 1 | 1 << 2 | 1 << 4 | 1 << 8);
    const THROUGH: Self = Self(1 << 3 | 1 << 5 | 1 << 6 | 1 << 9 | 1 << 10 | 1 << 12);

    /// All that link `side`.
    fn linking(side: Direction) -> Self {
        Self([0xAAAA, 0xCCCC, 0xF0F0, 0xFF00][side as usize])
    }

    fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn contains(self, sides: Sides) -> bool {
        self.meets(Self(1 << sides.bits()))
    }

    pub fn may_link(self, side: Direction) -> bool {
        self.meets(Self::linking(side))
    }

    pub fn may_be_end(self) -> bool {
        self.meets(Self::ENDS)
    }

    pub fn may_be_used(self) -> bool {
        self.meets(Self::USED)
    }

    pub fn must_be_used(self) -> bool {
        !self.meets(Self::EMPTY)
    }

    /// Those that agree with `neighbour`, which lies at `side`, about the edge between them.
    fn beside(self, neighbour: Self, side: Direction) -> Self {
        let (linking, back) = (Self::linking(side), Self::linking(side.opposite()));
        let linked = if neighbour.meets(back) { self.and(linking).0 } else { 0 };
        let apart = if neighbour.without(back).0 == 0 { 0 } else { self.without(linking).0 };
        Self(linked | apart)
    }
}

/// The shapes of each cell, row by row, or `None` if that proves that there is no route of two or
/// more cells. No shape leads off the board, and neighbours agree on whether they may be linked.
pub fn propagate(puzzle: &Puzzle) -> Option<Vec<Shapes>> {
    let (size, mut shapes) = (puzzle.size(), given(puzzle));
    let mut changed: Vec<Cell> = size.cells().collect();
    while !changed.is_empty() {
        while let Some(cell) = changed.pop() {
            let own = Some(shapes[size.index(cell)]).filter(|own| own.0 != 0)?;
            for side in Direction::ALL {
                if let Some(next) = size.neighbour(cell, side) {
                    let theirs = &mut shapes[size.index(next)];
                    let narrowed = theirs.beside(own, side.opposite());
                    changed.extend((narrowed != *theirs).then_some(next));
                    *theirs = narrowed;
                }
            }
        }
        for line in size.lines() {
            meet_count(puzzle, line, &mut shapes, &mut changed)?;
        }
    }
    Some(shapes)
}

/// What the border, the terminals and the clues allow.
fn given(puzzle: &Puzzle) -> Vec<Shapes> {
    let (size, terminals) = (puzzle.size(), puzzle.terminals());
    let passing = Shapes(Shapes::EMPTY.0 | Shapes::THROUGH.0);
    let mut shapes = vec![passing; size.area()];
    let at_terminal = Shapes(Shapes::ENDS.0 | if terminals.len() > 2 { passing.0 } else { 0 });
    for &terminal in terminals {
        shapes[size.index(terminal)] = at_terminal;
    }
    for (cell, own) in size.cells().zip(&mut shapes) {
        for side in Direction::ALL.into_iter().filter(|&side| size.neighbour(cell, side).is_none())
        {
            *own = own.without(Shapes::linking(side));
        }
    }
    for (cell, clue) in puzzle.clues() {
        let own = &mut shapes[size.index(cell)];
        *own = own.and(if clue.is_used() { Shapes::USED } else { Shapes::EMPTY });
        if let Clue::Piece(sides) = clue {
            let inward: Sides =
                sides.iter().filter(|&side| size.neighbour(cell, side).is_some()).collect();
            *own = own.and(Shapes(1 << inward.bits()));
        }
    }
    shapes
}

/// Settles the open cells of `line` if its count leaves no choice, and adds them to `changed`.
fn meet_count(
    puzzle: &Puzzle,
    line: Line,
    shapes: &mut [Shapes],
    changed: &mut Vec<Cell>,
) -> Option<()> {
    let (size, Some(count)) = (puzzle.size(), puzzle.count(line)) else { return Some(()) };
    let cells_that = |test: fn(Shapes) -> bool| {
        size.cells_of(line).filter(|&cell| test(shapes[size.index(cell)])).count()
    };
    let wanted = count.checked_sub(cells_that(Shapes::must_be_used))?;
    let spare = cells_that(Shapes::may_be_used).checked_sub(count)?;
    if (wanted == 0) != (spare == 0) {
        for cell in size.cells_of(line) {
            let own = &mut shapes[size.index(cell)];
            if own.may_be_used() && !own.must_be_used() {
                *own = own.and(if wanted == 0 { Shapes::EMPTY } else { Shapes::USED });
                changed.push(cell);
            }
        }
    }
    Some(())
}
