//! Covers of a field by loops and one path: a bipartite b-matching, by augmenting paths.

use std::collections::VecDeque;

use super::field::{Field, Links, SIDES, opposite};
use crate::budget::{Budget, GaveUp};

/// Links that give no site more than its degree.
pub struct Cover {
    pub field: Field,
    pub links: Links,
    /// The side by which the search came to each site, or 0.
    came_by: Vec<u8>,
}

impl Cover {
    /// A largest set of links, which keeps most of those that are `wished`.
    pub fn new(field: &Field, wished: &Links, budget: &mut Budget) -> Result<Self, GaveUp> {
        let none = vec![0; wished.len()];
        let mut cover = Self { field: field.clone(), links: none.clone(), came_by: none };
        for site in field.sites() {
            for (side, next) in field.neighbours(site) {
                let is_new = wished[site] & !cover.links[site] & side != 0;
                if is_new && cover.lack(site) > 0 && cover.lack(next) > 0 {
                    field.toggle(&mut cover.links, site, side);
                }
            }
        }
        // Short paths first, as they spoil the wish least.
        for reach in [16, 256, usize::MAX] {
            for site in field.sites().filter(|&site| field.is_dark(site)) {
                while cover.lack(site) > 0 && cover.augment(site, reach, budget)? {}
            }
        }
        cover.came_by.fill(0);
        Ok(cover)
    }

    fn lack(&self, site: usize) -> usize {
        usize::from(self.field.degree[site]) - self.links[site].count_ones() as usize
    }

    /// The sites that lack a link, once for each.
    pub fn lacking(&self) -> impl Iterator<Item = usize> {
        self.field.sites().flat_map(|site| std::iter::repeat_n(site, self.lack(site)))
    }

    /// Gives `first` another link, if a breadth-first search of `reach` sites finds how.
    fn augment(&mut self, first: usize, reach: usize, budget: &mut Budget) -> Result<bool, GaveUp> {
        let (mut seen, mut queue) = (vec![first], VecDeque::from([(first, true)]));
        self.came_by[first] = u8::MAX;
        let mut last = None;
        while let Some((site, is_adding)) = queue.pop_front().filter(|_| seen.len() < reach) {
            if !is_adding && self.lack(site) > 0 {
                last = Some(site);
                break;
            }
            for (side, next) in self.field.neighbours(site) {
                if (self.links[site] & side == 0) == is_adding && self.came_by[next] == 0 {
                    self.came_by[next] = opposite(side);
                    seen.push(next);
                    queue.push_back((next, !is_adding));
                }
            }
        }
        let mut site = last.unwrap_or(first);
        while site != first {
            self.field.toggle(&mut self.links, site, self.came_by[site]);
            site = self.field.beside(site, self.came_by[site]);
        }
        // No later path can pass where a search without a limit has failed, so its marks stay.
        if last.is_some() || reach < usize::MAX {
            for &site in &seen {
                self.came_by[site] = 0;
            }
        }
        budget.spend(seen.len() as u64)?;
        Ok(last.is_some())
    }

    /// Links `site` to a neighbour, which gives up another link if it must.
    fn attach(&mut self, site: usize, choice: usize) {
        let neighbours: Vec<_> = self.field.neighbours(site).collect();
        let Some(&(side, next)) = neighbours.iter().cycle().nth(choice % 12) else { return };
        if self.lack(next) == 0 {
            self.detach(next);
        }
        self.field.toggle(&mut self.links, site, side);
    }

    /// Breaks a link of `site`, and gives the site that it led to.
    fn detach(&mut self, site: usize) -> Option<usize> {
        let side = SIDES.into_iter().find(|side| self.links[site] & side != 0)?;
        self.field.toggle(&mut self.links, site, side);
        Some(self.field.beside(site, side))
    }

    /// Makes obstacles of sites that lack links, until the free ends account for the rest.
    pub fn shed(&mut self, budget: &mut Budget) -> Result<(), GaveUp> {
        for round in 0.. {
            let mut lacking: Vec<usize> = self.lacking().collect();
            budget.spend(self.links.len() as u64 / 4 + 1000)?;
            let Some(excess @ 1..) = lacking.len().checked_sub(self.field.free_ends) else { break };
            // A site without links goes at no cost to others.
            lacking.sort_by_key(|&site| (self.links[site] != 0, self.field.marks.contains(&site)));
            for &site in &lacking[..excess.div_ceil(8)] {
                if self.lack(site) == 0 || self.augment(site, 4096, budget)? {
                    continue;
                }
                if !self.field.marks.contains(&site) {
                    let freed = self.detach(site);
                    self.field.degree[site] = 0;
                    freed.map(|freed| self.augment(freed, self.links.len(), budget)).transpose()?;
                } else if self.links[site] == 0 {
                    self.attach(site, round);
                } else {
                    self.detach(site);
                }
            }
        }
        Ok(())
    }

    /// Gives an open tour its path. No more links may be lacking than there are free ends.
    pub fn open(&mut self, choice: usize) {
        let alone = self.field.sites().find(|&site| self.links[site] == 0);
        if let Some(site) = alone {
            self.attach(site, choice);
        } else if self.field.free_ends == 2 && self.lacking().next().is_none() {
            let first = self.field.sites().next().expect("a map has a free cell");
            self.detach(first);
        }
    }
}
