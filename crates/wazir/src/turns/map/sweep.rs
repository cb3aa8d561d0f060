//! The cheapest way to lay a patch so that all strands form one tour: frontier-based search.
//!
//! The frontier runs all round the undecided cells, so it also holds the ports. As in A*, a state is
//! dropped if its [`Estimate`] passes a limit. If too many remain, only the most promising go on,
//! which is beam search. The least that a dropped state could have cost is a bound, so a sweep whose
//! beam was wide enough proves its result.

use rand::RngExt;

use super::{
    beam::{Beam, State},
    estimate::{Estimate, MAX_WIDTH},
    field::{DOWN, LEFT, RIGHT},
    patch::{Choice, Patch},
};
use crate::{
    budget::{Budget, GaveUp},
    plugs::{Linked, WidePlugs},
    random::Random,
};

/// These keep a sweep below 350 MB.
const MAX_BEAM: usize = 1 << 19;
const MAX_TRAIL: usize = 56 << 20;

/// What a sweep found.
pub struct Outcome {
    /// The shape of each cell, in the cheapest way that it found within the limit.
    pub shapes: Option<Vec<u8>>,
    /// No way costs less.
    pub bound: u64,
}

/// Where a way ends.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Finish {
    cost: u64,
    cell: usize,
    origin: u32,
}

/// Looks for a cheapest way that costs at most `limit`, with about `beam_width` states at a time.
pub fn sweep(
    estimate: &Estimate,
    limit: u64,
    beam_width: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Outcome, GaveUp> {
    let (patch, most) = (estimate.patch, estimate.fixed(limit));
    let (width, area) = (patch.width(), patch.area());
    assert!(width <= MAX_WIDTH && limit <= patch.limit);
    let first =
        State { plugs: patch.plugs, front: estimate.first(), cost: 0, estimate: 0, origin: 0 };
    let (mut states, mut beam) = (vec![first], Beam::default());
    let (mut trail, mut room) = (Vec::<Vec<u32>>::new(), MAX_TRAIL);
    let (mut best, mut bound) = (None::<Finish>, limit + 1);
    // What it costs to leave out all later cells.
    let mut omitted: u64 = (0..area).map(|cell| patch.omission(cell)).sum();
    // The ports on the left that are still to come lie before the slot of the first column.
    let mut first_slot = (0..area).filter(|&cell| patch.ports(cell) & LEFT != 0).count() as u32;
    for cell in 0..area {
        if patch.ports(cell) & LEFT != 0 {
            first_slot -= 1;
        } else if cell % width == 0 {
            for state in &mut states {
                state.plugs = state.plugs.insert(first_slot);
            }
        }
        omitted -= patch.omission(cell);
        let (slot, ends_row) = (first_slot + (cell % width) as u32, cell % width + 1 == width);
        let (step, by_arrivals) = (estimate.at(cell), by_arrivals(patch, cell));
        beam.clear(states.len(), random.random());
        for (number, state) in (0..).zip(&states) {
            let (choices, count) = &by_arrivals[step.arrivals(state.front)];
            for &choice in &choices[..*count] {
                let (cost, origin) =
                    (state.cost + choice.cost, number << 4 | u32::from(choice.shape));
                let taken = step.take(state.front, choice, cost).filter(|it| it.1 <= most);
                let Some((front, estimate)) = taken else { continue };
                let (down, right) = (choice.shape & DOWN != 0, choice.shape & RIGHT != 0);
                let mut plugs = link(patch, state.plugs, slot, down, right);
                if ends_row {
                    plugs = plugs.and_then(|plugs| leave(patch, plugs, slot + 1, right));
                }
                let Some(plugs) = plugs else { continue };
                let is_finished = match plugs {
                    WidePlugs::NONE => choice.shape != 0,
                    _ => cell + 1 == area && closes(patch, plugs),
                };
                if is_finished {
                    let finish = Finish { cost: u64::from(cost) + omitted, cell, origin };
                    best = Some(best.map_or(finish, |best| best.min(finish)));
                } else {
                    beam.insert(State { plugs, front, cost, estimate: estimate as i32, origin });
                }
            }
        }
        budget.spend(2 * (states.len() + beam.states.len()) as u64 + 20)?;
        if let Some(dropped) = beam.narrow(beam_width.min(MAX_BEAM)) {
            bound = bound.min(estimate.least_cost(dropped.into()));
        }
        if beam.states.is_empty() {
            break;
        }
        room = room.checked_sub(beam.states.len()).ok_or(GaveUp)?;
        trail.push(beam.states.iter().map(|state| state.origin).collect());
        std::mem::swap(&mut states, &mut beam.states);
    }
    let best = best.filter(|best| best.cost <= limit);
    let bound = best.map_or(bound, |best| bound.min(best.cost));
    Ok(Outcome { shapes: best.map(|best| trace(best, &trail, area)), bound })
}

/// The choices of a cell, and their number, for each [`Choice::arrivals`].
fn by_arrivals(patch: &Patch, cell: usize) -> [([Choice; 4], usize); 4] {
    let mut by_arrivals = [([Choice::default(); 4], 0); 4];
    for choice in patch.choices(cell) {
        let (choices, count) = &mut by_arrivals[choice.arrivals()];
        choices[*count] = choice;
        *count += 1;
    }
    by_arrivals
}

/// The shapes that led to `finish`. The trail has the origins of the states after each cell.
fn trace(finish: Finish, trail: &[Vec<u32>], area: usize) -> Vec<u8> {
    let (mut shapes, mut origin) = (vec![0; area], finish.origin);
    for cell in (0..=finish.cell).rev() {
        shapes[cell] = origin as u8 & 15;
        origin = cell.checked_sub(1).map_or(0, |before| trail[before][origin as usize >> 4]);
    }
    shapes
}

/// Only the last strand may be finished.
#[inline]
fn link(patch: &Patch, plugs: WidePlugs, slot: u32, down: bool, right: bool) -> Option<WidePlugs> {
    match plugs.link(slot, down, right) {
        Linked::Strands(plugs) => Some(plugs),
        Linked::Loop(_) if !patch.is_loop => None,
        Linked::Loop(plugs) | Linked::Path(plugs) => (plugs == WidePlugs::NONE).then_some(plugs),
    }
}

/// Takes out `slot`, which has reached the rim. At a port, it meets the slot after it.
#[inline]
fn leave(patch: &Patch, mut plugs: WidePlugs, slot: u32, is_port: bool) -> Option<WidePlugs> {
    if is_port {
        plugs = link(patch, plugs, slot, false, false)?.remove(slot);
    }
    Some(plugs.remove(slot))
}

/// Whether the ports at the bottom make one tour of the plugs after the last cell.
fn closes(patch: &Patch, plugs: WidePlugs) -> bool {
    let last_row = patch.area() - patch.width();
    let leave = |plugs, x| leave(patch, plugs, x as u32, patch.ports(last_row + x) & DOWN != 0);
    (0..patch.width()).rev().try_fold(plugs, leave).is_some()
}
