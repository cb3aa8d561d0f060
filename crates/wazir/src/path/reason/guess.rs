//! The next step where the rules have run out, for someone who knows a route.

use super::{
    Conflict, Difficulty, Mark, Move, Rule, Step,
    board::{Board, Outcome, directions},
    rules::{Solver, is_solved},
    search::Solution,
    words::counted,
};
use crate::budget::{Budget, GaveUp};

/// A person can follow a wrong move for this many steps.
const LONGEST_TRIAL: usize = 12;

/// Each trial copies the board, so all trials for one step get this many cells between them.
const CELLS_TO_COPY: usize = 1 << 20;

/// The shortest trial that refutes a wrong move, or else the next move of `solution`.
pub(super) fn guess(
    board: &Board,
    solution: &Solution,
    budget: &mut Budget,
) -> Result<Step, GaveUp> {
    let wrong = |made: Move| if solution.agrees_with(made) { made.opposite() } else { made };
    let trial = shortest_trial(board, undecided(board).map(wrong), budget)?;
    Ok(trial.unwrap_or_else(|| from_solution(board, solution)))
}

/// The step that refutes one of `wrong_moves` soonest, if a person could follow it.
pub(super) fn shortest_trial(
    board: &Board,
    wrong_moves: impl Iterator<Item = Move>,
    budget: &mut Budget,
) -> Result<Option<Step>, GaveUp> {
    let mut scratch = Board::default();
    let mut shortest: Option<(usize, Move)> = None;
    for wrong in wrong_moves.take(CELLS_TO_COPY / board.squares.len()) {
        budget.spend(100 + board.squares.len() as u64 / 32)?;
        let limit = shortest.map_or(LONGEST_TRIAL + 1, |(steps, _)| steps);
        scratch.copy_from(board);
        if let Some((steps, _)) = refute(&mut scratch, wrong, limit) {
            shortest = Some((steps, wrong));
        }
    }
    Ok(shortest.and_then(|(steps, wrong)| {
        scratch.copy_from(board);
        scratch.journal = Some(Vec::new());
        let (_, conflict) = refute(&mut scratch, wrong, steps + 1)?;
        let trial = scratch.journal.take()?;
        let when = match trial.len() {
            0 => String::new(),
            steps => format!("after {} ", counted(steps, "step")),
        };
        let reason = format!("If {wrong}, then {when}{conflict}");
        let moves = vec![wrong.opposite()];
        Some(Step { moves, trial, ..Step::at(Rule::Trial, wrong.cells(), reason) })
    }))
}

/// A move for each open side of a cell with track, and then for each undecided cell.
fn undecided(board: &Board) -> impl Iterator<Item = Move> {
    let marked =
        move |mark| (0..board.squares.len()).filter(move |&at| board.squares[at].mark == mark);
    let sides = marked(Mark::Track).flat_map(move |at| {
        directions(board.squares[at].open)
            .map(move |side| Move::Join(board.cell(at), board.cell(board.beside(at, side))))
    });
    sides.chain(marked(Mark::Unknown).map(|at| Move::Fill(board.cell(at))))
}

/// The contradiction to which `wrong` leads in fewer than `limit` steps, and their number.
fn refute(board: &mut Board, wrong: Move, limit: usize) -> Option<(usize, Conflict)> {
    let mut steps = 0;
    let mut follow = || -> Outcome {
        board.play(wrong)?;
        while !is_solved(board)? && steps + 1 < limit {
            steps += 1;
            if Solver::default().advance(board, Difficulty::Tricky)?.is_none() {
                break;
            }
        }
        Ok(())
    };
    follow().err().map(|conflict| (steps, conflict)).filter(|_| steps < limit)
}

fn from_solution(board: &Board, solution: &Solution) -> Step {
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
