//! The options for tours that take a search: of a map, or closed.

use std::path::PathBuf;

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
        let map = self.read(size)?;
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

    fn read(&self, size: Option<Size>) -> Result<Map, Failure> {
        if let Some(file) = &self.map {
            let input = Input::read(file)?;
            return Map::parse(&input.bytes).map_err(|error| input.malformed(error));
        }
        let size =
            size.ok_or_else(|| Failure::bad_input("--closed needs a size such as 8x6, or --map"))?;
        Map::new(size, |_| true).map_err(Failure::bad_input)
    }

    fn failure(&self, error: Untoured) -> Failure {
        let (status, advice) = match (error, self.leave_out) {
            (Untoured::GaveUp, true) => (Status::GaveUp, "; --effort searches longer"),
            (Untoured::GaveUp, false) => (
                Status::GaveUp,
                "; --effort searches longer, and --leave-out tours most of the cells",
            ),
            (Untoured::Impossible(_), false) => {
                (Status::No, "; --leave-out asks for a tour of fewer cells")
            }
            (Untoured::Impossible(_), true) => (Status::No, ""),
        };
        Failure::Other { status, message: format!("{error}{advice}") }
    }
}

fn note_left_out(tour: &MapTour) {
    let (cells, bound) = (tour.left_out(), tour.left_out_bound());
    if cells.is_empty() {
        return;
    }
    let names: Vec<String> = cells.iter().take(NAMED_CELLS).map(ToString::to_string).collect();
    let more = if cells.len() > NAMED_CELLS { " … (`tour --json` has all)" } else { "" };
    let quality = if cells.len() == bound {
        "the fewest possible".to_owned()
    } else {
        format!("where the proved least is {bound}")
    };
    let (count, free) = (cells.len(), cells.len() + tour.cells().len());
    output::note(format_args!(
        "left out {count} of {free} cells, {quality}: {}{more}",
        names.join(" ")
    ));
}
