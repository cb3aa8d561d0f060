//! The next step where the rules have run out, for someone who knows a route.

use std::collections::BTreeSet;

use super::{
    search::Solution,
    trial::{most_trials, shortest_trial},
};
use crate::{
    budget::{Budget, GaveUp},
    path::rules::{Mark, Move, PartialBoard, Rule, Step, directions},
};

/// Belongs to one board, and keeps up with its changes so that a guess takes no pass over it.
pub(super) struct Guesser {
    solution: Solution,
    /// How many of the route's first steps are known to be laid.
    laid: usize,
    /// The cells with track that have an undecided side, and the undecided cells.
    unfinished: [BTreeSet<usize>; 2],
    /// How many of the board's changes those reflect.
    seen: usize,
}

impl Guesser {
    /// `solution` must agree with all that is on `board`, now and later.
    pub fn new(board: &mut PartialBoard, solution: Solution) -> Self {
        board.keep_trail();
        let cells = || 0..board.squares.len();
        let unfinished = [Mark::Track, Mark::Unknown]
            .map(|mark| cells().filter(|&at| is_unfinished(board, at, mark)).collect());
        Self { solution, laid: 0, unfinished, seen: board.changes() }
    }

    /// The shortest trial that refutes a wrong move, or else the next move of the solution.
    pub fn guess(&mut self, board: &mut PartialBoard, budget: &mut Budget) -> Result<Step, GaveUp> {
        let moves: Vec<Move> = self.undecided(board).take(most_trials(board)).collect();
        let wrong =
            |made: Move| if self.solution.agrees_with(made) { made.opposite() } else { made };
        let trial = shortest_trial(board, moves.iter().copied().map(wrong), budget)?;
        Ok(trial.unwrap_or_else(|| self.next_of_solution(board, moves[0])))
    }

    /// A move for each open side of a cell with track, and then for each undecided cell.
    fn undecided(&mut self, board: &PartialBoard) -> impl Iterator<Item = Move> {
        while let Some(at) = board.change(self.seen) {
            self.seen += 1;
            for (mark, cells) in [Mark::Track, Mark::Unknown].into_iter().zip(&mut self.unfinished)
            {
                _ = if is_unfinished(board, at, mark) {
                    cells.insert(at)
                } else {
                    cells.remove(&at)
                };
            }
        }
        let [with_track, unknown] = &self.unfinished;
        let sides = with_track.iter().flat_map(move |&at| {
            directions(board.squares[at].open)
                .map(move |side| Move::Join(board.cell(at), board.cell(board.beside(at, side))))
        });
        sides.chain(unknown.iter().map(|&at| Move::Fill(board.cell(at))))
    }

    fn next_of_solution(&mut self, board: &PartialBoard, first_undecided: Move) -> Step {
        let is_laid =
            |pair: &&[_]| board.open_side(board.index(pair[0]), board.index(pair[1])).is_none();
        let cells = self.solution.route.cells();
        self.laid += cells[self.laid..].windows(2).take_while(is_laid).count();
        // If the whole route is laid, it only remains to say that it goes no further.
        let made = match cells[self.laid..] {
            [from, to, ..] => Move::Join(from, to),
            _ => first_undecided.opposite(),
        };
        let cell = made.cells()[0];
        let reason =
            format!("No rule or short trial applies, but a search finds a way on from {cell}");
        Step { moves: vec![made], ..Step::at(Rule::Search, vec![cell], reason) }
    }
}

fn is_unfinished(board: &PartialBoard, at: usize, mark: Mark) -> bool {
    let square = board.squares[at];
    square.mark == mark && (mark == Mark::Unknown || square.open != 0)
}
