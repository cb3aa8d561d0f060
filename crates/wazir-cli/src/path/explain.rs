//! `path explain`.

use std::fmt::Write;

use wazir::path::{
    NoRoute, Puzzle,
    reason::{self, Ending, Rule, Step},
};

use super::{Puzzles, grade::choice_note, no_route::with_slips, step_json};
use crate::{
    batch::{self, Answer},
    failure::{Failure, Status},
    limit::TimeLimit,
    output,
};

/// Up to this area the steps take moments, and are held back so that their numbers can be set flush.
const MAX_HELD_AREA: usize = 64 * 64;

/// Solve puzzles step by step, in plain sentences
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wazir path explain examples/newspaper.ppl")]
pub struct Explain {
    #[command(flatten)]
    puzzles: Puzzles,

    /// Print one JSON object per puzzle
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limit: TimeLimit,
}

#[derive(serde::Serialize)]
struct Json {
    grade: &'static str,
    steps: Vec<step_json::Step>,
    route: Option<Vec<usize>>,
    conclusion: String,
}

impl Explain {
    pub fn run(self) -> Result<Status, Failure> {
        let puzzles = self.puzzles.read()?;
        let answer = |case: usize, print: &dyn Fn(&mut String)| self.answer(&puzzles, case, print);
        // Printing in parts starts a thread, which one small puzzle can do without.
        match &puzzles[..] {
            [puzzle] if puzzle.size().area() <= MAX_HELD_AREA => {
                batch::run(1, |case| answer(case, &|_| ()))
            }
            _ => batch::run_in_parts(puzzles.len(), answer),
        }
    }

    fn answer(&self, puzzles: &[Puzzle], case: usize, print: &dyn Fn(&mut String)) -> Answer {
        let (puzzle, has_heading) = (&puzzles[case], puzzles.len() > 1);
        let mut text = String::new();
        if has_heading && !self.json {
            text = format!("{}Puzzle {}\n", if case == 0 { "" } else { "\n" }, case + 1);
        }
        let area = puzzle.size().area();
        let (mut held, mut count, mut hardest) = (Vec::new(), 0, Rule::TwoWays);
        let ending = reason::explain_each(puzzle, &mut self.limit.budget(case), |step| {
            (count, hardest) = (count + 1, hardest.max(step.rule));
            if self.json || area <= MAX_HELD_AREA {
                held.push(step);
            } else {
                write_step(&mut text, count, area, &step);
                print(&mut text);
            }
        });
        let (status, grade, conclusion) = match &ending {
            Ending::Route(_) => {
                let grade = hardest.tier_name();
                (Status::Done, grade, format!("The route is complete. Grade: {grade}."))
            }
            Ending::NoRoute(NoRoute::Conflict(conflict)) => {
                (Status::No, "none", format!("Now {conflict}, so there is no route."))
            }
            Ending::NoRoute(why) => (Status::No, "none", format!("There is no route: {why}.")),
            Ending::GaveUp => (Status::GaveUp, "unknown", "The time is up.".to_owned()),
        };
        if self.json {
            let route = match &ending {
                Ending::Route(route) => Some(route.indices().collect()),
                _ => None,
            };
            let steps = step_json::steps(&held, puzzle.size());
            text = output::json_line(&Json { grade, steps, route, conclusion });
        } else {
            (1..).zip(&held).for_each(|(number, step)| write_step(&mut text, number, count, step));
            text += &(conclusion + "\n");
        }
        // Only a search can have chosen among routes.
        let may_have_chosen = hardest == Rule::Search && status == Status::Done;
        let note = may_have_chosen.then(|| choice_note(puzzle, self.limit, case));
        let answer = Answer::new(status, text).with_note(note.flatten());
        if status == Status::No { with_slips(answer, puzzles, case, self.limit) } else { answer }
    }
}

/// A line with its `number` as wide as `widest`, and with the steps of a trial set in under it.
fn write_step(text: &mut String, number: usize, widest: usize, step: &Step) {
    let (width, rule) = (widest.ilog10() as usize + 1, step.rule);
    _ = writeln!(text, "{number:width$}. {rule} ({}): {step}", rule.tier_name());
    for step in &step.trial {
        _ = writeln!(text, "{:width$}    - {step}", "");
    }
}
