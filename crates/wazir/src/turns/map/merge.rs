//! Joining the loops of a cover into one tour.

use rand::{RngExt, seq::SliceRandom};

use super::{
    field::{DOWN, Field, LEFT, Links, RIGHT, UP},
    sweep::Sweep,
    window::{Detours, Window},
};
use crate::{
    budget::{Budget, GaveUp},
    random::Random,
};

/// The strand of each site, as a union-find forest.
struct Strands {
    parent: Vec<usize>,
    size: Vec<usize>,
}

impl Strands {
    fn find(&mut self, mut site: usize) -> usize {
        while self.parent[site] != site {
            self.parent[site] = self.parent[self.parent[site]];
            site = self.parent[site];
        }
        site
    }

    fn length(&mut self, site: usize) -> usize {
        let root = self.find(site);
        self.size[root]
    }

    fn unite(&mut self, one: usize, other: usize) {
        let (one, other) = (self.find(one), self.find(other));
        if one != other {
            self.parent[other] = one;
            self.size[one] += self.size[other];
        }
    }
}

/// Joins what it can, and erases all but one strand: the path, or else the longest loop.
pub fn merge(
    field: &Field,
    links: &mut Links,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    let mut strands = Strands { parent: (0..links.len()).collect(), size: vec![1; links.len()] };
    for site in field.sites() {
        for side in [LEFT, UP].into_iter().filter(|side| links[site] & side != 0) {
            strands.unite(field.beside(site, side), site);
        }
    }
    for allowance in [-4, -2, -1, 0, 1, 2, 4] {
        budget.spend(2 * links.len() as u64)?;
        for site in field.sites() {
            for (along, across) in [(RIGHT, DOWN), (DOWN, RIGHT)] {
                flip(field, links, &mut strands, (site, along, across), allowance);
            }
        }
    }
    for side in [4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9] {
        sweep_seams(field, links, &mut strands, side, random, budget)?;
    }
    let rank = |&site: &usize| {
        (field.marks.contains(&site), links[site].is_power_of_two(), strands.length(site))
    };
    if let Some(kept) = field.sites().max_by_key(rank).map(|site| strands.find(site)) {
        field.sites().filter(|&site| strands.find(site) != kept).for_each(|site| links[site] = 0);
    }
    Ok(())
}

/// Where two strands run side by side through a 2×2 square, turns their links across, unless that
/// costs more than `allowance`.
fn flip(
    field: &Field,
    links: &mut Links,
    strands: &mut Strands,
    (site, along, across): (usize, u8, u8),
    allowance: i32,
) {
    let (ahead, other) = (field.beside(site, along), field.beside(site, across));
    if links[site] & links[other] & along == 0 || strands.find(site) == strands.find(other) {
        return;
    }
    let square = [site, ahead, other, field.beside(other, along)];
    let cost = |links: &Links| square.iter().map(|&it| field.cost(links[it]) as i32).sum::<i32>();
    let toggle = |links: &mut Links| {
        for (site, side) in [(site, along), (other, along), (site, across), (ahead, across)] {
            field.toggle(links, site, side);
        }
    };
    let before = cost(links);
    toggle(links);
    if cost(links) - before <= allowance {
        strands.unite(site, other);
    } else {
        toggle(links);
    }
}

/// Tries windows of about `side` where a strand touches a longer one, a few for each strand.
fn sweep_seams(
    field: &Field,
    links: &mut Links,
    strands: &mut Strands,
    side: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    const TRIES: u8 = 6;
    budget.spend(2 * links.len() as u64)?;
    let pairs =
        field.sites().flat_map(|site| field.neighbours(site).map(move |(_, next)| (site, next)));
    let mut seams: Vec<_> =
        pairs.filter(|&(site, next)| strands.find(site) != strands.find(next)).collect();
    seams.shuffle(random);
    let mut tries = vec![0; links.len()];
    for (site, next) in seams {
        let strand = strands.find(site);
        if strand == strands.find(next)
            || strands.length(site) > strands.length(next)
            || tries[strand] == TRIES
        {
            continue;
        }
        tries[strand] += 1;
        let [rows, columns] = [(); 2].map(|()| side + usize::from(random.random_range(0..3_u8)));
        let window = Window::whole(field).around(field.cell(site), rows, columns);
        let mut detours = Detours::default();
        let Some(sweep) = Sweep::part(field, &window, links, &mut detours) else { continue };
        budget.spend(sweep.preparation() + detours.steps)?;
        if sweep.lay(links, u32::MAX, random, budget)?.is_some() {
            window.sites(field).filter(|&it| links[it] != 0).for_each(|it| strands.unite(site, it));
        }
    }
    Ok(())
}
