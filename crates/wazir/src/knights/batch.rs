//! Many boards: what can be settled for all at once is, and the rest is solved in rounds on all cores.
//!
//! Rounds and their shares of work depend on counted steps alone, never on the number of threads.

use std::collections::VecDeque;

use super::{
    answer::{Detail, Outcome, Solution},
    board::Board,
    parallel,
    query::{Distance, Turn},
    solver::Solver,
};
use crate::budget::Budget;

/// The steps of a search that its own count leaves out.
const STEPS_PER_BOARD: u64 = 100;

const STEPS_WORTH_THREADS: u64 = 100_000;
const STEPS_PER_ROUND: u64 = 1_000_000;
const TASKS_PER_ROUND: usize = 32;

impl Solver {
    /// Solves each board, in order, by the methods that pay for so many.
    ///
    /// `budget` gives the budget of the board with an index. Work that serves all boards at once
    /// is charged to none.
    pub fn solve_all<'a>(
        &mut self,
        boards: &[Board],
        detail: Detail,
        budget: impl Fn(usize) -> Budget<'a> + Sync,
    ) -> impl Iterator<Item = Outcome> {
        let mut distances = vec![Distance::Open; boards.len()];
        if let ([part], Detail::Distance) = (&self.parts[..], detail) {
            let starts = (boards.iter().enumerate())
                .filter(|(_, board)| board.has_pieces_of(&self.goal))
                .map(|(index, board)| (index, board.position));
            part.settle(starts, self.query(detail), &mut distances);
        }
        let ahead = Distance::open_among(&distances);
        let mut batch = Batch {
            solver: self,
            boards,
            distances,
            detail,
            budget,
            ahead,
            tried: VecDeque::new(),
            recent: (0, 0),
        };
        (0..boards.len()).map(move |index| match batch.distances[index] {
            Distance::Exactly(distance) => {
                Ok(Some(Solution { distance: distance.into(), moves: Vec::new(), count: None }))
            }
            Distance::OutOfReach => Ok(None),
            Distance::Open => batch.solve(index),
        })
    }
}

struct Batch<'a, 'b, Budgets> {
    solver: &'a mut Solver,
    boards: &'b [Board],
    distances: Vec<Distance>,
    detail: Detail,
    budget: Budgets,
    /// The open boards still to come.
    ahead: usize,
    /// What the present databases made of the next open boards: nothing, where they were too small.
    tried: VecDeque<Option<Outcome>>,
    /// The boards that the present databases have solved in a row, and their steps.
    recent: (u64, u64),
}

impl<'budget, Budgets: Fn(usize) -> Budget<'budget> + Sync> Batch<'_, '_, Budgets> {
    fn solve(&mut self, index: usize) -> Outcome {
        if self.tried.is_empty() {
            self.try_round(index);
        }
        self.ahead -= 1;
        self.tried.pop_front().flatten().unwrap_or_else(|| {
            let (bytes, mut budget) = (self.database_bytes(), (self.budget)(index));
            let outcome = self.solver.solve_ahead_of(
                self.ahead,
                &self.boards[index],
                self.detail,
                &mut budget,
            );
            let (boards, steps) = self.recent;
            let has_grown = self.database_bytes() != bytes;
            self.recent = if has_grown {
                (0, 0)
            } else {
                (boards + 1, steps + budget.spent() + STEPS_PER_BOARD)
            };
            outcome
        })
    }

    fn database_bytes(&self) -> Option<usize> {
        Some(self.solver.parts[0].patterns()?.bytes())
    }

    /// Tries the open boards from `first` with the present databases, if that is worth threads.
    fn try_round(&mut self, first: usize) {
        let (boards, steps) = self.recent;
        let ([part], STEPS_WORTH_THREADS..) = (&self.solver.parts[..], steps) else { return };
        let Some(patterns) = part.patterns() else { return };
        let size = (boards * STEPS_PER_ROUND.min(2 * steps) / steps).max(TASKS_PER_ROUND as u64);
        let is_open = |&index: &usize| self.distances[index] == Distance::Open;
        let round: Vec<usize> =
            (first..self.boards.len()).filter(is_open).take(size as usize).collect();
        let tasks: Vec<&[usize]> = round.chunks(round.len().div_ceil(TASKS_PER_ROUND)).collect();
        // A task may take several times its share, as a few boards are far harder than most.
        let allowed = (patterns.credit(self.ahead) / 4).min(self.solver.memory as u64 / 4);
        let done = parallel::map(tasks, true, |task| {
            let mut steps_left = allowed;
            let attempt = |&index: &usize| {
                let mut turn = Turn { steps_left, budget: &mut (self.budget)(index) };
                let outcome = self.solver.attempt(&self.boards[index], self.detail, &mut turn);
                steps_left = turn.steps_left;
                outcome
            };
            let outcomes: Vec<_> = task.iter().map(attempt).collect();
            (outcomes, allowed - steps_left)
        });
        let spent: u64 = done.iter().map(|(_, spent)| spent).sum();
        self.tried.extend(done.into_iter().flat_map(|(outcomes, _)| outcomes));
        let solved = self.tried.iter().flatten().count() as u64;
        self.recent = (boards + solved, steps + spent + solved * STEPS_PER_BOARD);
        if let Some(patterns) = self.solver.parts[0].patterns_mut() {
            patterns.account(solved, spent);
        }
    }
}
