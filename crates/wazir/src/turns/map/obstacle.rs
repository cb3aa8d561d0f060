//! Reasons why a map has no tour.

use super::{
    blocks::{Block, blocks, parts, regions},
    cover::Cover,
    field::Field,
};
use crate::{
    budget::{Budget, GaveUp},
    grid::Cell,
};

/// A proof that a map has no tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its fields")]
#[non_exhaustive]
pub enum NoTour {
    #[error("there is no way from {0} to {1}")]
    Apart(Cell, Cell),
    #[error("there is no way from the start at {0} to the end at {1}")]
    EndsApart(Cell, Cell),
    #[error("a closed tour needs at least 4 cells")]
    TooSmall,
    #[error("the free cells have no loop, or none through the start")]
    NoLoop,
    #[error("{0} is a dead end, and the tour has no end to spare for it")]
    DeadEnd(Cell),
    #[error(
        "the only way to {behind} is through {gate}, and the tour has no end to spare for that part"
    )]
    Cut { gate: Cell, behind: Cell },
    #[error(
        "a tour changes colour at every step, but on a chessboard {more} free cells have one colour and {fewer} the other"
    )]
    Colours { more: usize, fewer: usize },
    #[error(
        "a tour changes colour at every step, so on a chessboard one through {cells} cells cannot have its ends where they are marked"
    )]
    EndColours { cells: usize },
    #[error("the cells cannot all be linked to two neighbours at once; try it around {0}")]
    Crowded(Cell),
    #[error("a search of every possibility found none")]
    Exhausted,
}

/// Why [`tour`](super::tour) has no tour to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Untoured {
    /// It is proved that there is none.
    #[error("there is no tour: {0}")]
    Impossible(#[from] NoTour),
    /// The effort or the budget ran out first.
    #[error("found no tour, and no proof that there is none")]
    GaveUp,
}

impl Untoured {
    /// Whether there is no tour even if cells may be left out.
    pub fn is_final(self) -> bool {
        matches!(self, Self::Impossible(NoTour::EndsApart(..) | NoTour::TooSmall | NoTour::NoLoop))
    }
}

impl From<GaveUp> for Untoured {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

/// A reason that holds even if cells may be left out.
pub fn of_any_cells(field: &Field) -> Option<NoTour> {
    if field.is_closed && field.sites().count() < 4 {
        return Some(NoTour::TooSmall);
    }
    if field.is_closed && regions(field).iter().all(|sites| sites.len() <= 2) {
        return Some(NoTour::NoLoop);
    }
    let &[start, end] = &field.marks[..] else { return None };
    let part = parts(field);
    (part[start] != part[end]).then(|| NoTour::EndsApart(field.cell(start), field.cell(end)))
}

/// Looks for a reason that takes no search, why no tour visits every site.
pub fn rule_out(field: &Field, budget: &mut Budget) -> Result<(), Untoured> {
    if let Some(reason) = at_sight(field) {
        return Err(reason.into());
    }
    let lack = Cover::largest(field, budget)?.lacking().nth(field.free_ends);
    lack.map_or(Ok(()), |site| Err(NoTour::Crowded(field.cell(site)).into()))
}

fn at_sight(field: &Field) -> Option<NoTour> {
    let (first, part) = (field.sites().next()?, parts(field));
    if let Some(other) = field.sites().find(|&site| part[site] != first) {
        return Some(NoTour::Apart(field.cell(first), field.cell(other)));
    }
    pocket(field, &blocks(field, field.sites())).or_else(|| colours(field))
}

/// A block with just one gate to the others must hold an end, apart from that gate.
fn pocket(field: &Field, blocks: &[Block]) -> Option<NoTour> {
    let mut memberships = vec![0_u8; field.degree.len()];
    blocks.iter().flat_map(Block::sites).for_each(|site| memberships[site] += 1);
    let without_end = |block: &Block| {
        let mut gates = block.sites().filter(|&site| memberships[site] > 1);
        let gate = gates.next().filter(|_| gates.next().is_none())?;
        let mut inside = block.sites().filter(|&site| site != gate);
        let behind = inside.clone().min()?;
        inside.all(|site| field.degree[site] == 2).then_some((block.others.len(), gate, behind))
    };
    let pockets: Vec<_> = blocks.iter().filter_map(without_end).collect();
    let &(size, gate, behind) = pockets.iter().min().filter(|_| pockets.len() > field.free_ends)?;
    let (gate, behind) = (field.cell(gate), field.cell(behind));
    Some(if size == 1 { NoTour::DeadEnd(behind) } else { NoTour::Cut { gate, behind } })
}

/// Every link joins a dark site to a light one, so the two colours have as many links.
fn colours(field: &Field) -> Option<NoTour> {
    let sites = |is_dark| field.sites().filter(move |&site| field.is_dark(site) == is_dark);
    let links = |is_dark| sites(is_dark).map(|site| usize::from(field.degree[site])).sum::<usize>();
    let (dark, light) = (sites(true).count(), sites(false).count());
    if dark.abs_diff(light) > usize::from(!field.is_closed) {
        return Some(NoTour::Colours { more: dark.max(light), fewer: dark.min(light) });
    }
    (links(true).abs_diff(links(false)) > field.free_ends)
        .then_some(NoTour::EndColours { cells: dark + light })
}
