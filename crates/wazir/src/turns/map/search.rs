//! From a request to its answer: reasons for no tour, and then one search or, if cells may be left
//! out, three: for a good tour, for one that leaves out fewer, and for a better one of its cells.

use super::{
    answer::MapTour,
    blocks::{chain, regions},
    cover::Cover,
    field::{Field, Links, RIGHT, is_turn},
    obstacle::{self, Untoured},
    request::{Goal, Map, Request},
    solver::Solver,
};
use crate::{budget::Budget, grid::Cell};

/// The best tour of `map` that the effort of `request` finds, or that is found when `budget` ends.
///
/// # Errors
/// If there is no tour, or none was found.
pub fn tour(map: &Map, request: Request, budget: &mut Budget) -> Result<MapTour, Untoured> {
    let field = Field::new(map, request);
    if let Some(reason) = obstacle::of_any_cells(&field) {
        return Err(reason.into());
    }
    let steps = usual_steps(&field).saturating_mul(request.effort.max(1).into());
    let found = match visit_all(&field.only(field.sites()), steps, budget) {
        Err(failure) if request.may_leave_out => {
            let found = visit_most(&field, steps, budget)?;
            let is_impossible = matches!(failure, Untoured::Impossible(_));
            Found { left_out_bound: found.left_out_bound.max(is_impossible.into()), ..found }
        }
        found => found?,
    };
    Ok(found.answer(map, request, &field))
}

/// About half a second up to 31×31, and two seconds from 61×61 to 300×300.
fn usual_steps(field: &Field) -> u64 {
    let sites = field.sites().count() as u64;
    (70_000 * sites).clamp(64_000_000, 240_000_000).max(1_500 * sites)
}

/// A tour, and what is proved.
struct Found {
    /// The sites that it visits.
    visited: Field,
    links: Links,
    /// No tour of the same sites costs less.
    bound: u64,
    left_out_bound: usize,
}

fn visit_all(field: &Field, steps: u64, budget: &mut Budget) -> Result<Found, Untoured> {
    let (links, bound) = if !field.is_closed && field.sites().nth(1).is_none() {
        (vec![0; field.degree.len()], field.cost(RIGHT).into())
    } else {
        obstacle::rule_out(field, budget)?;
        Solver::new(field, field).run(steps, budget)?
    };
    Ok(Found { visited: field.clone(), links, bound, left_out_bound: 0 })
}

fn visit_most(field: &Field, steps: u64, budget: &mut Budget) -> Result<Found, Untoured> {
    let (regions, all) = (regions(field), field.sites().count());
    let largest = regions.iter().max_by_key(|sites| sites.len()).expect("some cells have a tour");
    let core = field.only(if field.is_closed { largest.clone() } else { chain(field, largest) });
    if core.sites().nth(1).is_none() {
        return Ok(Found { left_out_bound: all - 1, ..visit_all(&core, steps, budget)? });
    }
    // A good tour, at a penalty for each site that it leaves out.
    let (links, bound) = Solver::new(field, &core).run(steps / 4 * 3, budget)?;
    let visits = |links: &Links| field.only(field.sites().filter(|&site| links[site] != 0));
    let length = visits(&links).sites().count();
    let bound = bound.saturating_sub((all - length) as u64 * u64::from(field.cost(0)));

    // A longer one, or a proof that there is none.
    let roomy = regions.iter().filter(|sites| sites.len() >= length);
    let counting = field.only(roomy.flatten().copied()).counting();
    // A site that is left out lacks two links.
    let lacks = Cover::largest(&counting, budget).map_or(0, |cover| cover.lacking().count());
    let least = lacks.saturating_sub(field.free_ends).div_ceil(2) as u64;
    let solver = Solver::new(&counting, &core).knowing(links.clone(), least);
    let (longer, least) = solver.run(steps / 4, budget)?;
    let left_out_bound = all - counting.sites().count() + least as usize;

    // A better one of the same sites, or such a proof.
    let is_longer = counting.total_cost(&longer) < counting.total_cost(&links);
    let (links, bound) = if is_longer { (longer, 0) } else { (links, bound) };
    let visited = visits(&links);
    let (links, bound) =
        Solver::new(&visited, &visited).knowing(links, bound).run(steps / 4, budget)?;
    Ok(Found { visited, links, bound, left_out_bound })
}

impl Found {
    fn answer(self, map: &Map, request: Request, field: &Field) -> MapTour {
        let Self { visited, links, bound, left_out_bound } = self;
        let end = visited.sites().min_by_key(|&site| links[site].count_ones());
        let first = field.marks.first().copied().or(end).expect("a tour visits a site");
        let strand = field.strand(&links, first);
        let mut cells: Vec<Cell> = strand.map(|site| field.cell(site)).collect();
        debug_assert_eq!(cells.len(), visited.sites().count(), "the links are one strand");
        if !request.is_closed && map.start().is_none() && map.end().is_some() {
            cells.reverse();
        }
        MapTour {
            map: map.clone(),
            request,
            turns: links.iter().filter(|&&shape| is_turn(shape)).count() as u64,
            bound: if request.goal == Goal::Fewest { bound } else { cells.len() as u64 - bound },
            cells,
            left_out: map
                .free_cells()
                .filter(|&cell| visited.degree[field.site(cell)] == 0)
                .collect(),
            left_out_bound,
        }
    }
}
