//! The stretches of route laid so far. No edge may close one into a loop.

use std::iter;

use super::layout::Layout;
use crate::{
    grid::{Direction, Sides},
    path::solve::cdcl::{Conflict, Trail, Value},
};

/// What one edge changed.
struct Link {
    site: u32,
    side: Direction,
    /// The other ends of the two strands that it joined, or nothing if it made a fork.
    far_ends: Option<[u32; 2]>,
}

pub struct Strands {
    layout: Layout,
    /// By site: the sides that are linked.
    sides: Vec<Sides>,
    /// By site at an end of a strand: the other end. A lone site is its own.
    far_end: Vec<u32>,
    /// By site at an end of a strand that was laid before any decision: the other end, and its side.
    facts: Vec<Option<(u32, Sides)>>,
    links: Vec<Link>,
}

impl Strands {
    pub fn new(layout: Layout) -> Self {
        let sites = layout.sites();
        Self {
            layout,
            sides: vec![Sides::NONE; sites],
            far_end: (0..sites as u32).collect(),
            facts: vec![None; sites],
            links: Vec::new(),
        }
    }

    /// Joins `site` to its neighbour, and forbids the edge that would close the strand.
    #[inline]
    pub fn link(
        &mut self,
        site: usize,
        side: Direction,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        let pair = [site, self.layout.beside(site, side)];
        // A fork is a conflict already, by the rule of degrees.
        let is_fork = pair.iter().any(|&site| self.sides[site].count() == 2);
        let far_ends = (!is_fork).then(|| pair.map(|site| self.far_end[site]));
        self.links.push(Link { site: site as u32, side, far_ends });
        let Some([one, other]) = far_ends else { return Ok(()) };
        self.toggle(site, side);
        self.far_end[one as usize] = other;
        self.far_end[other as usize] = one;
        if trail.level() == 0 {
            self.facts[one as usize] = Some((other, self.sides[other as usize]));
            self.facts[other as usize] = Some((one, self.sides[one as usize]));
        }

        let (first, last) = (one.min(other) as usize, one.max(other) as usize);
        let closing = match last - first {
            1 => Direction::Right,
            gap if gap == self.layout.stride => Direction::Down,
            _ => return Ok(()),
        };
        let edge = self.layout.edges(first)[closing as usize];
        if [first, last] == pair || trail.value(edge) == Value::False {
            return Ok(());
        }
        // A reason needs no facts, and given pieces can make a strand of thousands: it skips them.
        let (mut at, mut back) = (first, Sides::NONE);
        let strand = iter::from_fn(|| {
            if let Some((end, side)) = self.facts[at] {
                (at, back) = (end as usize, side);
            }
            let onward = Sides::from_bits(self.sides[at].bits() & !back.bits()).iter().next()?;
            let edge = self.layout.edges(at)[onward as usize];
            (at, back) = (self.layout.beside(at, onward), onward.opposite().into());
            Some(!edge)
        });
        let reason = trail.list(strand, usize::MAX);
        trail.imply(!edge, reason)
    }

    /// Undoes the latest link.
    #[inline]
    pub fn unlink(&mut self) {
        if let Some(Link { site, side, far_ends: Some([one, other]) }) = self.links.pop() {
            self.toggle(site as usize, side);
            self.far_end[one as usize] = site;
            self.far_end[other as usize] = self.layout.beside(site as usize, side) as u32;
        }
    }

    fn toggle(&mut self, site: usize, side: Direction) {
        for (site, side) in [(site, side), (self.layout.beside(site, side), side.opposite())] {
            self.sides[site] = Sides::from_bits(self.sides[site].bits() ^ Sides::from(side).bits());
        }
    }
}
