//! Breadth-first search of every position of a board, for when no database is needed afterwards.

use super::{
    layout::{BLOCK_WORDS, Layout},
    sweep::{Record, Sweep},
};
use crate::{
    budget::{Budget, GaveUp},
    knights::{
        graph::Graph,
        position::{MAX_SQUARES, Position, members},
        query::Distance,
    },
};

/// A sweep whose pattern tells the whole position.
pub struct ExactSweep<'a> {
    graph: &'a Graph,
    goal: Position,
    layout: Layout,
}

impl<'a> ExactSweep<'a> {
    pub(super) fn new(graph: &'a Graph, goal: Position, layout: Layout) -> Self {
        debug_assert!(layout.is_exact());
        Self { graph, goal, layout }
    }

    fn start(&self) -> Sweep {
        Sweep::new(self.graph, self.layout.clone(), self.goal)
    }

    /// Whether one sweep beats databases and a search for each of so many `boards`.
    pub fn pays_for(&self, boards: usize) -> bool {
        2 * boards as u64 >= self.layout.all_blocks()
    }

    /// How many positions lie at each distance.
    pub fn census(&self, budget: &mut Budget) -> Result<Vec<u128>, GaveUp> {
        let (mut sweep, mut counts) = (self.start(), vec![1]);
        loop {
            budget.spend(self.layout.steps_per_move())?;
            match sweep.advance(Record::Count) {
                0 => return Ok(counts),
                count => counts.push(count.into()),
            }
        }
    }

    /// The positions at `distance`, which is at least 1.
    pub fn layer(&self, distance: usize, budget: &mut Budget) -> Result<Vec<Position>, GaveUp> {
        let mut sweep = self.start();
        for _ in 1..distance {
            budget.spend(self.layout.steps_per_move())?;
            sweep.advance(Record::Nothing);
        }
        let mut marks = vec![0; self.layout.all_blocks() as usize * BLOCK_WORDS];
        sweep.advance(Record::Mark(&mut marks));
        let (mut words, mut layer) = (marks.into_iter(), Vec::new());
        for empty in members(self.graph.squares) {
            for (number, word) in
                words.by_ref().take(self.layout.blocks(empty) * BLOCK_WORDS).enumerate()
            {
                let indices =
                    members(word).map(|bit| self.layout.weights[empty].index(64 * number + bit));
                layer.extend(indices.map(|index| self.layout.position(empty, index)));
            }
        }
        Ok(layer)
    }

    /// Settles all `starts`. Each comes with its place in `distances`.
    pub fn settle(
        &self,
        starts: Vec<(usize, Position)>,
        max_moves: usize,
        distances: &mut [Distance],
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let mut groups = vec![Vec::new(); MAX_SQUARES];
        for (number, start) in starts {
            groups[self.graph.empty_square(start)]
                .push((self.layout.index(start.black) as u32, number as u32));
        }
        // In this order, the look-ups run through memory.
        for group in &mut groups {
            group.sort_unstable_by_key(|&(index, _)| index);
        }
        let mut sweep = self.start();
        for distance in 0..=max_moves {
            if groups.iter().all(Vec::is_empty)
                || distance > 0 && sweep.advance(Record::Nothing) == 0
            {
                break;
            }
            budget.spend(self.layout.steps_per_move())?;
            for empty in
                members(self.graph.squares_at_parity(self.graph.empty_square(self.goal), distance))
            {
                let found = groups[empty]
                    .extract_if(.., |&mut (index, _)| sweep.has_seen(empty, index as usize));
                found.for_each(|(_, number)| {
                    distances[number as usize] = Distance::of(distance);
                });
            }
        }
        for &(_, number) in groups.iter().flatten() {
            distances[number as usize] = Distance::OutOfReach;
        }
        Ok(())
    }
}
