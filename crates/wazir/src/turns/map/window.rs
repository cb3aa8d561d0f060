//! A rectangle of a field, and how the strands that leave it come back.

use std::{collections::BTreeMap, ops::Range};

use super::field::{DOWN, Field, LEFT, Links, RIGHT, UP, opposite};
use crate::{grid::Cell, plugs::Plugs};

/// A site in a window, and its side by which a link leaves the window.
type Port = (usize, u8);

/// A rectangle that is seen with its shorter side as the width, as a sweep wants it.
#[derive(Clone)]
pub struct Window {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Window {
    pub fn whole(field: &Field) -> Self {
        Self { rows: 0..field.size.height, columns: 0..field.size.width }
    }

    /// The window of at most `rows` by `columns` within this one that is most nearly around `cell`.
    pub fn around(&self, cell: Cell, rows: usize, columns: usize) -> Self {
        let span = |whole: &Range<usize>, middle: usize, length: usize| {
            let length = length.min(whole.len());
            let start = middle.saturating_sub(length / 2).clamp(whole.start, whole.end - length);
            start..start + length
        };
        Self {
            rows: span(&self.rows, cell.row, rows),
            columns: span(&self.columns, cell.column, columns),
        }
    }

    fn is_transposed(&self) -> bool {
        self.columns.len() > self.rows.len()
    }

    pub fn width(&self) -> usize {
        self.rows.len().min(self.columns.len())
    }

    pub fn height(&self) -> usize {
        self.rows.len().max(self.columns.len())
    }

    pub fn site(&self, field: &Field, y: usize, x: usize) -> usize {
        let (row, column) = if self.is_transposed() { (x, y) } else { (y, x) };
        field.site(Cell::new(self.rows.start + row, self.columns.start + column))
    }

    /// All its sites, in the order of a sweep.
    pub fn sites(&self, field: &Field) -> impl Iterator<Item = usize> {
        (0..self.height()).flat_map(move |y| (0..self.width()).map(move |x| self.site(field, y, x)))
    }

    /// A shape of the field as the window sees it, or the other way round.
    pub fn view(&self, shape: u8) -> u8 {
        if self.is_transposed() { shape.reverse_bits() >> 4 } else { shape }
    }

    /// The places on its rim, clockwise from the bottom of its left side.
    fn rim(&self, field: &Field) -> impl Iterator<Item = (Port, bool)> {
        let (width, height) = (self.width(), self.height());
        let left = (0..height).rev().map(|y| (y, 0, LEFT));
        let top = (0..width).map(|x| (0, x, UP));
        let right = (0..height).map(move |y| (y, width - 1, RIGHT));
        let bottom = (0..width).rev().map(move |x| (height - 1, x, DOWN));
        let place = |(y, x, side)| ((self.site(field, y, x), self.view(side)), side == UP);
        left.chain(top).chain(right).chain(bottom).map(place)
    }

    fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.columns.contains(&cell.column)
    }

    /// Where the strand that leaves by `port` comes back, unless it ends outside.
    fn follow(
        &self,
        field: &Field,
        links: &Links,
        port: Port,
        detours: &mut Detours,
    ) -> Option<Port> {
        let (mut site, mut side) = port;
        loop {
            detours.steps += 1;
            let next = field.beside(site, side);
            let is_leaving = detours.area.as_ref().is_some_and(|it| !it.contains(field.cell(next)));
            let (next, back) =
                if is_leaving { detours.returns[&(site, side)]? } else { (next, opposite(side)) };
            if self.contains(field.cell(next)) {
                return Some((next, back));
            }
            (site, side) = (next, links[next] ^ back);
            if side == 0 {
                return None;
            }
        }
    }

    /// The strands outside as a frontier, if it fits. They cannot cross, so they nest as brackets.
    ///
    /// There is a slot for each port and for each place on the top, in the order of the rim.
    pub fn surroundings(
        &self,
        field: &Field,
        links: &Links,
        detours: &mut Detours,
    ) -> Option<Plugs> {
        let is_linked = |(site, side): Port| links[site] & side != 0;
        let slots = self.rim(field).filter(|&(port, is_top)| is_top || is_linked(port));
        let slots: Vec<Port> = slots.map(|(port, _)| port).collect();
        if slots.len() >= Plugs::SLOTS as usize {
            return None;
        }
        let mut plugs = Plugs::NONE;
        for (slot, &port) in (0..).zip(&slots) {
            if is_linked(port) && !plugs.has(slot) {
                let back = self.follow(field, links, port, detours);
                let partner = slots.iter().position(|&other| Some(other) == back);
                plugs = plugs.with_strand(slot, partner.map(|slot| slot as u32));
            }
        }
        Some(plugs)
    }
}

/// Where the strands that leave an area come back. It spares the windows in that area a walk round
/// the whole tour, and holds as long as only they change.
#[derive(Default)]
pub struct Detours {
    area: Option<Window>,
    returns: BTreeMap<Port, Option<Port>>,
    /// The steps of walking that are not yet paid for.
    pub steps: u64,
}

impl Detours {
    pub fn round(area: &Window, field: &Field, links: &Links) -> Self {
        let mut detours = Self::default();
        for (port @ (site, side), _) in area.rim(field) {
            if links[site] & side != 0 && !detours.returns.contains_key(&port) {
                let back = area.follow(field, links, port, &mut detours);
                detours.returns.insert(port, back);
                detours.returns.extend(back.map(|back| (back, Some(port))));
            }
        }
        Self { area: Some(area.clone()), ..detours }
    }
}
