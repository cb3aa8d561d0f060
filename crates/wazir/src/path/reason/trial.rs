//! Following a wrong move to its contradiction, with the easy and tricky rules.

use crate::{
    budget::{Budget, GaveUp},
    path::rules::{
        Conflict, Deducer, Difficulty, Move, OrConflict, PartialBoard, Rule, Step, is_solved,
        words::counted,
    },
};

/// A wrong move is followed for this many steps, detours included.
const LONGEST_TRIAL: usize = 12;

/// Each trial copies the board, so all trials for one step get this many cells between them.
const CELLS_TO_COPY: usize = 1 << 20;

/// The step that refutes one of `wrong_moves` soonest, if a person could follow it.
pub(super) fn shortest_trial(
    board: &PartialBoard,
    wrong_moves: impl Iterator<Item = Move>,
    budget: &mut Budget,
) -> Result<Option<Step>, GaveUp> {
    let mut scratch = PartialBoard::default();
    let mut shortest: Option<(usize, Move)> = None;
    for wrong in wrong_moves.take(CELLS_TO_COPY / board.squares.len()) {
        budget.spend(100 + board.squares.len() as u64 / 32)?;
        let limit = shortest.map_or(LONGEST_TRIAL + 1, |(steps, _)| steps);
        scratch.copy_from(board);
        if let Some((steps, _)) = refute(&mut scratch, wrong, limit) {
            shortest = Some((steps, wrong));
        }
    }
    Ok(shortest.and_then(|(steps, wrong)| describe(board, wrong, steps)))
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
fn describe(board: &PartialBoard, wrong: Move, steps: usize) -> Option<Step> {
    let mut scratch = with_journal(board);
    let (_, mut conflict) = refute(&mut scratch, wrong, steps + 1)?;
    let mut trial = scratch.journal?;
    for left_out in (0..trial.len()).rev() {
        let mut scratch = with_journal(board);
        let others = trial.iter().enumerate().filter(|&(place, _)| place != left_out);
        if let Err(found) = retrace(&mut scratch, wrong, others.map(|(_, step)| step)) {
            (trial, conflict) = (scratch.journal?, found);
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

fn with_journal(board: &PartialBoard) -> PartialBoard {
    let mut copy = PartialBoard::default();
    copy.copy_from(board);
    copy.journal = Some(Vec::new());
    copy
}
