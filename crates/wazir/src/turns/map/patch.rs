//! The question that a window poses: a shape for each of its cells, while the rest of the tour stays.
//!
//! Cells are numbered in the order of a sweep, and shapes are as the sweep sees them. A link that
//! crosses the rim is a *port*, and stays.

use super::{
    detours::Detours,
    field::{Field, LEFT, Links, UP},
    window::Window,
};
use crate::plugs::WidePlugs;

/// More than any tour costs.
pub const NO_LIMIT: u64 = 1 << 32;

/// A shape that a cell can take.
#[derive(Clone, Copy, Default)]
pub struct Choice {
    pub shape: u8,
    /// Without its ports.
    pub inner: u8,
    pub is_free_end: bool,
    pub cost: u32,
}

impl Choice {
    /// Two bits: whether it is linked to the cell at its left, and to the one above.
    pub fn arrivals(self) -> usize {
        2 * usize::from(self.inner & LEFT != 0) + usize::from(self.inner & UP != 0)
    }
}

#[derive(Clone, Copy)]
struct Spot {
    /// A bit for each shape that it can take.
    shapes: u16,
    ports: u8,
    degree: u8,
}

pub struct Patch<'a> {
    pub field: &'a Field,
    window: Window,
    spots: Vec<Spot>,
    /// The strands outside, which cannot cross and so nest as brackets. There is a slot for each
    /// port and for each place on the top, in the order of the rim.
    pub plugs: WidePlugs,
    /// The pairs of cells that those strands join.
    pub joined: Vec<[usize; 2]>,
    pub free_ends: usize,
    /// Whether the last link closes a loop.
    pub is_loop: bool,
    /// Only ways that cost at most this are of interest.
    pub limit: u64,
}

impl<'a> Patch<'a> {
    /// The question of a tour of the whole field, which `window` must cover.
    pub fn whole(field: &'a Field, window: Window, limit: u64) -> Self {
        let links = vec![0; field.degree.len()];
        Self {
            is_loop: field.is_closed,
            ..Self::new(field, window, &links, field.free_ends, limit)
        }
    }

    /// How to join all strands that touch `window`, unless there are none or too many.
    pub fn part(
        field: &'a Field,
        window: &Window,
        links: &Links,
        detours: &mut Detours,
        limit: u64,
    ) -> Option<Self> {
        window.sites(field).find(|&site| links[site] != 0)?;
        let slot = |(y, x, side)| {
            let port = (window.site(field, y, x), window.view(side));
            let port = (links[port.0] & port.1 != 0).then_some(port);
            (port.is_some() || side == UP).then_some((y * window.width() + x, port))
        };
        let slots: Vec<_> = window.rim().filter_map(slot).collect();
        if slots.len() >= WidePlugs::SLOTS as usize {
            return None;
        }
        let ends = || window.sites(field).filter(|&site| links[site].is_power_of_two());
        let free_ends = ends().filter(|&site| field.degree[site] == 2).count();
        let mut patch = Self::new(field, window.clone(), links, free_ends, limit);
        patch.is_loop = ends().next().is_none();
        for (slot, &(cell, port)) in (0..).zip(&slots) {
            if let Some(port) = port.filter(|_| !patch.plugs.has(slot)) {
                let back = detours.follow(field, links, window, port);
                let partner = back.and_then(|back| slots.iter().position(|it| it.1 == Some(back)));
                patch.plugs = patch.plugs.with_strand(slot, partner.map(|slot| slot as u32));
                patch.joined.extend(partner.map(|slot| [cell, slots[slot].0]));
                patch.is_loop &= partner.is_some();
            }
        }
        Some(patch)
    }

    fn new(field: &'a Field, window: Window, links: &Links, free_ends: usize, limit: u64) -> Self {
        let mut rims = vec![0; window.width() * window.height()];
        window.rim().for_each(|(y, x, side)| rims[y * window.width() + x] |= side);
        let spot = |(site, rim): (usize, u8)| {
            let (degree, open) = (field.degree[site], window.view(field.open_sides(site)));
            let ports = window.view(links[site]) & rim;
            let has_degree = |shape: &u8| match shape.count_ones() {
                0 => degree == 0 || field.may_leave_out && !field.marks.contains(&site),
                1 => degree == 1 || degree == 2 && free_ends > 0,
                links => links == u32::from(degree),
            };
            let shapes = (0..16).filter(|shape| shape & !open == 0 && shape & rim == ports);
            Spot { shapes: shapes.filter(has_degree).map(|shape| 1 << shape).sum(), ports, degree }
        };
        let spots = window.sites(field).zip(rims).map(spot).collect();
        let (plugs, joined) = (WidePlugs::NONE, Vec::new());
        Self { field, window, spots, plugs, joined, free_ends, is_loop: false, limit }
    }

    pub fn width(&self) -> usize {
        self.window.width()
    }

    pub fn area(&self) -> usize {
        self.spots.len()
    }

    pub fn ports(&self, cell: usize) -> u8 {
        self.spots[cell].ports
    }

    pub fn is_dark(&self, cell: usize) -> bool {
        (cell / self.width() + cell % self.width()).is_multiple_of(2)
    }

    /// How many links a cell wants besides its ports.
    pub fn demand(&self, cell: usize) -> u32 {
        u32::from(self.spots[cell].degree) - self.ports(cell).count_ones()
    }

    /// The demand of a dark cell, or the negative of a light one's. Links leave its sum unchanged.
    pub fn excess(&self, cell: usize) -> i32 {
        self.demand(cell) as i32 * if self.is_dark(cell) { 1 } else { -1 }
    }

    /// What it costs to give a cell no link, which is past any limit if that is not allowed.
    pub fn omission(&self, cell: usize) -> u64 {
        let first = self.choices(cell).next().filter(|it| it.shape == 0);
        first.map_or(NO_LIMIT + 1, |it| it.cost.into())
    }

    pub fn choices(&self, cell: usize) -> impl Iterator<Item = Choice> {
        let Spot { mut shapes, ports, degree } = self.spots[cell];
        std::iter::from_fn(move || {
            let shape = shapes.trailing_zeros() as u8;
            shapes &= shapes.checked_sub(1)?;
            Some(Choice {
                shape,
                inner: shape & !ports,
                is_free_end: degree == 2 && shape.is_power_of_two(),
                cost: if degree == 0 { 0 } else { self.field.cost(shape) },
            })
        })
    }

    /// Gives the cells these shapes.
    pub fn write(&self, shapes: &[u8], links: &mut Links) {
        for (site, &shape) in self.window.sites(self.field).zip(shapes) {
            links[site] = self.window.view(shape);
        }
    }

    /// These shapes, and no other link.
    pub fn links(&self, shapes: &[u8]) -> Links {
        let mut links = vec![0; self.field.degree.len()];
        self.write(shapes, &mut links);
        links
    }
}
