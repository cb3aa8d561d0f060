//! A whole solution, step by step.

use super::{guess::Guesser, search::solve_with};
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
    let mut steps = Vec::new();
    let ending = explain_each(puzzle, budget, |step| steps.push(step));
    Explanation { steps, ending }
}

/// As [`explain`], but hands over each step as soon as it is found.
pub fn explain_each(puzzle: &Puzzle, budget: &mut Budget, mut take: impl FnMut(Step)) -> Ending {
    // A reason that shows at a glance beats any number of steps towards a contradiction.
    if let Some(obstacle) = obstacle(puzzle) {
        return Ending::NoRoute(obstacle.into());
    }
    match PartialBoard::new(puzzle) {
        Ok(board) => work_through(board, puzzle, budget, &mut take).unwrap_or(Ending::GaveUp),
        Err(conflict) => Ending::NoRoute(conflict.into()),
    }
}

fn work_through(
    mut board: PartialBoard,
    puzzle: &Puzzle,
    budget: &mut Budget,
    take: &mut dyn FnMut(Step),
) -> Result<Ending, GaveUp> {
    let board = &mut board;
    board.journal = Some(Vec::new());
    let (mut deducer, mut guesser) = (Deducer::following(board), None);
    loop {
        let advanced = match is_solved(board) {
            Ok(true) => return Ok(Ending::Route(board.route(puzzle))),
            Ok(false) => deducer.advance(board, Difficulty::Expert),
            Err(conflict) => Err(conflict),
        };
        board.journal.iter_mut().flat_map(|steps| steps.drain(..)).for_each(&mut *take);
        match advanced {
            Err(conflict) => return Ok(Ending::NoRoute(conflict.into())),
            Ok(Some(tier)) => budget.spend(STEP_COST + deducer.cost(board, tier))?,
            Ok(None) => {
                if guesser.is_none() {
                    guesser = solve_with(puzzle, &[], budget)?
                        .map(|solution| Guesser::new(board, solution));
                }
                let Some(guesser) = &mut guesser else {
                    return Ok(Ending::NoRoute(NoRoute::Search));
                };
                let step = guesser.guess(board, budget)?;
                for &made in &step.moves {
                    board.play(made).expect("a guess agrees with a route");
                }
                take(step);
            }
        }
    }
}
