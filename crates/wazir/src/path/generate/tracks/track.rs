//! A route that is bent at random, and kept to what looks good in a Train Tracks puzzle.

use crate::{
    grid::{Cell, Direction, Size},
    path::rope::{Bend, Rope},
};

pub(super) struct Track {
    pub rope: Rope,
    /// The length that bends tend towards.
    wanted: usize,
    /// Where bends are tried. Some of these cells may since have left the route.
    pub sites: Vec<u32>,
    /// How many cells the route has in each line, as [`Size::lines`] orders them.
    counts: Vec<u16>,
    longest_straight: usize,
}

impl Track {
    /// The route that runs straight from each of `corners` to the next.
    pub fn through(size: Size, corners: impl IntoIterator<Item = Cell>, wanted: usize) -> Self {
        let rope = Rope::through(size, corners);
        let (mut sites, mut counts) =
            (Vec::with_capacity(2 * size.area()), vec![0; size.width + size.height]);
        for at in rope.cells() {
            sites.push(at as u32);
            rope.lines(at).into_iter().for_each(|line| counts[line] += 1);
        }
        let longest_straight = 3 + size.width.max(size.height).ilog2() as usize;
        Self { rope, wanted, sites, counts, longest_straight }
    }

    /// Whether the route has a long straight.
    pub fn is_dull(&self) -> bool {
        let straight_from = |at| Some(self.straight(at, self.rope.after(at)?));
        self.rope.cells().filter_map(straight_from).any(|steps| steps > self.longest_straight)
    }

    /// The site that the high ones of some random `bits` pick, if it is still on the route.
    pub fn site(&mut self, bits: u32) -> Option<usize> {
        let number = ((u64::from(bits) * self.sites.len() as u64) >> 32) as usize;
        let at = *self.sites.get(number)? as usize;
        if self.rope.is_free(at) {
            self.sites.swap_remove(number);
            return None;
        }
        Some(at)
    }

    /// The bend that pushes the step from `from` to the side that the lowest of `bits` picks.
    #[inline]
    pub fn bend_at(&self, from: usize, bits: u32) -> Option<Bend> {
        let to = self.rope.after(from)?;
        let shift = either_way(if from.abs_diff(to) == 1 { self.rope.stride() } else { 1 }, bits);
        let bend = self.rope.bend([from, to, to.wrapping_add(shift), from.wrapping_add(shift)])?;
        match bend.growth() {
            1.. => self.may_grow().then_some(bend),
            0 => Some(bend),
            _ => self.may_shrink().then_some(bend),
        }
    }

    /// Whether `bend` makes no long straight, and leaves enough track in each line.
    pub fn looks_good(&self, bend: Bend) -> bool {
        let [first, _, third, fourth] = bend.square;
        bend.lost().is_empty()
            || self.can_spare(bend.lost())
                && self.straight(first, fourth).max(self.straight(fourth, third))
                    <= self.longest_straight
    }

    pub fn apply(&mut self, bend: Bend) {
        self.rope.apply(bend);
        bend.lost().iter().for_each(|&at| self.count_out(at));
        bend.gained().iter().for_each(|&at| self.count_in(at));
    }

    /// Tries to slide the start along the left side, or the finish along the side `exit`, by a cell.
    pub fn slide_end(&mut self, at: usize, exit: Direction, bits: u32) {
        let is_start = at == self.rope.start;
        if !is_start && self.rope.after(at).is_some() {
            return;
        }
        let is_upright = is_start || exit != Direction::Down;
        let beside =
            at.wrapping_add(either_way(if is_upright { self.rope.stride() } else { 1 }, bits));
        let is_linked = self.rope.leads(at, beside) || self.rope.leads(beside, at);
        if is_linked && self.may_shrink() && self.can_spare(&[at]) {
            if is_start {
                self.rope.pop_front();
            } else {
                self.rope.remove_after(beside);
            }
            self.count_out(at);
        } else if self.rope.is_free(beside) && self.may_grow() {
            if is_start {
                self.rope.push_front(beside);
            } else {
                self.rope.insert(at, beside);
            }
            self.count_in(beside);
        }
    }

    fn may_grow(&self) -> bool {
        self.rope.length < self.wanted + 2
    }

    fn may_shrink(&self) -> bool {
        self.rope.length >= self.wanted
    }

    /// Whether, without `cells`, no line is bare and no two side by side are merely crossed.
    fn can_spare(&self, cells: &[usize]) -> bool {
        let lines = || cells.iter().flat_map(|&at| self.rope.lines(at));
        let left = |line: usize| {
            let lost = lines().filter(|&other| other == line).count();
            self.counts.get(line).map_or(1, |&count| usize::from(count) - lost)
        };
        lines().all(|line| match left(line) {
            0 => false,
            1 => left(line.wrapping_sub(1)) > 1 && left(line + 1) > 1,
            _ => true,
        })
    }

    /// The steps in the straight that a step from `from` to `to` would be part of.
    fn straight(&self, mut from: usize, mut to: usize) -> usize {
        let (step, mut steps) = (to.wrapping_sub(from), 1);
        while self.rope.leads(to, to.wrapping_add(step)) {
            (to, steps) = (to.wrapping_add(step), steps + 1);
        }
        while self.rope.leads(from.wrapping_sub(step), from) {
            (from, steps) = (from.wrapping_sub(step), steps + 1);
        }
        steps
    }

    fn count_in(&mut self, at: usize) {
        self.sites.push(at as u32);
        self.rope.lines(at).into_iter().for_each(|line| self.counts[line] += 1);
    }

    fn count_out(&mut self, at: usize) {
        self.rope.lines(at).into_iter().for_each(|line| self.counts[line] -= 1);
    }
}

fn either_way(step: usize, bits: u32) -> usize {
    if bits & 1 == 0 { step } else { step.wrapping_neg() }
}
