//! Many boards: what can be settled for all at once is, and the rest is solved in rounds on all cores.
//!
//! Rounds and their shares of work depend on counted steps alone, never on the number of threads.

use std::collections::VecDeque;

use super::{
    Board, Detail, Outcome, Solution, Solver, crowd, parallel,
    query::{Turn, Verdict},
};
use crate::budget::Budget;

/// Fewer boards gain nothing from being solved at once.
const FEWEST_BOARDS: usize = 24;

/// The steps by which single searches may run over their share, as some boards are hard.
const HEAD_START: u64 = 15_000;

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
        let mut verdicts = vec![Verdict::Open; boards.len()];
        if detail == Detail::Distance {
            self.settle(boards, &mut verdicts);
        }
        let ahead = open(&verdicts);
        let mut batch = Batch {
            solver: self,
            boards,
            verdicts,
            detail,
            budget,
            ahead,
            tried: VecDeque::new(),
            recent: (0, 0),
        };
        (0..boards.len()).map(move |index| match batch.verdicts[index] {
            Verdict::Distance(distance) => {
                Ok(Some(Solution { distance: distance as usize, moves: Vec::new(), count: None }))
            }
            Verdict::OutOfReach => Ok(None),
            Verdict::Open => batch.solve(index),
        })
    }

    /// Finds the distances that are cheapest to find for all boards at once.
    fn settle(&self, boards: &[Board], verdicts: &mut [Verdict]) {
        let ([part], FEWEST_BOARDS..) = (&self.parts[..], boards.len()) else { return };
        let Some(tables) = part.tables() else { return };
        let mut starts = (boards.iter().enumerate())
            .filter(|(_, board)| board.has_pieces_of(&self.goal))
            .map(|(index, board)| (index, board.position))
            .peekable();
        // Single searches go on for as long as they cost less than their share of a crowd.
        let mut turn = Turn { steps_left: HEAD_START, budget: &mut Budget::unlimited() };
        while let Some(&(index, start)) = starts.peek() {
            turn.steps_left += crowd::steps_per_board(boards.len());
            let Ok(way) = tables.search(start, self.query(Detail::Distance), &mut turn) else {
                break;
            };
            verdicts[index] =
                way.map_or(Verdict::OutOfReach, |way| Verdict::Distance(way.length as u32));
            starts.next();
        }
        if crowd::suits(&part.graph) && starts.peek().is_some() {
            crowd::settle(&part.graph, part.goal, starts.clone(), self.max_moves, verdicts);
        }
        if let Some(exact) =
            tables.exact(self.memory).filter(|exact| exact.pays_for(open(verdicts)))
        {
            let starts = starts.filter(|&(index, _)| verdicts[index] == Verdict::Open).collect();
            exact.settle(starts, self.max_moves, verdicts);
        }
    }
}

fn open(verdicts: &[Verdict]) -> usize {
    verdicts.iter().filter(|&&verdict| verdict == Verdict::Open).count()
}

struct Batch<'a, 'b, Budgets> {
    solver: &'a mut Solver,
    boards: &'b [Board],
    verdicts: Vec<Verdict>,
    detail: Detail,
    budget: Budgets,
    /// The open boards still to come.
    ahead: usize,
    /// What the present tables made of the next open boards: nothing, where they were too small.
    tried: VecDeque<Option<Outcome>>,
    /// The boards that the present tables have solved in a row, and their steps.
    recent: (u64, u64),
}

impl<'budget, Budgets: Fn(usize) -> Budget<'budget> + Sync> Batch<'_, '_, Budgets> {
    fn solve(&mut self, index: usize) -> Outcome {
        if self.tried.is_empty() {
            self.try_round(index);
        }
        self.ahead -= 1;
        self.tried.pop_front().flatten().unwrap_or_else(|| {
            let (bytes, mut budget) = (self.table_bytes(), (self.budget)(index));
            let outcome = self.solver.solve_ahead_of(
                self.ahead,
                &self.boards[index],
                self.detail,
                &mut budget,
            );
            let (boards, steps) = self.recent;
            let has_grown = self.table_bytes() != bytes;
            self.recent = if has_grown {
                (0, 0)
            } else {
                (boards + 1, steps + budget.spent() + STEPS_PER_BOARD)
            };
            outcome
        })
    }

    fn table_bytes(&self) -> Option<usize> {
        Some(self.solver.parts[0].tables()?.bytes())
    }

    /// Tries the open boards from `first` with the present tables, if that is worth threads.
    fn try_round(&mut self, first: usize) {
        let (boards, steps) = self.recent;
        let ([part], STEPS_WORTH_THREADS..) = (&self.solver.parts[..], steps) else { return };
        let Some(tables) = part.tables() else { return };
        let size = (boards * STEPS_PER_ROUND.min(2 * steps) / steps).max(TASKS_PER_ROUND as u64);
        let is_open = |&index: &usize| self.verdicts[index] == Verdict::Open;
        let round: Vec<usize> =
            (first..self.boards.len()).filter(is_open).take(size as usize).collect();
        let tasks: Vec<&[usize]> = round.chunks(round.len().div_ceil(TASKS_PER_ROUND)).collect();
        // A task may take several times its share, as a few boards are far harder than most.
        let allowed = (tables.credit(self.ahead) / 4).min(self.solver.memory as u64 / 4);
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
        if let Some(tables) = self.solver.parts[0].tables_mut() {
            tables.account(solved, spent);
        }
    }
}
