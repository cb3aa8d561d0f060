//! Joining the loops of a cover into one tour.

use rand::{RngExt, seq::SliceRandom};

use super::{
    detours::{AREA_SIDE, Detours},
    field::{DOWN, Field, LEFT, Links, RIGHT, UP},
    forest::Forest,
    improve::lay,
    patch::{NO_LIMIT, Patch},
    window::Window,
};
use crate::{
    budget::{Budget, GaveUp},
    grid::Cell,
    random::Random,
};

/// Joins what it can, and erases all but one strand: the path, or else the longest loop.
pub fn merge(
    field: &Field,
    links: &mut Links,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    let mut strands = strands_of(field, links);
    for allowance in [-4, -2, -1, 0, 1, 2, 4] {
        budget.spend(2 * links.len() as u64)?;
        for site in field.sites() {
            for (along, across) in [(RIGHT, DOWN), (DOWN, RIGHT)] {
                flip(field, links, &mut strands, (site, along, across), allowance);
            }
        }
    }
    for side in [4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9] {
        sweep_seams(field, links, side, random, budget)?;
    }
    let mut strands = strands_of(field, links);
    let rank = |&site: &usize| {
        (field.marks.contains(&site), links[site].is_power_of_two(), strands.size(site))
    };
    if let Some(kept) = field.sites().max_by_key(rank).map(|site| strands.find(site)) {
        field.sites().filter(|&site| strands.find(site) != kept).for_each(|site| links[site] = 0);
    }
    Ok(())
}

fn strands_of(field: &Field, links: &Links) -> Forest {
    let mut strands = Forest::new(links.len());
    for site in field.sites() {
        for side in [LEFT, UP].into_iter().filter(|side| links[site] & side != 0) {
            strands.unite(field.beside(site, side), site);
        }
    }
    strands
}

/// Where two strands run side by side through a 2×2 square, turns their links across, unless that
/// costs more than `allowance`.
fn flip(
    field: &Field,
    links: &mut Links,
    strands: &mut Forest,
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
    side: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    const TRIES: u8 = 6;
    const TILE: usize = AREA_SIDE - 12;
    budget.spend(3 * links.len() as u64)?;
    // Only a guide: a site that a window leaves out stays in its set.
    let mut strands = strands_of(field, links);
    let visited = field.sites().filter(|&site| links[site] != 0);
    let pairs = visited.flat_map(|site| field.neighbours(site).map(move |(_, next)| (site, next)));
    let mut seams: Vec<_> =
        pairs.filter(|&(site, next)| strands.find(site) != strands.find(next)).collect();
    let middle_of_tile = |site| {
        let Cell { row, column } = field.cell(site);
        Cell::new(row / TILE * TILE + TILE / 2, column / TILE * TILE + TILE / 2)
    };
    seams.shuffle(random);
    seams.sort_by_cached_key(|&(site, _)| field.site(middle_of_tile(site)));
    let (whole, mut tries) = (Window::whole(field), vec![0; links.len()]);
    for seams in seams.chunk_by(|one, other| middle_of_tile(one.0) == middle_of_tile(other.0)) {
        let mut detours =
            Detours::new(whole.around(middle_of_tile(seams[0].0), AREA_SIDE, AREA_SIDE));
        for &(site, next) in seams {
            let strand = strands.find(site);
            let is_longer = strands.size(site) > strands.size(next);
            if strand == strands.find(next) || is_longer || tries[strand] == TRIES {
                continue;
            }
            tries[strand] += 1;
            let [rows, columns] =
                [(); 2].map(|()| side + usize::from(random.random_range(0..3_u8)));
            let window = detours.area.around(field.cell(site), rows, columns);
            let Some(patch) = Patch::part(field, &window, links, &mut detours, NO_LIMIT) else {
                continue;
            };
            budget.spend(std::mem::take(&mut detours.steps))?;
            if lay(&patch, links, random, budget)? {
                let laid = window.sites(field).filter(|&it| links[it] != 0);
                laid.for_each(|it| strands.unite(site, it));
            }
        }
    }
    Ok(())
}
