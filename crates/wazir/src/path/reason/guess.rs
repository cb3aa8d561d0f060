//! The next step where the rules have run out, for someone who knows a route.

use super::{search::Solution, trial::shortest_trial};
use crate::{
    budget::{Budget, GaveUp},
    path::rules::{Mark, Move, PartialBoard, Rule, Step, directions},
};

/// The shortest trial that refutes a wrong move, or else the next move of `solution`.
pub(super) fn guess(
    board: &PartialBoard,
    solution: &Solution,
    budget: &mut Budget,
) -> Result<Step, GaveUp> {
    let wrong = |made: Move| if solution.agrees_with(made) { made.opposite() } else { made };
    let trial = shortest_trial(board, undecided(board).map(wrong), budget)?;
    Ok(trial.unwrap_or_else(|| from_solution(board, solution)))
}

/// A move for each open side of a cell with track, and then for each undecided cell.
fn undecided(board: &PartialBoard) -> impl Iterator<Item = Move> {
    let marked =
        move |mark| (0..board.squares.len()).filter(move |&at| board.squares[at].mark == mark);
    let sides = marked(Mark::Track).flat_map(move |at| {
        directions(board.squares[at].open)
            .map(move |side| Move::Join(board.cell(at), board.cell(board.beside(at, side))))
    });
    sides.chain(marked(Mark::Unknown).map(|at| Move::Fill(board.cell(at))))
}

fn from_solution(board: &PartialBoard, solution: &Solution) -> Step {
    let is_open =
        |pair: &&[_]| board.open_side(board.index(pair[0]), board.index(pair[1])).is_some();
    // If the whole route is laid, it only remains to say that it goes no further.
    let made = match solution.route.cells().windows(2).find(is_open) {
        Some(pair) => Move::Join(pair[0], pair[1]),
        None => undecided(board).next().expect("an unsolved board has an open side").opposite(),
    };
    let cell = made.cells()[0];
    let reason = format!("No rule or short trial applies, but a search finds a way on from {cell}");
    Step { moves: vec![made], ..Step::at(Rule::Search, vec![cell], reason) }
}
