//! `turns solve` and `turns tour`.

use std::io;

use wazir::turns::{self, Format, Tour};

use super::Rectangle;
use crate::{
    failure::{Failure, Status},
    input::InputFile,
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

/// Write the tour of a rectangle with the most turns, or the fewest
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wazir turns tour 8x5 --format directions")]
pub struct WriteTour {
    #[command(flatten)]
    rectangle: Rectangle,

    #[command(flatten)]
    output: Output,
}

impl WriteTour {
    pub fn run(self) -> Result<Status, Failure> {
        self.output.write(&[self.rectangle.tour()?])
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
}

impl Output {
    fn write(&self, tours: &[Tour]) -> Result<Status, Failure> {
        let format = match if self.json { FormatName::Json } else { self.format } {
            FormatName::Matrix => Format::Matrix,
            FormatName::Csv => Format::Csv,
            FormatName::Directions => Format::Directions,
            FormatName::Json => Format::Json,
        };
        turns::write_in_parallel(tours, format, block_stdout()?)?;
        Ok(Status::Done)
    }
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
