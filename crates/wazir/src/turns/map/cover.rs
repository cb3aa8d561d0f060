//! Covers of a field by loops and one path: a bipartite b-matching, by augmenting paths.
//!
//! A site that lacks a link can take one from a neighbour's partner, which then has the *lack*. So
//! a lack wanders until it meets another. If sites may be left out, it has a second kind of move: its
//! site goes, and it passes to the site that this was linked to.

use std::collections::VecDeque;

use super::field::{Field, Links, SIDES, opposite};
use crate::budget::{Budget, GaveUp};

/// All lacks together search about so many sites before they give up one more.
const SHARED_REACH: usize = 4_000_000;

/// Links that give no site more than its degree.
pub struct Cover {
    field: Field,
    pub links: Links,
    /// How a search brought the lack to each site: the sides of two steps back, or one if a site
    /// went, or none if it has not come here.
    came_by: Vec<[u8; 2]>,
}

impl Cover {
    /// A largest set of links, which keeps most of those that are `wished`.
    pub fn new(field: &Field, wished: &Links, budget: &mut Budget) -> Result<Self, GaveUp> {
        let (links, came_by) = (vec![0; wished.len()], vec![[0; 2]; wished.len()]);
        let mut cover = Self { field: field.clone(), links, came_by };
        for site in field.sites() {
            for (side, next) in field.neighbours(site) {
                let is_new = wished[site] & !cover.links[site] & side != 0;
                if is_new && cover.lack(site) > 0 && cover.lack(next) > 0 {
                    field.toggle(&mut cover.links, site, side);
                }
            }
        }
        // Short paths first, as they spoil the wish least.
        for reach in [8, 128, 2048, usize::MAX] {
            for site in field.sites().filter(|&site| field.is_dark(site)) {
                while cover.lack(site) > 0 && cover.wander(site, reach, None, budget)?.is_none() {}
            }
        }
        cover.came_by.fill([0; 2]);
        budget.spend(8 * wished.len() as u64 + 100).map(|()| cover)
    }

    /// Any largest set of links.
    pub fn largest(field: &Field, budget: &mut Budget) -> Result<Self, GaveUp> {
        Self::new(field, &vec![u8::MAX; field.degree.len()], budget)
    }

    fn lack(&self, site: usize) -> usize {
        usize::from(self.field.degree[site]) - self.links[site].count_ones() as usize
    }

    /// The sites that lack a link, once for each.
    pub fn lacking(&self) -> impl Iterator<Item = usize> {
        self.field.sites().flat_map(|site| std::iter::repeat_n(site, self.lack(site)))
    }

    /// Takes the lack at `first` to the nearest other, by breadth-first search of `reach` sites.
    ///
    /// With a `spine`, sites that are not on it may go, but each is worth a search of `reach` more.
    /// The lack then stops at the first that must go. Gives the site where it is, unless it is gone.
    fn wander(
        &mut self,
        first: usize,
        reach: usize,
        spine: Option<&Links>,
        budget: &mut Budget,
    ) -> Result<Option<usize>, GaveUp> {
        let (mut seen, mut dearer, mut meeting) = (vec![first], Vec::new(), None);
        self.came_by[first] = [u8::MAX; 2];
        for count in 1.. {
            let Some(&site) = seen.get(count - 1).filter(|_| spine.is_some() || count <= reach)
            else {
                break;
            };
            for side in SIDES {
                let (next, back) = (self.field.beside(site, side), opposite(side));
                if self.links[site] & side != 0 {
                    if spine.is_some_and(|spine| spine[site] == 0) && side != self.came_by[site][0]
                    {
                        dearer.push((next, [back, 0]));
                    }
                } else if self.lack(next) > 0 && next != first {
                    meeting = Some((site, side));
                } else {
                    let shape = self.links[next];
                    for on in SIDES.into_iter().filter(|on| shape & on != 0) {
                        let partner = self.field.beside(next, on);
                        self.visit(&mut seen, partner, [opposite(on), back]);
                    }
                }
            }
            if meeting.is_some() {
                break;
            }
            if count == seen.len() || count % reach == 0 {
                dearer.drain(..).for_each(|(site, back)| self.visit(&mut seen, site, back));
            }
        }
        let stop = meeting.map_or(Some(first), |(last, side)| self.follow(first, last, side));
        // No later path can pass where a search without a limit has failed, so its marks stay.
        if meeting.is_some() || reach < usize::MAX {
            for &site in &seen {
                self.came_by[site] = [0; 2];
            }
        }
        budget.spend(3 * seen.len() as u64).map(|()| stop)
    }

    fn visit(&mut self, seen: &mut Vec<usize>, site: usize, back: [u8; 2]) {
        if self.came_by[site][0] == 0 {
            self.came_by[site] = back;
            seen.push(site);
        }
    }

    /// Changes the links on the way that a search found from `first` to `last` and on by `side`, as
    /// far as the first site that must go.
    fn follow(&mut self, first: usize, last: usize, side: u8) -> Option<usize> {
        let (mut changes, mut stop, mut site) = (vec![(last, side)], None, last);
        while site != first {
            let [one, two] = self.came_by[site];
            let middle = self.field.beside(site, one);
            if two == 0 {
                changes.clear();
                (stop, site) = (Some(middle), middle);
            } else {
                changes.extend([(site, one), (middle, two)]);
                site = self.field.beside(middle, two);
            }
        }
        for (site, side) in changes {
            self.field.toggle(&mut self.links, site, side);
        }
        stop
    }

    /// Breaks a link of `site` that is not `kept`, and gives the site that it led to.
    fn detach(&mut self, site: usize, kept: u8) -> Option<usize> {
        let side = SIDES.into_iter().find(|side| self.links[site] & !kept & side != 0)?;
        self.field.toggle(&mut self.links, site, side);
        Some(self.field.beside(site, side))
    }

    /// Makes a link. If the neighbour has none to spare, it breaks one that is not `kept`.
    fn attach(&mut self, site: usize, side: u8, kept: &Links) -> Option<usize> {
        let next = self.field.beside(site, side);
        let freed = if self.lack(next) == 0 { self.detach(next, kept[next]) } else { None };
        self.field.toggle(&mut self.links, site, side);
        freed
    }

    /// Makes obstacles of sites until the free ends account for all lacks. A site of the `spine`
    /// stays, and as a last resort takes its links there.
    pub fn shed(&mut self, spine: &Links, budget: &mut Budget) -> Result<(), GaveUp> {
        let (dark, light): (Vec<_>, Vec<_>) =
            self.lacking().partition(|&it| self.field.is_dark(it));
        let mut lacks = dark.len() + light.len();
        // A lack of the rarer colour is dearer to be rid of, so those wait for the ends.
        let (common, rare) = if dark.len() < light.len() { (light, dark) } else { (dark, light) };
        let mut pending: VecDeque<_> = common.into_iter().chain(rare).collect();
        while let Some(site) = pending.pop_front().filter(|_| lacks > self.field.free_ends) {
            if self.lack(site) == 0 {
                continue;
            }
            let is_alone = self.links[site] == 0 && spine[site] == 0;
            let reach = (SHARED_REACH / lacks).max(64);
            let stop =
                if is_alone { Some(site) } else { self.wander(site, reach, Some(spine), budget)? };
            let freed = match stop {
                None => None,
                Some(site) if spine[site] == 0 => {
                    self.field.degree[site] = 0;
                    self.detach(site, 0)
                }
                Some(site) => {
                    let missing = spine[site] & !self.links[site];
                    let Some(side) = SIDES.into_iter().find(|side| missing & side != 0) else {
                        continue;
                    };
                    self.attach(site, side, spine)
                }
            };
            match freed {
                Some(site) => pending.push_front(site),
                None => lacks -= 2,
            }
        }
        Ok(())
    }

    /// Gives an open tour its path. No more links may be lacking than there are free ends.
    pub fn open(&mut self, choice: usize) {
        let alone = self.field.sites().find(|&site| self.links[site] == 0);
        if let Some(site) = alone {
            let sides: Vec<_> = self.field.neighbours(site).collect();
            if let Some(&(side, _)) = sides.get(choice % sides.len().max(1)) {
                self.attach(site, side, &vec![0; self.links.len()]);
            }
        } else if self.field.free_ends == 2 && self.lacking().next().is_none() {
            let first = self.field.sites().next();
            first.and_then(|site| self.detach(site, 0));
        }
    }
}
