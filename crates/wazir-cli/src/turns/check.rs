//! `turns check`, which also takes a tour of a map or of any rectangle.

use std::path::{Path, PathBuf};

use clap::{Arg, builder::ArgPredicate};
use wazir::turns::map::{Attempt, Goal, Map, Request};
use wazir_judge::{Wrong, turns::Turns};

use super::map;
use crate::{
    failure::{Failure, Status},
    input::Input,
    judge::{Check, examples},
    output,
};

/// Say whether an output is right, and where it goes wrong if not
#[derive(clap::Args)]
#[command(mut_args = optional_beside_a_map)]
#[command(override_usage = "wazir turns check [OPTIONS] <INPUT> <OUTPUT> [ANSWER]\n       \
    wazir turns check [OPTIONS] --map <FILE> [TOUR]\n       wazir turns check [OPTIONS] <WxH> <TOUR>")]
#[command(after_help = examples("turns", "check") + "\n  \
    wazir turns check --map lawn.map tour.csv\n  wazir turns check 8x6 --closed tour.json")]
pub struct CheckTour {
    #[command(flatten)]
    contest: Check,

    /// Check a tour of this map, in any format that `tour` writes
    #[arg(long, value_name = "FILE", conflicts_with_all = ["second", "protocol"])]
    map: Option<PathBuf>,

    /// The tour of the map must come back to its first cell
    #[arg(long)]
    closed: bool,

    /// The tour of the map may leave out cells
    #[arg(long)]
    leave_out: bool,
}

/// With `--map`, the only other file is the tour, which is standard input by default.
fn optional_beside_a_map(argument: Arg) -> Arg {
    if !["input", "second"].contains(&argument.get_id().as_str()) {
        return argument;
    }
    let argument = argument.required(false).required_unless_present("map");
    argument.default_value_if("map", ArgPredicate::IsPresent, "-")
}

impl CheckTour {
    pub fn run(self) -> Result<Status, Failure> {
        let Check { input, second, .. } = &self.contest;
        match (&self.map, map::size_in(input).filter(|_| self.contest.is_plain())) {
            (Some(file), _) if [file, input] == [Path::new("-"); 2] => {
                Err(Failure::bad_input("only one of the files can be standard input"))
            }
            (Some(file), _) => self.judge(&map::read(file)?, input),
            (None, Some(size)) => self.judge(&map::plain(size)?, second),
            _ if self.closed || self.leave_out => Err(Failure::bad_input(
                "--closed and --leave-out need a size such as 8x6, or --map",
            )),
            _ => self.contest.run::<Turns>().map_err(map::with_advice),
        }
    }

    fn judge(&self, map: &Map, file: &Path) -> Result<Status, Failure> {
        let wrong = |is_malformed, reason| Wrong { is_malformed, case: 0, token: None, reason };
        let verdict = match Attempt::parse(map, Input::read(file)?.bytes) {
            Ok(attempt) => self.summary(map, &attempt).map_err(|reason| wrong(false, reason)),
            Err(error) => Err(wrong(true, error.to_string())),
        };
        let status = self.contest.print_one(verdict.clone().err())?;
        verdict.into_iter().for_each(output::note);
        Ok(status)
    }

    /// What the tour achieves, or else its fault, with the option that would allow it.
    fn summary(&self, map: &Map, attempt: &Attempt) -> Result<String, String> {
        let check = |is_closed, may_leave_out| {
            let mut request = Request::new(Goal::Most);
            (request.is_closed, request.may_leave_out) = (is_closed, may_leave_out);
            attempt.check(request)
        };
        let turns = check(self.closed, self.leave_out).map_err(|fault| {
            let others = [
                (true, false, "--closed"),
                (false, true, "--leave-out"),
                (true, true, "--closed --leave-out"),
            ];
            let allowing = others.into_iter().find(|&(is_closed, may_leave_out, _)| {
                check(self.closed || is_closed, self.leave_out || may_leave_out).is_ok()
            });
            allowing.map_or(fault.to_string(), |(.., options)| {
                format!("{fault}; {options} would accept it")
            })
        })?;
        let (visited, free) = (attempt.cells().len(), map.free_cells().count());
        let turns = format!("{turns} turn{}", if turns == 1 { "" } else { "s" });
        Ok(if visited < free { format!("{turns} in {visited} of the {free} cells") } else { turns })
    }
}
