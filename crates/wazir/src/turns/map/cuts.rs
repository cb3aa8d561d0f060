//! Subtour elimination: rules against strands that close too soon, and how broken ones are found.
//!
//! Take a set of cells whose dark ones want as many links as its light ones. If the cells of one
//! colour had all their links within the set, so would the others, and the set would be shut off.
//! So in a tour some cell of each colour *escapes*: it links outward, ends, or is left out.

use super::{
    field::{DOWN, LEFT, RIGHT, UP},
    forest::Forest,
    patch::Patch,
};

/// Cells in order, each with a bit for every shape by which it escapes. One of them must.
pub type Cut = Vec<(usize, u16)>;

/// A cut counts as broken if less than this escapes.
const ENOUGH: f32 = 0.95;

/// A mix of shapes for each cell of a patch.
pub struct Mix<'a> {
    pub patch: &'a Patch<'a>,
    /// By shape and cell.
    pub amounts: [&'a [f32]; 16],
}

impl Mix<'_> {
    /// How much a cell has of the shapes that are `counted`.
    pub fn amount(&self, cell: usize, counted: impl Fn(u8) -> bool) -> f32 {
        let shapes = self.patch.choices(cell).map(|it| it.shape).filter(|&shape| counted(shape));
        shapes.map(|shape| self.amounts[usize::from(shape)][cell]).sum()
    }

    /// Some cuts that it breaks.
    pub fn broken_cuts(&self) -> Vec<Cut> {
        let patch = self.patch;
        let all_omitted: u64 = (0..patch.area()).map(|cell| patch.omission(cell)).sum();
        // A tour may be shut in if it leaves out all other cells, unless that is past the limit.
        let must_be_left = |cells: &Vec<usize>| {
            all_omitted - cells.iter().map(|&cell| patch.omission(cell)).sum::<u64>() > patch.limit
        };
        let escaping = |cut: &Cut| -> f32 {
            cut.iter().map(|&(cell, shapes)| self.amount(cell, |it| shapes >> it & 1 != 0)).sum()
        };
        let sets = self.squares().chain(self.clusters()).filter(must_be_left);
        let cuts = sets.flat_map(|cells| [false, true].map(|is_dark| self.cut(&cells, is_dark)));
        cuts.filter(|cut| escaping(cut) < ENOUGH).collect()
    }

    /// The 2×2 squares with much of two opposite corners of a loop.
    fn squares(&self) -> impl Iterator<Item = Vec<usize>> {
        let (width, area) = (self.patch.width(), self.patch.area());
        let firsts = (0..area - width).filter(move |cell| cell % width + 1 < width);
        let squares = firsts.map(move |cell| [cell, cell + 1, cell + width, cell + width + 1]);
        let is_suspect = |square: &[usize; 4]| {
            let corners = [RIGHT | DOWN, LEFT | DOWN, RIGHT | UP, LEFT | UP].map(usize::from);
            let has = |at: usize| self.amounts[corners[at]].get(square[at]).unwrap_or(&0.0);
            f32::max(has(0) + has(3), has(1) + has(2)) > 2.0 - ENOUGH
                && square.iter().all(|&cell| self.patch.demand(cell) == 2)
        };
        squares.filter(is_suspect).map(Vec::from)
    }

    /// The balanced sets that hang together by links of more than some amount, and have few others.
    fn clusters(&self) -> Vec<Vec<usize>> {
        let (patch, area) = (self.patch, self.patch.area());
        let mut links = Vec::new();
        for cell in 0..area {
            for (side, next) in [(RIGHT, cell + 1), (DOWN, cell + patch.width())] {
                let amount = self.amount(cell, |shape| shape & !patch.ports(cell) & side != 0);
                links.extend((amount > 0.01).then_some((cell, next, amount)));
            }
        }
        let excesses: Vec<i32> = (0..area).map(|cell| patch.excess(cell)).collect();
        let (mut forest, mut clusters) = (Forest::new(area), Vec::new());
        for &[one, other] in &patch.joined {
            forest.unite(one, other);
        }
        for least in [0.9, 0.7, 0.55, 0.4, 0.25, 0.1] {
            links
                .iter()
                .filter(|link| link.2 > least)
                .for_each(|link| forest.unite(link.0, link.1));
            let roots: Vec<usize> = (0..area).map(|cell| forest.find(cell)).collect();
            let (mut balance, mut outward) = (vec![0; area], vec![0.0; area]);
            roots.iter().zip(&excesses).for_each(|(&root, excess)| balance[root] += excess);
            links.retain(|link| roots[link.0] != roots[link.1]);
            for &(one, other, amount) in &links {
                outward[roots[one]] += amount;
                outward[roots[other]] += amount;
            }
            let is_suspect = |root| balance[root] == 0 && outward[root] < 2.5;
            let mut cells: Vec<_> = (0..area).filter(|&cell| is_suspect(roots[cell])).collect();
            cells.retain(|&cell| excesses[cell] != 0);
            cells.sort_by_cached_key(|&cell| roots[cell]);
            clusters
                .extend(cells.chunk_by(|&one, &other| roots[one] == roots[other]).map(Vec::from));
        }
        clusters
    }

    /// The cut for one colour of `cells`, which are in order.
    fn cut(&self, cells: &[usize], is_dark: bool) -> Cut {
        let (patch, width) = (self.patch, self.patch.width());
        let escapes = |&cell: &usize| {
            let (above, before) = (cell.wrapping_sub(width), cell.wrapping_sub(1));
            let around = [(RIGHT, cell + 1), (UP, above), (LEFT, before), (DOWN, cell + width)];
            let inward = around.iter().filter(|(_, next)| cells.binary_search(next).is_ok());
            let inward: u8 = inward.map(|(side, _)| side).sum();
            let escapes = patch
                .choices(cell)
                .filter(|it| (it.inner & inward).count_ones() < patch.demand(cell));
            (cell, escapes.map(|it| 1 << it.shape).sum())
        };
        let of_colour = cells.iter().filter(|&&cell| patch.is_dark(cell) == is_dark);
        of_colour.map(escapes).filter(|&(_, shapes)| shapes != 0).collect()
    }
}
