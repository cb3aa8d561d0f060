//! `turns cell` and `turns step`.

use std::ops::RangeInclusive;

use serde::Serialize;
use wazir::{grid::Cell, turns::Tour};

use super::Rectangle;
use crate::{
    failure::{Failure, Status},
    output,
};

/// Print the row and column of one step of a tour
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
#[command(after_help = "Example:\n  wazir turns cell 1000000000x999999999 123456789012345678")]
pub struct FindCell {
    #[command(flatten)]
    rectangle: Rectangle,

    /// The step, from 1; its row and column count from 0
    step: String,

    /// Print the step, row and column as a JSON object
    #[arg(long)]
    json: bool,
}

impl FindCell {
    pub fn run(self) -> Result<Status, Failure> {
        let tour = self.rectangle.tour()?;
        let step = number(&self.step, "step", 1..=tour.steps(), tour)?;
        let Cell { row, column } = tour.cell(step).expect("the step is in range");
        print(self.json, &Visit { step, row, column }, format!("{row} {column}\n"))
    }
}

/// Print the step at one cell of a tour
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
#[command(after_help = "Example:\n  wazir turns step 8x5 0 7")]
pub struct FindStep {
    #[command(flatten)]
    rectangle: Rectangle,

    /// The row, from 0 at the top
    row: String,

    /// The column, from 0 on the left
    column: String,

    /// Print the step, row and column as a JSON object
    #[arg(long)]
    json: bool,
}

impl FindStep {
    pub fn run(self) -> Result<Status, Failure> {
        let tour = self.rectangle.tour()?;
        let size = tour.size();
        let row = number(&self.row, "row", 0..=size.height as u64 - 1, tour)? as usize;
        let column = number(&self.column, "column", 0..=size.width as u64 - 1, tour)? as usize;
        let step = tour.step(Cell::new(row, column)).expect("the cell is on the grid");
        print(self.json, &Visit { step, row, column }, format!("{step}\n"))
    }
}

#[derive(Serialize)]
struct Visit {
    step: u64,
    row: usize,
    column: usize,
}

/// The range depends on the tour, so a negative or overflowing number is refused here too.
fn number(text: &str, what: &str, range: RangeInclusive<u64>, tour: Tour) -> Result<u64, Failure> {
    text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (text, size, (first, last)) = (text.escape_debug(), tour.size(), range.into_inner());
        Failure::bad_input(format_args!(
            "there is no {what} {text}: the {what}s of {size} are from {first} to {last}"
        ))
    })
}

fn print(json: bool, visit: &Visit, plain: String) -> Result<Status, Failure> {
    output::print(if json { output::json_line(visit) } else { plain })
}
