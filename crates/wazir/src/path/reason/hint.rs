//! Whether a player is right so far, and what comes next.

use std::collections::BTreeSet;

use super::{
    guess::Guesser,
    marks::Marks,
    search::{Solution, solve_with},
    trial::{is_soon_refuted, shortest_trial},
};
use crate::{
    budget::{Budget, GaveUp},
    grid::{Cell, Line},
    path::{
        Puzzle,
        rules::{
            Deducer, Difficulty, Grade, Move, OrConflict, PartialBoard, Step, is_solved,
            words::{counted, list},
        },
    },
};

/// What to tell a player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Hint {
    /// The marks are right so far, and this is the easiest step from them.
    Next(Step),
    /// The marks hold a whole route.
    Solved,
    /// These marks are wrong, and the others are right. Of marks that belong to different routes
    /// of an ambiguous puzzle, those further down count as wrong.
    Wrong(Vec<Move>),
    /// The puzzle has no route, whatever the player marks.
    NoRoute,
}

impl Hint {
    /// Whether the marks are right, in a sentence that gives nothing away.
    pub fn verdict(&self) -> String {
        match self {
            Self::Next(_) => "Right so far.".to_owned(),
            Self::Solved => "Solved.".to_owned(),
            Self::Wrong(moves) => {
                format!("Not right so far: {}.", counted(moves.len(), "wrong mark"))
            }
            Self::NoRoute => "Not right so far: no route fits these counts and clues.".to_owned(),
        }
    }

    /// Three sentences that give away more and more: [`Step::stages`] for a step, and for wrong
    /// marks their rows, their cells and the marks themselves.
    pub fn stages(&self) -> Option<[String; 3]> {
        match self {
            Self::Next(step) => Some(step.stages()),
            Self::Wrong(moves) => {
                let cells: BTreeSet<Cell> = moves.iter().flat_map(|made| made.cells()).collect();
                let rows: BTreeSet<Line> = cells.iter().map(|cell| Line::Row(cell.row)).collect();
                Some([
                    format!("Look at {}.", list(rows)),
                    format!("Check the marks at {}.", list(cells)),
                    format!(
                        "It is wrong that {}.",
                        moves.iter().map(Move::to_string).collect::<Vec<_>>().join(", and that ")
                    ),
                ])
            }
            Self::Solved | Self::NoRoute => None,
        }
    }
}

/// Checks `marks`, and finds the next step from them.
///
/// # Errors
/// If the puzzle needs a search, and `budget` runs out.
pub fn hint(marks: &Marks, budget: &mut Budget) -> Result<Hint, GaveUp> {
    let puzzle = marks.puzzle();
    let moves: Vec<Move> = marks.moves().collect();
    let Some(solution) = solve_with(puzzle, &moves, budget)? else {
        let any = if moves.is_empty() { None } else { solve_with(puzzle, &[], budget)? };
        let Some(any) = any else { return Ok(Hint::NoRoute) };
        return wrong_moves(puzzle, moves, any, budget).map(Hint::Wrong);
    };
    if marks.is_solved() {
        return Ok(Hint::Solved);
    }
    let Ok(mut board) = after_one_step(puzzle, &moves) else { return Ok(Hint::NoRoute) };
    match board.journal.take().and_then(|steps| steps.into_iter().next()) {
        Some(step) => Ok(Hint::Next(step)),
        None => Guesser::new(&mut board, solution).guess(&mut board, budget).map(Hint::Next),
    }
}

/// Adds `moves` to `marks`, and gives the [`hint`] from there. A move that goes against a clue or
/// an earlier move leaves no mark, and counts as wrong unless that earlier move is.
///
/// # Errors
/// If the puzzle needs a search, and `budget` runs out.
pub fn hint_after(marks: &mut Marks, moves: &[Move], budget: &mut Budget) -> Result<Hint, GaveUp> {
    let moves = moves.iter().map(|made| made.in_reading_order());
    let mut clashes: BTreeSet<Move> =
        moves.filter(|&made| marks.shows(made.opposite()) || !marks.play(made)).collect();
    let mut wrong = match hint(marks, budget)? {
        Hint::Wrong(wrong) => wrong,
        hint if clashes.is_empty() || hint == Hint::NoRoute => return Ok(hint),
        _ => Vec::new(),
    };
    for made in &wrong {
        clashes.remove(&made.opposite());
    }
    wrong.extend(clashes);
    Ok(Hint::Wrong(wrong))
}

/// The board with `moves`, and with one more step in its journal if the rules have any.
fn after_one_step(puzzle: &Puzzle, moves: &[Move]) -> OrConflict<PartialBoard> {
    let mut board = PartialBoard::after(puzzle, moves.iter().copied())?;
    board.journal = Some(Vec::new());
    let mut deducer = Deducer::default();
    // Deciding a gate is no step, as a player has no mark for it.
    while board.journal.as_ref().is_some_and(Vec::is_empty)
        && !is_solved(&board)?
        && deducer.advance(&mut board, Difficulty::Expert)?.is_some()
    {}
    Ok(board)
}

/// The moves that no route shares with the right moves before them.
fn wrong_moves(
    puzzle: &Puzzle,
    mut moves: Vec<Move>,
    mut solution: Solution,
    budget: &mut Budget,
) -> Result<Vec<Move>, GaveUp> {
    let mut board = PartialBoard::new(puzzle).expect("the puzzle has a route");
    if let Grade::Solved(_) =
        Deducer::following(&mut board).run(&mut board, Difficulty::Expert, budget)?
    {
        moves.retain(|&made| !solution.agrees_with(made));
        return Ok(moves);
    }
    // A search is dear, so a short trial goes first, and one search vouches for many moves.
    let (mut right, mut wrong, mut rest, mut batch) = (Vec::new(), Vec::new(), &moves[..], 1);
    while let Some(&made) = rest.first() {
        if solution.agrees_with(made) {
            board.play(made).expect("a route agrees with all the right moves");
            while Deducer::default().advance(&mut board, Difficulty::Easy)
                == Ok(Some(Difficulty::Easy))
            {}
            right.push(made);
        } else if is_soon_refuted(&mut board, made) {
            wrong.push(made);
        } else {
            batch = batch.min(rest.len());
            match solve_with(puzzle, &[&right, &rest[..batch]].concat(), budget)? {
                Some(other) => (solution, batch) = (other, batch * 2),
                None if batch > 1 => batch /= 2,
                None => {
                    wrong.push(made);
                    rest = &rest[1..];
                }
            }
            continue;
        }
        rest = &rest[1..];
    }
    Ok(wrong)
}

/// A short trial that shows why one of the marks of [`Hint::Wrong`] is wrong, if there is one.
///
/// # Errors
/// If `budget` runs out.
pub fn refutation(
    marks: &Marks,
    wrong: &[Move],
    budget: &mut Budget,
) -> Result<Option<Step>, GaveUp> {
    let listed: BTreeSet<&Move> = wrong.iter().collect();
    let (wrong, right): (Vec<_>, Vec<_>) = marks.moves().partition(|made| listed.contains(made));
    let Ok(mut board) = PartialBoard::after(marks.puzzle(), right) else { return Ok(None) };
    // The trial should follow the wrong mark, not the steps that the player has yet to see.
    board.forget_pending();
    shortest_trial(&mut board, wrong.into_iter(), budget)
}

/// For a puzzle without a route, the cells such that taking away that one clue gives it one.
///
/// This finds a player's slip when marks and given clues cannot be told apart.
///
/// # Errors
/// If `budget` runs out.
pub fn suspects(puzzle: &Puzzle, budget: &mut Budget) -> Result<Vec<Cell>, GaveUp> {
    let mut suspects = Vec::new();
    for (cell, _) in puzzle.clues() {
        let mut without = puzzle.clone();
        without.remove_clue(cell);
        suspects.extend(solve_with(&without, &[], budget)?.map(|_| cell));
    }
    Ok(suspects)
}
