//! `path convert`.

use serde::Serialize;
use wazir::path::{Notation, Puzzle};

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

    /// Print an object per puzzle, with the `puzzle` as text and its `columns`, `rows`, `ends` and clues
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

/// A puzzle as text and as fields, which every verb reads back.
#[derive(Serialize)]
pub struct Json<'a> {
    pub puzzle: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub route: Option<Vec<usize>>,
    #[serde(flatten)]
    pub fields: &'a Puzzle,
}

impl Convert {
    pub fn run(self) -> Result<Status, Failure> {
        let (notation, separator) = match self.to {
            Target::Contest => (Notation::Contest, "\n"),
            Target::Tracks => (Notation::Tracks, "\n"),
            Target::Ppl => (Notation::Ppl, "\n\n"),
        };
        let puzzles = self.puzzles.read()?;
        let texts = (1..).zip(&puzzles).map(|(case, puzzle)| {
            notation.write(puzzle).map_err(|why| {
                Failure::bad_input(format_args!("case {case}: {why}; --to ppl holds every puzzle"))
            })
        });
        let texts = texts.collect::<Result<Vec<_>, _>>()?;
        let object = |(puzzle, fields): (&String, _)| {
            output::json_line(&Json { puzzle, route: None, fields })
        };
        output::print(if self.json {
            texts.iter().zip(&puzzles).map(object).collect()
        } else {
            texts.join(separator) + "\n"
        })
    }
}
