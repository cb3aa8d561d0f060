//! The search for a cheapest tour of a field. It closes in from both sides with the relaxation, its
//! roundings and, if the field is narrow enough, beam sweeps of all of it. Windows take the rest.

use super::{
    estimate::{Estimate, MAX_WIDTH},
    field::{Field, Links},
    improve,
    obstacle::{NoTour, Untoured},
    patch::Patch,
    relaxation::Relaxation,
    start::{VARIANTS, first_tour, pattern, rounded},
    sweep::sweep,
    window::Window,
};
use crate::{
    budget::{Budget, GaveUp},
    random::{Random, seeded},
};

/// The rounds of the relaxation in each stage.
const ROUNDS: usize = 1000;

const FIRST_BEAM: usize = 100;

/// How a field is searched depends on its size.
#[derive(Clone, Copy, PartialEq)]
enum Breadth {
    /// One strip covers it, and a sweep that drops nothing mostly ends.
    Narrow,
    /// Beams sweep it.
    Middling,
    /// It is only swept in windows.
    Wide,
}

impl Breadth {
    const STRIP_WIDTH: usize = 12;

    fn of(whole: &Window) -> Self {
        match (whole.width(), whole.height()) {
            (..=Self::STRIP_WIDTH, ..=400) => Self::Narrow,
            (..=MAX_WIDTH, _) => Self::Middling,
            _ => Self::Wide,
        }
    }

    /// For a bound alone, narrow strips do nearly as well.
    fn strip_width(self) -> usize {
        if self == Self::Wide { 6 } else { Self::STRIP_WIDTH }
    }

    /// The ways in which the whole field is looked at.
    fn ways(self, whole: &Window) -> impl Iterator<Item = Window> {
        let others = (1..4).map(|way| Window { way, ..whole.clone() });
        let others = others.filter(move |it| self == Self::Middling && it.width() <= MAX_WIDTH);
        std::iter::once(whole.clone()).chain(others)
    }

    /// The part of `steps` that goes to the whole field. A proved optimum is worth more than all.
    fn share(self, steps: u64) -> u64 {
        match self {
            Self::Narrow => steps.saturating_mul(4),
            Self::Middling => steps / 8 * 5,
            Self::Wide => steps / 2,
        }
    }

    /// The beam after one that is so wide.
    fn widen(self, beam: usize, found_better: bool) -> usize {
        match self {
            // Only the proof is missing.
            Self::Narrow if !found_better && beam > 1000 => usize::MAX,
            Self::Narrow => beam.saturating_mul(5),
            _ => beam.saturating_mul(8) / 5,
        }
    }
}

pub struct Solver<'a> {
    field: &'a Field,
    /// The part of it that first tours try to cover.
    core: &'a Field,
    best: Option<Links>,
    /// Of the best tour, or else more than any tour costs.
    cost: u64,
    /// No tour costs less.
    bound: u64,
    random: Random,
}

impl<'a> Solver<'a> {
    pub fn new(field: &'a Field, core: &'a Field) -> Self {
        let dearest = if field.may_leave_out { field.cost(0) } else { 1 };
        let cost = field.sites().count() as u64 * u64::from(dearest) + 1;
        Self { field, core, best: None, cost, bound: 0, random: seeded(0, 0) }
    }

    /// Begins with a tour and a bound that are known.
    pub fn knowing(self, links: Links, bound: u64) -> Self {
        Self { cost: self.field.total_cost(&links), best: Some(links), bound, ..self }
    }

    /// The best tour after about so many `steps`, and a cost that none is below.
    pub fn run(mut self, steps: u64, budget: &mut Budget) -> Result<(Links, u64), Untoured> {
        let end = budget.spent().saturating_add(steps);
        // Each phase gives up when it is out of steps, or when nothing is left to find.
        let _ = self.close_in(steps, budget);
        let rest = end.saturating_sub(budget.spent()).max(steps / 4);
        let _ = budget.within(rest, |it| (0..).try_for_each(|pass| self.improve(pass, it)));
        let failure =
            if self.limit().is_err() { NoTour::Exhausted.into() } else { Untoured::GaveUp };
        let gap = self.cost.saturating_sub(self.bound) / self.grain() * self.grain();
        Ok((self.best.ok_or(failure)?, self.cost - gap))
    }

    /// The costs of any two tours differ by a multiple of this. A closed tour has an even number of
    /// turns, and the colours of a tour's ends decide whether it has an even number of sites.
    fn grain(&self) -> u64 {
        let Field { is_closed, free_ends, costs, .. } = *self.field;
        let ignores_turns = costs[1..].iter().all(|&cost| cost == 0);
        1 + u64::from(self.best.is_some() && (is_closed || ignores_turns && free_ends == 0))
    }

    /// The most that a better tour can cost. Gives up if it is proved that there is none.
    fn limit(&self) -> Result<u64, GaveUp> {
        self.cost.checked_sub(self.grain()).filter(|&limit| limit >= self.bound).ok_or(GaveUp)
    }

    fn offer(&mut self, links: Links) {
        let cost = self.field.total_cost(&links);
        if cost < self.cost {
            (self.best, self.cost) = (Some(links), cost);
        }
    }

    /// Works in stages, each with better prices and a wider beam, and from another side. If there is
    /// no tour when their share is spent, first tours are tried for `steps` more.
    fn close_in(&mut self, steps: u64, budget: &mut Budget) -> Result<(), GaveUp> {
        let (field, whole) = (self.field, Window::whole(self.field));
        let breadth = Breadth::of(&whole);
        let end = budget.spent().saturating_add(breadth.share(steps));
        let left =
            |budget: &Budget, extra| end.saturating_add(extra).saturating_sub(budget.spent());
        let mut start =
            |variant, budget: &mut Budget| self.start(&pattern(field, variant), 0, budget);
        start(0, budget)?;
        let _ =
            budget.within(steps / 8, |it| (1..VARIANTS).try_for_each(|variant| start(variant, it)));

        let limit = self.limit()?;
        let patches: Vec<_> =
            breadth.ways(&whole).map(|it| Patch::whole(field, it, limit)).collect();
        let mut relaxations: Vec<_> = patches.iter().map(Relaxation::new).collect();
        let (mut stage, mut beam) = (0, FIRST_BEAM);
        while left(budget, 0) > 0 || self.best.is_none() {
            let relaxation = &mut relaxations[stage % patches.len()];
            stage += 1;
            if left(budget, 0) > 0 {
                let _ = budget.within(steps / 4, |it| relaxation.solve(ROUNDS, it));
                let estimate = Estimate::new(relaxation, breadth.strip_width(), budget)?;
                self.bound = self.bound.max(estimate.bound());
                if breadth != Breadth::Wide {
                    let found =
                        budget.within(left(budget, 0), |it| self.sweep(&estimate, beam, it));
                    beam = breadth.widen(beam, found == Ok(true));
                }
            }
            let tries = if breadth == Breadth::Wide { VARIANTS } else { 1 };
            for variant in stage..stage + tries {
                let wished = rounded(&relaxation.mix(), variant);
                budget.within(left(budget, steps), |it| self.start(&wished, stage, it))?;
            }
        }
        Ok(())
    }

    /// Tells whether it found a better tour.
    fn sweep(
        &mut self,
        estimate: &Estimate,
        beam: usize,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        let outcome = sweep(estimate, self.limit()?, beam, &mut self.random, budget)?;
        self.bound = self.bound.max(outcome.bound);
        Ok(outcome.shapes.map(|shapes| self.offer(estimate.patch.links(&shapes))).is_some())
    }

    /// Makes a tour from a wish. While there is none, it tries harder at each stage.
    fn start(&mut self, wished: &Links, stage: usize, budget: &mut Budget) -> Result<(), GaveUp> {
        self.limit()?;
        let patience = if self.best.is_none() { 10 * stage } else { 0 };
        let links = first_tour(self.field, self.core, wished, patience, &mut self.random, budget)?;
        if let Some(links) = links {
            self.offer(links);
        }
        Ok(())
    }

    fn improve(&mut self, pass: usize, budget: &mut Budget) -> Result<(), GaveUp> {
        self.limit()?;
        let links = self.best.as_mut().ok_or(GaveUp)?;
        let result = improve::pass(self.field, links, pass, &mut self.random, budget);
        self.cost = self.field.total_cost(links);
        result
    }
}
