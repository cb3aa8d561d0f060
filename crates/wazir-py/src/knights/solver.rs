//! `wazir.knights.Solver`.

use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::{exceptions::PyOverflowError, prelude::*};
use wazir::knights::{self, Answer, DEFAULT_MEMORY, Detail, Stopped};

use super::board::{read, read_goal, share, write_move};
use crate::{
    convert::{Pair, each},
    errors::gave_up,
    watch::Watch,
};

/// So few boards may take less time than starting a thread does.
const FEW_BOARDS: usize = 32;

/// Finds shortest ways to one goal, by default the contest's. Keep it: later boards are quicker.
///
/// A board that needs more than `max_moves` counts as out of reach. `memory` is in bytes, by
/// default 1 GiB.
#[pyclass(module = "wazir.knights", frozen)]
pub struct Solver(Mutex<knights::Solver>);

#[pymethods]
impl Solver {
    #[new]
    #[pyo3(signature = (goal=None, *, max_moves=None, memory=None))]
    fn new(
        goal: Option<&Bound<'_, PyAny>>,
        max_moves: Option<usize>,
        memory: Option<usize>,
    ) -> PyResult<Self> {
        let solver = knights::Solver::new(&read_goal(goal)?)
            .max_moves(max_moves.unwrap_or(usize::MAX))
            .memory_limit(memory.unwrap_or(DEFAULT_MEMORY));
        Ok(Self(Mutex::new(solver)))
    }

    /// The fewest moves, or None if the goal is out of reach.
    #[pyo3(signature = (board, *, time_limit=None))]
    fn distance(
        &self,
        board: &Bound<'_, PyAny>,
        time_limit: Option<f64>,
    ) -> PyResult<Option<usize>> {
        self.answer(board, Detail::Distance, time_limit).map(distance)
    }

    /// The `distance` of each board, far sooner than one by one. The time limit is for each.
    #[pyo3(signature = (boards, *, time_limit=None))]
    fn distances(
        &self,
        boards: &Bound<'_, PyAny>,
        time_limit: Option<f64>,
    ) -> PyResult<Vec<Option<usize>>> {
        let (python, objects) = (boards.py(), each(boards, share)?);
        let boards: Vec<_> = objects.iter().map(Bound::get).collect();
        let work = |watch: &Watch| {
            let mut solver = self.locked();
            let answers = solver.solve_all(&boards, Detail::Distance, |_| watch.budget());
            let answers = answers.take_while(|_| !watch.is_interrupted());
            answers.map(|answer| answer.map(distance)).collect::<Result<_, Stopped>>()
        };
        let run = if boards.len() <= FEW_BOARDS { Watch::here } else { Watch::aside };
        run(Watch::new(time_limit)?, python, work)?.map_err(gave_up)
    }

    /// A shortest list of moves, or None if the goal is out of reach. Its first move is a hint.
    #[pyo3(signature = (board, *, time_limit=None))]
    fn solve(
        &self,
        board: &Bound<'_, PyAny>,
        time_limit: Option<f64>,
    ) -> PyResult<Option<Vec<(Pair, Pair)>>> {
        let solution = self.answer(board, Detail::Moves, time_limit)?.solution();
        Ok(solution.map(|solution| solution.moves.into_iter().map(write_move).collect()))
    }

    /// The number of shortest lists of moves. Raises `OverflowError` from 2**128 - 1 on.
    #[pyo3(signature = (board, *, time_limit=None))]
    fn count(&self, board: &Bound<'_, PyAny>, time_limit: Option<f64>) -> PyResult<u128> {
        match self.answer(board, Detail::Count, time_limit)?.solution().and_then(|it| it.count) {
            Some(u128::MAX) => Err(PyOverflowError::new_err("there are 2**128 - 1 ways or more")),
            count => Ok(count.unwrap_or(0)),
        }
    }

    /// Why the goal is out of the reach of `board`, or None if it is not.
    #[pyo3(signature = (board, *, time_limit=None))]
    fn why_out_of_reach(
        &self,
        board: &Bound<'_, PyAny>,
        time_limit: Option<f64>,
    ) -> PyResult<Option<String>> {
        Ok(match self.answer(board, Detail::Distance, time_limit)? {
            Answer::Solved(_) => None,
            Answer::Unreachable(obstacle) => Some(obstacle.to_string()),
            Answer::TooFar => Some("max_moves are too few".to_owned()),
        })
    }

    /// For each distance from 0, how many boards take that many moves.
    #[pyo3(signature = (*, time_limit=None))]
    fn census(&self, python: Python<'_>, time_limit: Option<f64>) -> PyResult<Vec<u128>> {
        Watch::new(time_limit)?
            .case(python, |budget| self.locked().census(budget))?
            .map_err(gave_up)
    }
}

impl Solver {
    /// Call it only without the GIL, which the thread that holds the lock may be waiting for.
    fn locked(&self) -> MutexGuard<'_, knights::Solver> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn answer(
        &self,
        board: &Bound<'_, PyAny>,
        detail: Detail,
        time_limit: Option<f64>,
    ) -> PyResult<Answer> {
        let (python, board) = (board.py(), read(board)?);
        Watch::new(time_limit)?
            .case(python, |budget| self.locked().solve(&board, detail, budget))?
            .map_err(gave_up)
    }
}

fn distance(answer: Answer) -> Option<usize> {
    answer.solution().map(|solution| solution.distance)
}
