//! Breadth-first construction of a decision diagram: a layer of frontiers for each row filled.
//!
//! Two ways to fill the rows above that leave the same frontier have the same future, so they merge.

use std::{mem, slice::Chunks};

use hashbrown::HashTable;

use super::{
    belief::{Beliefs, Messages},
    board::OrientedBoard,
    diagram::{Diagram, Transition},
    fillings::Fillings,
    frontier::{self, ColumnState, EXTRA_STATES},
    lookahead::{Lookahead, Table},
    step::Cache,
};
use crate::budget::{Budget, GaveUp};

/// A frontier that is new below a row, and from which the next row can be filled.
pub struct Child<'a> {
    pub parent: &'a [ColumnState],
    pub frontier: &'a [ColumnState],
    /// The tables that judged the child.
    pub tables: &'a [Table],
    /// Its part of its parent's mass.
    pub mass: f64,
    /// The logarithm of the weight of its fillings of the next row.
    pub log_weight: f32,
}

/// The frontiers found so far below the row that is being filled.
#[derive(Default)]
pub struct NextLayer {
    states: Vec<ColumnState>,
    numbers: HashTable<(u32, u32)>,
    links: Vec<Transition>,
    /// Of the row below these frontiers.
    cache: Cache,
}

impl NextLayer {
    pub fn len(&self) -> usize {
        self.numbers.len()
    }
}

pub struct Layers {
    board: OrientedBoard,
    pub lookahead: Lookahead,
    /// The frontiers below the last row filled, end to end.
    states: Vec<ColumnState>,
    links: Vec<Vec<Transition>>,
    /// Of the next row.
    cache: Cache,
}

impl Layers {
    /// Stands above the first row, with a lookahead that may take so many bytes of `memory`.
    pub fn new(
        board: OrientedBoard,
        messages: Messages,
        memory: usize,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let beliefs = Beliefs::new(&board, messages, budget)?;
        let lookahead = Lookahead::new(&board, &beliefs, memory, budget)?;
        Ok(Self {
            states: frontier::top(&board),
            board,
            lookahead,
            links: Vec::new(),
            cache: Cache::default(),
        })
    }

    pub fn rows_left(&self) -> usize {
        self.board.size.height - self.links.len()
    }

    fn frontiers(&self) -> Chunks<'_, ColumnState> {
        self.states.chunks(self.board.size.width + EXTRA_STATES)
    }

    fn fillings(&self, row: usize, cache: Cache) -> Fillings<'_> {
        Fillings::new(&self.board, row, self.lookahead.below(row), self.frontiers().len(), cache)
    }

    /// The logarithm of the weight of the first frontier's fillings, if it has any.
    pub fn log_weight(&self) -> Option<f32> {
        self.fillings(self.links.len(), Cache::default()).weigh(self.frontiers().next()?)
    }

    /// The steps that it takes to weigh, or to make, one frontier.
    pub fn effort(&self) -> u64 {
        let width = self.board.size.width;
        (8 + width + width * width / 40) as u64
    }

    /// The bytes that it would hold with `links` more links, each to a new frontier.
    pub fn memory_with(&self, links: u32) -> u64 {
        let held = self.links.iter().map(|row| size_of_val(&row[..])).sum::<usize>()
            + size_of_val(&self.states[..]);
        let each = size_of::<Transition>()
            + (self.board.size.width + EXTRA_STATES) * size_of::<ColumnState>();
        held as u64 + u64::from(links) * each as u64
    }

    /// Adds to `next` about as many children of each frontier as its mass, in the way of
    /// [`Fillings::sample`]. Tells whether it left none out.
    pub fn expand(
        &mut self,
        masses: impl Iterator<Item = f64>,
        mut gap: f64,
        next: &mut NextLayer,
        budget: &mut Budget,
        mut report: impl FnMut(Child),
    ) -> Result<bool, GaveUp> {
        let (row, mut is_complete) = (self.links.len(), true);
        let cache = mem::take(&mut self.cache);
        let (mut this_row, tables) = (self.fillings(row, cache), self.lookahead.below(row));
        let mut next_row =
            (self.rows_left() > 1).then(|| self.fillings(row + 1, mem::take(&mut next.cache)));
        let mut child = Vec::new();
        for (number, (parent, mass)) in self.frontiers().zip(masses).enumerate() {
            if mass < gap {
                (gap, is_complete) = (gap - mass, false);
                continue;
            }
            budget.spend(self.effort())?;
            if this_row.weigh(parent).is_none() {
                continue;
            }
            is_complete &= this_row.sample(mass, &mut gap, |rightward, mass| {
                budget.spend(2 * self.effort())?;
                parent.clone_into(&mut child);
                if !frontier::advance(&mut child, &self.board, row, rightward) {
                    return Ok(());
                }
                let mut link =
                    Transition { child: next.len() as u32, parent: number as u32, rightward };
                let (print, stride) = (frontier::fingerprint(&child), child.len());
                let spread = |print: u32| u64::from(print) << 32 | u64::from(print);
                let is_same = |&(_, known): &(u32, u32)| {
                    next.states[known as usize * stride..][..stride] == child
                };
                if let Some(&(_, known)) = next.numbers.find(spread(print), is_same) {
                    link.child = known;
                } else {
                    let log_weight = next_row.as_mut().map_or(Some(0.0), |row| row.weigh(&child));
                    let Some(log_weight) = log_weight else { return Ok(()) };
                    let entry = (print, link.child);
                    next.numbers.insert_unique(spread(print), entry, |entry| spread(entry.0));
                    next.states.extend_from_slice(&child);
                    report(Child { parent, frontier: &child, tables, mass, log_weight });
                }
                next.links.push(link);
                Ok(())
            })?;
        }
        next.cache = next_row.map(Fillings::into_cache).unwrap_or_default();
        self.cache = this_row.into_cache();
        Ok(is_complete)
    }

    /// Moves on to the frontiers of `next`.
    pub fn push(&mut self, next: NextLayer) {
        self.links.push(next.links);
        (self.states, self.cache) = (next.states, next.cache);
    }

    /// The paths to frontier number `bottom`. Below the last row there is just one frontier.
    pub fn into_diagram(self, bottom: usize) -> Diagram {
        Diagram::new(self.board, self.links, bottom)
    }
}
