//! Many boards: what can be settled for all at once is, and the rest is solved in rounds on all cores.
//!
//! Rounds and their shares of work depend on counted steps alone, never on the number of threads.

use std::collections::VecDeque;

use super::{
    answer::{Answer, Detail, Solution, Stopped},
    board::Board,
    pattern::Patterns,
    query::{Distance, Turn},
    solver::Solver,
};
use crate::{budget::Budget, parallel};

/// The steps of a search that its own count leaves out.
const STEPS_PER_BOARD: u64 = 100;

const STEPS_WORTH_THREADS: u64 = 100_000;
const STEPS_PER_ROUND: u64 = 1_000_000;
const TASKS_PER_ROUND: usize = 32;

impl Solver {
    /// The [`distance`](Self::distance) of each board.
    ///
    /// # Errors
    /// At the memory limit, which the contest's boards never reach.
    pub fn distances(&mut self, boards: &[Board]) -> Result<Vec<Option<usize>>, Stopped> {
        let answers = self.solve_all(boards, Detail::Distance, |_| Budget::unlimited());
        answers.map(|answer| Ok(answer?.solution().map(|solution| solution.distance))).collect()
    }

    /// Solves each board, in order, by the methods that pay for so many.
    ///
    /// `budget(Some(index))` gives the budget of one board, and `budget(None)` that of the work
    /// which serves all at once. If that one runs out, the boards are solved one by one.
    pub fn solve_all<'a>(
        &mut self,
        boards: &[impl Into<Board> + Copy + Sync],
        detail: Detail,
        budget: impl Fn(Option<usize>) -> Budget<'a> + Sync,
    ) -> impl Iterator<Item = Result<Answer, Stopped>> {
        let mut distances = vec![Distance::Open; boards.len()];
        if let ([part], Detail::Distance) = (&self.parts[..], detail) {
            let goal = self.goal;
            let starts = (boards.iter().map(|&board| board.into()).enumerate())
                .filter(move |(_, board)| board.has_pieces_of(&goal))
                .map(|(index, board)| (index, board.position));
            let _ = part.settle(starts, self.query(detail), &mut distances, &mut budget(None));
        }
        let (ahead, tried) = (Distance::open_among(&distances), VecDeque::new());
        let mut batch =
            Batch { solver: self, boards, distances, detail, budget, ahead, tried, recent: (0, 0) };
        (0..boards.len()).map(move |index| match batch.distances[index] {
            Distance::Exactly(distance) => {
                let (distance, moves) = (distance.into(), Vec::new());
                Ok(Answer::Solved(Solution { distance, moves, count: None }))
            }
            Distance::OutOfReach => Ok((batch.solver.obstacle(&boards[index].into()))
                .map_or_else(|| batch.solver.out_of_reach(), Answer::Unreachable)),
            Distance::Open => batch.solve(index),
        })
    }
}

struct Batch<'a, 'b, AnyBoard, Budgets> {
    solver: &'a mut Solver,
    boards: &'b [AnyBoard],
    distances: Vec<Distance>,
    detail: Detail,
    budget: Budgets,
    /// The open boards still to come.
    ahead: usize,
    /// What the present databases made of the next open boards: nothing, where they were too small.
    tried: VecDeque<Option<Result<Answer, Stopped>>>,
    /// The boards that the present databases have solved in a row, and their steps.
    recent: (u64, u64),
}

impl<'budget, AnyBoard, Budgets> Batch<'_, '_, AnyBoard, Budgets>
where
    AnyBoard: Into<Board> + Copy + Sync,
    Budgets: Fn(Option<usize>) -> Budget<'budget> + Sync,
{
    // As a call, it leaves the loop over the settled boards small.
    #[inline(never)]
    fn solve(&mut self, index: usize) -> Result<Answer, Stopped> {
        if self.tried.is_empty() {
            self.try_round(index);
        }
        self.ahead -= 1;
        self.tried.pop_front().flatten().unwrap_or_else(|| {
            let built = |solver: &Solver| solver.parts[0].patterns.as_ref().map(Patterns::bytes);
            let (before, mut budget) = (built(self.solver), (self.budget)(Some(index)));
            let board = self.boards[index].into();
            let answer = self.solver.solve_ahead_of(self.ahead, &board, self.detail, &mut budget);
            let (boards, steps) = self.recent;
            let longer = (boards + 1, steps + budget.spent() + STEPS_PER_BOARD);
            self.recent = if built(self.solver) == before { longer } else { (0, 0) };
            answer
        })
    }

    /// Tries the open boards from `first` with the present databases, if that is worth threads.
    fn try_round(&mut self, first: usize) {
        let (boards, steps) = self.recent;
        let ([part], STEPS_WORTH_THREADS..) = (&self.solver.parts[..], steps) else { return };
        let Some(patterns) = &part.patterns else { return };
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
                let mut turn = Turn { steps_left, budget: &mut (self.budget)(Some(index)) };
                let answer =
                    self.solver.attempt(&self.boards[index].into(), self.detail, &mut turn);
                steps_left = turn.steps_left;
                answer
            };
            let answers: Vec<_> = task.iter().map(attempt).collect();
            (answers, allowed - steps_left)
        });
        let spent: u64 = done.iter().map(|(_, spent)| spent).sum();
        self.tried.extend(done.into_iter().flat_map(|(answers, _)| answers));
        let solved = self.tried.iter().flatten().count() as u64;
        self.recent = (boards + solved, steps + spent + solved * STEPS_PER_BOARD);
        if let Some(patterns) = &mut self.solver.parts[0].patterns {
            patterns.account(solved, spent);
        }
    }
}
