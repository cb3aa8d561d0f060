//! `path gen`.

use std::path::PathBuf;

use clap::{
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
    value_parser,
};
use wazir::{
    grid::Size,
    path::{
        self, Notation, Puzzle, Route,
        generate::{
            Ends, GenerateError, MAX_UNIQUE_SIDE, MIN_HARD_SIDE, Recipe, ScoreRange, with_route,
        },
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
    input::Input,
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
    wazir path gen --tracks --size 10x8 --difficulty hard --count 6\n  \
    wazir path gen --route examples/letter.txt --difficulty easy")]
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

    /// With --tracks or --route, the hardest kind of step that a puzzle needs [default: tricky]
    #[arg(long, ignore_case = true, value_parser = difficulty())]
    difficulty: Option<Difficulty>,

    /// With --tracks, the score to aim for, as in `grade --json`: within 5% of N, or from N to M
    #[arg(long, value_name = "N|N-M")]
    score: Option<ScoreRange>,

    /// With --tracks, the sides of A and B, such as top,right, or `any`; a game ID holds only the
    /// default, so others give .ppl [default: left,bottom]
    #[arg(long, value_name = "SIDE,SIDE")]
    ends: Option<Ends>,

    /// Make a .ppl puzzle with few pieces from a route that you have drawn: `#` for track and `.`
    /// for an empty cell
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["size", "count", "easy", "hard", "score", "ends"])]
    route: Option<PathBuf>,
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
        if let Some(file) = &self.route {
            return self.run_route(&Input::read(file)?);
        } else if self.tracks {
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

    fn run_route(&self, drawing: &Input) -> Result<Status, Failure> {
        let route = path::parse_route(&drawing.bytes).map_err(|error| drawing.malformed(error))?;
        let tier = self.difficulty.unwrap_or(Difficulty::Tricky);
        let (random, budget) =
            (&mut seeded(self.seed.seed, 0), &mut TimeLimit::default().budget(0));
        let (puzzle, needed) =
            with_route(&route, tier, random, budget).map_err(Failure::bad_input)?;
        if needed < tier {
            output::note(if puzzle.clues().len() == 0 {
                format!("this route is {needed} even with no piece given, so it cannot be {tier}")
            } else {
                format!(
                    "no choice of pieces was found that makes this route {tier}; it is {needed}"
                )
            });
        }
        let text = Notation::Ppl.write(&puzzle).expect("a .ppl file holds every puzzle");
        output::print(self.line(&text, &puzzle, &route))
    }

    fn run_tracks(&self) -> Result<Status, Failure> {
        let size = self.size.unwrap_or(TRACKS_SIZE);
        let mut recipe = Recipe::new(size, self.difficulty.unwrap_or(Difficulty::Tricky));
        (recipe.ends, recipe.score) = (self.ends.unwrap_or_default(), self.score);
        let is_id = recipe.ends == Ends::default();
        let notation = if is_id { Notation::Tracks } else { Notation::Ppl };
        let make = |case: usize| -> Result<String, GenerateError> {
            let random = &mut seeded(self.seed.seed, case as u64);
            let (puzzle, route) = recipe.make(random, &mut TimeLimit::default().budget(case))?;
            let text = notation.write(&puzzle).expect("the notation suits the ends");
            let gap = if case == 0 || is_id || self.json { "" } else { "\n" };
            Ok(gap.to_owned() + &self.line(&text, &puzzle, &route))
        };
        // A request that cannot be met fails once, and not once for each case.
        let first = make(0).map_err(Failure::bad_input)?;
        if is_id && size.width.min(size.height) < TATHAMS_SHORTEST_SIDE {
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
        } else if self.score.is_some() || self.ends.is_some() {
            return Err(Failure::bad_input("--score and --ends go with --tracks"));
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
