//! Train Tracks: reading, playing, hints and solving.

use serde::Deserialize;
use serde_json::{Value, json};
use wazir::{
    budget::Budget,
    grid::{Cell, Line, Size},
    path::{
        self, Draft, InvalidPuzzle, Notation, Part, Puzzle, Uniqueness,
        draw::{self, Emphasis},
        play::{self, Flaw, Tool},
        reason::{self, Difficulty, Hint, LineStatus, Mark, Marks},
    },
    random,
};

use crate::{
    engine::{Refusal, Reply},
    game::{self, Game},
};

/// Nobody asks for the grade, so it must not keep a phone busy: about a second for each question.
const GRADING_STEPS: u64 = 100_000_000;
/// Routes are counted up to this many.
const MANY_ROUTES: u64 = 30;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    Read { text: String },
    Generate { width: usize, height: usize, difficulty: String, seed: u64 },
    Blank { width: usize, height: usize },
    Place { game: Game, part: Part, cell: usize },
    Count { game: Game, counts: Vec<Option<usize>> },
    Resize { game: Game, width: usize, height: usize },
    Play { game: Game },
    View { game: Game, look: Vec<usize>, wrong: Vec<usize>, blank: bool },
    Describe { game: Game, cell: usize },
    Mark { game: Game, tool: Tool, cells: Vec<usize> },
    Finish { game: Game, line: usize },
    Grade { game: Game },
    Slips { game: Game },
    Hint { game: Game },
    Solve { game: Game },
}

impl Request {
    pub fn run(self, budget: &mut Budget) -> Reply {
        Ok(match self {
            Self::Read { text } => {
                let cases = path::parse(text)?.cases;
                game::playable(cases[0].size())?;
                json!({ "puzzle": Notation::write_briefly(&cases[0]), "progress": "", "cases": cases.len() })
            }
            Self::Generate { width, height, difficulty, seed } => {
                let (size, random) = (Size::new(width, height), &mut random::seeded(seed, 0));
                Notation::write_briefly(
                    &reason::generate(size, difficulty.parse()?, random, budget)?.0,
                )
                .into()
            }
            Self::Blank { width, height } => {
                let draft = Draft::blank(game::playable(Size::new(width, height))?)?;
                Notation::write_briefly(draft.as_entered()).into()
            }
            Self::Place { game, part, cell } => {
                edited(&game, |draft| draft.place(part, draft.as_entered().size().cell(cell)))?
            }
            Self::Count { game, counts } => edited(&game, |draft| draft.set_counts(&counts))?,
            Self::Resize { game, width, height } => {
                let size = game::playable(Size::new(width, height))?;
                edited(&game, |draft| draft.resize(size))?
            }
            Self::Play { game } => {
                let marks = play::salvage(Draft::from(puzzle(&game)?).puzzle()?, game.moves());
                json!(Game {
                    puzzle: Notation::write_briefly(marks.puzzle()),
                    progress: play::write(&marks)
                })
            }
            Self::View { game, look, wrong, blank } => {
                view(&marks(&game)?, &look, &wrong, blank || game.is_draft())?
            }
            Self::Describe { game, cell } => {
                let marks = marks(&game)?;
                describe(&marks, game::cell(marks.puzzle().size(), cell)?)
            }
            Self::Mark { game, tool, cells } => {
                let mut marks = marks(&game)?;
                let stroke = game::cells(marks.puzzle().size(), &cells)?;
                tool.apply(&mut marks, &stroke);
                play::write(&marks).into()
            }
            Self::Finish { game, line } => {
                let mut marks = marks(&game)?;
                if let Some(line) = marks.puzzle().size().lines().nth(line) {
                    play::finish_line(&mut marks, line);
                }
                play::write(&marks).into()
            }
            Self::Grade { game } => grade(&puzzle(&game)?, budget),
            Self::Slips { game } => slips(&puzzle(&game)?, budget).into(),
            Self::Hint { game } => hint(marks(&game)?, budget)?,
            Self::Solve { game } => solve(puzzle(&game)?, budget)?.into(),
        })
    }
}

fn edited(game: &Game, edit: impl FnOnce(&mut Draft) -> Result<(), InvalidPuzzle>) -> Reply {
    let mut draft = Draft::from(puzzle(game)?);
    edit(&mut draft)?;
    Ok(Notation::write_briefly(draft.as_entered()).into())
}

fn puzzle(game: &Game) -> Result<Puzzle, Refusal> {
    let puzzle = path::parse(&game.puzzle)?.cases.swap_remove(0);
    game::playable(puzzle.size())?;
    Ok(puzzle)
}

fn marks(game: &Game) -> Result<Marks, Refusal> {
    if game.is_draft() {
        return Ok(Marks::new(Draft::from(puzzle(game)?).puzzle()?));
    }
    play::read(puzzle(game)?, game.moves()).ok_or_else(Refusal::damaged_progress)
}

/// A `blank` view is the puzzle as a newspaper prints it.
fn view(marks: &Marks, look: &[usize], wrong: &[usize], blank: bool) -> Reply {
    let (puzzle, route) = (marks.puzzle(), marks.route());
    let size = puzzle.size();
    let flaw = Flaw::of(marks).filter(|_| !blank);
    let mut emphasis =
        Emphasis { look: game::cells(size, look)?, wrong: game::cells(size, wrong)? };
    emphasis.wrong.extend(flaw.and_then(Flaw::cell));
    let scene = match &route {
        _ if blank && look.is_empty() => draw::scene(puzzle, None),
        Some(route) => draw::scene(puzzle, Some(route)),
        None => draw::progress(marks, &emphasis),
    };
    let count = |line: Line| {
        let centre = draw::count_centre(puzzle, line);
        let status = match marks.line(line) {
            LineStatus::Met => "met",
            LineStatus::Exceeded | LineStatus::Starved => "broken",
            _ => "open",
        };
        let (name, value) = (line.to_string(), puzzle.count(line));
        json!({ "name": name, "value": value, "status": status, "centre": centre })
    };
    Ok(json!({
        "picture": game::picture(&scene, size),
        "counts": size.lines().map(count).collect::<Value>(),
        "route": route.map(|route| route.indices().collect::<Value>()),
        "flaw": flaw.map(|flaw| flaw.to_string()),
    }))
}

/// A cell and its two lines, for those who cannot see the board.
fn describe(marks: &Marks, cell: Cell) -> Value {
    let puzzle = marks.puzzle();
    let tally = |line: Line| {
        let laid = puzzle.size().cells_of(line).filter(|&cell| marks.has_track(cell)).count();
        Some(json!({ "name": line.to_string(), "laid": laid, "count": puzzle.count(line)? }))
    };
    let lines = [Line::Row(cell.row), Line::Column(cell.column)];
    json!({
        "name": cell.to_string(),
        "mark": match marks.cell(cell) {
            Mark::Track => "track",
            Mark::Empty => "empty",
            Mark::Unknown => "unknown",
        },
        "links": marks.links(cell),
        "isEnd": puzzle.terminals().contains(&cell),
        "lines": lines.into_iter().filter_map(tally).collect::<Value>(),
    })
}

fn grade(puzzle: &Puzzle, budget: &mut Budget) -> Value {
    let assess = |budget: &mut Budget| reason::assess(puzzle, GRADING_STEPS, budget);
    let Ok(assessment) = budget.within(3 * GRADING_STEPS, assess) else {
        return json!({ "routes": 0, "isExact": false });
    };
    let difficulty = assessment.difficulty.map(Difficulty::name);
    match assessment.uniqueness {
        Uniqueness::None(why) => json!({ "routes": 0, "isExact": true, "reason": why.to_string() }),
        Uniqueness::Unique(_) => json!({ "routes": 1, "isExact": true, "difficulty": difficulty }),
        Uniqueness::Ambiguous(_) => {
            let count = budget.within(GRADING_STEPS, |it| path::count(puzzle, MANY_ROUTES, it));
            let is_exact = count.is_ok_and(|count| count < MANY_ROUTES);
            json!({ "routes": count.unwrap_or(2), "isExact": is_exact })
        }
        Uniqueness::Unknown(route) => json!({ "routes": route.iter().count(), "isExact": false }),
    }
}

/// The likely slips in a puzzle without a route, with the cells of the likeliest.
fn slips(puzzle: &Puzzle, budget: &mut Budget) -> Option<Value> {
    let (size, slips) = (puzzle.size(), path::slips(puzzle, budget)?);
    let likeliest = slips.found.first()?;
    let in_lines = likeliest.lines().into_iter().flat_map(|line| size.cells_of(line));
    let cells = in_lines.chain(likeliest.cells()).filter(|&cell| size.contains(cell));
    Some(json!({ "text": slips.to_string(), "cells": game::numbers(size, cells) }))
}

fn hint(mut marks: Marks, budget: &mut Budget) -> Reply {
    let size = marks.puzzle().size();
    let hint = reason::hint(&marks, budget)?;
    let trial = if let Hint::Next(step) = &hint { &step.trial[..] } else { &[] };
    play::follow(&hint, &mut marks);
    Ok(json!({
        "verdict": hint.verdict(),
        "right": matches!(hint, Hint::Next(_) | Hint::Solved),
        "stages": hint.stages(),
        "trial": trial.iter().map(ToString::to_string).collect::<Value>(),
        "look": game::numbers(size, play::cells_to_look_at(&hint, size)),
        "changed": game::numbers(size, play::cells_to_change(&hint)),
        "progress": play::write(&marks),
    }))
}

/// The progress of a player who has laid a route.
fn solve(puzzle: Puzzle, budget: &mut Budget) -> Result<String, Refusal> {
    let refusal = |why| Refusal::new(format!("this puzzle has no solution: {why}"));
    let route = path::find_route(&puzzle, budget)?.map_err(refusal)?;
    let mut marks = Marks::new(puzzle);
    Tool::Track.apply(&mut marks, route.cells());
    Ok(play::write(&marks))
}
