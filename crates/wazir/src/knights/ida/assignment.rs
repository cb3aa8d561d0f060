//! IDA* for any number of empty squares. The bound is the moves that each colour would need on a
//! board of its own, and a transposition table keeps it from searching a position twice.

use super::hungarian::Assignment;
use crate::knights::{
    answer::Stopped,
    graph::{Graph, Map},
    position::Position,
    query::{Attempt, Halt, Query, Turn, Way},
};

/// A visit and its share of the hash table, which may be half empty and growing.
const BYTES_PER_VISIT: usize = 80;

pub struct AssignmentIda {
    /// Black, then white.
    colours: [Assignment; 2],
    /// The last start, and a length below which it has no way. The next turn goes on from there.
    progress: (Position, usize),
}

impl AssignmentIda {
    pub fn new(graph: &Graph, goal: Position) -> Self {
        let colours = [goal.black, goal.white].map(|goals| Assignment::new(graph, goals));
        Self { colours, progress: (goal, 0) }
    }

    pub fn bytes(&self) -> usize {
        self.colours.iter().map(Assignment::bytes).sum()
    }

    pub fn solve(
        &mut self,
        graph: &Graph,
        start: Position,
        query: Query,
        turn: &mut Turn,
    ) -> Attempt {
        let (Self { colours, progress }, mut steps) = (self, 1);
        let costs =
            [colours[0].cost(start.black, &mut steps), colours[1].cost(start.white, &mut steps)];
        if progress.0 != start {
            *progress = (start, costs[0] + costs[1]);
        }
        let (visits, counts, way) = Default::default();
        let mut descent = Descent { graph, colours, query, turn, visits, counts, way };
        for length in (progress.1..=query.max_moves).step_by(2) {
            progress.1 = length;
            descent.turn.spend(steps)?;
            descent.visits.clear();
            let count = descent.descend(start, costs, length)?;
            if count > 0 {
                return Ok(Some(descent.way.found_backwards(length, count)));
            }
        }
        Ok(None)
    }
}

struct Descent<'a, 'turn, 'budget> {
    graph: &'a Graph,
    colours: &'a mut [Assignment; 2],
    query: Query,
    turn: &'a mut Turn<'turn, 'budget>,
    /// The most moves left with which a position was reached.
    visits: Map<Position, usize>,
    /// The ways from those positions that have any.
    counts: Map<Position, u128>,
    way: Way,
}

impl Descent<'_, '_, '_> {
    /// Counts the ways of `left` moves, or stops at the first.
    fn descend(
        &mut self,
        position: Position,
        costs: [usize; 2],
        left: usize,
    ) -> Result<u128, Halt> {
        debug_assert!(costs[0] + costs[1] <= left, "so with no move left, this is the goal");
        if left == 0 {
            return Ok(1);
        }
        self.make_room()?;
        self.visits.insert(position, left);
        let (mut count, mut steps) = (0_u128, 5);
        for jump in self.graph.moves(position) {
            let (next, mut costs) = (position.after(jump.ends()), costs);
            let colour = usize::from(next.black == position.black);
            costs[colour] = self.colours[colour].cost([next.black, next.white][colour], &mut steps);
            steps += 1;
            let ways = match (costs[0] + costs[1] < left).then(|| self.visits.get(&next)) {
                None => continue,
                Some(Some(&earlier)) if earlier >= left => continue,
                Some(Some(&earlier)) if earlier == left - 1 => {
                    self.counts.get(&next).copied().unwrap_or(0)
                }
                Some(_) => self.descend(next, costs, left - 1)?,
            };
            count = count.saturating_add(ways);
            if ways > 0 && self.way.is_done_with(jump, left, self.query.detail) {
                return Ok(count);
            }
        }
        if count > 0 {
            self.counts.insert(position, count);
        }
        self.turn.spend(steps)?;
        Ok(count)
    }

    /// The visits may take three quarters of the memory, and each colour an eighth.
    fn make_room(&mut self) -> Result<(), Stopped> {
        let too_large = |colour: &&mut Assignment| colour.bytes() > self.query.memory / 8;
        self.colours.iter_mut().filter(too_large).for_each(Assignment::forget);
        let fits = (self.visits.len() + 2 * self.counts.len()) * BYTES_PER_VISIT
            <= self.query.memory / 4 * 3;
        if fits { Ok(()) } else { Err(Stopped::OutOfMemory) }
    }
}
