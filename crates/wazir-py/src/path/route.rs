//! The methods of `wazir.path.Route`.

use pyo3::{
    prelude::*,
    types::{PyIterator, PyList},
};

use super::classes::Route;
use crate::{
    convert::{Pair, hash, pairs},
    picture::Picture,
};

#[pymethods]
impl Route {
    /// Its cells, from the start.
    #[getter]
    fn cells(&self) -> Vec<Pair> {
        pairs(self.route.cells())
    }

    /// The numbers of its cells, counting row by row from 0.
    #[getter]
    fn indices(&self) -> Vec<usize> {
        self.route.indices().collect()
    }

    /// The puzzle with this route on it.
    fn draw(&self, python: Python<'_>) -> Picture {
        self.puzzle.get().picture(python, Some(&self.route))
    }

    #[pyo3(name = "_repr_svg_")]
    fn for_a_notebook(&self) -> Option<String> {
        self.puzzle.get().svg(Some(&self.route))
    }

    fn __len__(&self) -> usize {
        self.route.cells().len()
    }

    fn __iter__<'py>(&self, python: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(python, self.cells())?.try_iter()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.route == other.route
    }

    fn __hash__(&self) -> u64 {
        hash(self.route.cells())
    }

    fn __str__(&self) -> String {
        self.route.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Route {}>", self.route)
    }

    fn __reduce__<'py>(&self, python: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Vec<usize>,))> {
        Ok((self.puzzle.bind(python).getattr("check")?, (self.indices(),)))
    }
}
