//! Probing: following a wrong move to its contradiction, with the easy and tricky rules.

use crate::{
    budget::{Budget, GaveUp},
    path::rules::{
        Conflict, Deducer, Difficulty, Move, OrConflict, PartialBoard, Rule, Step, is_solved,
        words::counted,
    },
};

/// A wrong move is followed for this many steps, detours included.
const LONGEST_TRIAL: usize = 12;

/// How many wrong moves to try for one step. A larger board takes more steps, so each gets fewer.
pub(super) fn most_trials(board: &PartialBoard) -> usize {
    (1 << 20) / board.squares.len()
}

/// The step that refutes one of `wrong_moves` soonest, if a person could follow it. The board is
/// left as it was.
pub(super) fn shortest_trial(
    board: &mut PartialBoard,
    wrong_moves: impl Iterator<Item = Move>,
    budget: &mut Budget,
) -> Result<Option<Step>, GaveUp> {
    let mut shortest: Option<(usize, Move)> = None;
    for wrong in wrong_moves.take(most_trials(board)) {
        budget.spend(100 + board.tallies.len() as u64 / 2)?;
        let limit = shortest.map_or(LONGEST_TRIAL + 1, |(steps, _)| steps);
        if let Some((steps, _)) = board.try_out(|board| refute(board, wrong, limit)) {
            shortest = Some((steps, wrong));
        }
    }
    Ok(shortest.and_then(|(steps, wrong)| describe(board, wrong, steps)))
}

/// Whether a trial refutes `made`. The board is left as it was.
pub(super) fn is_soon_refuted(board: &mut PartialBoard, made: Move) -> bool {
    board.try_out(|board| refute(board, made, LONGEST_TRIAL + 1)).is_some()
}

/// The contradiction to which `wrong` leads in fewer than `limit` steps, and their number.
fn refute(board: &mut PartialBoard, wrong: Move, limit: usize) -> Option<(usize, Conflict)> {
    let mut steps = 0;
    let mut follow = || -> OrConflict {
        board.play(wrong)?;
        while !is_solved(board)? && steps + 1 < limit {
            steps += 1;
            if Deducer::default().advance(board, Difficulty::Tricky)?.is_none() {
                break;
            }
        }
        Ok(())
    };
    follow().err().map(|conflict| (steps, conflict)).filter(|_| steps < limit)
}

/// The trial that refutes `wrong` within `steps`, less each step that it can do without.
fn describe(board: &mut PartialBoard, wrong: Move, steps: usize) -> Option<Step> {
    let (mut trial, mut conflict) =
        steps_to_conflict(board, |board| Some(refute(board, wrong, steps + 1)?.1))?;
    for left_out in (0..trial.len()).rev() {
        let others = trial.iter().enumerate().filter(|&(place, _)| place != left_out);
        let others = others.map(|(_, step)| step);
        if let Some(shorter) = steps_to_conflict(board, |board| retrace(board, wrong, others).err())
        {
            (trial, conflict) = shorter;
        }
    }
    let when = match trial.len() {
        0 => String::new(),
        steps => format!("after {} ", counted(steps, "step")),
    };
    let reason = format!("If {wrong}, then {when}{conflict}");
    let moves = vec![wrong.opposite()];
    Some(Step { moves, trial, ..Step::at(Rule::Trial, wrong.cells(), reason) })
}

/// Plays `wrong`, and then lets the rules look only where `steps` did.
fn retrace<'a>(
    board: &mut PartialBoard,
    wrong: Move,
    steps: impl Iterator<Item = &'a Step>,
) -> OrConflict {
    board.play(wrong)?;
    for step in steps {
        if is_solved(board)? {
            break;
        }
        board.forget_pending();
        match step.line {
            Some(line) => board.attend_to(line),
            None => board.pending_cells.push(board.index(step.cells[0]) as u32),
        }
        Deducer::default().advance(board, Difficulty::Tricky)?;
    }
    is_solved(board).map(drop)
}

/// Tries out `work`, and gives its steps if they end in a contradiction.
fn steps_to_conflict(
    board: &mut PartialBoard,
    work: impl FnOnce(&mut PartialBoard) -> Option<Conflict>,
) -> Option<(Vec<Step>, Conflict)> {
    board.try_out(|board| {
        board.journal = Some(Vec::new());
        let conflict = work(board)?;
        Some((board.journal.take()?, conflict))
    })
}
