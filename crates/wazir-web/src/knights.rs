//! Knights: setting up, shuffling, moving and solving.

use serde::Deserialize;
use serde_json::{Value, json};
use wazir::{
    budget::Budget,
    grid::Size,
    knights::{
        self, Board, CONTEST_DIAMETER, Detail, Draft, Generator, Move, Solver, Square, draw,
    },
    random,
};

use crate::{
    engine::{Refusal, Reply},
    game::{self, Game},
};

/// Phones end a page that takes much more.
const MEMORY: usize = 512 << 20;

/// Where a request has the flag `goal`, it says which of the two boards is meant.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    Read { text: String, goal: String },
    Generate { distance: usize, seed: u64 },
    Shuffle { game: Game, seed: u64 },
    Paint { game: Game, content: Option<Square>, cells: Vec<usize>, goal: bool },
    Resize { game: Game, width: usize, height: usize },
    View { game: Game, lift: Option<usize> },
    Describe { game: Game, cell: usize, goal: bool },
    Solve { game: Game },
}

#[derive(Default)]
pub struct Tables {
    generator: Option<Generator>,
    /// The last goal and its solver.
    solver: Option<(Board, Solver)>,
}

impl Tables {
    fn solver(&mut self, goal: Board) -> &mut Solver {
        let kept = self.solver.take().filter(|(last, _)| *last == goal);
        let fresh = || (goal, Solver::new(&goal).memory_limit(MEMORY));
        &mut self.solver.insert(kept.unwrap_or_else(fresh)).1
    }
}

/// A game after its moves.
struct Position {
    board: Board,
    goal: Board,
    last: Option<Move>,
}

impl Request {
    pub fn run(self, tables: &mut Tables, budget: &mut Budget) -> Reply {
        Ok(match self {
            Self::Read { text, goal } => {
                let (goal, boards) = if goal.trim().is_empty() {
                    (Board::GOAL, contest_boards(&text)?)
                } else {
                    let goal = goal.parse()?;
                    (goal, knights::parse_like(&goal, text)?.cases)
                };
                let first = boards.first().ok_or_else(|| Refusal::new("the text has no board"))?;
                json!({ "puzzle": written(first, &goal), "progress": "", "cases": boards.len() })
            }
            Self::Generate { distance, seed } => {
                let generator = tables.generator.get_or_insert_default();
                let board = generator.board_at(distance, &mut random::seeded(seed, 0));
                let too_far = format!("no board takes more than {CONTEST_DIAMETER} moves");
                written(&board.ok_or_else(|| Refusal::new(too_far))?, &Board::GOAL).into()
            }
            Self::Shuffle { game, seed } => {
                let goal = draft(&game)?.goal;
                written(&knights::scrambled(&goal, &mut random::seeded(seed, 0)), &goal).into()
            }
            Self::Paint { game, content, cells, goal } => {
                let facing = |draft: Draft| if goal { draft.reversed() } else { draft };
                let mut draft = facing(draft(&game)?);
                for cell in game::cells(draft.start.size(), &cells)? {
                    draft.paint(cell, content)?;
                }
                written(&facing(draft).start, &facing(draft).goal).into()
            }
            Self::Resize { game, width, height } => {
                let mut draft = draft(&game)?;
                draft.resize(Size::new(width, height))?;
                written(&draft.start, &draft.goal).into()
            }
            Self::View { game, lift } => Position::of(&game)?.view(lift, tables)?,
            Self::Describe { game, cell, goal } => {
                let position = Position::of(&game)?;
                let board = if goal { position.goal } else { position.board };
                let cell = game::cell(board.size(), cell)?;
                json!({ "name": cell.to_string(), "content": board.get(cell) })
            }
            Self::Solve { game } => Position::of(&game)?.solve(tables, budget)?,
        })
    }
}

fn written(board: &Board, goal: &Board) -> String {
    format!("{board} {goal}").replace('\n', "/")
}

/// Boards for the contest's goal, as any judge writes them.
fn contest_boards(text: &str) -> Result<Vec<Board>, Refusal> {
    let parsed = knights::parse(text).or_else(|error| knights::parse_uva(text).map_err(|_| error));
    match (parsed, text.parse::<Board>().map(|board| board.size())) {
        (Ok(parsed), _) => Ok(parsed.cases),
        (_, Ok(size)) if size != Board::GOAL.size() => {
            Err(Refusal::new(format!("this board is {size}, so it needs a goal of its own")))
        }
        (Err(error), _) => Err(error.into()),
    }
}

fn draft(game: &Game) -> Result<Draft, Refusal> {
    let boards = game.puzzle.split_once(' ').ok_or_else(|| Refusal::new("the goal is missing"))?;
    Ok(Draft { start: boards.0.parse()?, goal: boards.1.parse()? })
}

impl Position {
    fn of(game: &Game) -> Result<Self, Refusal> {
        let Draft { start, goal } = draft(game)?;
        let mut position = Self { board: start, goal, last: None };
        for word in game.moves().split_whitespace().filter(|_| !game.is_draft()) {
            position.play(word).ok_or_else(Refusal::damaged_progress)?;
        }
        Ok(position)
    }

    fn play(&mut self, word: &str) -> Option<()> {
        let (from, to) = word.split_once('-')?;
        let cell = |number: &str| game::cell(self.board.size(), number.parse().ok()?).ok();
        let jump = Move { from: cell(from)?, to: cell(to)? };
        (self.board, self.last) = (self.board.after(jump)?, Some(jump));
        Some(())
    }

    fn jump(&self, jump: Move) -> Value {
        let [from, to] = [jump.from, jump.to].map(|cell| self.board.size().index(cell));
        json!({ "from": from, "to": to, "word": format!("{from}-{to}") })
    }

    /// A knight that can move from the cell `lift` is drawn apart, to follow a finger.
    fn view(&self, lift: Option<usize>, tables: &mut Tables) -> Reply {
        let (mut board, mut last, mut lifted) = (self.board, self.last, None);
        let mut knights = board.moves().map(|jump| jump.from);
        if let Some(cell) = knights.find(|&cell| Some(board.size().index(cell)) == lift) {
            let knight = Board::from_fn(Size::square(1), |_| board.get(cell))?;
            (lifted, last) = (Some(draw::scene(&knight, None).svg_element()), None);
            board.set(cell, Some(Square::Empty))?;
        }
        Ok(json!({
            "picture": game::picture(&draw::scene(&board, last), board.size()),
            "goal": game::picture(&draw::scene(&self.goal, None), self.goal.size()),
            "lifted": lifted,
            "position": written(&self.board, &self.goal),
            "jumps": self.board.moves().map(|jump| self.jump(jump)).collect::<Value>(),
            "obstacle": tables.solver(self.goal).obstacle(&self.board).map(|why| why.to_string()),
        }))
    }

    /// Each position on a shortest way with the jump from it, or null if there is no way.
    fn solve(&self, tables: &mut Tables, budget: &mut Budget) -> Reply {
        let steps = |moves: Vec<Move>| {
            let step = |board: &mut Board, jump| {
                let position = written(board, &self.goal);
                *board = board.after(jump)?;
                Some(json!({ "position": position, "jump": self.jump(jump) }))
            };
            moves.into_iter().scan(self.board, step).collect::<Value>()
        };
        let answer = tables.solver(self.goal).solve(&self.board, Detail::Moves, budget)?;
        Ok(answer.solution().map(|it| steps(it.moves)).into())
    }
}
