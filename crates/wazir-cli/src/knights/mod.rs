//! The verbs of `wazir knights`.

mod census;
mod draw;
mod generate;
mod solve;

use std::path::{Path, PathBuf};

use wazir::knights::{self, Board, DEFAULT_MEMORY, Obstacle, Stopped, Tally};
use wazir_judge::knights::{AnyDialect, Knights, Uva, contents, uva_contents};

use crate::{
    failure::{Failure, Status},
    input::{Input, InputFile},
    judge::{Check, Export, Score, Stress, Validate, examples},
    output,
};

/// About what the program holds before it searches: its code, stacks and buffers.
const PROGRAM_BYTES: usize = 6 << 20;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Verb {
    Solve(solve::Solve),
    Census(census::Census),
    #[command(after_help = examples("knights", "stress"))]
    Stress(StressInDialect),
    #[command(after_help = examples("knights", "check"))]
    Check(InDialect<Check>),
    #[command(after_help = examples("knights", "validate"))]
    Validate(InDialect<Validate>),
    Gen(InDialect<generate::Gen>),
    #[command(after_help = examples("knights", "export"))]
    Export(InDialect<Export>),
    #[command(after_help = examples("knights", "score"))]
    Score(InDialect<Score>),
    Draw(draw::Draw),
}

// A doc comment here would replace the verb's own in the help.
#[derive(clap::Args)]
pub struct InDialect<Verb: clap::Args> {
    #[command(flatten)]
    verb: Verb,

    /// Whose input and answers to use
    #[arg(long, default_value = "contest", ignore_case = true)]
    dialect: Dialect,
}

#[derive(clap::Args)]
pub struct StressInDialect {
    #[command(flatten)]
    verb: Stress,

    /// Whose input and answers to use [default: by what the program prints]
    #[arg(long, ignore_case = true)]
    dialect: Option<Dialect>,
}

impl Verb {
    pub fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Solve(verb) => verb.run(),
            Self::Census(verb) => verb.run(),
            Self::Stress(StressInDialect { verb, dialect }) => match dialect {
                None => verb.run::<AnyDialect>(),
                Some(Dialect::Contest) => verb.run::<Knights>(),
                Some(Dialect::Uva) => verb.run::<Uva>(),
            },
            Self::Check(InDialect { verb, dialect: Dialect::Contest }) => verb.run::<Knights>(),
            Self::Check(InDialect { verb, dialect: Dialect::Uva }) => verb.run::<Uva>(),
            Self::Validate(InDialect { verb, dialect: Dialect::Contest }) => verb.run::<Knights>(),
            Self::Validate(InDialect { verb, dialect: Dialect::Uva }) => verb.run::<Uva>(),
            Self::Gen(InDialect { verb, dialect: Dialect::Contest }) => verb.run::<Knights>(),
            Self::Gen(InDialect { verb, dialect: Dialect::Uva }) => verb.run::<Uva>(),
            Self::Export(InDialect { verb, dialect: Dialect::Contest }) => {
                verb.run::<Knights>(contents)
            }
            Self::Export(InDialect { verb, dialect: Dialect::Uva }) => {
                verb.run::<Uva>(uva_contents)
            }
            Self::Score(InDialect { verb, dialect: Dialect::Contest }) => {
                verb.run::<Knights>(contents)
            }
            Self::Score(InDialect { verb, dialect: Dialect::Uva }) => verb.run::<Uva>(uva_contents),
            Self::Draw(verb) => verb.run(),
        }
    }
}

/// The arguments that name the boards, their notation and their goal.
#[derive(clap::Args)]
pub struct Boards {
    #[command(flatten)]
    input: InputFile,

    /// Whose input to read, and for `solve` whose answers to print
    #[arg(long, default_value = "contest", ignore_case = true, conflicts_with = "goal")]
    dialect: Dialect,

    #[command(flatten)]
    goal: GoalFile,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Dialect {
    /// SCOI 2005 and Luogu P2324
    Contest,
    /// UVa 10422 and Kattis knightsfen: a space is the empty square, and the answers are sentences
    #[value(alias = "kattis")]
    Uva,
}

impl Boards {
    /// The goal, if one is named, and the boards.
    pub fn read(&self) -> Result<(Option<Board>, Vec<Board>), Failure> {
        if self.input.file == Path::new("-") && self.goal.goal.as_ref() == Some(&self.input.file) {
            return Err(Failure::bad_input(
                "only one of the goal and the boards can be standard input",
            ));
        }
        let goal = self.goal.read()?;
        Ok((goal, self.parse(goal.as_ref(), &self.input.read()?)?))
    }

    fn parse(&self, goal: Option<&Board>, input: &Input) -> Result<Vec<Board>, Failure> {
        let boards = input.cases(|bytes| match (goal, self.dialect) {
            (Some(goal), _) => knights::parse_like(goal, bytes),
            (None, Dialect::Contest) => knights::parse(bytes),
            (None, Dialect::Uva) => knights::parse_uva(bytes),
        });
        if boards.is_err() && goal.is_none() && knights::parse_uva(&input.bytes).is_ok() {
            output::note("if a space is the empty square, as in UVa 10422, add --dialect uva");
        }
        boards
    }
}

/// The option that names another goal than the contest's.
#[derive(clap::Args)]
struct GoalFile {
    /// The goal, a row per line: 0 or W, 1 or B, * or . for an empty square, # for a hole
    #[arg(long, value_name = "GOALFILE")]
    goal: Option<PathBuf>,
}

impl GoalFile {
    /// The goal, if one is named.
    fn read(&self) -> Result<Option<Board>, Failure> {
        let read = |path| Ok(Input::read(path)?.cases(|bytes| knights::parse_goal(bytes))?[0]);
        self.goal.as_deref().map(read).transpose()
    }
}

/// The option that limits a search's memory.
#[derive(Clone, Copy, clap::Args)]
pub struct MemoryLimit {
    /// Give up on a search that would take more memory than this
    #[arg(long, value_name = "MEBIBYTES", default_value_t = (DEFAULT_MEMORY >> 20) as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=65_536))]
    memory_limit: u32,
}

impl MemoryLimit {
    /// What is left for the search.
    pub fn bytes(self) -> usize {
        let limit = (self.memory_limit as usize).saturating_mul(1 << 20);
        limit - PROGRAM_BYTES.min(limit / 2)
    }

    pub fn explain(self, stopped: Stopped) -> String {
        if stopped == Stopped::OutOfMemory {
            format!("{stopped} of {} MiB; --memory-limit raises it", self.memory_limit)
        } else {
            "gave up at the time limit".to_owned()
        }
    }
}

/// The obstacle, and the slip that most often causes it.
fn explain(obstacle: Obstacle) -> String {
    let slip = match obstacle {
        Obstacle::NoEmptySquare | Obstacle::OtherKnights(_, Tally { empty: 0, .. }) => {
            "; `0` is a white knight, and `.` or `*` an empty square"
        }
        _ => "",
    };
    format!("{obstacle}{slip}")
}
