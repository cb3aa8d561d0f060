//! `path hint`.

use std::path::PathBuf;

use wazir::{
    budget::GaveUp,
    grid::Cell,
    path::{
        Puzzle,
        reason::{self, Marks, Move, Rule, Step},
    },
};

use super::{
    Puzzles,
    grade::{SHORT_SEARCH, choice_note},
    no_route::{why_none, with_slips},
    pencil::{self, Pencil},
    step_json,
};
use crate::{
    batch::{self, Answer},
    failure::{Failure, Status},
    limit::TimeLimit,
    output,
};

/// Check a half-done puzzle, and give the next step
///
/// The hint comes in three stages: where to look, which rule to use, and the move. Give your
/// progress as marks, or as more pieces and cells in the puzzle itself.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  \
    wazir path hint examples/newspaper.ppl --track r1c1-r2c1-r2c2 --empty r1c2-r1c6 --stage 1")]
pub struct Hint {
    #[command(flatten)]
    puzzles: Puzzles,

    /// Stop after stage N: 0 right or wrong, 1 where to look, 2 the rule, 3 the move
    #[arg(long, value_name = "N", default_value_t = 3)]
    #[arg(value_parser = clap::value_parser!(u8).range(0..=3))]
    stage: u8,

    /// The puzzle before you filled it in, so that the clues you added count as your marks
    #[arg(long, value_name = "FILE|ID")]
    original: Option<PathBuf>,

    /// Print one JSON object per puzzle
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limit: TimeLimit,

    #[command(flatten)]
    pencil: Pencil,
}

#[derive(serde::Serialize)]
struct Json {
    state: &'static str,
    verdict: String,
    stages: Vec<String>,
    step: Option<step_json::Step>,
    wrong: Option<Vec<step_json::Move>>,
    suspects: Option<Vec<usize>>,
}

impl Hint {
    pub fn run(self) -> Result<Status, Failure> {
        let mut puzzles = self.puzzles.read()?;
        let mut moves = self.pencil.moves(&puzzles[0])?;
        let originals =
            self.original.clone().map(|source| Puzzles { source }.read()).transpose()?;
        if (originals.is_some() || !moves.is_empty())
            && puzzles.len().max(originals.as_ref().map_or(0, Vec::len)) > 1
        {
            return Err(Failure::bad_input("marks and --original go with one puzzle at a time"));
        }
        if let Some(originals) = originals {
            let other =
                || Failure::bad_input("the --original puzzle has other counts or other ends");
            moves.extend(reason::added_moves(&originals[0], &puzzles[0]).ok_or_else(other)?);
            puzzles = originals;
        }
        batch::run(puzzles.len(), |case| self.answer(&puzzles, &moves, case))
    }

    fn answer(&self, puzzles: &[Puzzle], moves: &[Move], case: usize) -> Answer {
        let puzzle = &puzzles[case];
        let mut marks = Marks::new(puzzle.clone());
        let hint = reason::hint_after(&mut marks, moves, &mut self.limit.budget(case));
        let (state, status) = match hint {
            Ok(reason::Hint::Next(_)) => ("right", Status::Done),
            Ok(reason::Hint::Solved) => ("solved", Status::Done),
            Ok(reason::Hint::Wrong(_)) => ("wrong", Status::No),
            Ok(reason::Hint::NoRoute) => ("none", Status::No),
            Err(GaveUp) => ("unknown", Status::GaveUp),
        };
        let verdict = (hint.as_ref())
            .map_or_else(|_| "Unknown: the time is up.".to_owned(), reason::Hint::verdict);
        let stages = hint.iter().filter_map(reason::Hint::stages).flatten();
        let stages = stages.take(self.stage.into()).collect();
        let mut json = Json { state, verdict, stages, step: None, wrong: None, suspects: None };

        let size = puzzle.size();
        let (mut details, mut note) = (Vec::new(), None);
        match hint.ok().filter(|_| self.stage == 3) {
            Some(reason::Hint::Next(step)) => {
                details.extend(trial(&step));
                details.push(format!("To mark it, add: {}", pencil::options(&step.moves)));
                if step.rule == Rule::Search {
                    note = choice_note(puzzle, self.limit, case);
                }
                json.step = Some(step_json::step(&step, size));
            }
            Some(reason::Hint::Wrong(moves)) => {
                let budget = &mut self.limit.budget(case).limited_to(SHORT_SEARCH);
                if let Ok(Some(step)) = reason::refutation(&marks, &moves, budget) {
                    details.extend([step.to_string()].into_iter().chain(trial(&step)));
                    json.step = Some(step_json::step(&step, size));
                }
                json.wrong = Some(step_json::moves(&moves, size));
            }
            Some(reason::Hint::NoRoute) => {
                let suspects =
                    reason::suspects(puzzle, &mut self.limit.budget(case).limited_to(SHORT_SEARCH))
                        .ok();
                details.extend(suspects.as_deref().and_then(blame));
                note = details.is_empty().then(|| why_none(puzzle));
                json.suspects = suspects.map(|cells| step_json::cells(&cells, size));
            }
            Some(reason::Hint::Solved) | None => {}
        }
        let text = if self.json {
            output::json_line(&json)
        } else {
            let gap = (case > 0).then(String::new);
            let lines = gap.into_iter().chain([json.verdict]).chain(json.stages).chain(details);
            lines.map(|line| line + "\n").collect()
        };
        let answer = Answer::new(status, text).with_note(note);
        if state == "none" { with_slips(answer, puzzles, case, self.limit) } else { answer }
    }
}

fn trial(step: &Step) -> impl Iterator<Item = String> {
    step.trial.iter().map(|step| format!("  - {step}"))
}

fn blame(suspects: &[Cell]) -> Option<String> {
    let names = suspects.iter().map(Cell::to_string).reduce(|all, one| all + " or " + &one)?;
    Some(format!("A route fits once the clue at {names} is taken away."))
}
