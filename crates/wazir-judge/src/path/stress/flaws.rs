//! Finds the flaw with which a model search behaves just as the program does.
//!
//! Many flaws show alike on small inputs. So the models that fit the probes are put to further
//! inputs, chosen to confirm them and to tell them apart, until one kind or none is left.

use wazir::{grid::Direction, path::Puzzle};

use super::model::{Flaw, Kept, Model};
use crate::{
    Problem,
    path::{cases, problem::Path},
    stress::{Advice, Observation, Prober, integers},
};

/// A model must foretell this many routes that it has not been fitted to.
const CONFIRMATIONS: usize = 4;
const MAX_FURTHER_PROBES: usize = 20;

pub async fn identify(seen: &[Observation<Puzzle>], prober: &impl Prober) -> Option<Advice> {
    let variants =
        |(flaw, advice): (_, Advice)| Model::variants(flaw).map(move |it| (it, advice.clone()));
    let mut suspects: Vec<_> = known_flaws().flat_map(variants).collect();
    // N = 1 is often wrong for a reason of its own.
    for Observation { case, numbers } in seen.iter().filter(|it| it.case.size().width > 1) {
        let claim = claim(case, numbers);
        suspects.retain(|(model, _)| model.route(case).is_some_and(|it| it == claim));
    }
    let (mut probes, mut confirmations) = (0, 0);
    for puzzle in cases::all(5).iter().rev().step_by(3) {
        let (model, first) = suspects.first()?;
        let is_undecided = model.flaw != Flaw::OnlyRightAndDown
            && suspects.iter().any(|(_, advice)| advice != first);
        if probes == MAX_FURTHER_PROBES || (confirmations >= CONFIRMATIONS && !is_undecided) {
            break;
        }
        let foretold: Option<Vec<_>> =
            suspects.iter().map(|(model, _)| model.route(puzzle)).collect();
        let Some(foretold) = foretold else { continue };
        let would_confirm =
            confirmations < CONFIRMATIONS && foretold.iter().any(|it| !it.is_empty());
        if would_confirm || (is_undecided && foretold.iter().any(|it| *it != foretold[0])) {
            let numbers =
                integers(&prober.output(Path::input(std::slice::from_ref(puzzle))).await?);
            let (claim, mut foretold) = (claim(puzzle, &numbers), foretold.iter());
            suspects.retain(|_| foretold.next().is_some_and(|it| it == claim));
            probes += 1;
            confirmations += usize::from(!claim.is_empty());
        }
    }
    // A search that never undoes a step may be no different from one that never turns back, so
    // that advice names both.
    let (model, first) = suspects.first()?;
    let keeps_something = |flaw| matches!(flaw, Flaw::Keeps(_) | Flaw::KeepsAtExit(_));
    if confirmations < CONFIRMATIONS {
        None
    } else if model.flaw == Flaw::OnlyRightAndDown
        || suspects.iter().all(|(_, advice)| advice == first)
    {
        Some(first.clone())
    } else {
        suspects
            .iter()
            .all(|(model, _)| keeps_something(model.flaw))
            .then_some(Advice::StepNotUndone)
    }
}

fn known_flaws() -> impl Iterator<Item = (Flaw, Advice)> {
    let kept = |mark, column, row| Kept { mark, column, row };
    let directions = Direction::ALL
        .map(|direction| (Flaw::NeverSteps(direction), Advice::MissingDirection { direction }));
    directions.into_iter().chain([
        (Flaw::OnlyRightAndDown, Advice::OnlyRightAndDown),
        (Flaw::NoExitCheck, Advice::EndsEarly),
        (Flaw::Keeps(kept(true, false, false)), Advice::StaysVisited),
        (Flaw::Keeps(kept(false, true, true)), Advice::CountsNotRestored),
        (Flaw::Keeps(kept(false, true, false)), Advice::CountsNotRestored),
        (Flaw::Keeps(kept(false, false, true)), Advice::CountsNotRestored),
        (Flaw::KeepsAtExit(kept(true, true, true)), Advice::ExitNotUndone),
        (Flaw::KeepsAtExit(kept(true, false, false)), Advice::ExitNotUndone),
        (Flaw::KeepsAtExit(kept(false, true, true)), Advice::ExitNotUndone),
    ])
}

/// What is printed, cut wherever it jumps to the start: a program may print several routes.
pub fn routes(printed: &[i64], side: i64) -> impl Iterator<Item = &[i64]> {
    printed.chunk_by(move |&before, &after| after != 0 || [1, side].contains(&before))
}

/// The first route printed. What follows a search in vain is anybody's guess, but it has no exit.
fn claim<'a>(puzzle: &Puzzle, printed: &'a [i64]) -> &'a [i64] {
    let side = puzzle.size().width as i64;
    let first = routes(printed, side).next();
    first.filter(|cells| cells.last() == Some(&(side * side - 1))).unwrap_or_default()
}
