//! Tours as text, in memory that does not grow with the tour.
//!
//! A few rows at a time are painted band by band ([`canvas`]) and turned into digits
//! ([`digits`]), so no cell is ever looked up. The text leaves in large blocks ([`sink`]).

mod canvas;
mod digits;
mod directions;
#[cfg(feature = "threads")]
pub mod parallel;
mod sink;

use std::{
    io::{self, Write},
    ops::Range,
};

use super::Tour;
use crate::grid::{Cell, Size};
use canvas::Canvas;
use sink::Sink;

/// How much is written at a time. Whole pages suit files and pipes best.
const BLOCK: usize = 1 << 17;

/// For a short text, fresh pages of memory cost more than a few more writes.
const SHORT_BLOCK: usize = 1 << 15;

/// Among many cases the small ones repeat, so the text of one for each side up to this is kept.
const SMALL_SIDE: usize = 64;

/// How a tour is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Format {
    /// The step at each cell: a line for each row, and spaces between the numbers.
    Matrix,
    /// The same with commas.
    Csv,
    /// One line of the letters `R`, `U`, `L` and `D`, from step 1 on.
    Directions,
    /// One line: `{"width":2,"height":2,"turns":2,"matrix":[[2,3],[1,4]]}`.
    Json,
}

/// Writes `tours` one after the other. `out` gets large blocks, so it needs no buffer.
///
/// ```
/// use wazir::turns::{self, Format};
///
/// let mut text = Vec::new();
/// turns::write(&turns::parse("1\n3\n")?.cases, Format::Matrix, &mut text)?;
/// assert_eq!(text, b"1 2 9\n4 3 8\n5 6 7\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `out` fails.
pub fn write(tours: &[Tour], format: Format, mut out: impl Write) -> io::Result<()> {
    let is_short = cells(tours) < BLOCK as u64;
    let mut buffer = Sink::buffer(if is_short { SHORT_BLOCK } else { BLOCK });
    let mut sink = Sink::new(&mut out, &mut buffer);
    Writer::new(format, tours.len()).write_tours(tours, &mut sink)?;
    sink.flush()
}

/// Writes [`corners`](super::map::corners) as CSV, under the heading `row,column`. Give it a
/// buffered `out`.
///
/// # Errors
/// If `out` fails.
pub fn write_corners(
    corners: impl IntoIterator<Item = Cell>,
    mut out: impl Write,
) -> io::Result<()> {
    writeln!(out, "row,column")?;
    corners.into_iter().try_for_each(|Cell { row, column }| writeln!(out, "{row},{column}"))
}

fn cells(tours: &[Tour]) -> u64 {
    tours.iter().map(|tour| tour.steps()).fold(0, u64::saturating_add)
}

/// What is kept from one tour to the next.
struct Writer {
    format: Format,
    canvas: Canvas,
    /// For each longer side, the first tour that had it and its text.
    small_texts: Vec<Option<(Tour, Vec<u8>)>>,
}

impl Writer {
    fn new(format: Format, tours: usize) -> Self {
        let kept = if tours > 2 * SMALL_SIDE { SMALL_SIDE + 1 } else { 0 };
        Self { format, canvas: Canvas::default(), small_texts: vec![None; kept] }
    }

    fn write_tours(&mut self, tours: &[Tour], sink: &mut Sink) -> io::Result<()> {
        for &tour in tours {
            let Size { width, height } = tour.size();
            let side = width.max(height);
            if self.small_texts.get(side) == Some(&None) {
                let text = Sink::collect(|sink| self.write_rows(tour, 0..height, sink))?;
                self.small_texts[side] = Some((tour, text));
            }
            match self.small_texts.get(side) {
                Some(Some((known, text))) if *known == tour => sink.write_all(text)?,
                _ => self.write_rows(tour, 0..height, sink)?,
            }
        }
        Ok(())
    }

    /// Writes the text that belongs to `rows`. Directions have no rows, and are written whole.
    fn write_rows(&mut self, tour: Tour, rows: Range<usize>, sink: &mut Sink) -> io::Result<()> {
        let Size { width, height } = tour.size();
        match self.format {
            Format::Matrix => self.write_matrix(tour, rows, b' ', *b"\n", sink),
            Format::Csv => self.write_matrix(tour, rows, b',', *b"\n", sink),
            Format::Directions => directions::write(tour, sink).and_then(|()| writeln!(sink)),
            Format::Json => {
                if rows.start == 0 {
                    let turns = tour.turns();
                    write!(
                        sink,
                        r#"{{"width":{width},"height":{height},"turns":{turns},"matrix":[["#
                    )?;
                }
                self.write_matrix(tour, rows.clone(), b',', *b"],[", sink)?;
                if rows.end == height {
                    sink.retract(",[".len());
                    sink.put(b"]}\n");
                }
                Ok(())
            }
        }
    }

    /// Writes the numbers with `separator` between those of a row, and `row_end` after each row.
    fn write_matrix<const END: usize>(
        &mut self,
        tour: Tour,
        rows: Range<usize>,
        separator: u8,
        row_end: [u8; END],
        sink: &mut Sink,
    ) -> io::Result<()> {
        self.canvas.for_each_window(tour, rows, |window, numbers| {
            for row in numbers.chunks(window.columns.len()) {
                for numbers in row.chunks(digits::BATCH) {
                    let length = digits::write(numbers, tour.steps(), separator, sink.room()?);
                    sink.advance(length);
                }
                if window.columns.end == tour.size().width {
                    sink.retract(1);
                    sink.put(&row_end);
                }
            }
            Ok(())
        })
    }
}
