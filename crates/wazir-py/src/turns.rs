//! `wazir.turns`.

use std::collections::HashMap;

use pyo3::{exceptions::PyIndexError, prelude::*};
use wazir::{
    grid::{Cell, Size},
    turns::{
        self,
        draw::{Style, Walk},
    },
};

use crate::{
    convert::{Extent, Pair, Place, Text, cell, each, pair},
    errors::{invalid, wrong},
    map::{Map, MapTour},
    picture::{Picture, suits_a_notebook},
    watch::detached,
};

/// A list of so many cells takes about 2 GB in Python.
const MAX_LISTED_CELLS: u64 = 1 << 24;

/// The most cells of a picture, as for the command.
const MAX_DRAWN_CELLS: u64 = 1 << 20;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.setattr("__doc__", "A tour of every cell with the most turns.")?;
    module.add_class::<Tour>()?;
    module.add_class::<Checked>()?;
    module.add_class::<Map>()?;
    module.add_class::<MapTour>()?;
    module.add_function(wrap_pyfunction!(parse, module)?)?;
    module.add_function(wrap_pyfunction!(check, module)?)
}

/// The tour of each case in the contest's input.
#[pyfunction]
fn parse(python: Python<'_>, text: Text) -> PyResult<Vec<Tour>> {
    let tours = text.cases(python, |bytes| turns::parse(bytes))?;
    Ok(tours.into_iter().map(|tour| Tour { tour, fewest: false }).collect())
}

/// Judges a matrix of steps, or a text with one or with the directions R, U, L and D.
///
/// Raises `WrongAnswer` unless it visits every cell once, step by step.
#[pyfunction]
fn check(python: Python<'_>, tour: &Bound<'_, PyAny>) -> PyResult<Checked> {
    let attempt = if let Ok(text) = tour.extract::<Text>() {
        text.cases(python, |bytes| turns::parse_attempt(bytes))?.remove(0)
    } else {
        let rows = each(tour, |row| each(&row, |number| number.extract::<u64>()))?;
        let width = rows.first().map_or(0, Vec::len);
        if rows.iter().any(|row| row.len() != width) {
            return Err(wrong("the rows have different lengths"));
        }
        turns::Attempt::Matrix(Size::new(width, rows.len()), rows.concat())
    };
    detached(python, || attempt.check()).map(Checked).map_err(wrong)
}

/// A tour with the most turns, or the fewest, and both ends on the border. Steps count from 1.
///
/// `size` is a side, or a width and a height, up to 10**9. No size takes time or memory.
#[pyclass(module = "wazir.turns", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
struct Tour {
    tour: turns::Tour,
    fewest: bool,
}

#[pymethods]
impl Tour {
    #[new]
    #[pyo3(signature = (size, *, fewest=false))]
    fn new(size: Extent, fewest: bool) -> PyResult<Self> {
        let best = if fewest { turns::Tour::fewest_turns } else { turns::Tour::most_turns };
        Ok(Self { tour: best(size.into()).map_err(invalid)?, fewest })
    }

    /// Its width and its height.
    #[getter]
    fn size(&self) -> (usize, usize) {
        (self.tour.size().width, self.tour.size().height)
    }

    /// How many times it turns.
    #[getter]
    fn turns(&self) -> u64 {
        self.tour.turns()
    }

    /// The cell that holds `step`.
    fn cell(&self, step: u64) -> PyResult<Pair> {
        let beyond = || format!("the steps are from 1 to {}", self.tour.steps());
        self.tour.cell(step).map(pair).ok_or_else(|| PyIndexError::new_err(beyond()))
    }

    /// The step that `cell` holds.
    fn step(&self, cell: Place) -> PyResult<u64> {
        let beyond =
            || format!("{:?} is off the grid of {}", <(_, _)>::from(cell), self.tour.size());
        self.tour.step(self::cell(cell)).ok_or_else(|| PyIndexError::new_err(beyond()))
    }

    /// Its cells, from step 1 to the last.
    fn cells(&self, python: Python<'_>) -> PyResult<Vec<Pair>> {
        let tour = self.listed()?;
        Ok(detached(python, || tour.cells().map(pair).collect()))
    }

    /// The step of each cell, as a list of rows.
    fn matrix(&self, python: Python<'_>) -> PyResult<Vec<Vec<u64>>> {
        let tour = self.listed()?;
        Ok(detached(python, || {
            let mut rows = vec![vec![0; tour.size().width]; tour.size().height];
            for (Cell { row, column }, step) in tour.cells().zip(1..) {
                rows[row][column] = step;
            }
            rows
        }))
    }

    /// The tour as a line with its turns marked, or with its steps `numbered`.
    #[pyo3(signature = (*, numbered=false))]
    fn draw(&self, python: Python<'_>, numbered: bool) -> PyResult<Picture> {
        picture(python, &self.tour.into(), numbered)
    }

    #[pyo3(name = "_repr_svg_")]
    fn for_a_notebook(&self) -> Option<String> {
        svg(&self.tour.into())
    }

    fn __repr__(&self) -> String {
        format!("Tour({:?}{})", self.size(), if self.fewest { ", fewest=True" } else { "" })
    }

    fn __getnewargs_ex__(&self) -> ((Pair,), HashMap<&'static str, bool>) {
        ((self.size(),), [("fewest", self.fewest)].into())
    }
}

impl Tour {
    fn listed(&self) -> PyResult<turns::Tour> {
        if self.tour.steps() > MAX_LISTED_CELLS {
            let limit =
                format_args!("a list has at most {MAX_LISTED_CELLS} cells; use cell or step");
            return Err(invalid(limit));
        }
        Ok(self.tour)
    }
}

/// Someone's tour, found to visit every cell once. It prints how it compares with the best.
#[pyclass(module = "wazir.turns", frozen)]
struct Checked(turns::Checked);

#[pymethods]
impl Checked {
    /// Its width and its height.
    #[getter]
    fn size(&self) -> (usize, usize) {
        (self.0.size().width, self.0.size().height)
    }

    /// How many times it turns.
    #[getter]
    fn turns(&self) -> u64 {
        self.0.turns()
    }

    /// Whether both ends lie on the border, as the contest demands.
    #[getter]
    fn ends_on_border(&self) -> bool {
        self.0.ends_on_border()
    }

    /// The tour as a line with its turns marked, or with its steps `numbered`.
    #[pyo3(signature = (*, numbered=false))]
    fn draw(&self, python: Python<'_>, numbered: bool) -> PyResult<Picture> {
        picture(python, &Walk::from(&self.0), numbered)
    }

    #[pyo3(name = "_repr_svg_")]
    fn for_a_notebook(&self) -> Option<String> {
        svg(&Walk::from(&self.0))
    }

    fn __str__(&self) -> String {
        Walk::from(&self.0).summary()
    }

    fn __repr__(&self) -> String {
        format!("<Checked: {}>", self.__str__())
    }
}

fn picture(python: Python<'_>, walk: &Walk, numbered: bool) -> PyResult<Picture> {
    if walk.area() > MAX_DRAWN_CELLS {
        return Err(invalid(format_args!("a picture has at most {MAX_DRAWN_CELLS} cells")));
    }
    let style = if numbered { Style::Numbered } else { Style::Line };
    Ok(detached(python, || Picture { scene: walk.scene(style), text: walk.text(style) }))
}

fn svg(walk: &Walk) -> Option<String> {
    suits_a_notebook(walk.size()).then(|| walk.scene(Style::Line).svg())
}
