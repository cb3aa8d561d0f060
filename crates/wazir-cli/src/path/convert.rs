//! `path convert`.

use serde_json::json;
use wazir::path::Notation;

use super::Puzzles;
use crate::{
    failure::{Failure, Status},
    output,
};

/// Write puzzles in another notation
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wazir path convert --to ppl 5x4:Cp9b,2,2,S2,4,2,S4,4,2,2")]
pub struct Convert {
    #[command(flatten)]
    puzzles: Puzzles,

    /// The notation to write
    #[arg(long, value_name = "NOTATION", default_value = "ppl", ignore_case = true)]
    to: Target,

    /// Print an object per puzzle, with the `puzzle` as text
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// N, the column counts, the row counts
    Contest,
    /// A game ID of Simon Tatham's Tracks
    #[value(alias = "id")]
    Tracks,
    /// Keywords and values, which hold every puzzle
    Ppl,
}

impl Convert {
    pub fn run(self) -> Result<Status, Failure> {
        let (notation, separator) = match self.to {
            Target::Contest => (Notation::Contest, "\n"),
            Target::Tracks => (Notation::Tracks, "\n"),
            Target::Ppl => (Notation::Ppl, "\n\n"),
        };
        let texts = (1..).zip(self.puzzles.read()?).map(|(case, puzzle)| {
            notation.write(&puzzle).map_err(|why| {
                Failure::bad_input(format_args!("case {case}: {why}; --to ppl holds every puzzle"))
            })
        });
        let texts = texts.collect::<Result<Vec<_>, _>>()?;
        let object = |text| output::json_line(&json!({ "puzzle": text }));
        output::print(if self.json {
            texts.iter().map(object).collect()
        } else {
            texts.join(separator) + "\n"
        })
    }
}
