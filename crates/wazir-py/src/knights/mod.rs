//! `wazir.knights`.

mod board;
mod solver;

use pyo3::prelude::*;
use wazir::knights::{self, CONTEST_DIAMETER};

use crate::{
    convert::{Text, generated},
    errors::invalid,
    watch::Watch,
};
use board::Board;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.setattr("__doc__", "The fewest moves that bring a board of knights to its goal.")?;
    module.add_class::<Board>()?;
    module.add_class::<solver::Solver>()?;
    module.add("GOAL", Board(knights::Board::GOAL))?;
    module.add_function(wrap_pyfunction!(parse, module)?)?;
    module.add_function(wrap_pyfunction!(parse_uva, module)?)?;
    module.add_function(wrap_pyfunction!(generate, module)?)
}

/// Every board in the contest's input or, with a `goal`, every board with the squares of that.
#[pyfunction]
#[pyo3(signature = (text, goal=None))]
fn parse(python: Python<'_>, text: Text, goal: Option<&Bound<'_, PyAny>>) -> PyResult<Vec<Board>> {
    let goal = goal.map(board::read).transpose()?;
    let boards = text.cases(python, |bytes| match &goal {
        Some(goal) => knights::parse_like(goal, bytes),
        None => knights::parse(bytes),
    })?;
    Ok(boards.into_iter().map(Board).collect())
}

/// Every board in the input of UVa 10422, where a space is the empty square.
#[pyfunction]
fn parse_uva(python: Python<'_>, text: Text) -> PyResult<Vec<Board>> {
    Ok(text.cases(python, |bytes| knights::parse_uva(bytes))?.into_iter().map(Board).collect())
}

/// The contest's boards that take `distance` moves, or from that to `up_to`: those of `wazir knights gen`.
#[pyfunction]
#[pyo3(signature = (distance, up_to=None, *, count=1, seed=0))]
fn generate(
    python: Python<'_>,
    distance: usize,
    up_to: Option<usize>,
    count: usize,
    seed: u64,
) -> PyResult<Vec<Board>> {
    let (distances, count) = (distance..=up_to.unwrap_or(distance), generated(count)?);
    if distances.is_empty() || *distances.end() > CONTEST_DIAMETER {
        let expected = format_args!("distances go from 0 to {CONTEST_DIAMETER}, the lower first");
        return Err(invalid(expected));
    }
    Watch::new(None)?.aside(python, |watch| {
        let boards = wazir_judge::knights::generate(distances, count, seed);
        boards.take_while(|_| !watch.is_interrupted()).map(|(board, _)| Board(board)).collect()
    })
}
