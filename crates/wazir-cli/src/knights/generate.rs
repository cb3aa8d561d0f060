//! `knights gen`.

use std::{io::Write, ops::RangeInclusive, time::Instant};

use clap::value_parser;
use serde_json::json;
use wazir::knights::{Board, CONTEST_DIAMETER};
use wazir_judge::{Problem, knights::generate};

use crate::{
    batch::FLUSH_AFTER,
    failure::{Failure, Status},
    output,
    seed::{MAX_GENERATED, Seed},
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

impl Gen {
    pub fn run<P: Problem<Case = Board>>(self) -> Result<Status, Failure> {
        let most = P::MAX_CASES;
        if self.count as usize > most {
            output::note(format_args!("a legal test has at most {most} boards"));
        }
        let (mut out, mut flushed) = (output::stdout(), Instant::now());
        if !self.json {
            writeln!(out, "{}", self.count)?;
        }
        for (board, distance) in generate(self.distance, self.count as usize, self.seed.seed) {
            let board = P::write(&board);
            if self.json {
                let rows: Vec<&str> = board.lines().collect();
                write!(
                    out,
                    "{}",
                    output::json_line(&json!({ "rows": rows, "distance": distance }))
                )?;
            } else {
                writeln!(out, "{board}")?;
            }
            if flushed.elapsed() > FLUSH_AFTER {
                out.flush()?;
                flushed = Instant::now();
            }
        }
        out.flush()?;
        Ok(Status::Done)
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
