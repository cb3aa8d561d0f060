//! Tours as text, in memory that does not grow with the tour.
//!
//! A few rows at a time are painted band by band ([`canvas`]) and turned into digits
//! ([`digits`]), so no cell is ever looked up. The text leaves in large blocks ([`sink`]).

mod canvas;
mod digits;
mod directions;
mod sink;

use std::io::{self, Write};

use super::Tour;
use canvas::Canvas;
use sink::Sink;

/// Among many cases the small ones repeat, so the text of one for each side up to this is kept.
const SMALL_SIDE: usize = 64;

/// How a tour is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    let (mut sink, mut canvas) = (Sink::new(&mut out), Canvas::default());
    let mut small_texts: Vec<Option<(Tour, Vec<u8>)>> =
        vec![None; if tours.len() > 2 * SMALL_SIDE { SMALL_SIDE + 1 } else { 0 }];
    for &tour in tours {
        let mut write = |sink: &mut Sink| write_tour(tour, format, &mut canvas, sink);
        match small_texts.get_mut(tour.size().width.max(tour.size().height)) {
            Some(Some((known, text))) if *known == tour => sink.write_all(text)?,
            Some(unknown @ None) => {
                sink.write_all(&unknown.insert((tour, Sink::collect(write)?)).1)?
            }
            _ => write(&mut sink)?,
        }
    }
    sink.flush()
}

fn write_tour(tour: Tour, format: Format, canvas: &mut Canvas, sink: &mut Sink) -> io::Result<()> {
    match format {
        Format::Matrix => write_matrix(tour, b' ', b"\n", canvas, sink)?,
        Format::Csv => write_matrix(tour, b',', b"\n", canvas, sink)?,
        Format::Directions => directions::write(tour, sink)?,
        Format::Json => {
            let (size, turns) = (tour.size(), tour.turns());
            let (width, height) = (size.width, size.height);
            write!(sink, r#"{{"width":{width},"height":{height},"turns":{turns},"matrix":[["#)?;
            write_matrix(tour, b',', b"],[", canvas, sink)?;
            sink.write_all(b"]]}")?;
        }
    }
    sink.write_all(b"\n")
}

/// Writes the numbers with `separator` between those of a row, and `row_break` between rows.
fn write_matrix<const BREAK: usize>(
    tour: Tour,
    separator: u8,
    row_break: &[u8; BREAK],
    canvas: &mut Canvas,
    sink: &mut Sink,
) -> io::Result<()> {
    let width = tour.size().width;
    canvas.for_each_window(tour, |window, numbers| {
        for row in numbers.chunks_exact(window.columns.len()) {
            for numbers in row.chunks(digits::BATCH) {
                let length = digits::write(numbers, tour.steps(), separator, sink.room()?);
                sink.advance(length);
            }
            if window.columns.end == width {
                sink.retract(1);
                sink.put(row_break);
            }
        }
        Ok(())
    })?;
    sink.retract(BREAK);
    Ok(())
}
