//! What `Puzzle` and `Route` hold. The methods of each give the other.

use pyo3::prelude::*;
use wazir::path::{self, draw};

use crate::{
    picture::{Picture, suits_a_notebook},
    watch::detached,
};

/// A board, the counts of its columns and rows, where a route may end, and clues.
///
/// A count of None is blank. The ends are the top left and the bottom right unless given. `pieces`
/// maps a cell to the sides that its track crosses, such as "LD" for left and down.
#[pyclass(module = "wazir.path", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Puzzle(pub path::Puzzle);

impl Puzzle {
    pub fn picture(&self, python: Python<'_>, route: Option<&path::Route>) -> Picture {
        detached(python, || Picture {
            scene: draw::scene(&self.0, route),
            text: draw::text(&self.0, route),
        })
    }

    pub fn svg(&self, route: Option<&path::Route>) -> Option<String> {
        suits_a_notebook(self.0.size()).then(|| draw::scene(&self.0, route).svg())
    }
}

/// An answer to a puzzle. It iterates over its cells, and prints as the contest's answer.
#[pyclass(module = "wazir.path", frozen)]
pub struct Route {
    pub route: path::Route,
    /// The puzzle that it solves.
    #[pyo3(get)]
    pub puzzle: Py<Puzzle>,
}

impl Route {
    pub fn on(puzzle: &Bound<'_, Puzzle>, route: path::Route) -> Self {
        Self { route, puzzle: puzzle.clone().unbind() }
    }
}
