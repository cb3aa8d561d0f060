//! `path gen`.

use clap::{
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
    value_parser,
};
use wazir::{
    grid::Size,
    path::{
        Notation, Puzzle, Route,
        generate::{GenerateError, MAX_UNIQUE_SIDE, MIN_HARD_SIDE, tracks},
        reason::Difficulty,
    },
    random::seeded,
};
use wazir_judge::{
    Problem,
    path::{Kind, MAX_SIDE, Path, generate},
};

use crate::{
    batch::{self, Answer},
    failure::{Failure, Status},
    limit::TimeLimit,
    output,
    seed::{MAX_GENERATED, Seed},
};

const TRACKS_SIZE: Size = Size::square(8);

/// Simon Tatham's Tracks refuses a game ID with a shorter side.
const TATHAMS_SHORTEST_SIDE: usize = 4;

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

    /// Make Train Tracks puzzles, as game IDs; Tatham's Tracks opens those from 4x4 up
    #[arg(long, group = "kind")]
    tracks: bool,

    /// With --tracks, the hardest kind of step that a puzzle needs [default: tricky]
    #[arg(long, ignore_case = true, value_parser = difficulty())]
    difficulty: Option<Difficulty>,
}

/// Reads a difficulty, and lists them in the help.
pub fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    let help = [
        "One cell or one count at a time, and no loops",
        "Where the last missing cell of a line can go",
        "Where the last gap of a line can go, and the parity of a region",
        "Whole lines, loops one cell ahead, and what the route can reach",
    ];
    let values =
        Difficulty::ALL.map(|tier| PossibleValue::new(tier.name()).help(help[tier as usize]));
    PossibleValuesParser::new(values).try_map(|name| name.parse::<Difficulty>())
}

impl Gen {
    pub fn run(self) -> Result<Status, Failure> {
        if self.tracks {
            return self.run_tracks();
        }
        let side = self.contest_side()?;
        let kind = match (self.easy, self.hard) {
            (true, _) => Kind::Easy,
            (_, true) => Kind::Hard,
            _ => Kind::Any,
        };
        batch::run(self.count as usize, |case| {
            let route = generate(kind, side, &mut seeded(self.seed.seed, case as u64));
            let puzzle = Puzzle::of_route(&route);
            Answer::new(Status::Done, self.line(&Path::write(&puzzle), &puzzle, &route))
        })
    }

    fn run_tracks(&self) -> Result<Status, Failure> {
        let size = self.size.unwrap_or(TRACKS_SIZE);
        let tier = self.difficulty.unwrap_or(Difficulty::Tricky);
        let make = |case: usize| -> Result<String, GenerateError> {
            let random = &mut seeded(self.seed.seed, case as u64);
            let (puzzle, route) =
                tracks(size, tier, random, &mut TimeLimit::default().budget(case))?;
            let id = Notation::Tracks.write(&puzzle).expect("it is a Tracks puzzle");
            Ok(self.line(&id, &puzzle, &route))
        };
        // A request that cannot be met fails once, and not once for each case.
        let first = make(0).map_err(Failure::bad_input)?;
        if size.width.min(size.height) < TATHAMS_SHORTEST_SIDE {
            output::note(format_args!(
                "Tatham's Tracks refuses a side under {TATHAMS_SHORTEST_SIDE}, so a {size} opens \
                 only in wazir and on its page"
            ));
        }
        batch::run(self.count as usize, |case| {
            match if case == 0 { Ok(first.clone()) } else { make(case) } {
                Ok(id) => Answer::new(Status::Done, id),
                Err(error) => {
                    Answer::new(Status::BadInput, String::new()).with_note(error.to_string())
                }
            }
        })
    }

    /// What to print for a `puzzle` and its one `route`.
    fn line(&self, puzzle: &str, fields: &Puzzle, route: &Route) -> String {
        if self.json {
            let route = Some(route.indices().collect());
            output::json_line(&super::convert::Json { puzzle, route, fields })
        } else {
            format!("{puzzle}\n")
        }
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
