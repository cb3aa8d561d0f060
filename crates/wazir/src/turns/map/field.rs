//! A map as the solvers see it: numbered *sites*, with a rim of obstacles to spare bounds checks.
//!
//! A *shape* is the set of sides by which a site is linked, and a tour is a shape for each site.
//! Both goals are a least cost: a turn costs 1 for the fewest turns, and any other shape for the most.

use super::request::{Goal, Map, Request};
use crate::grid::Cell;

pub const RIGHT: u8 = 1;
pub const UP: u8 = 2;
pub const LEFT: u8 = 4;
pub const DOWN: u8 = 8;
pub const SIDES: [u8; 4] = [RIGHT, UP, LEFT, DOWN];

/// What it costs to leave out a site: more than the turns that this saves on nearly any map. It is
/// even, as the other costs of a closed tour are together.
const PENALTY: u32 = 64;

pub fn opposite(side: u8) -> u8 {
    (side << 2 | side >> 2) & 15
}

pub fn is_turn(shape: u8) -> bool {
    shape & (LEFT | RIGHT) != 0 && shape & (UP | DOWN) != 0
}

/// The shape of each site.
pub type Links = Vec<u8>;

#[derive(Clone)]
pub struct Field {
    stride: usize,
    /// The links that each site wants: none at an obstacle, one at a given end, and otherwise two.
    pub degree: Vec<u8>,
    /// How many ends the tour may put where it likes.
    pub free_ends: usize,
    /// The sites that a tour must visit, even if it leaves out others.
    pub marks: Vec<usize>,
    pub is_closed: bool,
    pub may_leave_out: bool,
    /// By shape. The first is the penalty for a site that is left out.
    pub costs: [u32; 16],
}

impl Field {
    pub fn new(map: &Map, request: Request) -> Self {
        let (size, stride) = (map.size(), map.size().width + 2);
        let degree = vec![0; stride * (size.height + 2)];
        let mut costs = std::array::from_fn(|shape| {
            u32::from(is_turn(shape as u8) == (request.goal == Goal::Fewest))
        });
        costs[0] = PENALTY;
        let mut field = Self {
            stride,
            degree,
            free_ends: 0,
            marks: vec![],
            is_closed: request.is_closed,
            may_leave_out: request.may_leave_out,
            costs,
        };
        for cell in map.free_cells() {
            let site = field.site(cell);
            field.degree[site] = 2;
        }
        let marks = map.start().into_iter().chain(map.end().filter(|_| !request.is_closed));
        field.marks = marks.map(|cell| field.site(cell)).collect();
        if !request.is_closed {
            field.free_ends = 2 - field.marks.len();
            for &end in &field.marks {
                field.degree[end] = 1;
            }
        }
        field
    }

    /// The same field, in which a tour must visit just these sites.
    pub fn only(&self, sites: impl IntoIterator<Item = usize>) -> Self {
        let mut degree = vec![0; self.degree.len()];
        sites.into_iter().for_each(|site| degree[site] = self.degree[site]);
        Self { degree, may_leave_out: false, ..self.clone() }
    }

    /// The same field, in which nothing counts but the sites that are left out.
    pub fn counting(&self) -> Self {
        Self {
            may_leave_out: true,
            costs: std::array::from_fn(|shape| (shape == 0).into()),
            ..self.clone()
        }
    }

    pub fn site(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.stride + cell.column + 1
    }

    pub fn cell(&self, site: usize) -> Cell {
        Cell::new(site / self.stride - 1, site % self.stride - 1)
    }

    /// The free sites.
    pub fn sites(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.degree.len()).filter(|&site| self.degree[site] > 0)
    }

    pub fn is_dark(&self, site: usize) -> bool {
        (site / self.stride + site % self.stride).is_multiple_of(2)
    }

    #[inline]
    pub fn beside(&self, site: usize, side: u8) -> usize {
        match side {
            RIGHT => site + 1,
            UP => site - self.stride,
            LEFT => site - 1,
            _ => site + self.stride,
        }
    }

    /// The free neighbours of `site`, each with the side that it lies on.
    pub fn neighbours(&self, site: usize) -> impl Iterator<Item = (u8, usize)> {
        let all = SIDES.into_iter().map(move |side| (side, self.beside(site, side)));
        all.filter(|&(_, next)| self.degree[next] > 0)
    }

    /// The sides of `site` that have a free neighbour.
    pub fn open_sides(&self, site: usize) -> u8 {
        self.neighbours(site).map(|(side, _)| side).sum()
    }

    /// Makes a link, or breaks it.
    pub fn toggle(&self, links: &mut Links, site: usize, side: u8) {
        links[site] ^= side;
        links[self.beside(site, side)] ^= opposite(side);
    }

    /// What a free site costs in this shape.
    pub fn cost(&self, shape: u8) -> u32 {
        self.costs[usize::from(shape)]
    }

    pub fn cost_of(&self, sites: impl Iterator<Item = usize>, links: &Links) -> u64 {
        sites
            .filter(|&site| self.degree[site] > 0)
            .map(|site| u64::from(self.cost(links[site])))
            .sum()
    }

    pub fn total_cost(&self, links: &Links) -> u64 {
        self.cost_of(self.sites(), links)
    }

    /// The sites from `first` on, to the end of its strand or once round its loop.
    pub fn strand(&self, links: &Links, first: usize) -> impl Iterator<Item = usize> {
        let onward = move |&(site, back): &(usize, u8)| {
            let side = SIDES.into_iter().find(|side| links[site] & !back & side != 0)?;
            Some((self.beside(site, side), opposite(side))).filter(|&(next, _)| next != first)
        };
        std::iter::successors(Some((first, 0)), onward).map(|(site, _)| site)
    }
}
