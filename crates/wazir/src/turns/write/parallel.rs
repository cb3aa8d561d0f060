//! Writing on several threads, as a relay: each formats a share of the text, waits to be handed
//! the output, writes, and hands it on. A thread that fails hands on nothing, which stops the rest.

use std::{
    io::{self, Write},
    iter, mem,
    ops::Range,
    sync::{
        Mutex,
        mpsc::{self, Receiver, Sender},
    },
};

use rayon::prelude::*;

use super::{Format, Sink, Tour, Writer};

/// Fewer cells than this take less time than starting threads.
const LEAST_CELLS: u64 = 1 << 23;

/// With more threads than this, all but one would wait for the output.
const MAX_THREADS: usize = 4;

/// A share has about this many cells, and enough rows to pay for finding their bands.
const SHARE_CELLS: usize = 1 << 17;
const SHARE_ROWS: usize = 16;

/// How much text a thread holds before it needs its turn.
const HELD_BYTES: usize = 1 << 22;

/// Writes the same bytes as [`write`](super::write), on rayon's threads if that is faster.
///
/// # Errors
/// If `out` fails.
pub fn write_in_parallel(tours: &[Tour], format: Format, out: impl Write + Send) -> io::Result<()> {
    if super::cells(tours) < LEAST_CELLS
        || format == Format::Directions
        || rayon::current_num_threads() == 1
    {
        return super::write(tours, format, out);
    }
    // The first share starts with the output in hand.
    let (mut out, mut previous) = (Some(out), mpsc::channel().1);
    let legs = Mutex::new(shares(tours).enumerate().map(|(number, share)| {
        let (to, next) = mpsc::channel();
        (number, share, Relay { from: mem::replace(&mut previous, next), out: out.take(), to })
    }));
    let first_failure = |_| {
        let (mut writer, mut buffer) = (Writer::new(format, tours.len()), Sink::buffer(HELD_BYTES));
        iter::from_fn(|| legs.lock().ok()?.next()).find_map(|(number, share, mut relay)| {
            let mut sink = Sink::new(&mut relay, &mut buffer);
            let formatted = match share {
                Share::Tours(tours) => writer.write_tours(tours, &mut sink),
                Share::Rows(tour, rows) => writer.write_rows(tour, rows, &mut sink),
            };
            Some((number, formatted.and_then(|()| sink.flush()).err()?))
        })
    };
    let threads = (0..rayon::current_num_threads().min(MAX_THREADS)).into_par_iter();
    let cause = threads.filter_map(first_failure).min_by_key(|&(number, _)| number);
    cause.map_or(Ok(()), |(_, error)| Err(error))
}

enum Share<'a> {
    Tours(&'a [Tour]),
    Rows(Tour, Range<usize>),
}

/// Gathers small tours and splits large ones.
fn shares(mut tours: &[Tour]) -> impl Iterator<Item = Share<'_>> {
    let mut top = 0;
    iter::from_fn(move || {
        let mut cells = 0;
        let fits = |tour: &&Tour| {
            cells += tour.steps();
            cells <= SHARE_CELLS as u64
        };
        let small = tours.iter().take_while(fits).count();
        if small > 0 {
            return tours.split_off(..small).map(Share::Tours);
        }
        let tour = *tours.first()?;
        let size = tour.size();
        let rows = top..size.height.min(top + SHARE_ROWS.max(SHARE_CELLS / size.width));
        top = rows.end % size.height;
        if top == 0 {
            tours = &tours[1..];
        }
        Some(Share::Rows(tour, rows))
    })
}

/// The output of one share. Flushing ends its turn.
struct Relay<Out> {
    from: Receiver<Out>,
    out: Option<Out>,
    to: Sender<Out>,
}

impl<Out> Relay<Out> {
    fn take_turn(&mut self) -> io::Result<Out> {
        self.out.take().map_or_else(|| self.from.recv(), Ok).map_err(io::Error::other)
    }
}

impl<Out: Write> Write for Relay<Out> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        let out = self.take_turn()?;
        self.out.insert(out).write(text)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut out = self.take_turn()?;
        out.flush()?;
        self.to.send(out).map_err(|_| io::Error::other("the next thread has stopped"))
    }
}
