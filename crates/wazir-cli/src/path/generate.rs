//! `path gen`.

use clap::value_parser;
use wazir::{
    grid::Size,
    path::{
        Puzzle,
        generate::{MAX_UNIQUE_SIDE, MIN_HARD_SIDE},
    },
    random::seeded,
};
use wazir_judge::{
    Problem,
    path::{Kind, MAX_SIDE, Path, generate},
};

use super::reason::{Difficulty, generate_tracks, generated};
use crate::{
    batch::{self, Answer},
    failure::{Failure, Status},
    output,
    seed::{MAX_GENERATED, Seed},
};

const TRACKS_SIZE: Size = Size::square(8);

/// Make contest cases that are proved to have one route, or Tracks puzzles
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wazir path gen --size 19 --seed 7\n  \
    wazir path gen --tracks --size 10x8 --difficulty hard --count 6")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Gen {
    /// The side, or width and height with --tracks [default: 19, or 8x8]
    #[arg(long, value_name = "N|WxH")]
    size: Option<Size>,

    /// The number of cases; each is a test by itself
    #[arg(long, value_name = "K", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u32).range(1..=MAX_GENERATED))]
    count: u32,

    #[command(flatten)]
    seed: Seed,

    /// Print an object per case, with the `puzzle` as text and its `route`
    #[arg(long)]
    json: bool,

    /// Make cases that plain backtracking solves at once
    #[arg(long, group = "kind")]
    easy: bool,

    /// Make cases that defeat backtracking
    #[arg(long, group = "kind")]
    hard: bool,

    /// Make Train Tracks puzzles, as game IDs
    #[arg(long, group = "kind")]
    tracks: bool,

    /// With --tracks, the hardest kind of step that a puzzle needs [default: tricky]
    #[arg(long, ignore_case = true)]
    difficulty: Option<Difficulty>,
}

impl Gen {
    pub fn run(self) -> Result<Status, Failure> {
        let (count, seed) = (self.count as usize, self.seed.seed);
        if self.tracks {
            let difficulty = self.difficulty.unwrap_or(Difficulty::Tricky);
            return generate_tracks(
                self.size.unwrap_or(TRACKS_SIZE),
                difficulty,
                count,
                seed,
                self.json,
            );
        }
        let side = self.contest_side()?;
        let kind = match (self.easy, self.hard) {
            (true, _) => Kind::Easy,
            (_, true) => Kind::Hard,
            _ => Kind::Any,
        };
        batch::run(count, |case| {
            let route = generate(kind, side, &mut seeded(seed, case as u64));
            Answer::new(
                Status::Done,
                generated(&Path::write(&Puzzle::of_route(&route)), &route, self.json),
            )
        })
    }

    fn contest_side(&self) -> Result<usize, Failure> {
        let Size { width: side, height } = self.size.unwrap_or(Size::square(MAX_SIDE));
        if self.difficulty.is_some() {
            let advice = "--difficulty goes with --tracks; contest cases have --easy and --hard";
            return Err(Failure::bad_input(advice));
        } else if side != height {
            return Err(Failure::bad_input("a contest case is a square; or add --tracks"));
        } else if side > MAX_UNIQUE_SIDE {
            let limit = format_args!("--size is at most {MAX_UNIQUE_SIDE} without --tracks");
            return Err(Failure::bad_input(limit));
        } else if side > MAX_SIDE {
            output::note(format_args!("a legal test has a side of at most {MAX_SIDE}"));
        } else if self.hard && side < MIN_HARD_SIDE {
            output::note(format_args!("backtracking may still win below N = {MIN_HARD_SIDE}"));
        }
        Ok(side)
    }
}
