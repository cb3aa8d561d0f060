//! A whole solution, step by step.

use super::{guess::guess, search::solve_with};
use crate::{
    budget::{Budget, GaveUp},
    path::{
        NoRoute, Puzzle, Route, obstacle,
        rules::{Deducer, Difficulty, PartialBoard, Step, is_solved},
    },
};

/// What it costs of a budget to put a step into words.
const STEP_COST: u64 = 50;

/// The steps that solve a puzzle, or that are possible before it turns out to have no route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// Each uses the easiest tier that does anything at that point.
    pub steps: Vec<Step>,
    /// Where they lead.
    pub ending: Ending,
}

/// Where an explanation leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// To this route. It is the only one, unless a step uses [`super::Rule::Search`].
    Route(Route),
    /// To the proof that there is no route.
    NoRoute(NoRoute),
    /// The budget runs out.
    GaveUp,
}

/// Solves `puzzle` as a person does.
pub fn explain(puzzle: &Puzzle, budget: &mut Budget) -> Explanation {
    // A reason that shows at a glance beats any number of steps towards a contradiction.
    let start =
        obstacle(puzzle).map_or_else(|| Ok(PartialBoard::new(puzzle)?), |why| Err(why.into()));
    let mut board = match start {
        Ok(board) => board,
        Err(why) => return Explanation { steps: Vec::new(), ending: Ending::NoRoute(why) },
    };
    board.journal = Some(Vec::new());
    let ending = work_through(&mut board, puzzle, budget).unwrap_or(Ending::GaveUp);
    Explanation { steps: board.journal.unwrap_or_default(), ending }
}

fn work_through(
    board: &mut PartialBoard,
    puzzle: &Puzzle,
    budget: &mut Budget,
) -> Result<Ending, GaveUp> {
    let mut deducer = Deducer::default();
    let mut solution = None;
    loop {
        let advanced = match is_solved(board) {
            Ok(true) => return Ok(Ending::Route(board.route(puzzle))),
            Ok(false) => deducer.advance(board, Difficulty::Expert),
            Err(conflict) => Err(conflict),
        };
        match advanced {
            Err(conflict) => return Ok(Ending::NoRoute(conflict.into())),
            Ok(Some(Difficulty::Easy | Difficulty::Tricky)) => budget.spend(STEP_COST)?,
            // These look at the whole board.
            Ok(Some(_)) => budget.spend(STEP_COST + board.squares.len() as u64)?,
            Ok(None) => {
                if solution.is_none() {
                    solution = solve_with(puzzle, &[], budget)?;
                }
                let Some(solution) = &solution else { return Ok(Ending::NoRoute(NoRoute::Search)) };
                let mut step = guess(board, solution, budget)?;
                let moves = std::mem::take(&mut step.moves);
                board.note(|_| step);
                if let Err(conflict) = moves.into_iter().try_for_each(|made| board.play(made)) {
                    return Ok(Ending::NoRoute(conflict.into()));
                }
            }
        }
    }
}
