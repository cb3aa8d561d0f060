//! The verbs that only `wazir turns` has.

mod look_up;
mod write;

use wazir::{grid::Size, turns::Tour};

use crate::failure::{Failure, Status};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Verb {
    Solve(write::Solve),
    Tour(write::WriteTour),
    Cell(look_up::FindCell),
    Step(look_up::FindStep),
}

impl Verb {
    pub fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Solve(verb) => verb.run(),
            Self::Tour(verb) => verb.run(),
            Self::Cell(verb) => verb.run(),
            Self::Step(verb) => verb.run(),
        }
    }
}

/// The arguments that name a tour.
#[derive(clap::Args)]
pub struct Rectangle {
    /// The width and height, such as 8x5, or one side for a square
    #[arg(value_name = "WxH")]
    size: Size,

    /// Take the tour with the fewest turns instead of the most
    #[arg(long)]
    fewest: bool,
}

impl Rectangle {
    pub fn tour(&self) -> Result<Tour, Failure> {
        let tour = if self.fewest { Tour::fewest_turns } else { Tour::most_turns };
        tour(self.size).map_err(Failure::bad_input)
    }
}
