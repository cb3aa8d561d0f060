//! IDA*: iterative deepening, with the wrong squares as a bound on the moves left.

use std::{array, sync::LazyLock};

use wazir::{
    grid::Size,
    knights::{Board, CONTEST_MAX_MOVES, Move, Square},
};

use super::boards::SIDE;
use crate::classic::{NotContestCase, Stepper};

const SIZE: Size = Size::square(SIDE);
type Squares = [Square; SIZE.area()];

static GOAL: LazyLock<Squares> =
    LazyLock::new(|| squares(&Board::GOAL).expect("the goal has no holes"));

/// The squares a knight's jump from each square, row by row.
static JUMPS: LazyLock<[Vec<usize>; SIZE.area()]> = LazyLock::new(|| {
    array::from_fn(|to| (0..SIZE.area()).filter(|&from| jump(from, to).is_jump()).collect())
});

fn squares(board: &Board) -> Option<Squares> {
    board.squares().map(|(_, square)| square).collect::<Vec<_>>().try_into().ok()
}

fn jump(from: usize, to: usize) -> Move {
    Move { from: SIZE.cell(from), to: SIZE.cell(to) }
}

/// A guess at the moves left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// No guess: only the depth ends a branch.
    None,
    /// The wrong squares less one, which is never too high.
    WrongLessOne,
    /// The wrong squares. This is the classic mistake, and changes the answer.
    Wrong,
}

/// Which branches the search leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cuts {
    /// Give up a branch when the moves made and this exceed the depth.
    pub bound: Bound,
    /// Never take back the last move.
    pub no_take_back: bool,
    /// Skip the depths that leave the empty square on the wrong colour.
    pub parity: bool,
}

impl Cuts {
    /// Every cut that is right.
    pub const ALL: Self = Self { bound: Bound::WrongLessOne, no_take_back: true, parity: true };
}

/// A step of [`Deepening`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It started again from the given board, with a greater depth.
    Deepen,
    /// It skipped a depth of the wrong parity.
    WrongParity,
    /// It made the move.
    Jump(Move),
    /// It cannot reach the goal within the depth. It got here by the move, or has just deepened.
    TooFar(Option<Move>),
    /// It left out the move, which would take back the last one.
    TakeBack(Move),
    /// It undid the last move, by making this one.
    Back(Move),
    /// It is at the goal. This is the last step.
    Found,
    /// It has tried every depth up to the contest's limit. This is the last step.
    OverLimit,
}

/// The search for the fewest moves.
#[derive(Clone, Debug)]
pub struct Deepening {
    cuts: Cuts,
    squares: Squares,
    /// How many squares differ from the goal's, the empty one included.
    wrong: usize,
    /// The empty square of the given board.
    start: usize,
    depth: Option<usize>,
    /// Each place of the empty square since the given board, and how many jumps it has tried.
    /// Empty between two depths.
    stack: Vec<(usize, usize)>,
    positions: u64,
    is_over: bool,
}

impl Deepening {
    /// The search before its first depth, which is 0.
    ///
    /// # Errors
    /// If `board` is not the contest's size, or lacks its pieces.
    pub fn new(board: &Board, cuts: Cuts) -> Result<Self, NotContestCase> {
        let refusal = NotContestCase("a 5×5 board with twelve knights of each colour");
        let is_legal = board.size() == SIZE && board.has_pieces_of(&Board::GOAL);
        let squares = squares(board).filter(|_| is_legal).ok_or(refusal)?;
        let start = squares.iter().position(|&square| square == Square::Empty).ok_or(refusal)?;
        let wrong = squares.iter().zip(&*GOAL).filter(|(square, goal)| square != goal).count();
        let stack = Vec::new();
        Ok(Self { cuts, squares, wrong, start, depth: None, stack, positions: 0, is_over: false })
    }

    /// The board as it stands.
    #[expect(clippy::missing_panics_doc, reason = "the size is fixed")]
    pub fn board(&self) -> Board {
        Board::from_fn(SIZE, |cell| Some(self.squares[SIZE.index(cell)])).expect("5×5 fits")
    }

    /// The most moves that this round may make.
    pub fn depth(&self) -> usize {
        self.depth.unwrap_or(0)
    }

    /// The moves from the given board to this one.
    pub fn moves_made(&self) -> usize {
        self.stack.len().saturating_sub(1)
    }

    /// What the bound says of the moves left.
    pub fn estimate(&self) -> usize {
        match self.cuts.bound {
            Bound::None => 0,
            Bound::WrongLessOne => self.wrong.saturating_sub(1),
            Bound::Wrong => self.wrong,
        }
    }

    /// The depth at which it found the goal, once it has.
    pub fn answer(&self) -> Option<usize> {
        self.depth.filter(|_| self.is_over && self.wrong == 0)
    }

    fn swap(&mut self, one: usize, other: usize) {
        let is_wrong = |squares: &Squares, at: usize| usize::from(squares[at] != GOAL[at]);
        self.wrong -= is_wrong(&self.squares, one) + is_wrong(&self.squares, other);
        self.squares.swap(one, other);
        self.wrong += is_wrong(&self.squares, one) + is_wrong(&self.squares, other);
    }

    fn deepen(&mut self) -> Step {
        if self.depth == Some(CONTEST_MAX_MOVES) {
            self.is_over = true;
            return Step::OverLimit;
        }
        let depth = *self.depth.insert(self.depth.map_or(0, |depth| depth + 1));
        // With an odd side, a square's number tells its colour. The goal's empty square is even.
        if self.cuts.parity && (self.start + depth) % 2 == 1 {
            return Step::WrongParity;
        }
        self.arrive(self.start, None)
    }

    /// Looks at the position whose empty square is `empty`.
    fn arrive(&mut self, empty: usize, by: Option<Move>) -> Step {
        self.positions += 1;
        let least_moves = self.stack.len() + self.estimate().max(1);
        if self.wrong > 0 && least_moves > self.depth() {
            self.stack.push((empty, JUMPS[empty].len()));
            return Step::TooFar(by);
        }
        self.stack.push((empty, 0));
        by.map_or(Step::Deepen, Step::Jump)
    }
}

impl Iterator for Deepening {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.is_over {
            return None;
        }
        let previous = self.stack.iter().nth_back(1).map(|&(empty, _)| empty);
        let Some((empty, tried)) = self.stack.last_mut() else { return Some(self.deepen()) };
        if self.wrong == 0 {
            self.is_over = true;
            return Some(Step::Found);
        }
        let (empty, from) = (*empty, JUMPS[*empty].get(*tried).copied());
        *tried += 1;
        Some(match (from, previous) {
            (Some(from), _) if self.cuts.no_take_back && previous == Some(from) => {
                Step::TakeBack(jump(from, empty))
            }
            (Some(from), _) => {
                self.swap(from, empty);
                self.arrive(from, Some(jump(from, empty)))
            }
            (None, Some(previous)) => {
                self.stack.pop();
                self.swap(previous, empty);
                Step::Back(jump(previous, empty))
            }
            (None, None) => {
                self.stack.pop();
                self.deepen()
            }
        })
    }
}

impl Stepper for Deepening {
    fn positions(&self) -> u64 {
        self.positions
    }

    fn is_over(&self) -> bool {
        self.is_over
    }
}
