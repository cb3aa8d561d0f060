//! Train Tracks: reading, playing, hints and solving.

use serde::Deserialize;
use serde_json::{Value, json};
use wazir::{
    budget::{Budget, GaveUp},
    grid::{Cell, Line, Size},
    path::{
        self, Notation, Puzzle, draft,
        draw::{self, Emphasis},
        play::{self, Tool},
        reason::{self, Difficulty, Grade, Hint, Mark, Marks, Move},
    },
    random,
};

use crate::game::{self, Game, Refusal, Reply};

/// Nobody asks for the grade, so it must not keep a phone busy: about half a second of search.
const GRADING_STEPS: u64 = 50_000_000;
const MAX_GRADED_CELLS: usize = 10_000;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    Read { text: String },
    Generate { width: usize, height: usize, difficulty: String, seed: u64 },
    Blank { width: usize, height: usize },
    Place { game: Game, part: draft::Part, cell: usize },
    Count { game: Game, counts: Vec<Option<usize>> },
    View { game: Game, look: Vec<usize>, wrong: Vec<usize>, blank: bool },
    Describe { game: Game, cell: usize },
    Mark { game: Game, tool: Tool, cells: Vec<usize> },
    Finish { game: Game, line: usize },
    Grade { game: Game },
    Hint { game: Game },
    Solve { game: Game },
}

impl Request {
    pub fn run(self, budget: &mut Budget) -> Reply {
        Ok(match self {
            Self::Read { text } => {
                let cases = path::parse(text)?.cases;
                game::playable(cases[0].size())?;
                json!({ "puzzle": written(&cases[0])?, "cases": cases.len() })
            }
            Self::Generate { width, height, difficulty, seed } => {
                let tier = Difficulty::ALL.into_iter().find(|tier| tier.name() == difficulty);
                let tier = tier.ok_or_else(|| Refusal::new("there is no such difficulty"))?;
                let (size, random) = (Size::new(width, height), &mut random::seeded(seed, 0));
                written(&reason::generate(size, tier, random, budget)?.0)?.into()
            }
            Self::Blank { width, height } => {
                written(&draft::blank(game::playable(Size::new(width, height))?)?)?.into()
            }
            Self::Place { game, part, cell } => {
                let puzzle = puzzle(&game)?;
                written(&draft::place(&puzzle, part, game::cell(puzzle.size(), cell)?)?)?.into()
            }
            Self::Count { game, counts } => {
                written(&draft::count(&puzzle(&game)?, counts)?)?.into()
            }
            Self::View { game, look, wrong, blank } => view(&marks(&game)?, &look, &wrong, blank)?,
            Self::Describe { game, cell } => {
                let marks = marks(&game)?;
                describe(&marks, game::cell(marks.puzzle().size(), cell)?).into()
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
            Self::Grade { game } => grade(&puzzle(&game)?).into(),
            Self::Hint { game } => hint(marks(&game)?, budget)?,
            Self::Solve { game } => solve(puzzle(&game)?, budget)?.into(),
        })
    }
}

fn puzzle(game: &Game) -> Result<Puzzle, Refusal> {
    let puzzle = path::parse(&game.puzzle)?.cases.swap_remove(0);
    game::playable(puzzle.size())?;
    Ok(puzzle)
}

fn marks(game: &Game) -> Result<Marks, Refusal> {
    play::read(puzzle(game)?, game.moves()).ok_or_else(Refusal::damaged_progress)
}

/// The shortest notation that keeps every detail.
fn written(puzzle: &Puzzle) -> Result<String, Refusal> {
    let short = [Notation::Contest, Notation::Tracks].map(|notation| notation.write(puzzle));
    let is_exact = |text: &String| path::parse(text).is_ok_and(|read| read.cases[0] == *puzzle);
    Ok(short
        .into_iter()
        .flatten()
        .find(is_exact)
        .map_or_else(|| Notation::Ppl.write(puzzle), Ok)?)
}

/// A `blank` view is the puzzle as a newspaper prints it.
fn view(marks: &Marks, look: &[usize], wrong: &[usize], blank: bool) -> Reply {
    let (puzzle, route) = (marks.puzzle(), marks.route());
    let size = puzzle.size();
    let emphasis = Emphasis { look: game::cells(size, look)?, wrong: game::cells(size, wrong)? };
    let scene = match &route {
        _ if blank => draw::scene(puzzle, None),
        Some(route) => draw::scene(puzzle, Some(route)),
        None => draw::progress(marks, &emphasis),
    };
    let count = |line: Line| {
        let centre = draw::count_centre(puzzle, line);
        json!({ "name": line.to_string(), "value": puzzle.count(line), "centre": centre })
    };
    Ok(json!({
        "picture": game::picture(&scene, size),
        "counts": size.lines().map(count).collect::<Value>(),
        "route": route.map(|route| route.indices().collect::<Value>()),
    }))
}

/// A cell and its two lines, for those who cannot see the board.
fn describe(marks: &Marks, cell: Cell) -> String {
    let sides: Vec<String> = marks.links(cell).iter().map(|side| side.to_string()).collect();
    let content = match marks.cell(cell) {
        _ if !sides.is_empty() => format!("track {}", sides.join(" and ")),
        Mark::Track => "has track".to_owned(),
        Mark::Empty => "empty".to_owned(),
        Mark::Unknown => "unmarked".to_owned(),
    };
    let puzzle = marks.puzzle();
    let end = if puzzle.terminals().contains(&cell) { ", an end" } else { "" };
    let tally = |line| {
        let laid = puzzle.size().cells_of(line).filter(|&cell| marks.has_track(cell)).count();
        puzzle.count(line).map(|count| format!("; {line} has {laid} of {count}"))
    };
    let lines = [Line::Row(cell.row), Line::Column(cell.column)];
    format!("{cell}: {content}{end}{}", lines.into_iter().filter_map(tally).collect::<String>())
}

/// A few words on the puzzle, unless they would take long to find.
fn grade(puzzle: &Puzzle) -> Option<String> {
    if let Some(obstacle) = path::obstacle(puzzle) {
        return Some(format!("no route: {obstacle}"));
    }
    let grade = (puzzle.size().area() <= MAX_GRADED_CELLS).then(|| reason::grade(puzzle))?;
    let words = match grade {
        Grade::Solved(difficulty) => difficulty.name(),
        Grade::Impossible(_) => "no route",
        Grade::Guess => match path::count(puzzle, 2, &mut Budget::steps(GRADING_STEPS)) {
            Ok(0) => "no route",
            Ok(1) => "needs a guess",
            Ok(_) => "more than one route",
            Err(GaveUp) => return None,
        },
    };
    Some(words.to_owned())
}

fn hint(mut marks: Marks, budget: &mut Budget) -> Reply {
    let size = marks.puzzle().size();
    let hint = reason::hint(&marks, budget)?;
    let touched = |moves: &[Move]| game::numbers(size, moves.iter().flat_map(|made| made.cells()));
    let (mut look, mut changed, mut trial) = (Vec::new(), Vec::new(), Vec::new());
    match &hint {
        Hint::Next(step) => {
            look = step.line.map_or_else(|| step.cells.clone(), |it| size.cells_of(it).collect());
            changed = touched(&step.moves);
            trial = step.trial.iter().map(ToString::to_string).collect();
            for &made in &step.moves {
                marks.play(made);
            }
        }
        Hint::Wrong(moves) => {
            changed = touched(moves);
            let mut is_suspect = vec![false; size.height];
            for &number in &changed {
                is_suspect[size.cell(number).row] = true;
            }
            look = size.cells().filter(|cell| is_suspect[cell.row]).collect();
            for &made in moves {
                marks.take_back(made);
            }
        }
        Hint::Solved | Hint::NoRoute => {}
    }
    Ok(json!({
        "verdict": hint.verdict(),
        "right": matches!(hint, Hint::Next(_) | Hint::Solved),
        "stages": hint.stages(),
        "trial": trial,
        "look": game::numbers(size, look),
        "changed": changed,
        "progress": play::write(&marks),
    }))
}

/// The progress of a player who has laid a route.
fn solve(puzzle: Puzzle, budget: &mut Budget) -> Result<String, Refusal> {
    let Some(route) = path::solve(&puzzle, budget)? else {
        let why = path::obstacle(&puzzle).map(|why| format!(": {why}")).unwrap_or_default();
        return Err(Refusal::new(format!("this puzzle has no route{why}")));
    };
    let mut marks = Marks::new(puzzle);
    for pair in route.cells().windows(2) {
        marks.play(Move::Join(pair[0], pair[1]));
    }
    Ok(play::write(&marks))
}
