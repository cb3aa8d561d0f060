//! `turns solve` and `turns tour`.

use std::{
    io::{self, Write},
    path::Path,
};

use serde::Serialize;
use wazir::{
    grid::{Cell, Direction, ParseSizeError, Size},
    turns::{
        self, Format, Tour,
        map::{MapTour, corners},
    },
};

use super::{best_tour, map::MapSearch};
use crate::{
    failure::{Failure, Status},
    input::InputFile,
    output,
};

/// Answer a judge's input: for each side N, a tour of the square with the most turns
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wazir turns solve examples/turns.txt")]
pub struct Solve {
    #[command(flatten)]
    input: InputFile,

    #[command(flatten)]
    output: Output,
}

impl Solve {
    pub fn run(self) -> Result<Status, Failure> {
        let tours = self.input.read()?.cases(|bytes| turns::parse(bytes))?;
        self.output.write(&tours)
    }
}

/// Write the tour of a rectangle or a map with the most turns, or the fewest
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wazir turns tour 8x5 --format directions\n  \
    wazir turns tour 8 --closed\n  \
    wazir turns tour --map examples/lawn.map --fewest --format corners")]
pub struct WriteTour {
    /// The width and height, such as 8x5, or one side for a square
    #[arg(value_name = "WxH", required_unless_present = "map", conflicts_with = "map")]
    #[arg(value_parser = size_or_advice)]
    size: Option<Size>,

    /// Take the tour with the fewest turns instead of the most
    #[arg(long)]
    fewest: bool,

    #[command(flatten)]
    search: MapSearch,

    #[command(flatten)]
    output: Output,
}

fn size_or_advice(text: &str) -> Result<Size, String> {
    let is_file = || Path::new(text).is_file();
    let advice = |error: ParseSizeError| {
        if is_file() {
            "to tour a map, write --map before it".to_owned()
        } else {
            error.to_string()
        }
    };
    text.parse().map_err(advice)
}

impl WriteTour {
    pub fn run(self) -> Result<Status, Failure> {
        if let Some(size) = self.size.filter(|_| !self.search.is_needed()) {
            return self.output.write(&[best_tour(size, self.fewest)?]);
        }
        let tour = self.search.tour(self.size, self.fewest)?;
        let status = self.output.write_map(&tour)?;
        output::note(tour.summary());
        Ok(status)
    }
}

#[derive(clap::Args)]
struct Output {
    /// How to write a tour
    #[arg(long, default_value = "matrix", ignore_case = true)]
    format: FormatName,

    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatName {
    /// The step at each cell, a row on each line
    Matrix,
    /// The matrix with commas
    Csv,
    /// A line of the letters R, U, L and D
    Directions,
    /// A line with the width, height, turns and matrix
    Json,
    /// The row and column of each end and turn, as CSV
    Corners,
}

impl Output {
    fn name(&self) -> FormatName {
        if self.json { FormatName::Json } else { self.format }
    }

    fn write(&self, tours: &[Tour]) -> Result<Status, Failure> {
        let format = match self.name() {
            FormatName::Matrix => Format::Matrix,
            FormatName::Csv => Format::Csv,
            FormatName::Directions => Format::Directions,
            FormatName::Json => Format::Json,
            FormatName::Corners => {
                return write_corners(tours.iter().map(|tour| corners(tour.cells())));
            }
        };
        turns::write_in_parallel(tours, format, block_stdout()?)?;
        Ok(Status::Done)
    }

    fn write_map(&self, tour: &MapTour) -> Result<Status, Failure> {
        output::print(match self.name() {
            FormatName::Matrix => tour.table(" "),
            FormatName::Csv => tour.table(","),
            FormatName::Directions => {
                if tour.map().start().is_none() {
                    output::note(format_args!("the tour starts at {}", tour.cells()[0]));
                }
                tour.directions().map(Direction::letter).chain(['\n']).collect()
            }
            FormatName::Json => output::json_line(&MapAnswer::from(tour)),
            FormatName::Corners => return write_corners([tour.corners()]),
        })
    }
}

#[derive(Serialize)]
struct MapAnswer {
    width: usize,
    height: usize,
    turns: u64,
    bound: u64,
    optimal: bool,
    closed: bool,
    cells: Vec<usize>,
    left_out: Vec<usize>,
    left_out_bound: usize,
}

impl From<&MapTour> for MapAnswer {
    fn from(tour: &MapTour) -> Self {
        let size = tour.map().size();
        let numbers = |cells: &[Cell]| cells.iter().map(|&cell| size.index(cell)).collect();
        Self {
            width: size.width,
            height: size.height,
            turns: tour.turns(),
            bound: tour.bound(),
            optimal: tour.is_optimal(),
            closed: tour.is_closed(),
            cells: numbers(tour.cells()),
            left_out: numbers(tour.left_out()),
            left_out_bound: tour.left_out_bound(),
        }
    }
}

fn write_corners(
    tours: impl IntoIterator<Item: IntoIterator<Item = Cell>>,
) -> Result<Status, Failure> {
    let mut out = output::stdout();
    for corners in tours {
        turns::write_corners(corners, &mut out)?;
    }
    out.flush()?;
    Ok(Status::Done)
}

/// Standard output without its line buffer, which would search and split every block.
#[cfg(unix)]
fn block_stdout() -> io::Result<impl io::Write> {
    use std::{fs::File, os::fd::AsFd};

    let out = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    // A roomier pipe lets its two ends work at once. Anything but a pipe refuses, harmlessly.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(&out, 1 << 20);
    Ok(out)
}

#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
fn block_stdout() -> io::Result<impl io::Write> {
    Ok(io::stdout())
}
