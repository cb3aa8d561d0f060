//! Asks the complete solver about a board that the rules cannot finish.

use crate::{
    budget::{Budget, GaveUp},
    grid::{Cell, Sides},
    path::{
        self, Clue, Puzzle, Route,
        rules::{Deducer, Difficulty, Grade, Mark, Move, PartialBoard, directions},
    },
};

/// A route, in the form that tells right moves from wrong ones.
pub(super) struct Solution {
    pub route: Route,
    links: Vec<Sides>,
}

impl Solution {
    pub fn new(route: Route) -> Self {
        Self { links: route.links(), route }
    }

    pub fn links(&self, cell: Cell) -> Sides {
        self.links[self.route.size().index(cell)]
    }

    pub fn agrees_with(&self, made: Move) -> bool {
        match made {
            Move::Fill(cell) => self.links(cell) != Sides::NONE || self.route.cells() == [cell],
            Move::Join(from, to) => {
                from.direction_to(to).is_some_and(|side| self.links(from).contains(side))
            }
            Move::Empty(_) | Move::Separate(..) => !self.agrees_with(made.opposite()),
        }
    }
}

/// A route of `puzzle` that agrees with all of `moves`.
pub(super) fn solve_with(
    puzzle: &Puzzle,
    moves: &[Move],
    budget: &mut Budget,
) -> Result<Option<Solution>, GaveUp> {
    // A clue cannot speak of a single side. So the solver gets the cells and the whole pieces, and
    // where its route goes against a single side, the search splits on another side of that cell.
    let mut branches = vec![Vec::new()];
    while let Some(assumed) = branches.pop() {
        budget.spend(4 * puzzle.size().area() as u64)?;
        let all_moves = || moves.iter().chain(&assumed).copied();
        let Ok(mut board) = PartialBoard::after(puzzle, all_moves()) else { continue };
        match Deducer::following(&mut board).run(&mut board, Difficulty::Expert, budget)? {
            Grade::Solved(_) => return Ok(Some(Solution::new(board.route(puzzle)))),
            Grade::Guess => {}
            Grade::Impossible(_) => continue,
        }
        let Some(route) = path::routes(&with_clues(puzzle, &board)).next(budget)? else { continue };
        let solution = Solution::new(route);
        let Some(broken) = all_moves().find(|&made| !solution.agrees_with(made)) else {
            return Ok(Some(solution));
        };
        let cell = broken.cells()[0];
        let side = directions(board.squares[board.index(cell)].open).next();
        let next = side.and_then(|side| puzzle.size().neighbour(cell, side));
        let join = Move::Join(cell, next.expect("a cell without an open side has become a clue"));
        branches.extend([join.opposite(), join].map(|made| [&assumed[..], &[made]].concat()));
    }
    Ok(None)
}

/// `puzzle` with a clue for each cell that `board` has decided.
fn with_clues(puzzle: &Puzzle, board: &PartialBoard) -> Puzzle {
    let mut puzzle = puzzle.clone();
    for (cell, square) in puzzle.size().cells().zip(&board.squares) {
        let sides = Sides::from_bits(square.track);
        let is_whole = directions(square.open).next().is_none() && sides != Sides::NONE;
        let clue = match square.mark {
            Mark::Unknown => continue,
            Mark::Empty => Clue::Empty,
            Mark::Track if is_whole => Clue::Piece(sides),
            Mark::Track => Clue::Used,
        };
        puzzle.set_clue(cell, clue).expect("a board's pieces have one or two sides");
    }
    puzzle
}
