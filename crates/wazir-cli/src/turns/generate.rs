//! `turns gen`.

use clap::value_parser;
use serde_json::json;
use wazir::random::seeded;
use wazir_judge::{
    Problem,
    turns::{MAX_SIDE, Turns, covering},
};

use crate::{
    failure::{Failure, Status},
    output,
    seed::Seed,
};

/// Make a legal test whose sides cover the edge cases
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wazir turns gen --size 100 --count 20 --seed 7")]
pub struct Gen {
    /// The largest side
    #[arg(long, value_name = "N", default_value_t = MAX_SIDE as u16)]
    #[arg(value_parser = value_parser!(u16).range(2..=MAX_SIDE as i64))]
    size: u16,

    /// The number of cases
    #[arg(long, value_name = "T", default_value_t = 12)]
    #[arg(value_parser = value_parser!(u8).range(1..=Turns::MAX_CASES as i64))]
    count: u8,

    #[command(flatten)]
    seed: Seed,

    /// Print an object per case, with its `side`
    #[arg(long)]
    json: bool,
}

impl Gen {
    pub fn run(self) -> Result<Status, Failure> {
        let sides = covering(self.size.into(), self.count.into(), &mut seeded(self.seed.seed, 0));
        let object = |side| output::json_line(&json!({ "side": side }));
        output::print(if self.json {
            sides.iter().map(object).collect()
        } else {
            Turns::input(&sides)
        })
    }
}
