//! `knights gen`.

use std::ops::RangeInclusive;

use clap::value_parser;
use rand::RngExt;
use serde_json::json;
use wazir::knights::CONTEST_DIAMETER;

use super::{Knights, boards::Boards};
use crate::{
    failure::{Failure, Status},
    judge::{
        chance::Seed,
        problem::{Generate, MAX_GENERATED, Problem},
    },
    output,
};

/// Make a legal test, with boards at a chosen distance from the goal
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wazir knights gen --distance 15 --count 10 --seed 7")]
pub struct Gen {
    /// The fewest moves of each board, or a range such as 14-17
    #[arg(long, value_name = "MOVES", default_value = "0-18", value_parser = parse_distances)]
    distance: RangeInclusive<usize>,

    /// The number of boards
    #[arg(long, value_name = "T", default_value_t = 10)]
    #[arg(value_parser = value_parser!(u32).range(1..=MAX_GENERATED))]
    count: u32,

    #[command(flatten)]
    seed: Seed,

    /// Print an object per board, with its `rows` and `distance`
    #[arg(long)]
    json: bool,
}

impl Generate for Gen {
    fn run(self) -> Result<Status, Failure> {
        let most = Knights::MAX_CASES;
        if self.count as usize > most {
            output::note(format_args!("a legal test has at most {most} boards"));
        }
        let mut boards = Boards::new(self.seed.seed, 0);
        let distances: Vec<usize> =
            (0..self.count).map(|_| boards.random.random_range(self.distance.clone())).collect();
        let boards = boards.at_each(distances.clone());
        if !self.json {
            return output::print(Knights::input(&boards));
        }
        let objects = boards.iter().map(Knights::write).zip(distances).map(|(board, distance)| {
            let rows: Vec<&str> = board.lines().collect();
            output::json_line(&json!({ "rows": rows, "distance": distance }))
        });
        output::print(objects.collect::<String>())
    }
}

fn parse_distances(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (least, most) = text.split_once('-').or(text.split_once("..")).unwrap_or((text, text));
    match (least.parse(), most.parse()) {
        (Ok(least), Ok(most)) if least <= most && most <= CONTEST_DIAMETER => Ok(least..=most),
        _ => Err(format!(
            "expected a number or a range such as 14-17; no board takes more than \
             {CONTEST_DIAMETER} moves"
        )),
    }
}
