//! The order of the methods: reasons for no tour, a first tour, an exact sweep if the map is
//! narrow, and otherwise large-neighbourhood search, which sweeps one window after another.

use rand::RngExt;

use super::{
    answer::MapTour,
    blocks::chain,
    cover::Cover,
    field::{DOWN, Field, Links, RIGHT, is_turn},
    merge::merge,
    obstacle::{self, NoTour},
    relaxation::Relaxation,
    request::{Goal, Map, Request},
    sweep::Sweep,
    window::{Detours, Window},
};
use crate::{
    budget::{Budget, GaveUp},
    grid::Cell,
    random::{Random, seeded},
};

/// The usual effort, in steps.
const STEPS: u64 = 130_000_000;
const STEPS_PER_CELL: u64 = 6_000;

/// Up to this width an exact sweep mostly ends, so it is worth more than the usual effort.
const NARROW: usize = 12;

/// How many first tours compete.
const STARTS: usize = 4;

/// Why [`tour`] has no tour to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Untoured {
    /// It is proved that there is none.
    #[error("there is no tour: {0}")]
    Impossible(#[from] NoTour),
    /// The effort or the budget ran out first.
    #[error("found no tour, and no proof that there is none")]
    GaveUp,
}

impl From<GaveUp> for Untoured {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

/// The best tour of `map` that the effort of `request` finds, or that is found when `budget` ends.
///
/// # Errors
/// If there is no tour, or none was found.
pub fn tour(map: &Map, request: Request, budget: &mut Budget) -> Result<MapTour, Untoured> {
    let field = Field::new(map, request);
    if let Some(reason) = obstacle::between_marks(&field) {
        return Err(reason.into());
    }
    let core = if request.may_leave_out { chain(&field) } else { field.clone() };
    if let (false, &[site]) = (request.is_closed, &core.sites().take(2).collect::<Vec<_>>()[..]) {
        let cells = vec![field.cell(site)];
        let left_out: Vec<_> = map.free_cells().filter(|&cell| cell != cells[0]).collect();
        let (map, left_out_bound) = (map.clone(), left_out.len());
        return Ok(MapTour { map, request, cells, turns: 0, bound: 0, left_out, left_out_bound });
    }
    let mut search = Search { field: &field, best: None, bound: 0, random: seeded(0, 0) };
    let steps = STEPS + STEPS_PER_CELL * field.sites().count() as u64;
    search.run(&core, steps.saturating_mul(request.effort.max(1).into()), budget)?;
    search.answer(map, budget).ok_or(Untoured::GaveUp)
}

struct Search<'a> {
    field: &'a Field,
    /// With its cost.
    best: Option<(u64, Links)>,
    /// No tour costs less.
    bound: u64,
    random: Random,
}

impl Search<'_> {
    /// `core` is the part of the field that first tours try to cover.
    fn run(&mut self, core: &Field, steps: u64, budget: &mut Budget) -> Result<(), Untoured> {
        let (field, begun) = (self.field, budget.spent());
        let relaxation = self.prove(core, budget)?;
        let is_narrow = Window::whole(field).width() <= NARROW;
        // A phase that runs out of steps just hands over to the next.
        let share =
            if is_narrow { steps / 500 + 300 * core.degree.len() as u64 } else { steps / 3 };
        let _ = budget.within(share, |it| self.start(core, relaxation.as_ref(), 0, it));
        let share = if is_narrow { steps.saturating_mul(4) } else { steps / 3 };
        if let Ok(false) = budget.within(share, |it| self.sweep_whole(it)) {
            return Err(NoTour::Exhausted.into());
        }
        if self.best.is_none() {
            let _ = budget.within(steps, |it| self.start(core, relaxation.as_ref(), STARTS, it));
        }
        if let Some((_, mut links)) = self.best.take() {
            let rest = steps.saturating_sub(budget.spent() - begun).max(steps / 3);
            let _ = budget.within(rest, |it| {
                (0..).try_for_each(|pass| self.improve(field, &mut links, pass, it))
            });
            self.offer(links);
        }
        Ok(())
    }

    /// Finds a reason for no tour, or a first bound.
    fn prove<'a>(
        &mut self,
        core: &'a Field,
        budget: &mut Budget,
    ) -> Result<Option<Relaxation<'a>>, Untoured> {
        let field = self.field;
        let reason = obstacle::at_sight(field);
        if let Some(reason) = reason.filter(|_| !field.request.may_leave_out) {
            return Err(reason.into());
        }
        let cover = Cover::new(field, &pattern(field, 0), budget)?;
        let lacking: Vec<usize> = cover.lacking().collect();
        // A site that is left out lacks two links.
        let left_out = lacking.len().saturating_sub(field.free_ends).div_ceil(2);
        if left_out > 0 && !field.request.may_leave_out {
            return Err(NoTour::Crowded(field.cell(lacking[0])).into());
        }
        self.bound = left_out.max(reason.is_some().into()) as u64 * field.penalty();
        if self.bound > 0 {
            return Ok(None);
        }
        let relaxation = Relaxation::new(core, budget);
        self.bound = relaxation.bound().min(field.penalty());
        Ok(Some(relaxation))
    }

    fn offer(&mut self, links: Links) {
        let cost = self.field.total_cost(&links);
        if self.best.as_ref().is_none_or(|best| cost < best.0) {
            self.best = Some((cost, links));
        }
    }

    fn is_done(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.0 <= self.bound)
    }

    /// Makes first tours, from attempt number `first` on, until there is one and enough were tried.
    fn start(
        &mut self,
        core: &Field,
        relaxation: Option<&Relaxation>,
        first: usize,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let field = self.field;
        for attempt in first.. {
            if self.is_done() || attempt >= STARTS && self.best.is_some() {
                break;
            }
            let mut wished = match relaxation {
                Some(prices) if attempt % 3 == 0 && field.request.goal == Goal::Fewest => {
                    prices.favourite()
                }
                _ => pattern(core, attempt),
            };
            if attempt >= STARTS {
                let disorder = attempt.min(16) as u32;
                for shape in &mut wished {
                    if self.random.random_ratio(disorder, 32) {
                        *shape = self.random.random();
                    }
                }
            }
            let mut cover = Cover::new(core, &wished, budget)?;
            cover.shed(budget)?;
            cover.open(attempt);
            merge(&cover.field, &mut cover.links, &mut self.random, budget)?;
            let mut links = cover.links;
            let is_walk = links.iter().any(|&shape| shape != 0)
                && field.marks.iter().all(|&mark| links[mark] != 0);
            let passes = if attempt < STARTS { 0 } else { attempt * attempt };
            if is_walk
                && (field.request.may_leave_out || self.complete(&mut links, passes, budget)?)
            {
                // On a large map, a pass is too dear to spend on a tour that may lose.
                let passes = if links.len() < 5_000 { 4 } else { 0 };
                let _ =
                    (0..passes).try_for_each(|pass| self.improve(field, &mut links, pass, budget));
                self.offer(links);
            }
        }
        Ok(())
    }

    /// Whether `links` visits every site, after up to `passes` that take in those that it missed.
    fn complete(
        &mut self,
        links: &mut Links,
        passes: usize,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        let mut lenient = self.field.clone();
        lenient.request.may_leave_out = true;
        let is_complete = |links: &Links| lenient.sites().all(|site| links[site] != 0);
        for pass in 0..passes {
            if is_complete(links) {
                break;
            }
            match self.improve(&lenient, links, pass, budget) {
                Err(GaveUp) if !is_complete(links) => return Err(GaveUp),
                _ => {}
            }
        }
        Ok(is_complete(links))
    }

    /// Iterative deepening on the whole field. Tells whether there may be a tour.
    fn sweep_whole(&mut self, budget: &mut Budget) -> Result<bool, GaveUp> {
        /// After a sweep of so many steps, a higher limit adds less than another sweep would.
        const DEAR: u64 = 2_000_000;
        let (field, window) = (self.field, Window::whole(self.field));
        let Some(sweep) = (!self.is_done()).then(|| Sweep::whole(field, &window)).flatten() else {
            return Ok(true);
        };
        budget.spend(sweep.preparation())?;
        let mut links = vec![0; field.degree.len()];
        let mut slack = 0_u64;
        self.bound = self.bound.max(sweep.bound().into());
        while !self.is_done() {
            let worth = self.best.as_ref().map_or(u64::MAX, |best| best.0 - 1).min(u32::MAX.into());
            let (limit, begun) =
                (self.bound.saturating_add(slack).min(worth) as u32, budget.spent());
            if let Some(cost) = sweep.lay(&mut links, limit, &mut self.random, budget)? {
                self.bound = cost.into();
                self.offer(links);
                break;
            }
            if limit == u32::MAX {
                return Ok(false);
            }
            self.bound = u64::from(limit) + 1;
            let is_dear = budget.spent() - begun > DEAR && window.width() <= NARROW;
            slack = if is_dear || slack > 16 {
                slack.saturating_mul(16).max(field.penalty())
            } else {
                2 * slack + 1
            };
        }
        Ok(true)
    }

    /// Sweeps windows all over the tour, larger ones in later passes. Gives up once at the bound.
    fn improve(
        &mut self,
        field: &Field,
        links: &mut Links,
        pass: usize,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        const AREA_SIDE: usize = 48;
        let whole = Window::whole(field);
        if field.total_cost(links) <= self.bound {
            return Err(GaveUp);
        }
        let width = 4 + (pass + 2).ilog2().min(6) as usize - usize::from(pass > 8 && pass % 4 < 2);
        let (rows, columns) =
            if pass.is_multiple_of(2) { (width, 2 * width) } else { (2 * width, width) };
        for middle in self.scatter(&whole, AREA_SIDE - rows, AREA_SIDE - columns) {
            let area = whole.around(middle, AREA_SIDE, AREA_SIDE);
            let mut detours = Detours::round(&area, field, links);
            for middle in self.scatter(&area, rows * 2 / 3, columns * 2 / 3) {
                // A window with too many ports is tried again, shorter.
                for length in (width..=2 * width).rev().step_by(2) {
                    let window = area.around(middle, rows.min(length), columns.min(length));
                    let sweep = Sweep::part(field, &window, links, &mut detours);
                    budget.spend(std::mem::take(&mut detours.steps) + 100)?;
                    let Some(sweep) = sweep else { continue };
                    budget.spend(sweep.preparation())?;
                    sweep.lay(links, sweep.cost_of(links), &mut self.random, budget)?;
                    break;
                }
            }
        }
        Ok(())
    }

    /// A lattice of cells over `area` with these distances, at a random offset.
    fn scatter(&mut self, area: &Window, rows: usize, columns: usize) -> Vec<Cell> {
        let mut places = |span: &std::ops::Range<usize>, distance: usize| {
            let offset = self.random.random_range(0..distance.min(span.len()) as u32) as usize;
            (span.start + offset..span.end).step_by(distance)
        };
        let (rows, columns) = (places(&area.rows, rows), places(&area.columns, columns));
        rows.flat_map(|row| columns.clone().map(move |column| Cell::new(row, column))).collect()
    }

    fn answer(self, map: &Map, budget: &mut Budget) -> Option<MapTour> {
        let (field, (cost, links)) = (self.field, self.best?);
        let (request, penalty) = (field.request, field.penalty());
        let visited = field.only(|site| links[site] != 0);
        let first = field.marks.first().copied();
        let first =
            first.or_else(|| visited.sites().min_by_key(|&site| links[site].count_ones()))?;
        let mut cells: Vec<Cell> =
            field.strand(&links, first).map(|site| field.cell(site)).collect();
        if !request.is_closed && map.start().is_none() && map.end().is_some() {
            cells.reverse();
        }
        let mut least = self.bound.saturating_sub(cost / penalty * penalty);
        if cost >= penalty && self.bound < cost {
            least = least.max(Relaxation::new(&visited, budget).bound());
        }
        // A closed tour changes between rows and columns an even number of times, in even cells.
        let least = if request.is_closed { least.next_multiple_of(2) } else { least };
        Some(MapTour {
            map: map.clone(),
            request,
            turns: links.iter().filter(|&&shape| is_turn(shape)).count() as u64,
            bound: if request.goal == Goal::Fewest { least } else { cells.len() as u64 - least },
            cells,
            left_out: field
                .sites()
                .filter(|&site| links[site] == 0)
                .map(|site| field.cell(site))
                .collect(),
            left_out_bound: (self.bound / penalty) as usize,
        })
    }
}

/// Links that would be best far from any obstacle: straight lines, or zigzags two cells thick.
fn pattern(field: &Field, variant: usize) -> Links {
    let mut links = vec![0; field.degree.len()];
    for site in field.sites() {
        let Cell { row, column } = field.cell(site);
        let (line, along, across) =
            if variant.is_multiple_of(2) { (row, RIGHT, DOWN) } else { (column, DOWN, RIGHT) };
        links[site] = match field.request.goal {
            Goal::Fewest => along,
            Goal::Most => {
                along * u8::from(field.is_dark(site))
                    + across * u8::from((line + variant / 2).is_multiple_of(2))
            }
        };
    }
    links
}
