//! Turns: viewing the best tours, and drawing one's own.

use serde::Deserialize;
use serde_json::json;
use wazir::{
    grid::{Cell, Direction, Size},
    turns::{
        self, Tour,
        draw::{Style, Walk},
    },
};

use crate::game::{self, Game, Refusal, Reply};

/// A best tour with a longer side is seen through a window.
const MAX_WHOLE_SIDE: usize = 50;
const WINDOW_SIDE: usize = 20;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    Read {
        text: String,
    },
    View {
        game: Game,
        /// The row and the column of the window's top left cell.
        #[serde(default)]
        corner: [usize; 2],
        #[serde(default)]
        numbered: bool,
    },
    Describe {
        game: Game,
        row: usize,
        column: usize,
    },
    Draw {
        game: Game,
        cells: Vec<usize>,
    },
}

/// Whose tour a game shows.
enum Subject {
    Best(Tour),
    Own(Size, Vec<Cell>),
}

impl Request {
    pub fn run(self) -> Reply {
        Ok(match self {
            Self::Read { text } => {
                let attempt = turns::parse_attempt(text)?.cases.remove(0);
                let size = game::playable(attempt.size())?;
                let cells: Vec<Cell> = attempt.check()?.cells().collect();
                json!(Game { puzzle: format!("{size} own"), progress: written(size, &cells) })
            }
            Self::View { game, corner, numbered } => view(
                &Subject::of(&game)?,
                corner,
                if numbered { Style::Numbered } else { Style::Line },
            )?,
            Self::Describe { game, row, column } => {
                let walk = Subject::of(&game)?.walk()?;
                let cell = Cell::new(row, column);
                match walk.step(cell) {
                    Some(step) => format!("{cell}: step {step}").into(),
                    None => format!("{cell}: not visited").into(),
                }
            }
            Self::Draw { game, cells } => match Subject::of(&game)? {
                Subject::Best(_) => game.progress.into(),
                Subject::Own(size, mut walk) => {
                    extend(&mut walk, &game::cells(size, &cells)?);
                    written(size, &walk).into()
                }
            },
        })
    }
}

impl Subject {
    fn of(game: &Game) -> Result<Self, Refusal> {
        let (size, which) = game.puzzle.split_once(' ').unwrap_or((&game.puzzle, ""));
        let size = size.parse()?;
        match which {
            "most" => Ok(Self::Best(Tour::most_turns(size)?)),
            "fewest" => Ok(Self::Best(Tour::fewest_turns(size)?)),
            "own" => {
                let cells = read(game::playable(size)?, game.words());
                Ok(Self::Own(size, cells.ok_or_else(Refusal::damaged_progress)?))
            }
            _ => Err(Refusal::new("expected `most`, `fewest` or `own` after the size")),
        }
    }

    fn walk(&self) -> Result<Walk, Refusal> {
        match self {
            Self::Best(tour) => Ok(Walk::from(*tour)),
            Self::Own(size, cells) => Ok(Walk::through(*size, cells)?),
        }
    }
}

/// The number of the first cell, and the directions from there.
fn written(size: Size, cells: &[Cell]) -> String {
    let Some(&start) = cells.first() else { return String::new() };
    let directions = cells.windows(2).filter_map(|pair| pair[0].direction_to(pair[1]));
    format!("{} {}", size.index(start), directions.map(Direction::letter).collect::<String>())
}

fn read<'a>(size: Size, mut words: impl Iterator<Item = &'a str>) -> Option<Vec<Cell>> {
    let Some(start) = words.next() else { return Some(Vec::new()) };
    let mut cells = vec![game::cell(size, start.parse().ok()?).ok()?];
    for letter in words.flat_map(str::chars) {
        let direction = Direction::ALL.into_iter().find(|it| it.letter() == letter)?;
        cells.push(size.neighbour(*cells.last()?, direction)?);
    }
    Some(cells)
}

/// A stroke that starts on the walk cuts it there. It then adds the free cells that it can reach,
/// and takes back those that it retraces.
fn extend(walk: &mut Vec<Cell>, stroke: &[Cell]) {
    if let Some(place) = walk.iter().position(|cell| Some(cell) == stroke.first()) {
        walk.truncate(place + 1);
    }
    for &cell in stroke {
        match walk[..] {
            [.., previous, _] if previous == cell => _ = walk.pop(),
            [.., last] if last.direction_to(cell).is_none() || walk.contains(&cell) => {}
            _ => walk.push(cell),
        }
    }
}

fn view(subject: &Subject, [row, column]: [usize; 2], style: Style) -> Reply {
    let walk = subject.walk()?;
    let size = walk.size();
    let (window, complete) = match subject {
        Subject::Best(_) if size.width.max(size.height) > MAX_WHOLE_SIDE => {
            (Size::new(size.width.min(WINDOW_SIDE), size.height.min(WINDOW_SIDE)), true)
        }
        Subject::Best(_) => (size, true),
        Subject::Own(_, cells) => (size, cells.len() == size.area()),
    };
    let corner =
        Cell::new(row.min(size.height - window.height), column.min(size.width - window.width));
    Ok(json!({
        "picture": game::picture(&walk.window(corner, window, style), window),
        "width": size.width,
        "height": size.height,
        "corner": [corner.row, corner.column],
        "summary": walk.summary(),
        "complete": complete,
    }))
}
