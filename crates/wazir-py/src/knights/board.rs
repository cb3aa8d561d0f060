//! `wazir.knights.Board`, and moves as tuples.

use pyo3::{exceptions::PyTypeError, prelude::*, types::PyType};
use wazir::knights::{self, Fault, Move, draw};

use crate::{
    convert::{Pair, Place, cell, each, pair},
    errors::{malformed, wrong},
    picture::Picture,
    watch::detached,
};

/// Knights on up to 64 squares, written a row to a line or with `/` between the rows.
///
/// `0` or `W` is a white knight, `1` or `B` a black one, `*` or `.` an empty square and `#` a hole.
#[pyclass(module = "wazir.knights", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Board(pub knights::Board);

#[pymethods]
impl Board {
    #[new]
    fn new(text: &str) -> PyResult<Self> {
        text.parse().map(Self).map_err(malformed)
    }

    /// Its rows, from the top, in the letters `0`, `1`, `*` and `#`.
    #[getter]
    fn rows(&self) -> Vec<String> {
        self.0.to_string().lines().map(str::to_owned).collect()
    }

    /// The legal moves.
    fn moves(&self) -> Vec<(Pair, Pair)> {
        self.0.moves().map(write_move).collect()
    }

    /// The board after `moves`. Raises `WrongAnswer` if one is not legal.
    fn after(&self, moves: &Bound<'_, PyAny>) -> PyResult<Self> {
        let moves = self.legal(moves)?;
        Ok(Self(moves.iter().fold(self.0, |board, &jump| board.after(jump).unwrap_or(board))))
    }

    /// Raises `WrongAnswer` unless `moves` are legal and lead to `goal`, by default the contest's.
    #[pyo3(signature = (moves, goal=None))]
    fn check(&self, moves: &Bound<'_, PyAny>, goal: Option<&Bound<'_, PyAny>>) -> PyResult<()> {
        knights::check(&self.0, &read_moves(moves)?, &read_goal(goal)?).map_err(wrong)
    }

    /// The board or, with `moves`, a sheet of the board after each.
    #[pyo3(signature = (moves=None))]
    fn draw(&self, python: Python<'_>, moves: Option<&Bound<'_, PyAny>>) -> PyResult<Picture> {
        let (board, moves) = (&self.0, moves.map(|moves| self.legal(moves)).transpose()?);
        Ok(detached(python, || match moves {
            Some(moves) => Picture {
                scene: draw::solution(board, &moves),
                text: draw::solution_text(board, &moves),
            },
            None => Picture { scene: draw::scene(board, None), text: draw::text(board, None) },
        }))
    }

    #[pyo3(name = "_repr_svg_")]
    fn for_a_notebook(&self) -> String {
        draw::scene(&self.0, None).svg()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Board('{}')", self.rows().join("/"))
    }

    fn __reduce__<'py>(&self, python: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (python.get_type::<Self>(), (self.rows().join("/"),))
    }
}

impl Board {
    /// `moves`, once they are known to be legal from here, wherever they lead.
    fn legal(&self, moves: &Bound<'_, PyAny>) -> PyResult<Vec<Move>> {
        let moves = read_moves(moves)?;
        match knights::check(&self.0, &moves, &self.0) {
            Ok(()) | Err(Fault::NotTheGoal(_)) => Ok(moves),
            Err(fault) => Err(wrong(fault)),
        }
    }
}

/// A `Board`, or the text of one.
pub fn read(board: &Bound<'_, PyAny>) -> PyResult<knights::Board> {
    if let Ok(board) = board.cast_exact::<Board>() {
        return Ok(board.get().0);
    }
    let text: &str =
        board.extract().map_err(|_| PyTypeError::new_err("expected a Board or a str"))?;
    text.parse().map_err(malformed)
}

/// The same as an object, which a batch need not copy.
pub fn share(board: Bound<'_, PyAny>) -> PyResult<Bound<'_, Board>> {
    board.cast_into_exact().or_else(|error| {
        let text = error.into_inner();
        Bound::new(text.py(), Board(read(&text)?))
    })
}

impl From<&Board> for knights::Board {
    fn from(board: &Board) -> Self {
        board.0
    }
}

pub fn read_goal(goal: Option<&Bound<'_, PyAny>>) -> PyResult<knights::Board> {
    goal.map_or(Ok(knights::Board::GOAL), read)
}

fn read_moves(moves: &Bound<'_, PyAny>) -> PyResult<Vec<Move>> {
    each(moves, |jump| {
        let [from, to] = jump.extract::<[Place; 2]>()?.map(cell);
        Ok(Move { from, to })
    })
}

pub fn write_move(jump: Move) -> (Pair, Pair) {
    (pair(jump.from), pair(jump.to))
}
