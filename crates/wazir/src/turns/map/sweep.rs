//! The cheapest way to lay the strands in a window so that they form one tour: frontier-based search.
//!
//! The frontier runs all round the undecided cells, so it also holds the links that cross the
//! window's rim, which stay. As in A*, a state is dropped if its cost and an *estimate* of the rest
//! pass a limit. The estimate is the exact cost if loops were allowed, from a table that is filled
//! backwards and is indexed only by where the links cross the frontier.

use hashbrown::{HashTable, hash_table::Entry};
use rand::RngExt;

use super::{
    field::{DOWN, Field, LEFT, Links, PASSAGES, RIGHT, SIDES, UP},
    window::{Detours, Window},
};
use crate::{
    budget::{Budget, GaveUp},
    plugs::{Linked, Plugs},
    random::Random,
};

/// The cost of what cannot be done.
const NEVER: u32 = u32::MAX / 2;

/// These keep a sweep below 400 MB.
const MAX_ESTIMATES: usize = 24 << 20;
const MAX_TRAIL: usize = 48 << 20;
const MAX_STATES: usize = 1 << 21;

/// A shape that a cell can take, as the window sees it.
#[derive(Clone, Copy)]
struct Choice {
    shape: u8,
    /// Without the links that cross the rim.
    inner: u8,
    is_free_end: bool,
    cost: u32,
}

impl Choice {
    /// The top two bits of the crossings before the cell.
    fn arrivals(self) -> usize {
        2 * usize::from(self.inner & LEFT != 0) + usize::from(self.inner & UP != 0)
    }

    /// The top and the bottom bit of the crossings after the cell.
    fn departures(self, width: usize) -> usize {
        usize::from(self.inner & RIGHT != 0) << width | usize::from(self.inner & DOWN != 0)
    }
}

#[derive(Clone, Copy)]
struct State {
    plugs: Plugs,
    cost: u32,
    /// A bit for each inner link that crosses the frontier. From the top: the next cell's left, its
    /// top, and the tops of the cells after it.
    crossings: u32,
    /// The number of the state before, and in the low four bits the shape that led here.
    origin: u32,
    spare_ends: u8,
    is_finished: bool,
}

/// The search of one window.
pub struct Sweep<'a> {
    field: &'a Field,
    window: &'a Window,
    /// For each cell, the links that cross the rim.
    ports: Vec<u8>,
    choices: Vec<Vec<Choice>>,
    /// By cell, spare ends and crossings.
    estimates: Vec<u32>,
    first: State,
    is_loop: bool,
    /// What a site that is left out costs: more than all turns in the window.
    penalty: u32,
}

impl<'a> Sweep<'a> {
    /// The search for a tour of the whole field, unless that is too wide or too long.
    pub fn whole(field: &'a Field, window: &'a Window) -> Option<Self> {
        let links = vec![0; field.degree.len()];
        Self::new(field, window, &links, Plugs::NONE, field.free_ends, field.request.is_closed)
    }

    /// The search that joins all strands that touch `window`, unless there are none or too many.
    pub fn part(
        field: &'a Field,
        window: &'a Window,
        links: &Links,
        detours: &mut Detours,
    ) -> Option<Self> {
        window.sites(field).find(|&site| links[site] != 0)?;
        let plugs = window.surroundings(field, links, detours)?;
        let ends = || window.sites(field).filter(|&site| links[site].is_power_of_two());
        let free_ends = ends().filter(|&site| field.degree[site] == 2).count();
        let is_loop = plugs.ends() == 0 && ends().next().is_none();
        Self::new(field, window, links, plugs, free_ends, is_loop)
    }

    fn new(
        field: &'a Field,
        window: &'a Window,
        links: &Links,
        plugs: Plugs,
        free_ends: usize,
        is_loop: bool,
    ) -> Option<Self> {
        let (width, height) = (window.width(), window.height());
        let area = width * height;
        let may_overflow =
            field.request.may_leave_out && area.saturating_mul(area + 2) >= NEVER as usize;
        if width > 20 || may_overflow || (area + 1) * (free_ends + 1) > MAX_ESTIMATES >> (width + 1)
        {
            return None;
        }
        let spare_ends = free_ends as u8;
        let first =
            State { plugs, cost: 0, crossings: 0, origin: 0, spare_ends, is_finished: false };
        let (ports, choices, estimates, penalty) = (vec![], vec![], vec![], area as u32 + 1);
        let mut sweep = Self { field, window, ports, choices, estimates, first, is_loop, penalty };
        for (index, site) in window.sites(field).enumerate() {
            let (y, x) = (index / width, index % width);
            let rim =
                [(x + 1 == width, RIGHT), (y == 0, UP), (x == 0, LEFT), (y + 1 == height, DOWN)];
            let rim = rim.into_iter().map(|(is_rim, side)| u8::from(is_rim) * side).sum();
            let ports = window.view(links[site]) & rim;
            sweep.choices.push(sweep.choices_at(site, rim, ports));
            sweep.ports.push(ports);
        }
        sweep.estimate();
        Some(sweep)
    }

    fn choices_at(&self, site: usize, rim: u8, ports: u8) -> Vec<Choice> {
        let (field, degree) = (self.field, self.field.degree[site]);
        let open_sides = self.window.view(field.open_sides(site));
        let is_allowed = |&shape: &u8| match shape.count_ones() {
            0 => degree == 0 || field.request.may_leave_out && !field.marks.contains(&site),
            1 => degree == 1 || degree == 2 && self.first.spare_ends > 0,
            _ => degree == 2,
        };
        let shapes = PASSAGES.into_iter().chain(SIDES).chain([0]).filter(is_allowed);
        let choice = |shape: u8| Choice {
            shape,
            inner: shape & !rim,
            is_free_end: degree == 2 && shape.is_power_of_two(),
            cost: self.cost(site, shape),
        };
        shapes
            .filter(|shape| shape & !open_sides == 0 && shape & rim == ports)
            .map(choice)
            .collect()
    }

    fn cost(&self, site: usize, shape: u8) -> u32 {
        match shape {
            0 if self.field.degree[site] == 0 => 0,
            0 => self.penalty,
            _ => self.field.cost(shape),
        }
    }

    /// What the window costs as `links` has it.
    pub fn cost_of(&self, links: &Links) -> u32 {
        self.window.sites(self.field).map(|site| self.cost(site, links[site])).sum()
    }

    /// The size of the estimates for one cell.
    fn layer(&self) -> usize {
        (usize::from(self.first.spare_ends) + 1) << (self.window.width() + 1)
    }

    fn estimate(&mut self) {
        let (width, layer, area) = (self.window.width(), self.layer(), self.choices.len());
        let quarter = 1 << (width - 1);
        self.estimates = vec![NEVER; (area + 1) * layer];
        self.estimates[area * layer] = 0;
        for (index, choices) in self.choices.iter().enumerate().rev() {
            let (before, after) = self.estimates[index * layer..].split_at_mut(layer);
            for choice in choices {
                let (used, departures) =
                    (usize::from(choice.is_free_end), choice.departures(width));
                for spare in used..=self.first.spare_ends.into() {
                    let before =
                        &mut before[(4 * spare + choice.arrivals()) * quarter..][..quarter];
                    let after = &after[4 * (spare - used) * quarter + (departures & !1)..];
                    for (before, after) in before.iter_mut().zip(after.chunks_exact(2)) {
                        *before = (*before).min(after[departures & 1] + choice.cost);
                    }
                }
            }
        }
    }

    /// The steps that it took to set up.
    pub fn preparation(&self) -> u64 {
        (self.estimates.len() / 6 + 30 * self.choices.len()) as u64
    }

    /// A cost that no way of laying the window is below.
    pub fn bound(&self) -> u32 {
        self.estimates[usize::from(self.first.spare_ends) << (self.window.width() + 1)]
    }

    /// Writes a cheapest way to `links` and gives its cost, if that is at most `limit`. Chance
    /// decides between equals, so that repeated sweeps wander.
    pub fn lay(
        &self,
        links: &mut Links,
        limit: u32,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Option<u32>, GaveUp> {
        let (width, limit) = (self.window.width(), limit.min(NEVER - 1));
        let mut slot = self.ports.iter().filter(|&ports| ports & LEFT != 0).count() as u32;
        let (mut states, mut next, mut table) = (vec![self.first], Vec::new(), HashTable::new());
        let (mut trail, mut starts) = (Vec::new(), Vec::new());
        for (index, &ports) in self.ports.iter().enumerate() {
            let x = (index % width) as u32;
            if ports & LEFT != 0 {
                slot -= 1;
            } else if x == 0 {
                for state in &mut states {
                    state.plugs = state.plugs.insert(slot);
                }
            }
            let (salt, mut tried) = (random.random::<u32>() | 1, 0);
            let rank = |state: &State| (state.cost, (state.origin ^ salt).wrapping_mul(salt));
            self.advance(index, slot + x, &states, limit, |state| {
                tried += 1;
                let is_same = |&at: &u32| {
                    let other: &State = &next[at as usize];
                    other.plugs == state.plugs && other.is_finished == state.is_finished
                };
                match table.entry(hash(state.plugs), is_same, |&at| hash(next[at as usize].plugs)) {
                    Entry::Occupied(entry) => {
                        let other = &mut next[*entry.get() as usize];
                        if rank(&state) < rank(other) {
                            *other = state;
                        }
                    }
                    Entry::Vacant(entry) => {
                        entry.insert(next.len() as u32);
                        next.push(state);
                    }
                }
            });
            budget.spend(states.len() as u64 + 2 * tried + 10)?;
            if next.len() > MAX_STATES || trail.len() + next.len() > MAX_TRAIL {
                return Err(GaveUp);
            }
            starts.push(trail.len());
            trail.extend(next.iter().map(|state| state.origin));
            std::mem::swap(&mut states, &mut next);
            next.clear();
            table.clear();
        }
        let tours = states.iter().enumerate().filter(|(_, state)| self.closes(**state));
        let Some((mut at, last)) = tours.min_by_key(|(_, state)| state.cost) else {
            return Ok(None);
        };
        for (index, start) in starts.into_iter().enumerate().rev() {
            let (origin, site) =
                (trail[start + at], self.window.site(self.field, index / width, index % width));
            links[site] = self.window.view(origin as u8 & 15);
            at = origin as usize >> 4;
        }
        Ok(Some(last.cost))
    }

    /// Tells `keep` each state that follows from `states` by the cell `index`, whose left is `slot`.
    #[inline]
    fn advance(
        &self,
        index: usize,
        slot: u32,
        states: &[State],
        limit: u32,
        mut keep: impl FnMut(State),
    ) {
        let width = self.window.width();
        let estimates = &self.estimates[(index + 1) * self.layer()..];
        let mut by_arrivals = [([self.choices[index].first().copied(); 4], 0); 4];
        for &choice in &self.choices[index] {
            let (choices, count) = &mut by_arrivals[choice.arrivals()];
            choices[*count] = Some(choice);
            *count += 1;
        }
        let ends_row = (index + 1).is_multiple_of(width);
        for (number, state) in (0..).zip(states) {
            let (choices, count) = &by_arrivals[state.crossings as usize >> (width - 1)];
            let passing = (state.crossings & ((1 << (width - 1)) - 1)) << 1;
            for choice in choices[..*count].iter().flatten() {
                let Some(spare_ends) = state.spare_ends.checked_sub(choice.is_free_end.into())
                else {
                    continue;
                };
                let (crossings, cost) =
                    (passing | choice.departures(width) as u32, state.cost + choice.cost);
                let estimate =
                    estimates[usize::from(spare_ends) << (width + 1) | crossings as usize];
                if cost + estimate > limit || state.is_finished && choice.shape != 0 {
                    continue;
                }
                let origin = number << 4 | u32::from(choice.shape);
                let (down, right) = (choice.shape & DOWN != 0, choice.shape & RIGHT != 0);
                let state = State { cost, crossings, origin, spare_ends, ..*state };
                let mut state = self.link(state, slot, down, right);
                if ends_row {
                    state = state.and_then(|state| self.leave(state, slot + 1, right));
                }
                if let Some(state) = state {
                    keep(state);
                }
            }
        }
    }

    /// Only the last strand may be finished.
    #[inline]
    fn link(&self, state: State, slot: u32, down: bool, right: bool) -> Option<State> {
        match state.plugs.link(slot, down, right) {
            Linked::Strands(plugs) => Some(State { plugs, ..state }),
            Linked::Loop(_) if !self.is_loop => None,
            Linked::Loop(plugs) | Linked::Path(plugs) => {
                (plugs == Plugs::NONE).then_some(State { plugs, is_finished: true, ..state })
            }
        }
    }

    /// Takes out `slot`, which has reached the rim. At a port, it meets the slot after it.
    #[inline]
    fn leave(&self, mut state: State, slot: u32, is_port: bool) -> Option<State> {
        if is_port {
            state = self.link(state, slot, false, false)?;
            state.plugs = state.plugs.remove(slot);
        }
        Some(State { plugs: state.plugs.remove(slot), ..state })
    }

    /// Whether the ports at the bottom make one tour of a state after the last cell.
    fn closes(&self, state: State) -> bool {
        let mut bottom = (0..self.window.width() as u32).rev().zip(self.ports.iter().rev());
        let last =
            bottom.try_fold(state, |state, (x, ports)| self.leave(state, x, ports & DOWN != 0));
        last.is_some_and(|state| state.is_finished)
    }
}

#[inline]
fn hash(plugs: Plugs) -> u64 {
    let product = u128::from(plugs.bits()) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
