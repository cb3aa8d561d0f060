//! A crowd of frontiers on its way down the board, one row at a time.

use std::slice::Chunks;

use hashbrown::HashTable;

use super::{
    belief::Beliefs,
    board::Board,
    fill::Fillings,
    frontier::{self, EXTRA_POSTS, Post},
    lattice::{Lattice, Link},
    outlook::{Outlook, Table},
};
use crate::budget::{Budget, GaveUp};

/// A frontier that is new below a row, and from which the next row can be filled.
pub struct Birth<'a> {
    pub parent: &'a [Post],
    pub child: &'a [Post],
    /// The tables that judged the child.
    pub tables: &'a [Table],
    /// Its part of its parent's mass.
    pub mass: f64,
    /// The logarithm of the weight of its fillings of the next row.
    pub prospects: f32,
}

/// The frontiers found so far below the row that is being filled.
#[derive(Default)]
pub struct Brood {
    posts: Vec<Post>,
    numbers: HashTable<(u32, u32)>,
    links: Vec<Link>,
}

impl Brood {
    pub fn len(&self) -> usize {
        self.numbers.len()
    }
}

pub struct Descent {
    board: Board,
    outlook: Outlook,
    /// The frontiers below the last row filled, end to end.
    posts: Vec<Post>,
    links: Vec<Vec<Link>>,
}

impl Descent {
    /// Stands above the first row, with beliefs of so many `rounds`.
    pub fn new(board: Board, rounds: usize, budget: &mut Budget) -> Result<Self, GaveUp> {
        let outlook = Outlook::new(&board, &Beliefs::new(&board, rounds, budget)?, budget)?;
        Ok(Self { posts: frontier::top(&board), board, outlook, links: Vec::new() })
    }

    pub fn rows_left(&self) -> usize {
        self.board.size.height - self.links.len()
    }

    fn frontiers(&self) -> Chunks<'_, Post> {
        self.posts.chunks(self.board.size.width + EXTRA_POSTS)
    }

    fn fillings(&self, row: usize) -> Fillings<'_> {
        Fillings::new(&self.board, row, self.outlook.below(row), self.frontiers().len())
    }

    /// The logarithm of the weight of the first frontier's fillings, if it has any.
    pub fn prospects(&self) -> Option<f32> {
        self.fillings(self.links.len()).weigh(self.frontiers().next()?)
    }

    /// The steps that it takes to weigh, or to make, one frontier.
    pub fn effort(&self) -> u64 {
        let width = self.board.size.width;
        (8 + width + width * width / 40) as u64
    }

    /// The bytes that it would hold with `links` more links, each to a new frontier.
    pub fn memory_with(&self, links: u32) -> u64 {
        let held = self.links.iter().map(|row| size_of_val(&row[..])).sum::<usize>()
            + size_of_val(&self.posts[..]);
        let each = size_of::<Link>() + (self.board.size.width + EXTRA_POSTS) * size_of::<Post>();
        held as u64 + u64::from(links) * each as u64
    }

    /// Adds to `brood` about as many children of each frontier as its mass, in the way of
    /// [`Fillings::sample`]. Tells whether it left none out.
    pub fn breed(
        &self,
        masses: impl Iterator<Item = f64>,
        mut gap: f64,
        brood: &mut Brood,
        budget: &mut Budget,
        mut report: impl FnMut(Birth),
    ) -> Result<bool, GaveUp> {
        let (row, mut is_complete) = (self.links.len(), true);
        let (mut this_row, tables) = (self.fillings(row), self.outlook.below(row));
        let mut next_row = (self.rows_left() > 1).then(|| self.fillings(row + 1));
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
                let mut link = Link { child: brood.len() as u32, parent: number as u32, rightward };
                let (print, stride) = (frontier::fingerprint(&child), child.len());
                let spread = |print: u32| u64::from(print) << 32 | u64::from(print);
                let is_same = |&(_, known): &(u32, u32)| {
                    brood.posts[known as usize * stride..][..stride] == child
                };
                if let Some(&(_, known)) = brood.numbers.find(spread(print), is_same) {
                    link.child = known;
                } else {
                    let prospects = next_row.as_mut().map_or(Some(0.0), |row| row.weigh(&child));
                    let Some(prospects) = prospects else { return Ok(()) };
                    let entry = (print, link.child);
                    brood.numbers.insert_unique(spread(print), entry, |entry| spread(entry.0));
                    brood.posts.extend_from_slice(&child);
                    report(Birth { parent, child: &child, tables, mass, prospects });
                }
                brood.links.push(link);
                Ok(())
            })?;
        }
        Ok(is_complete)
    }

    /// Moves on to the frontiers of `brood`.
    pub fn descend(&mut self, brood: Brood) {
        self.links.push(brood.links);
        self.posts = brood.posts;
    }

    /// The paths to frontier number `bottom`. Below the last row there is just one frontier.
    pub fn into_lattice(self, bottom: usize) -> Lattice {
        Lattice::new(self.board, self.links, bottom)
    }
}
