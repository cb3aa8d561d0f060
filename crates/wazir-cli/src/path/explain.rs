//! `path explain`.

use wazir::path::{
    NoRoute, Puzzle,
    reason::{self, Ending, Explanation, Rule, Step},
};

use super::{Puzzles, grade::choice_note, step_json};
use crate::{
    batch::{self, Answer},
    failure::{Failure, Status},
    limit::TimeLimit,
    output,
};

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
        batch::run(puzzles.len(), |case| self.answer(&puzzles[case], case, puzzles.len() > 1))
    }

    fn answer(&self, puzzle: &Puzzle, case: usize, has_heading: bool) -> Answer {
        let Explanation { steps, ending } = reason::explain(puzzle, &mut self.limit.budget(case));
        let hardest = steps.iter().map(|step| step.rule).max().unwrap_or(Rule::TwoWays);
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
        let text = if self.json {
            let route = match &ending {
                Ending::Route(route) => Some(route.indices().collect()),
                _ => None,
            };
            let steps = step_json::steps(&steps, puzzle.size());
            output::json_line(&Json { grade, steps, route, conclusion })
        } else {
            let gap = if case == 0 { "" } else { "\n" };
            let heading = has_heading.then(|| format!("{gap}Puzzle {}", case + 1));
            let lines = heading.into_iter().chain(numbered(&steps)).chain([conclusion]);
            lines.map(|line| line + "\n").collect()
        };
        // Only a search can have chosen among routes.
        let may_have_chosen = hardest == Rule::Search && status == Status::Done;
        let note = may_have_chosen.then(|| choice_note(puzzle, self.limit, case));
        Answer::new(status, text).with_note(note.flatten())
    }
}

/// A line for each step, with the steps of a trial set in under it.
fn numbered(steps: &[Step]) -> impl Iterator<Item = String> {
    let width = steps.len().to_string().len();
    (1..).zip(steps).flat_map(move |(number, step)| {
        let line = format!("{number:width$}. {} ({}): {step}", step.rule, step.rule.tier_name());
        let trial = step.trial.iter().map(move |step| format!("{:width$}    - {step}", ""));
        [line].into_iter().chain(trial)
    })
}
