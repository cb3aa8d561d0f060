//! `wazir.turns.Map` and its tours.

use pyo3::{prelude::*, types::PyType};
use wazir::{
    grid::Direction,
    turns::{
        draw::Style,
        map::{self, Attempt, Goal, Request, Untoured},
    },
};

use crate::{
    convert::{Extent, Pair, Place, Text, cell, cells, hash, pair, pairs},
    errors::{gave_up, invalid, malformed, wrong},
    picture::{Picture, suits_a_notebook},
    watch::{Watch, detached},
};

/// A rectangle with obstacles, and perhaps the first and the last cell of its tours.
#[pyclass(module = "wazir.turns", frozen, eq)]
#[derive(PartialEq)]
pub struct Map(map::Map);

#[pymethods]
impl Map {
    #[new]
    #[pyo3(signature = (size, *, obstacles=None, start=None, end=None))]
    fn new(
        size: Extent,
        obstacles: Option<&Bound<'_, PyAny>>,
        start: Option<Place>,
        end: Option<Place>,
    ) -> PyResult<Self> {
        let plain = map::Map::new(size.into(), |_| true).map_err(invalid)?;
        let obstacles = obstacles.map(cells).transpose()?.unwrap_or_default();
        if let Some(&beyond) = obstacles.iter().find(|&&cell| !plain.is_free(cell)) {
            return Err(invalid(format_args!(
                "{:?} is off the grid of {}",
                pair(beyond),
                plain.size()
            )));
        }
        let map = plain.painted(&obstacles, map::Mark::Obstacle).map_err(invalid)?;
        map.with_ends(start.map(cell), end.map(cell)).map(Self).map_err(invalid)
    }

    /// The map in a text or a file's bytes: `.` is free, `#` an obstacle, and S and E are the ends.
    #[staticmethod]
    fn parse(python: Python<'_>, text: Text) -> PyResult<Self> {
        Ok(Self(text.cases(python, |bytes| map::parse(bytes))?.remove(0)))
    }

    /// Its width and its height.
    #[getter]
    fn size(&self) -> Pair {
        (self.0.size().width, self.0.size().height)
    }

    /// The cells that no tour may enter, row by row.
    #[getter]
    fn obstacles(&self) -> Vec<Pair> {
        self.0.size().cells().filter(|&cell| !self.0.is_free(cell)).map(pair).collect()
    }

    /// The first cell of a tour, if it matters.
    #[getter]
    fn start(&self) -> Option<Pair> {
        self.0.start().map(pair)
    }

    /// The last cell of an open tour, if it matters.
    #[getter]
    fn end(&self) -> Option<Pair> {
        self.0.end().map(pair)
    }

    /// A tour of every free cell with the most turns, or the `fewest`; None if it is proved that
    /// there is none.
    ///
    /// `leave_out` lets it miss as few cells as it can. `effort` searches so many times as long. At
    /// `time_limit` it gives the best tour so far, and raises `GaveUp` only if it has none.
    #[pyo3(signature = (*, fewest=false, closed=false, leave_out=false, effort=1, time_limit=None))]
    fn tour(
        &self,
        python: Python<'_>,
        fewest: bool,
        closed: bool,
        leave_out: bool,
        effort: u32,
        time_limit: Option<f64>,
    ) -> PyResult<Option<MapTour>> {
        let goal = if fewest { Goal::Fewest } else { Goal::Most };
        let request = request(goal, closed, leave_out, effort)?;
        Ok(self.search(python, request, time_limit)?.ok().map(MapTour))
    }

    /// Why there is no tour, or None if there is one.
    #[pyo3(signature = (*, closed=false, leave_out=false, effort=1, time_limit=None))]
    fn why_no_tour(
        &self,
        python: Python<'_>,
        closed: bool,
        leave_out: bool,
        effort: u32,
        time_limit: Option<f64>,
    ) -> PyResult<Option<String>> {
        let request = request(Goal::Most, closed, leave_out, effort)?;
        Ok(self.search(python, request, time_limit)?.err().map(|why| why.to_string()))
    }

    /// The turns of someone's tour: its cells in order, or a text in any format of the command.
    ///
    /// Raises `WrongAnswer` if it is no such tour.
    #[pyo3(signature = (tour, *, closed=false, leave_out=false))]
    fn check(&self, tour: &Bound<'_, PyAny>, closed: bool, leave_out: bool) -> PyResult<u64> {
        let request = request(Goal::Most, closed, leave_out, 1)?;
        match tour.extract::<Text>() {
            Ok(text) => Attempt::parse(&self.0, text.bytes()).map_err(malformed)?.check(request),
            Err(_) => map::check(&self.0, request, &cells(tour)?),
        }
        .map_err(wrong)
    }

    /// Its obstacles and its ends.
    fn draw(&self, python: Python<'_>) -> Picture {
        detached(python, || Picture { scene: self.0.scene(), text: self.0.to_string() })
    }

    #[pyo3(name = "_repr_svg_")]
    fn for_a_notebook(&self) -> Option<String> {
        suits_a_notebook(self.0.size()).then(|| self.0.scene().svg())
    }

    fn __hash__(&self) -> u64 {
        hash(self.0.to_string())
    }

    fn __str__(&self) -> String {
        self.0.to_string().trim_end().to_owned()
    }

    fn __repr__(&self) -> String {
        format!("Map.parse({:?})", self.__str__())
    }

    fn __reduce__<'py>(&self, python: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((PyType::new::<Self>(python).getattr("parse")?, (self.0.to_string(),)))
    }
}

impl Map {
    fn search(
        &self,
        python: Python<'_>,
        request: Request,
        time_limit: Option<f64>,
    ) -> PyResult<Result<map::MapTour, map::NoTour>> {
        match Watch::new(time_limit)?.case(python, |budget| map::tour(&self.0, request, budget))? {
            Ok(tour) => Ok(Ok(tour)),
            Err(Untoured::Impossible(reason)) => Ok(Err(reason)),
            Err(error) => Err(gave_up(error)),
        }
    }
}

fn request(goal: Goal, is_closed: bool, may_leave_out: bool, effort: u32) -> PyResult<Request> {
    if effort == 0 {
        return Err(invalid("effort is at least 1"));
    }
    let mut request = Request::new(goal);
    (request.is_closed, request.may_leave_out, request.effort) = (is_closed, may_leave_out, effort);
    Ok(request)
}

/// The best tour that a search found, with what is proved about it. It prints how good it is.
#[pyclass(module = "wazir.turns", frozen, eq)]
#[derive(PartialEq)]
pub struct MapTour(map::MapTour);

#[pymethods]
impl MapTour {
    /// The map that it is on.
    #[getter]
    fn map(&self) -> Map {
        Map(self.0.map().clone())
    }

    /// Its cells in order. A closed tour does not repeat the first.
    #[getter]
    fn cells(&self) -> Vec<Pair> {
        pairs(self.0.cells())
    }

    /// Where it starts, turns and stops. A closed tour stops at its start.
    #[getter]
    fn corners(&self) -> Vec<Pair> {
        pairs(&self.0.corners())
    }

    /// Its moves as the letters R, U, L and D, with the one that closes it.
    #[getter]
    fn directions(&self) -> String {
        self.0.directions().map(Direction::letter).collect()
    }

    /// Whether it comes back to its first cell.
    #[getter]
    fn closed(&self) -> bool {
        self.0.is_closed()
    }

    /// How many times it turns.
    #[getter]
    fn turns(&self) -> u64 {
        self.0.turns()
    }

    /// A number of turns that no tour of the same cells can beat.
    #[getter]
    fn bound(&self) -> u64 {
        self.0.bound()
    }

    /// The free cells that it does not visit, row by row.
    #[getter]
    fn left_out(&self) -> Vec<Pair> {
        pairs(self.0.left_out())
    }

    /// A number of cells that every tour must leave out.
    #[getter]
    fn left_out_bound(&self) -> usize {
        self.0.left_out_bound()
    }

    /// Whether it meets both bounds.
    #[getter]
    fn optimal(&self) -> bool {
        self.0.is_optimal()
    }

    /// The tour as a line with its turns marked, or with its steps `numbered`.
    #[pyo3(signature = (*, numbered=false))]
    fn draw(&self, python: Python<'_>, numbered: bool) -> Picture {
        let style = if numbered { Style::Numbered } else { Style::Line };
        detached(python, || Picture { scene: self.0.scene(style), text: self.0.text(style) })
    }

    #[pyo3(name = "_repr_svg_")]
    fn for_a_notebook(&self) -> Option<String> {
        suits_a_notebook(self.0.map().size()).then(|| self.0.scene(Style::Line).svg())
    }

    fn __hash__(&self) -> u64 {
        hash(self.0.cells())
    }

    fn __str__(&self) -> String {
        self.0.summary()
    }

    fn __repr__(&self) -> String {
        format!("<MapTour: {}>", self.0.summary())
    }

    #[staticmethod]
    #[pyo3(name = "_unpickle")]
    fn unpickle(json: &str) -> PyResult<Self> {
        serde_json::from_str(json).map(Self).map_err(invalid)
    }

    fn __reduce__<'py>(&self, python: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        let json = serde_json::to_string(&self.0).map_err(invalid)?;
        Ok((PyType::new::<Self>(python).getattr("_unpickle")?, (json,)))
    }
}
