//! `wazir.path.Hint`, and a player's marks as tuples.

use pyo3::{prelude::*, types::PyTuple};
use wazir::{
    grid::Size,
    path::reason::{self, Move},
};

use crate::{
    convert::{cell, each, pair},
    errors::invalid,
};

/// What to tell a player.
#[pyclass(module = "wazir.path", frozen)]
pub struct Hint(pub reason::Hint);

#[pymethods]
impl Hint {
    /// The marks are right so far, wrong, or solved; or the puzzle has no route: none.
    #[getter]
    fn state(&self) -> &'static str {
        match self.0 {
            reason::Hint::Next(_) => "right",
            reason::Hint::Wrong(_) => "wrong",
            reason::Hint::Solved => "solved",
            reason::Hint::NoRoute => "none",
        }
    }

    /// The state in a sentence that gives nothing away.
    #[getter]
    fn verdict(&self) -> String {
        self.0.verdict()
    }

    /// Three sentences that give away more and more, or none if there is nothing to do.
    #[getter]
    fn stages(&self) -> Vec<String> {
        self.0.stages().into_iter().flatten().collect()
    }

    /// The marks to add if the state is right, and those to take back if it is wrong.
    #[getter]
    fn marks<'py>(&self, python: Python<'py>) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        let moves = match &self.0 {
            reason::Hint::Next(step) => &step.moves[..],
            reason::Hint::Wrong(moves) => moves,
            reason::Hint::Solved | reason::Hint::NoRoute => &[],
        };
        moves.iter().map(|&made| write(python, made)).collect()
    }

    fn __str__(&self) -> String {
        [vec![self.verdict()], self.stages()].concat().join("\n")
    }

    fn __repr__(&self) -> String {
        format!("<Hint: {}>", self.verdict())
    }
}

fn write(python: Python<'_>, made: Move) -> PyResult<Bound<'_, PyTuple>> {
    match made {
        Move::Fill(cell) => ("fill", pair(cell)).into_pyobject(python),
        Move::Empty(cell) => ("empty", pair(cell)).into_pyobject(python),
        Move::Join(from, to) => ("join", pair(from), pair(to)).into_pyobject(python),
        Move::Separate(from, to) => ("separate", pair(from), pair(to)).into_pyobject(python),
    }
}

/// The move that `mark` stands for on a board of `size`.
pub fn read(mark: &Bound<'_, PyAny>, size: Size) -> PyResult<Move> {
    let no_mark = || {
        invalid(format_args!(
            "{mark:?} is no mark: expected 'fill' or 'empty' and a cell, or 'join' or 'separate' \
             and two neighbours"
        ))
    };
    let parts = each(mark, Ok).map_err(|_| no_mark())?;
    let (kind, places) = parts.split_first().ok_or_else(no_mark)?;
    let cells = places.iter().map(|place| place.extract().map(cell).map_err(|_| no_mark()));
    let cells = cells.collect::<PyResult<Vec<_>>>()?;
    if !cells.iter().all(|&cell| size.contains(cell)) {
        return Err(invalid(format_args!("{mark} is off the board of {size}")));
    }
    match (kind.extract().unwrap_or(""), &cells[..]) {
        ("fill", &[cell]) => Ok(Move::Fill(cell)),
        ("empty", &[cell]) => Ok(Move::Empty(cell)),
        ("join", &[from, to]) if from.direction_to(to).is_some() => Ok(Move::Join(from, to)),
        ("separate", &[from, to]) if from.direction_to(to).is_some() => {
            Ok(Move::Separate(from, to))
        }
        _ => Err(no_mark()),
    }
}
