//! First tours: wished links become a cover by loops, which are then joined.

use std::collections::VecDeque;

use rand::RngExt;

use super::{
    cover::Cover,
    cuts::Mix,
    field::{DOWN, Field, Links, RIGHT, SIDES, opposite},
    improve,
    merge::merge,
};
use crate::{
    budget::{Budget, GaveUp},
    grid::Cell,
    random::Random,
};

/// How many kinds of wish [`rounded`] and [`pattern`] each have.
pub const VARIANTS: usize = 4;

/// A tour that keeps many of the links that are `wished`, and tries to visit the sites of `core`.
/// If it misses some that it must visit, windows take them in, until `patience` passes fail in a row.
pub fn first_tour(
    field: &Field,
    core: &Field,
    wished: &Links,
    patience: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Links>, GaveUp> {
    let mut cover = Cover::new(core, wished, budget)?;
    cover.shed(&spine(core), budget)?;
    cover.open(random.random_range(0..12_u8).into());
    let mut links = cover.links;
    merge(field, &mut links, random, budget)?;
    if links.iter().all(|&shape| shape == 0) || field.marks.iter().any(|&mark| links[mark] == 0) {
        return Ok(None);
    }
    let counting = field.counting();
    let mut missed = if field.may_leave_out { 0 } else { counting.total_cost(&links) };
    let (mut pass, mut last_pass) = (0, patience);
    while missed > 0 && pass < last_pass {
        improve::pass(&counting, &mut links, pass, random, budget)?;
        pass += 1;
        if counting.total_cost(&links) < missed {
            (missed, last_pass) = (counting.total_cost(&links), pass + patience);
        }
    }
    Ok((missed == 0).then_some(links))
}

/// The links of which a mix of the whole field has more than about half.
pub fn rounded(mix: &Mix, variant: usize) -> Links {
    let least = [0.5, 0.4, 0.45, 0.35][variant % VARIANTS];
    let has = |cell, side| mix.amount(cell, |shape| shape & side != 0) > least;
    let shape = |cell| SIDES.into_iter().filter(|&side| has(cell, side)).sum();
    mix.patch.links(&(0..mix.patch.area()).map(shape).collect::<Vec<u8>>())
}

/// Links that would be best far from any obstacle: straight lines, or zigzags two cells thick.
pub fn pattern(field: &Field, variant: usize) -> Links {
    let mut links = vec![0; field.degree.len()];
    for site in field.sites() {
        let Cell { row, column } = field.cell(site);
        let (line, along, across) =
            if variant.is_multiple_of(2) { (row, RIGHT, DOWN) } else { (column, DOWN, RIGHT) };
        let line = line + variant / 2;
        // Each zigzag mirrors the one before, so that their ends are neighbours.
        let zigzag = along * u8::from(field.is_dark(site) == (line / 2).is_multiple_of(2))
            + across * u8::from(line.is_multiple_of(2));
        links[site] = if field.cost(along | across) > 0 { along } else { zigzag };
    }
    links
}

/// A short walk that keeps to the marks, or a short loop, by breadth-first search.
fn spine(field: &Field) -> Links {
    let mut links = vec![0; field.degree.len()];
    let any = field.sites().next().filter(|_| field.is_closed);
    let Some(start) = field.marks.first().copied().or(any) else { return links };
    let Some((first_side, second)) = field.neighbours(start).next() else { return links };
    let end = field.marks.get(1).copied().unwrap_or(second);
    if field.is_closed {
        field.toggle(&mut links, start, first_side);
    }
    let (mut came_by, mut queue) = (vec![0; links.len()], VecDeque::from([start]));
    while let Some(site) = queue.pop_front() {
        for (side, next) in field.neighbours(site) {
            if came_by[next] == 0 && next != start && links[site] != side {
                came_by[next] = opposite(side);
                queue.push_back(next);
            }
        }
    }
    let mut site = end;
    while came_by[site] != 0 {
        field.toggle(&mut links, site, came_by[site]);
        site = field.beside(site, came_by[site]);
    }
    links
}
