//! Turns: viewing the best tours, and drawing one's own.

use serde::Deserialize;
use serde_json::json;
use wazir::{
    grid::{Cell, Size},
    turns::{
        self, Sketch, Tour,
        draw::{Style, Walk},
    },
};

use crate::{
    engine::{Refusal, Reply},
    game::{self, Game},
};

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
    Own(Sketch),
}

impl Request {
    pub fn run(self) -> Reply {
        Ok(match self {
            Self::Read { text } => {
                let attempt = turns::parse_attempt(text)?.cases.remove(0);
                let size = game::playable(attempt.size())?;
                let progress = Sketch::from(&attempt.check()?).to_string();
                json!({ "puzzle": format!("{size} own"), "progress": progress, "cases": 1 })
            }
            Self::View { game, corner, numbered } => view(
                &Subject::of(&game)?,
                corner,
                if numbered { Style::Numbered } else { Style::Line },
            )?,
            Self::Describe { game, row, column } => {
                let walk = Subject::of(&game)?.walk()?;
                let cell = Cell::new(row, column);
                // A step can be too large for a number in JavaScript.
                let step = walk.step(cell).map(|step| step.to_string());
                json!({ "name": cell.to_string(), "step": step })
            }
            Self::Draw { game, cells } => match Subject::of(&game)? {
                Subject::Best(_) => game.progress.into(),
                Subject::Own(mut sketch) => {
                    sketch.stroke(&game::cells(sketch.size(), &cells)?);
                    sketch.to_string().into()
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
                let sketch = Sketch::read(game::playable(size)?, game.moves());
                Ok(Self::Own(sketch.ok_or_else(Refusal::damaged_progress)?))
            }
            _ => Err(Refusal::new("expected `most`, `fewest` or `own` after the size")),
        }
    }

    fn walk(&self) -> Result<Walk, Refusal> {
        match self {
            Self::Best(tour) => Ok(Walk::from(*tour)),
            Self::Own(sketch) => Ok(Walk::through(sketch.size(), sketch.cells())?),
        }
    }
}

fn view(subject: &Subject, [row, column]: [usize; 2], style: Style) -> Reply {
    let walk = subject.walk()?;
    let size = walk.size();
    let window = match subject {
        Subject::Best(_) if size.width.max(size.height) > MAX_WHOLE_SIDE => {
            Size::new(size.width.min(WINDOW_SIDE), size.height.min(WINDOW_SIDE))
        }
        _ => size,
    };
    let corner =
        Cell::new(row.min(size.height - window.height), column.min(size.width - window.width));
    Ok(json!({
        "picture": game::picture(&walk.window(corner, window, style), window),
        "width": size.width,
        "height": size.height,
        "corner": [corner.row, corner.column],
        "summary": walk.summary(),
        "isFull": walk.is_full(),
        "isTour": walk.is_tour(),
    }))
}
