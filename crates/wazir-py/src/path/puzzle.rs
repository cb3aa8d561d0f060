//! The methods of `wazir.path.Puzzle`.

use std::collections::BTreeMap;

use pyo3::{
    prelude::*,
    types::{PyInt, PyType},
};
use wazir::{
    budget::GaveUp,
    grid::{Cell, Direction, Sides},
    path::{
        self, Clue, Notation, Uniqueness,
        reason::{self, Difficulty, Ending},
    },
};

use super::{
    classes::{Puzzle, Route},
    hint::{self, Hint},
};
use crate::{
    convert::{Pair, Place, big_uint, cell, cells, each, pair, python_int},
    errors::{gave_up, invalid, malformed, wrong},
    picture::Picture,
    watch::Watch,
};

#[pymethods]
impl Puzzle {
    #[new]
    #[pyo3(signature = (columns, rows, *, ends=None, pieces=None, used=None, empty=None, absent=None))]
    fn new(
        columns: Vec<Option<usize>>,
        rows: Vec<Option<usize>>,
        ends: Option<&Bound<'_, PyAny>>,
        pieces: Option<BTreeMap<Place, String>>,
        used: Option<&Bound<'_, PyAny>>,
        empty: Option<&Bound<'_, PyAny>>,
        absent: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let last = Cell::new(rows.len().saturating_sub(1), columns.len().saturating_sub(1));
        let ends = ends.map_or_else(|| Ok(vec![Cell::new(0, 0), last]), cells)?;
        let mut puzzle = path::Puzzle::new(columns, rows, ends).map_err(invalid)?;
        let mut give = |cell, clue| match puzzle.clue(cell) {
            Some(other) if other != clue => Err(invalid(path::InvalidPuzzle::SecondClue(cell))),
            _ => puzzle.set_clue(cell, clue).map_err(invalid),
        };
        for (place, letters) in pieces.unwrap_or_default() {
            give(cell(place), Clue::Piece(sides(&letters)?))?;
        }
        for (places, clue) in [(used, Clue::Used), (empty, Clue::Empty), (absent, Clue::Absent)] {
            for cell in places.map(cells).transpose()?.unwrap_or_default() {
                give(cell, clue)?;
            }
        }
        Ok(Self(puzzle))
    }

    /// The one puzzle in `text`, in any format that the command reads.
    #[staticmethod]
    fn parse(text: &str) -> PyResult<Self> {
        text.parse().map(Self).map_err(malformed)
    }

    /// The counts of the columns, from the left.
    #[getter]
    fn columns(&self) -> &[Option<usize>] {
        self.0.column_counts()
    }

    /// The counts of the rows, from the top.
    #[getter]
    fn rows(&self) -> &[Option<usize>] {
        self.0.row_counts()
    }

    /// The two or more cells where a route may end.
    #[getter]
    fn ends(&self) -> Vec<Pair> {
        self.0.terminals().iter().copied().map(pair).collect()
    }

    /// The given pieces of track.
    #[getter]
    fn pieces(&self) -> BTreeMap<Pair, String> {
        let piece = |(cell, clue)| {
            let Clue::Piece(sides) = clue else { return None };
            Some((pair(cell), sides.iter().map(Direction::letter).collect()))
        };
        self.0.clues().filter_map(piece).collect()
    }

    /// The cells that a route must visit, apart from those with pieces.
    #[getter]
    fn used(&self) -> Vec<Pair> {
        self.cells_with(Clue::Used)
    }

    /// The cells that a route must stay out of.
    #[getter]
    fn empty(&self) -> Vec<Pair> {
        self.cells_with(Clue::Empty)
    }

    /// The cells that are no part of the board.
    #[getter]
    fn absent(&self) -> Vec<Pair> {
        self.cells_with(Clue::Absent)
    }

    /// The puzzle as text: ppl, which holds any puzzle, contest, or tracks for a game ID.
    #[pyo3(signature = (notation="ppl"))]
    fn write(&self, notation: &str) -> PyResult<String> {
        let notation = match notation {
            "ppl" => Notation::Ppl,
            "contest" => Notation::Contest,
            "tracks" => Notation::Tracks,
            _ => return Err(invalid("notation must be 'ppl', 'contest' or 'tracks'")),
        };
        notation.write(&self.0).map_err(invalid)
    }

    /// A route, or None if it is proved that there is none.
    #[pyo3(signature = (*, time_limit=None))]
    fn solve(this: &Bound<'_, Self>, time_limit: Option<f64>) -> PyResult<Option<Route>> {
        let puzzle = &this.get().0;
        let route =
            Watch::new(time_limit)?.case(this.py(), |budget| path::solve(puzzle, budget))?;
        Ok(route.map_err(gave_up)?.map(|route| Route::on(this, route)))
    }

    /// Why the puzzle has no route, or None if it has one.
    #[pyo3(signature = (*, time_limit=None))]
    fn why_no_route(
        &self,
        python: Python<'_>,
        time_limit: Option<f64>,
    ) -> PyResult<Option<String>> {
        let found =
            Watch::new(time_limit)?.case(python, |budget| path::find_route(&self.0, budget))?;
        Ok(found.map_err(gave_up)?.err().map(|why| why.to_string()))
    }

    /// Up to `limit` different routes.
    #[pyo3(signature = (limit, *, time_limit=None))]
    fn routes(
        this: &Bound<'_, Self>,
        limit: usize,
        time_limit: Option<f64>,
    ) -> PyResult<Vec<Route>> {
        let puzzle = &this.get().0;
        let found = Watch::new(time_limit)?.case(this.py(), |budget| {
            let (mut routes, mut found) = (path::routes(puzzle), Vec::new());
            while found.len() < limit
                && let Some(route) = routes.next(budget)?
            {
                // Routes that are only read off a finished search would never ask the watch.
                budget.spend(route.cells().len() as u64)?;
                found.push(route);
            }
            Ok::<_, GaveUp>(found)
        })?;
        Ok(found.map_err(gave_up)?.into_iter().map(|route| Route::on(this, route)).collect())
    }

    /// The number of routes, of any size, or `limit` as soon as there are known to be that many.
    #[pyo3(signature = (limit=None, *, time_limit=None))]
    fn count<'py>(
        &self,
        python: Python<'py>,
        limit: Option<&Bound<'py, PyInt>>,
        time_limit: Option<f64>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let limit = limit.map(big_uint).transpose()?;
        let routes = Watch::new(time_limit)?
            .case(python, |budget| path::count_big(&self.0, limit.as_ref(), budget))?;
        python_int(python, &routes.map_err(gave_up)?)
    }

    /// The hardest kind of step that a person needs: easy, tricky, hard, expert or guess.
    ///
    /// It is none for a puzzle without a route. One that needs a guess may have several.
    #[pyo3(signature = (*, time_limit=None))]
    fn grade(&self, python: Python<'_>, time_limit: Option<f64>) -> PyResult<&'static str> {
        let assessment = Watch::new(time_limit)?
            .case(python, |budget| reason::assess(&self.0, u64::MAX, budget))?
            .map_err(gave_up)?;
        match assessment.uniqueness {
            Uniqueness::None(_) => Ok("none"),
            Uniqueness::Unknown(None) => Err(gave_up(GaveUp)),
            _ => Ok(assessment.difficulty.map_or("guess", Difficulty::name)),
        }
    }

    /// Checks a player's `marks`, and gives the next step from them.
    #[pyo3(signature = (marks=None, *, time_limit=None))]
    fn hint(
        &self,
        python: Python<'_>,
        marks: Option<&Bound<'_, PyAny>>,
        time_limit: Option<f64>,
    ) -> PyResult<Hint> {
        let moves = marks.map(|marks| each(marks, |mark| hint::read(&mark, self.0.size())));
        let moves = moves.transpose()?.unwrap_or_default();
        let hint = Watch::new(time_limit)?.case(python, |budget| {
            reason::hint_after(&mut reason::Marks::new(self.0.clone()), &moves, budget)
        })?;
        hint.map(Hint).map_err(gave_up)
    }

    /// A sentence for each step of a solution as a person finds it, or of a proof that there is none.
    #[pyo3(signature = (*, time_limit=None))]
    fn explain(&self, python: Python<'_>, time_limit: Option<f64>) -> PyResult<Vec<String>> {
        let explanation =
            Watch::new(time_limit)?.case(python, |budget| reason::explain(&self.0, budget))?;
        let last = match explanation.ending {
            Ending::Route(_) => None,
            Ending::NoRoute(why) => Some(format!("No route: {why}.")),
            Ending::GaveUp => return Err(gave_up(GaveUp)),
        };
        Ok(explanation.steps.iter().map(ToString::to_string).chain(last).collect())
    }

    /// The route through these cells or cell numbers. Raises `WrongAnswer` unless it is an answer.
    fn check(this: &Bound<'_, Self>, route: &Bound<'_, PyAny>) -> PyResult<Route> {
        let puzzle = &this.get().0;
        let size = puzzle.size();
        let indices = each(route, |step| {
            if step.hasattr("__len__")? {
                let cell = cell(step.extract()?);
                let index = size.contains(cell).then(|| size.index(cell));
                index.ok_or_else(|| wrong(format_args!("{step} is off the board of {size}")))
            } else {
                step.extract()
            }
        })?;
        Ok(Route::on(this, path::check(puzzle, &indices).map_err(wrong)?))
    }

    /// The unsolved puzzle. `Route.draw` shows a solved one.
    fn draw(&self, python: Python<'_>) -> Picture {
        self.picture(python, None)
    }

    #[pyo3(name = "_repr_svg_")]
    fn for_a_notebook(&self) -> Option<String> {
        self.svg(None)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Puzzle.parse({:?})", self.0.to_string())
    }

    fn __reduce__<'py>(&self, python: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((PyType::new::<Self>(python).getattr("parse")?, (self.write("ppl")?,)))
    }
}

impl Puzzle {
    fn cells_with(&self, wanted: Clue) -> Vec<Pair> {
        self.0.clues().filter(|&(_, clue)| clue == wanted).map(|(cell, _)| pair(cell)).collect()
    }
}

fn sides(letters: &str) -> PyResult<Sides> {
    let side = |letter: char| {
        let side =
            Direction::ALL.into_iter().find(|side| side.letter().eq_ignore_ascii_case(&letter));
        side.ok_or_else(|| {
            invalid(format_args!("a piece's sides are R, U, L and D, not {letters:?}"))
        })
    };
    letters.chars().map(side).collect()
}
