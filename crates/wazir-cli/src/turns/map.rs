//! The options for tours that take a search: of a map, or closed.

use std::path::{Path, PathBuf};

use clap::value_parser;
use wazir::{
    budget::Budget,
    grid::Size,
    turns::map::{self, Goal, Map, MapTour, Request, Untoured},
};

use crate::{
    failure::{Failure, Status},
    input::Input,
    output,
};

/// The most cells that a note names.
const NAMED_CELLS: usize = 40;

#[derive(clap::Args)]
pub struct MapSearch {
    /// Tour a map: `.` is a cell to visit, `#` an obstacle, `S` and `E` the ends if they matter
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,

    /// Come back to the first cell
    #[arg(long)]
    closed: bool,

    /// Where no tour visits every cell, leave out as few as can be
    #[arg(long)]
    leave_out: bool,

    /// Search N times as long for a better tour of a map, or a better closed one
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    effort: u32,
}

impl MapSearch {
    pub fn is_needed(&self) -> bool {
        self.map.is_some() || self.closed
    }

    /// The tour of the map, or else of the rectangle of `size`.
    pub fn tour(&self, size: Option<Size>, fewest: bool) -> Result<MapTour, Failure> {
        let map = match (&self.map, size) {
            (Some(file), _) => read(file)?,
            (None, Some(size)) => plain(size)?,
            _ => return Err(Failure::bad_input("--closed needs a size such as 8x6, or --map")),
        };
        if self.closed && map.end().is_some() {
            output::note("a closed tour has no last cell, so `E` is a cell like any other");
        }
        let mut request = Request::new(if fewest { Goal::Fewest } else { Goal::Most });
        request.is_closed = self.closed;
        request.may_leave_out = self.leave_out;
        request.effort = self.effort;
        let tour =
            map::tour(&map, request, &mut Budget::unlimited()).map_err(|it| self.failure(it))?;
        note_left_out(&tour);
        Ok(tour)
    }

    fn failure(&self, error: Untoured) -> Failure {
        let (status, message) = match (error, self.leave_out) {
            (Untoured::GaveUp, true) => {
                (Status::GaveUp, format!("{error}; --effort searches longer"))
            }
            (Untoured::GaveUp, false) => (
                Status::GaveUp,
                format!(
                    "{error}; --effort searches longer, and --leave-out tours most of the cells"
                ),
            ),
            (Untoured::Impossible(_), false) if !error.is_final() => {
                (Status::No, format!("{error}; --leave-out asks for a tour of fewer cells"))
            }
            (Untoured::Impossible(_), _) => (Status::No, error.to_string()),
        };
        Failure::Other { status, message }
    }
}

pub fn read(file: &Path) -> Result<Map, Failure> {
    Ok(Input::read(file)?.cases(|bytes| map::parse(bytes))?.remove(0))
}

/// The map without obstacles.
pub fn plain(size: Size) -> Result<Map, Failure> {
    Map::new(size, |_| true).map_err(Failure::bad_input)
}

/// The size that stands in the place of a file's name, unless there is such a file.
pub fn size_in(argument: &Path) -> Option<Size> {
    argument.to_str()?.parse().ok().filter(|_| !argument.is_file())
}

/// Says what to do if the contest's input went wrong at what looks like a map.
pub fn with_advice(failure: Failure) -> Failure {
    match failure {
        Failure::Parse { source, error } if error.excerpt.parse::<Map>().is_ok() => {
            Failure::bad_input(format_args!("{source} looks like a map; write --map before it"))
        }
        other => other,
    }
}

fn note_left_out(tour: &MapTour) {
    let (cells, bound) = (tour.left_out(), tour.left_out_bound());
    if cells.is_empty() {
        return;
    }
    let names: Vec<String> = cells.iter().take(NAMED_CELLS).map(ToString::to_string).collect();
    let (count, free, names) = (cells.len(), cells.len() + tour.cells().len(), names.join(" "));
    output::note(if count == bound {
        format!("left out {count} of {free} cells, the fewest possible: {names}")
    } else {
        format!("left out {count} of {free} cells, where the proved least is {bound}: {names}")
    });
    if count > NAMED_CELLS {
        output::note("`tour --json` names all of them");
    }
}
