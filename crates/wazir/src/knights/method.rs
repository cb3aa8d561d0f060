//! Which method solves a board. Every choice is made here, by counted steps, and for one connected
//! part of the board at a time.
//!
//! | Work | Method | Chosen in |
//! |---|---|---|
//! | One empty square, a few near boards | IDA* on the [`misplaced`] knights | [`with_one_empty_square`] |
//! | One empty square, far boards | IDA* on pattern databases, which grow as they pay | [`Part::deepen`] |
//! | Several empty squares, or few placements | IDA* on a cheapest assignment | [`Part::deepen`] |
//! | No exact database fits | Bidirectional BFS, in turns with IDA* | [`Part::take_turns`] |
//! | One empty square, many near boards | One bidirectional BFS for all: [`simd_batch`] | [`Part::settle`] |
//! | One empty square, very many far boards | BFS of every position, on bit sets | [`Part::settle`] |
//! | A census | The same, or else plain BFS | [`Part::census`] |
//! | Narrow places | [`Regions`] prove a goal out of reach | [`Part::obstacle`] |

use super::{
    answer::{Obstacle, Stopped},
    bfs::{self, Ball, Bidirectional, simd_batch},
    graph::Graph,
    ida::{AssignmentIda, misplaced},
    pattern::{Patterns, Sweep},
    position::{Position, members},
    query::{Attempt, Distance, Halt, Query, Turn, Way},
    regions::Regions,
};
use crate::{
    budget::{Budget, GaveUp},
    grid::Cell,
};

/// On a board with fewer placements, BFS is done before a pattern database is built.
const FEWEST_PLACEMENTS: u128 = 20_000;

/// Fewer boards gain nothing from being solved at once.
const FEWEST_BOARDS: usize = 24;

/// From so many boards on, [`simd_batch`] costs each less than the shortest search of its own.
const BOARDS_BEYOND_SINGLES: usize = 20_000;

/// About what [`simd_batch`] takes at the contest's distances, in all and for each board.
const STEPS_PER_BATCH: usize = 150_000;
const STEPS_PER_BATCHED_BOARD: usize = 15;

/// The steps by which single searches may run over their share of a batch, as some boards are hard.
const SINGLES_HEAD_START: u64 = 15_000;

/// IDA* starts as if it had won boards of so many steps from BFS, as it is usually better.
const IDA_HEAD_START: u64 = 200_000;

/// One method's turns are at most this many times as long as the other's.
const MOST_FAVOUR: u64 = 16;

/// A part of a board that no knight leaves, and all that its methods keep from board to board.
pub struct Part {
    pub graph: Graph,
    pub goal: Position,
    /// The bound for IDA*, where it suits. Otherwise that is the assignment.
    pub patterns: Option<Patterns>,
    assignment: AssignmentIda,
    bidirectional: Bidirectional,
    regions: Option<Regions>,
    /// The steps of the boards that each method solved first, when they took turns.
    won_by_bfs: u64,
    won_by_ida: u64,
}

impl Part {
    pub fn new(graph: Graph, goal: Position, cells: &[Cell]) -> Self {
        let goal = goal.within(graph.squares);
        let empty_squares = graph.empty(goal).count_ones();
        let suits_patterns = empty_squares == 1 && graph.placements(goal) >= FEWEST_PLACEMENTS;
        Self {
            patterns: suits_patterns.then(|| Patterns::new(&graph, goal, cells)),
            assignment: AssignmentIda::new(&graph, goal),
            bidirectional: Bidirectional::new(&graph, goal),
            regions: Regions::new(&graph, empty_squares),
            won_by_bfs: 1,
            won_by_ida: IDA_HEAD_START,
            graph,
            goal,
        }
    }

    /// What keeps this part of `start` from the goal and takes no search to see.
    #[inline]
    pub fn obstacle(&self, start: Position, cells: &[Cell]) -> Option<Obstacle> {
        let (graph, goal, start) = (&self.graph, self.goal, start.within(self.graph.squares));
        let wrong = cells[members(start.black ^ goal.black | start.white ^ goal.white).next()?];
        if graph.squares.is_power_of_two() {
            Some(Obstacle::CutOff(wrong))
        } else if start.counts() != goal.counts() {
            Some(Obstacle::UnbalancedPart(wrong))
        } else if graph.empty(start) == 0 {
            Some(Obstacle::FullPart(wrong))
        } else {
            self.regions.as_ref()?.keep_apart(graph, start, goal).then_some(Obstacle::NarrowPlace)
        }
    }

    /// Solves this part of `start`, which has no obstacle, with `ahead` boards to go.
    pub fn solve(
        &mut self,
        start: Position,
        query: Query,
        ahead: usize,
        budget: &mut Budget,
    ) -> Attempt {
        let start = start.within(self.graph.squares);
        debug_assert_eq!(start.counts(), self.goal.counts());
        if start == self.goal {
            Ok(Some(Way { count: 1, ..Way::default() }))
        } else if self.patterns.as_ref().is_some_and(|it| it.can_be_exact(query.memory)) {
            self.deepen(start, query, ahead, &mut Turn::of(u64::MAX, budget))
        } else {
            self.take_turns(start, query, ahead, budget)
        }
    }

    /// IDA* with one empty square and only what is built already, so threads can share it.
    pub fn attempt(&self, start: Position, query: Query, turn: &mut Turn) -> Attempt {
        with_one_empty_square(self.patterns.as_ref().ok_or(Halt::TurnOver)?, start, query, turn)
    }

    /// IDA*. It builds larger databases whenever the searches that lie `ahead` would cost more.
    fn deepen(&mut self, start: Position, query: Query, ahead: usize, turn: &mut Turn) -> Attempt {
        let Some(patterns) = &mut self.patterns else {
            return self.assignment.solve(&self.graph, start, query, turn);
        };
        patterns.forget_unless_deep_enough(query.max_moves);
        loop {
            let allowed = patterns.credit(ahead).min(turn.steps_left);
            let mut own_turn = Turn::of(allowed, turn.budget);
            let attempt = with_one_empty_square(patterns, start, query, &mut own_turn);
            let steps = allowed - own_turn.steps_left;
            turn.steps_left -= steps;
            patterns.account(attempt.is_ok().into(), steps);
            if !matches!(attempt, Err(Halt::TurnOver)) || turn.steps_left == 0 {
                return attempt;
            }
            patterns.grow(query, turn)?;
        }
    }

    /// Bidirectional BFS, with a turn of IDA* before each new layer. Whichever has won the costly
    /// boards so far gets the longer turns.
    fn take_turns(
        &mut self,
        start: Position,
        query: Query,
        ahead: usize,
        budget: &mut Budget,
    ) -> Attempt {
        // A quarter is kept back: a method may overshoot, and the allocator holds on to freed blocks.
        let (share, spent_before) = (query.with_memory(query.memory / 8 * 3), budget.spent());
        let favour = (self.won_by_ida.saturating_mul(MOST_FAVOUR) / self.won_by_bfs)
            .clamp(1, MOST_FAVOUR * MOST_FAVOUR);
        // IDA* could go on for ever, so its last turn is in proportion to the memory.
        let (last_turn, mut ida_is_out) = (query.memory as u64 / 2, false);
        let mut near = Ball::new(&self.graph, start);
        let by_bfs = loop {
            if let Some(answer) = self.bidirectional.answer(&self.graph, start, &near, share) {
                break answer;
            }
            let growth = self.bidirectional.next_growth(&near, share.memory);
            if let Some(steps) = growth.unpaid_steps.filter(|_| !ida_is_out) {
                // A turn repeats the work of the one before, so there is only one long turn.
                let fair = steps * favour / MOST_FAVOUR;
                let (is_last, spent) = (fair > last_turn / 16, budget.spent());
                let mut turn = Turn::of(if is_last { last_turn } else { fair }, budget);
                let by_ida = self.deepen(start, share, ahead, &mut turn);
                self.bidirectional.pay(budget.spent() - spent, share.memory);
                ida_is_out = is_last || is_out_of_memory(&by_ida);
                if !matches!(by_ida, Err(Halt::TurnOver)) && !is_out_of_memory(&by_ida) {
                    self.won_by_ida += budget.spent() - spent_before;
                    return by_ida;
                }
            }
            let grown =
                self.bidirectional.grow(&self.graph, &mut near, growth, share.memory, budget);
            if let Err(stopped) = grown {
                break Err(stopped.into());
            }
        };
        if ida_is_out || !is_out_of_memory(&by_bfs) {
            self.won_by_bfs += budget.spent() - spent_before;
            return by_bfs;
        }
        drop(near);
        self.won_by_ida += budget.spent() - spent_before;
        self.deepen(start, share, ahead, &mut Turn::of(last_turn, budget))
    }

    /// Finds the distances that are cheapest to find for all `starts` at once, and leaves the others
    /// open. Each start comes with its place in `distances`.
    pub fn settle(
        &self,
        starts: impl Iterator<Item = (usize, Position)> + Clone,
        query: Query,
        distances: &mut [Distance],
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let (Some(patterns), FEWEST_BOARDS..) = (&self.patterns, distances.len()) else {
            return Ok(());
        };
        // Single searches go on for as long as they cost less than their share of the batch.
        let mut turn = Turn::of(SINGLES_HEAD_START, budget);
        let mut starts = starts.peekable();
        let share = STEPS_PER_BATCHED_BOARD + STEPS_PER_BATCH / distances.len();
        let suits_simd = simd_batch::suits(&self.graph);
        while (!suits_simd || distances.len() < BOARDS_BEYOND_SINGLES)
            && let Some(&(place, start)) = starts.peek()
        {
            turn.steps_left += share as u64;
            let Ok(way) = self.attempt(start, query, &mut turn) else { break };
            distances[place] = way.map_or(Distance::OutOfReach, |way| Distance::of(way.length));
            starts.next();
        }
        let query = query.with_memory(query.memory.saturating_sub(self.bytes()));
        if suits_simd && starts.peek().is_some() {
            simd_batch::settle(&self.graph, self.goal, starts.clone(), query, distances, budget)?;
        }
        if patterns.exact_sweep_pays_for(Distance::open_among(distances))
            && let Some(sweep) = patterns.exact_sweep(query.memory)
        {
            let starts = starts.filter(|&(place, _)| distances[place] == Distance::Open).collect();
            sweep.settle(starts, query.max_moves, distances, budget)?;
        }
        Ok(())
    }

    /// How many positions lie at each distance.
    pub fn census(&self, memory: usize, budget: &mut Budget) -> Result<Vec<u128>, Stopped> {
        Ok(match self.exact_sweep(memory) {
            Some(sweep) => sweep.census(budget)?,
            None => bfs::census(&self.graph, self.goal, memory, budget)?.0,
        })
    }

    /// The positions at the greatest distance.
    pub fn farthest(&self, memory: usize, budget: &mut Budget) -> Result<Vec<Position>, Stopped> {
        let census = self.exact_sweep(memory).map(|sweep| sweep.census(budget)).transpose()?;
        Ok(match census.zip(self.exact_sweep(memory)) {
            Some((census, sweep)) => sweep.layer(census.len() - 1, budget)?,
            None => bfs::census(&self.graph, self.goal, memory, budget)?.1.positions().collect(),
        })
    }

    fn exact_sweep(&self, memory: usize) -> Option<Sweep> {
        self.patterns.as_ref()?.exact_sweep(memory)
    }

    pub fn bytes(&self) -> usize {
        let databases = self.patterns.as_ref().map_or(0, Patterns::bytes);
        databases + self.assignment.bytes() + self.bidirectional.bytes()
    }
}

fn with_one_empty_square(
    patterns: &Patterns,
    start: Position,
    query: Query,
    turn: &mut Turn,
) -> Attempt {
    match &patterns.built {
        None => misplaced::solve(&patterns.graph, patterns.goal, start, query, turn),
        Some(databases) => databases.solve(&patterns.graph, start, query, turn),
    }
}

const fn is_out_of_memory(attempt: &Attempt) -> bool {
    matches!(attempt, Err(Halt::Stopped(Stopped::OutOfMemory)))
}
