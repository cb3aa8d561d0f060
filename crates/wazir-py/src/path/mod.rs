//! `wazir.path`.

mod classes;
mod hint;
mod puzzle;
mod route;

use pyo3::prelude::*;
use rayon::prelude::*;
use wazir::{
    path::{
        self,
        generate::{GenerateError, MAX_UNIQUE_SIDE, tracks},
    },
    random::seeded,
};
use wazir_judge::path::Kind;

use crate::{
    convert::{Extent, Text, each, generated},
    errors::{gave_up, invalid},
    watch::Watch,
};
use classes::{Puzzle, Route};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.setattr("__doc__", "Recover a route from its row and column counts: Train Tracks.")?;
    module.add_class::<Puzzle>()?;
    module.add_class::<Route>()?;
    module.add_class::<hint::Hint>()?;
    module.add_function(wrap_pyfunction!(parse, module)?)?;
    module.add_function(wrap_pyfunction!(solve_all, module)?)?;
    module.add_function(wrap_pyfunction!(generate, module)?)?;
    module.add_function(wrap_pyfunction!(generate_contest, module)?)
}

/// Every puzzle in a text or in a file's bytes, in any format that the command reads.
#[pyfunction]
fn parse(python: Python<'_>, text: Text) -> PyResult<Vec<Puzzle>> {
    Ok(text.cases(python, |bytes| path::parse(bytes))?.into_iter().map(Puzzle).collect())
}

/// What `Puzzle.solve` gives for each puzzle, found on all cores. The time limit is for each.
#[pyfunction]
#[pyo3(signature = (puzzles, *, time_limit=None))]
fn solve_all(
    python: Python<'_>,
    puzzles: &Bound<'_, PyAny>,
    time_limit: Option<f64>,
) -> PyResult<Vec<Option<Route>>> {
    let puzzles = each(puzzles, |puzzle| Ok(puzzle.cast_into::<Puzzle>()?.unbind()))?;
    let routes = all_cases(python, puzzles.len(), time_limit, |case, watch| {
        path::solve(&puzzles[case].get().0, &mut watch.budget())
            .map_err(|why| gave_up(format_args!("puzzles[{case}]: {why}")))
    })?;
    let routes = routes.into_iter().zip(puzzles);
    Ok(routes.map(|(route, puzzle)| Some(Route { route: route?, puzzle })).collect())
}

/// Train Tracks puzzles with one route each: those of `wazir path gen --tracks`.
///
/// `size` is a side, or a width and a height. `difficulty` is easy, tricky, hard or expert.
#[pyfunction]
#[pyo3(signature = (size, difficulty="tricky", *, count=1, seed=0))]
fn generate(
    python: Python<'_>,
    size: Extent,
    difficulty: &str,
    count: usize,
    seed: u64,
) -> PyResult<Vec<Puzzle>> {
    let (size, difficulty) = (size.into(), difficulty.parse().map_err(invalid)?);
    all_cases(python, generated(count)?, None, |case, watch| {
        let made = tracks(size, difficulty, &mut seeded(seed, case as u64), &mut watch.budget());
        made.map(|(puzzle, _)| Puzzle(puzzle)).map_err(invalid)
    })
}

/// The contest's cases, with one route each: those of `wazir path gen`.
///
/// `kind` is any, easy (for plain backtracking) or hard (it defeats backtracking).
#[pyfunction]
#[pyo3(signature = (side, kind="any", *, count=1, seed=0))]
fn generate_contest(
    python: Python<'_>,
    side: usize,
    kind: &str,
    count: usize,
    seed: u64,
) -> PyResult<Vec<Puzzle>> {
    let kind = match kind {
        "any" => Kind::Any,
        "easy" => Kind::Easy,
        "hard" => Kind::Hard,
        _ => return Err(invalid("kind must be 'any', 'easy' or 'hard'")),
    };
    if !(1..=MAX_UNIQUE_SIDE).contains(&side) {
        return Err(invalid(GenerateError::Side { side, most: MAX_UNIQUE_SIDE }));
    }
    all_cases(python, generated(count)?, None, |case, _| {
        let route = wazir_judge::path::generate(kind, side, &mut seeded(seed, case as u64));
        Ok(Puzzle(path::Puzzle::of_route(&route)))
    })
}

/// The result of `work` for each case number, in order, or one of the errors.
fn all_cases<T: Send>(
    python: Python<'_>,
    count: usize,
    time_limit: Option<f64>,
    work: impl Fn(usize, &Watch) -> PyResult<T> + Sync,
) -> PyResult<Vec<T>> {
    let watch = Watch::new(time_limit)?;
    if count == 1 {
        return watch.here(python, |watch| Ok(vec![work(0, watch)?]))?;
    }
    watch.aside(python, |watch| {
        let attempt = |case| {
            if watch.is_interrupted() { Err(gave_up("interrupted")) } else { work(case, watch) }
        };
        (0..count).into_par_iter().map(attempt).collect()
    })?
}
