//! Track that is walled off from every terminal.
//!
//! It could only end in a loop, but to learn that from loops, the search would have to try them all.

use super::layout::{Kind, Layout};
use crate::{
    grid::{Cell, Direction},
    path::solve::cdcl::{Literal, Trail},
};

/// The clause that some used cell is empty or that the wall around it has a gap, if it is false.
pub fn lemma(layout: Layout, terminals: &[Cell], trail: &Trail) -> Option<Vec<Literal>> {
    let terminals: Vec<usize> = terminals.iter().map(|&cell| layout.site(cell)).collect();
    let flood = |sites: &[usize], level: usize| flood(layout, sites, trail, level);
    let mainland = flood(&terminals, trail.level());
    let is_stray = |&site: &usize| !mainland[site] && trail.holds(Kind::Cell.at(site));
    let strays = (0..layout.sites()).filter(is_stray);
    let stray = strays.min_by_key(|&site| trail.level_of(Kind::Cell.at(site)))?;

    // The wall that stood first is the one that blames the fewest decisions.
    let levels: Vec<usize> = (0..trail.level()).collect();
    let island = flood(&[stray], levels.partition_point(|&level| flood(&terminals, level)[stray]));
    let mut clause = vec![!Kind::Cell.at(stray)];
    for site in (0..layout.sites()).filter(|&site| island[site]) {
        let sides = Direction::ALL.into_iter().zip(layout.edges(site));
        let wall = sides.filter(|&(side, _)| !island[layout.beside(site, side)]);
        clause.extend(wall.map(|(_, edge)| edge));
    }
    Some(clause)
}

/// By site: whether edges that were not ruled out at `level` join it to one of `sites`.
fn flood(layout: Layout, sites: &[usize], trail: &Trail, level: usize) -> Vec<bool> {
    let (mut is_reached, mut waiting) = (vec![false; layout.sites()], sites.to_vec());
    for &site in sites {
        is_reached[site] = true;
    }
    while let Some(site) = waiting.pop() {
        for (side, edge) in Direction::ALL.into_iter().zip(layout.edges(site)) {
            let is_wall = trail.holds(!edge) && trail.level_of(edge) <= level;
            let next = layout.beside(site, side);
            if !is_wall && !is_reached[next] {
                is_reached[next] = true;
                waiting.push(next);
            }
        }
    }
    is_reached
}
