//! Frontier-based search: takes the steps of a plan, and keeps one layer of states.
//!
//! A large layer is cut into *shards* that fit the processor's cache, as in Jensen's parallel
//! enumeration of polygons. A *run* of a few cells changes neither which of the other slots have
//! plugs nor what the other columns owe. States that differ in those cannot merge during the run, so
//! each shard goes through it alone, on any thread. Then the states are dealt out for the next run.

use std::{mem, ops::Range};

use num_bigint::BigUint;

use super::{
    layer::{self, Layer, Merger},
    plan::Plan,
    shapes,
    step::{State, Step, Successor},
};
use crate::{grid::Size, parallel, path::Puzzle};

/// The most bytes that the states of a sweep may take.
pub const MEMORY: usize = 512 << 20;

/// The most cells in a run. A longer run deals less often, but into fewer different shards.
const LONGEST_RUN: usize = 6;

/// About how large a shard is.
const SHARD_BYTES: usize = 128 << 10;

/// About how much of a layer one turn takes, which is a few milliseconds of work.
const TURN_BYTES: usize = 16 * SHARD_BYTES;

/// Where a sweep stands after a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Going,
    /// It has counted all routes.
    Finished,
    /// Its states have outgrown their memory, and it has let them go.
    OutOfMemory,
}

/// How many counts a sweep has to meet. They make many of its states dead ends.
#[derive(Clone, Copy)]
pub enum Counts {
    None,
    Some,
    /// Those of most columns.
    Most,
}

pub struct Sweep {
    steps: Vec<Step>,
    column_fields: u32,
    /// The steps that `waiting` has to go through.
    run: Range<usize>,
    waiting: Vec<Layer>,
    /// The shards for the next run.
    dealt: Vec<Layer>,
    /// The most bytes that the shards may take.
    memory: usize,
    pub counts: Counts,
    /// The routes that end in the cells decided so far.
    pub routes: BigUint,
    /// In the steps of a budget.
    pub work: u64,
}

impl Sweep {
    /// `None` if the board is too wide. The route must have two cells or more.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        debug_assert_ne!(puzzle.terminals()[0], puzzle.terminals()[1]);
        let plan = match shapes::propagate(puzzle) {
            Some(shapes) => Plan::best(puzzle, &shapes)?,
            None => Plan::default(),
        };
        Some(Self::of(plan, MEMORY))
    }

    /// The work that [`Self::new`] takes for a board of `size`.
    pub fn cost_of_planning(size: Size) -> u64 {
        100 + 60 * size.area() as u64
    }

    pub fn of(Plan { start, steps, column_fields, .. }: Plan, memory: usize) -> Self {
        let mut first = Layer::default();
        first.push(start, &[1]);
        let slots = steps.iter().map(|step| step.slots).max().unwrap_or(0);
        let counts = match column_fields {
            0 if steps.iter().all(|step| step.row.field == 0) => Counts::None,
            fields if 2 * fields <= slots => Counts::Some,
            _ => Counts::Most,
        };
        Self {
            steps,
            column_fields,
            run: 0..0,
            waiting: Vec::new(),
            dealt: vec![first],
            memory,
            counts,
            routes: BigUint::ZERO,
            work: 0,
        }
    }

    /// Takes some shards through the current run.
    pub fn take_turn(&mut self) -> Progress {
        if self.waiting.is_empty() {
            if self.run.end == self.steps.len() || bytes(&self.dealt) == 0 {
                return Progress::Finished;
            }
            (self.waiting, self.run) = (mem::take(&mut self.dealt), self.run_from(self.run.end));
        }

        let (mut shards, mut taken) = (Vec::new(), 0);
        while taken < TURN_BYTES
            && let Some(shard) = self.waiting.pop()
        {
            taken += shard.bytes();
            shards.push(shard);
        }
        let (run, is_worth_threads) = (&self.steps[self.run.clone()], shards.len() > 2);
        let passed = parallel::map(shards, is_worth_threads, |shard| pass(shard, run));

        if self.dealt.is_empty() {
            // The shards that wait will grow about as these have.
            let grown: usize = passed.iter().map(|passed| passed.shard.bytes()).sum();
            let shards =
                grown.div_ceil(SHARD_BYTES) * (taken + bytes(&self.waiting)).div_ceil(taken);
            self.dealt = vec![Layer::default(); shards.next_power_of_two()];
        }
        let untouched = Untouched::by(&self.steps[self.run_from(self.run.end)]);
        for Passed { shard, routes, work } in passed {
            self.routes += routes;
            self.work += work;
            self.deal(shard, untouched);
        }

        if bytes(&self.waiting) + bytes(&self.dealt) > self.memory {
            (self.waiting, self.dealt) = (Vec::new(), Vec::new());
            return Progress::OutOfMemory;
        }
        Progress::Going
    }

    /// The run that begins with step `first`. It stays within a row. To keep shards small, it leaves
    /// half of the slots and of the columns' fields untouched, and ends before they grow much.
    fn run_from(&self, first: usize) -> Range<usize> {
        let (ahead, mut fields) = (self.steps[first..].iter().take(LONGEST_RUN), 0);
        let run = ahead.zip(1..).take_while(|&(step, length)| {
            fields += u32::from(step.column.field != 0);
            length == 1
                || step.cell.row == self.steps[first].cell.row
                    && 2 * length <= step.slots
                    && 2 * fields <= self.column_fields + 1
                    && step.states <= 4.0 * self.steps[first].states
        });
        first..first + run.count()
    }

    fn deal(&mut self, shard: Layer, untouched: Untouched) {
        let last = self.dealt.len() - 1;
        if last == 0 && self.dealt[0].len() == 0 {
            self.dealt[0] = shard;
            return;
        }
        for (state, count) in shard.iter() {
            self.dealt[untouched.hash(state) & last].push(state, count);
        }
    }
}

fn bytes(shards: &[Layer]) -> usize {
    shards.iter().map(Layer::bytes).sum()
}

/// The parts of a state that a run leaves as they are.
#[derive(Clone, Copy)]
struct Untouched {
    slots: u64,
    fields: u128,
}

impl Untouched {
    fn by(run: &[Step]) -> Self {
        let first = run.first().map_or(0, |step| step.slot);
        let from_left = run.first().is_some_and(|step| step.has_slots[0]);
        let taken = run.iter().filter(|step| step.has_slots[1]).count() + usize::from(from_left);
        let fields = run.iter().fold(0, |fields, step| fields | step.column.field | step.row.field);
        Self { slots: !(((1 << (2 * taken)) - 1) << (2 * first)), fields: !fields }
    }

    #[inline]
    fn hash(self, state: State) -> usize {
        layer::hash(state.plugs.occupancy() & self.slots, state.owed & self.fields)
    }
}

/// A shard after a run.
struct Passed {
    shard: Layer,
    routes: BigUint,
    work: u64,
}

fn pass(mut shard: Layer, run: &[Step]) -> Passed {
    let (mut merger, mut routes, mut work) = (Merger::default(), BigUint::ZERO, 0);
    for step in run {
        work += 10 + (shard.len() * (16 + shard.limbs()) / 8) as u64;
        merger.start(&shard);
        for (state, count) in shard.iter() {
            step.expand(state, |successor| match successor {
                Successor::State(next) => merger.add(next, count),
                Successor::Route => routes += layer::number(count),
            });
        }
        merger.finish(&mut shard);
    }
    Passed { shard, routes, work }
}
