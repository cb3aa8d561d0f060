//! `knights census`.

use std::io::Write;

use serde::Serialize;
use wazir::knights::{Board, Obstacle, Solver};
use wazir_judge::{Problem, knights::Uva};

use super::{Dialect, GoalFile, MemoryLimit, explain};
use crate::{
    failure::{Failure, Status},
    limit::TimeLimit,
    output,
};

/// Count the boards at each distance from the goal
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wazir knights census\n  \
    wazir knights census --hardest | wazir knights solve --exact --moves")]
pub struct Census {
    /// Print the boards that take the most moves instead, as input for `solve`
    #[arg(long)]
    hardest: bool,

    /// Print an object per line
    #[arg(long)]
    json: bool,

    /// Whose boards to print with --hardest
    #[arg(long, default_value = "contest", ignore_case = true, conflicts_with = "goal")]
    dialect: Dialect,

    #[command(flatten)]
    goal: GoalFile,

    #[command(flatten)]
    time_limit: TimeLimit,

    #[command(flatten)]
    memory: MemoryLimit,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Json<'a> {
    Layer { distance: usize, boards: u128 },
    Hardest { rows: Vec<&'a str> },
}

impl Census {
    pub fn run(self) -> Result<Status, Failure> {
        let goal = self.goal.read()?.unwrap_or(Board::GOAL);
        if goal.tally().empty == 0 {
            output::note(explain(Obstacle::NoEmptySquare));
        } else if goal.moves().next().is_none() {
            output::note("no knight can jump to an empty square");
        }
        let solver = Solver::new(&goal).memory_limit(self.memory.bytes());
        let stopped =
            |why| Failure::Other { status: Status::GaveUp, message: self.memory.explain(why) };
        let mut out = output::stdout();
        if self.hardest {
            let boards = solver.hardest(&mut self.time_limit.budget(0)).map_err(stopped)?;
            if !self.json {
                writeln!(out, "{}", boards.len())?;
            }
            let write = if self.dialect == Dialect::Uva { Uva::write } else { Board::to_string };
            for board in boards.iter().map(write) {
                self.print(&mut out, &board, &Json::Hardest { rows: board.lines().collect() })?;
            }
        } else {
            let census = solver.census(&mut self.time_limit.budget(0)).map_err(stopped)?;
            for (distance, boards) in census.into_iter().enumerate() {
                self.print(
                    &mut out,
                    &format!("{distance} {boards}"),
                    &Json::Layer { distance, boards },
                )?;
            }
        }
        out.flush()?;
        Ok(Status::Done)
    }

    fn print(&self, out: &mut impl Write, text: &str, json: &Json) -> std::io::Result<()> {
        if self.json { write!(out, "{}", output::json_line(json)) } else { writeln!(out, "{text}") }
    }
}
