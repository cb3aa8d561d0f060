//! The method for boards with room to move: iterative deepening, pruned by the moves that the
//! knights would need if they could share squares.
//!
//! That bound is a cheapest assignment of knights to goal squares. A move changes one knight's
//! costs, so one round of the Hungarian method repairs it.

use super::{
    MAX_SQUARES, Stopped,
    ball::PositionMap,
    graph::{Graph, Position, members},
    query::{Attempt, Halt, Query, Turn, Way},
};

/// A visit and its share of the hash table, which may be half empty and growing.
const BYTES_PER_VISIT: usize = 160;

/// The jumps between any two squares on an empty board.
type Distances = [[i8; MAX_SQUARES]; MAX_SQUARES];

/// The knights of one colour, each assigned to a goal square. The arrays go by square.
#[derive(Clone)]
struct Assignment {
    goals: u64,
    /// For each goal square that is taken, where its knight stands.
    knights: [Option<u8>; MAX_SQUARES],
    /// Prices that prove the assignment cheapest: a pair's prices never exceed its distance.
    knight_prices: [i32; MAX_SQUARES],
    goal_prices: [i32; MAX_SQUARES],
    cost: usize,
}

impl Assignment {
    fn new(knights: u64, goals: u64, distances: &Distances) -> Self {
        let prices = [0; MAX_SQUARES];
        let mut assignment = Self {
            goals,
            knights: [None; MAX_SQUARES],
            knight_prices: prices,
            goal_prices: prices,
            cost: 0,
        };
        members(knights).for_each(|knight| assignment.add(knight, distances));
        assignment
    }

    /// Whether the prices allow that the cost falls when the knight on `from` goes to `to`.
    fn may_gain(&self, from: usize, to: usize, distances: &Distances) -> bool {
        members(self.goals).any(|goal| {
            i32::from(distances[to][goal]) - self.goal_prices[goal] < self.knight_prices[from]
        })
    }

    fn after(&self, from: usize, to: usize, distances: &Distances) -> Self {
        let mut next = self.clone();
        next.knights =
            self.knights.map(|knight| knight.filter(|&knight| usize::from(knight) != from));
        next.add(to, distances);
        next
    }

    /// Gives the knight on `newcomer` a goal, along the cheapest chain of reassignments.
    fn add(&mut self, newcomer: usize, distances: &Distances) {
        let (mut slack, mut previous) = ([i32::MAX; MAX_SQUARES], [None::<u8>; MAX_SQUARES]);
        let (mut knight, mut last, mut open, mut chained) = (newcomer, None, self.goals, 0_u64);
        loop {
            let (mut least, mut nearest) = (i32::MAX, 0);
            for goal in members(open) {
                let extra = i32::from(distances[knight][goal])
                    - self.knight_prices[knight]
                    - self.goal_prices[goal];
                if extra < slack[goal] {
                    (slack[goal], previous[goal]) = (extra, last);
                }
                (least, nearest) = (least, nearest).min((slack[goal], goal));
            }
            chained |= 1 << knight;
            members(chained).for_each(|knight| self.knight_prices[knight] += least);
            members(self.goals & !open).for_each(|goal| self.goal_prices[goal] -= least);
            members(open).for_each(|goal| slack[goal] -= least);
            open &= !(1 << nearest);
            last = Some(nearest as u8);
            let Some(displaced) = self.knights[nearest] else { break };
            knight = displaced.into();
        }
        while let Some(goal) = last.map(usize::from) {
            last = previous[goal];
            self.knights[goal] =
                last.map_or(Some(newcomer as u8), |last| self.knights[usize::from(last)]);
        }
        let cost = |goal: usize| Some(distances[usize::from(self.knights[goal]?)][goal] as usize);
        self.cost = members(self.goals).filter_map(cost).sum();
    }
}

pub struct Assigner {
    goal: Position,
    distances: Box<Distances>,
    /// The last start, and a length below which it has no way. The next turn goes on from there.
    progress: (Position, usize),
}

impl Assigner {
    pub fn new(graph: &Graph, goal: Position) -> Self {
        let mut distances = Box::new([[0; MAX_SQUARES]; MAX_SQUARES]);
        for from in members(graph.squares) {
            for (distance, ring) in (0..).zip(graph.rings(1 << from, graph.squares)) {
                members(ring).for_each(|to| distances[from][to] = distance);
            }
        }
        Self { goal, distances, progress: (goal, 0) }
    }

    pub fn solve(
        &mut self,
        graph: &Graph,
        start: Position,
        query: Query,
        turn: &mut Turn,
    ) -> Attempt {
        let knights = u64::from(start.knights().count_ones());
        turn.spend(knights * knights)?;
        let black = Assignment::new(start.black, self.goal.black, &self.distances);
        let white = Assignment::new(start.white, self.goal.white, &self.distances);
        if self.progress.0 != start {
            self.progress = (start, black.cost + white.cost);
        }
        let distances = &self.distances;
        let mut search = Search {
            graph,
            distances,
            query,
            turn,
            visits: PositionMap::default(),
            way: Way::default(),
        };
        for length in (self.progress.1..=query.max_moves).step_by(2) {
            self.progress.1 = length;
            search.turn.spend(1)?;
            search.visits.clear();
            let count = search.descend(start, [&black, &white], length)?;
            if count > 0 {
                return Ok(Some(search.way.found_backwards(length, count)));
            }
        }
        Ok(None)
    }
}

struct Search<'a, 'turn, 'budget> {
    graph: &'a Graph,
    distances: &'a Distances,
    query: Query,
    turn: &'a mut Turn<'turn, 'budget>,
    /// The most moves left with which a position was reached, and the ways from it then.
    visits: PositionMap<(usize, u128)>,
    way: Way,
}

impl Search<'_, '_, '_> {
    /// Counts the ways of `left` moves, or stops at the first.
    fn descend(
        &mut self,
        position: Position,
        colours: [&Assignment; 2],
        left: usize,
    ) -> Result<u128, Halt> {
        if left == 0 {
            return Ok(1);
        }
        if self.visits.len() > self.query.memory / BYTES_PER_VISIT {
            return Err(Stopped::OutOfMemory.into());
        }
        self.visits.insert(position, (left, 0));
        let has_spare_moves = colours[0].cost + colours[1].cost < left;
        let mut count = 0_u128;
        for jump in self.graph.moves(position) {
            let (from, to, next) = (jump.from.into(), jump.to.into(), position.after(jump.ends()));
            let colour = usize::from(position.white >> from & 1 == 1);
            self.turn.spend(2)?;
            if !has_spare_moves && !colours[colour].may_gain(from, to, self.distances) {
                continue;
            }
            let ways = match self.visits.get(&next) {
                Some(&(earlier, _)) if earlier >= left => 0,
                Some(&(earlier, ways)) if earlier == left - 1 => ways,
                _ => {
                    let moved = colours[colour].after(from, to, self.distances);
                    self.turn.spend(10 + u64::from(moved.goals.count_ones()))?;
                    let mut colours = colours;
                    colours[colour] = &moved;
                    if colours[0].cost + colours[1].cost < left {
                        self.descend(next, colours, left - 1)?
                    } else {
                        0
                    }
                }
            };
            count = count.saturating_add(ways);
            if ways > 0 && self.way.is_done_with(jump, left, self.query.detail) {
                break;
            }
        }
        self.visits.insert(position, (left, count));
        Ok(count)
    }
}
