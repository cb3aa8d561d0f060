//! The verbs of `wazir turns`.

mod check;
mod draw;
mod generate;
mod look_up;
mod map;
mod write;

use wazir::{grid::Size, turns::Tour};
use wazir_judge::turns::{Turns, contents};

use crate::{
    failure::{Failure, Status},
    judge::{Export, Score, Stress, Validate, examples},
};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Verb {
    Solve(write::Solve),
    Tour(write::WriteTour),
    Cell(look_up::FindCell),
    Step(look_up::FindStep),
    #[command(after_help = examples("turns", "stress"))]
    Stress(Stress),
    Check(check::CheckTour),
    #[command(after_help = examples("turns", "validate"))]
    Validate(Validate),
    Gen(generate::Gen),
    #[command(after_help = examples("turns", "export"))]
    Export(Export),
    #[command(after_help = examples("turns", "score"))]
    Score(Score),
    Draw(draw::Draw),
}

impl Verb {
    pub fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Solve(verb) => verb.run(),
            Self::Tour(verb) => verb.run(),
            Self::Cell(verb) => verb.run(),
            Self::Step(verb) => verb.run(),
            Self::Stress(verb) => verb.run::<Turns>(),
            Self::Check(verb) => verb.run(),
            Self::Validate(verb) => verb.run::<Turns>(),
            Self::Gen(verb) => verb.run(),
            Self::Export(verb) => verb.run::<Turns>(contents),
            Self::Score(verb) => verb.run::<Turns>(contents),
            Self::Draw(verb) => verb.run(),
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
        best_tour(self.size, self.fewest)
    }
}

fn best_tour(size: Size, fewest: bool) -> Result<Tour, Failure> {
    let tour = if fewest { Tour::fewest_turns } else { Tour::most_turns };
    tour(size).map_err(Failure::bad_input)
}
