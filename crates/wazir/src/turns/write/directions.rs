//! A tour as letters. A band repeats four of them, and narrow stripes repeat as a whole.

use std::{
    io::{self, Write},
    ops::Range,
};

use super::sink::Sink;
use crate::{grid::Direction, turns::Tour};

pub fn write(tour: Tour, sink: &mut Sink) -> io::Result<()> {
    let (repeating, period) = tour.layout().period();
    let periods_per_run = Sink::ROOM as u64 / period;
    let run_length = periods_per_run * period;
    let mut step = 1;
    if periods_per_run > 0 && repeating.start + run_length <= repeating.end {
        write_steps(tour, 1..repeating.start, sink)?;
        step = repeating.start;
        let run = Sink::collect(|sink| write_steps(tour, step..step + period, sink))?;
        let run = run.repeat(periods_per_run as usize);
        while step + run_length <= repeating.end {
            sink.write_all(&run)?;
            step += run_length;
        }
    }
    write_steps(tour, step..tour.steps(), sink)
}

/// Writes the way on from each of `steps`, which start where a band does and end with one.
fn write_steps(tour: Tour, steps: Range<u64>, sink: &mut Sink) -> io::Result<()> {
    let layout = tour.layout();
    let letter = |direction: Direction| direction.letter() as u8;
    let mut band = layout.band_of(steps.start);
    loop {
        let last_step = band.steps().end - 1;
        write_cycle(band.cycle().map(letter), last_step - band.first_step, sink)?;
        if last_step >= steps.end {
            return Ok(());
        }
        let next = layout.band_of(last_step + 1);
        let joint = band.cell(last_step).direction_to(next.first_cell);
        sink.write_all(joint.map(letter).as_slice())?;
        if next.first_step == steps.end {
            return Ok(());
        }
        band = next;
    }
}

fn write_cycle(cycle: [u8; 4], mut letters: u64, sink: &mut Sink) -> io::Result<()> {
    while letters > 0 {
        let length = letters.min(Sink::ROOM as u64) as usize;
        sink.room()?.as_chunks_mut().0[..length.div_ceil(4)].fill(cycle);
        sink.advance(length);
        letters -= length as u64;
    }
    Ok(())
}
