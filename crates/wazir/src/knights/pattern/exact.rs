//! Breadth-first search of every position of a board, for when no database is needed afterwards.

use super::{
    layout::BLOCK_WORDS,
    sweep::{Record, Sweep},
};
use crate::{
    budget::{Budget, GaveUp},
    knights::{
        position::{MAX_SQUARES, Position, members},
        query::Distance,
    },
};

/// These take a new sweep whose layout is exact.
impl Sweep {
    /// How many positions lie at each distance.
    pub fn census(mut self, budget: &mut Budget) -> Result<Vec<u128>, GaveUp> {
        let mut counts = vec![1];
        loop {
            budget.spend(self.layout.steps_per_move())?;
            match self.advance(Record::Count) {
                0 => return Ok(counts),
                count => counts.push(count.into()),
            }
        }
    }

    /// The positions at `distance`, which is at least 1.
    pub fn layer(mut self, distance: usize, budget: &mut Budget) -> Result<Vec<Position>, GaveUp> {
        for _ in 1..distance {
            budget.spend(self.layout.steps_per_move())?;
            self.advance(Record::Nothing);
        }
        let mut marks = vec![0; self.layout.all_blocks() as usize * BLOCK_WORDS];
        self.advance(Record::Mark(&mut marks));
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
        mut self,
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
        for distance in 0..=max_moves {
            if groups.iter().all(Vec::is_empty)
                || distance > 0 && self.advance(Record::Nothing) == 0
            {
                break;
            }
            budget.spend(self.layout.steps_per_move())?;
            for empty in members(self.graph.squares ^ self.next_squares) {
                let found = groups[empty]
                    .extract_if(.., |&mut (index, _)| self.has_seen(empty, index as usize));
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
