//! Knights: setting up, shuffling, moving and solving.

use rand::seq::IteratorRandom;
use serde::Deserialize;
use serde_json::{Value, json};
use wazir::{
    budget::Budget,
    knights::{self, Board, CONTEST_DIAMETER, Detail, Generator, Move, Solver, Square, draw},
    random::{self, Random},
};

use crate::game::{self, Game, Refusal, Reply};

/// Phones end a page that takes much more.
const MEMORY: usize = 512 << 20;
/// The random moves that shuffle a board. Unlike a random placement, they can be played back.
const SHUFFLING_MOVES: usize = 500;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    Read { text: String, goal: String },
    Generate { distance: usize, seed: u64 },
    Shuffle { game: Game, seed: u64 },
    Paint { game: Game, symbol: char, cells: Vec<usize> },
    View { game: Game },
    Describe { game: Game, cell: usize },
    Solve { game: Game },
}

#[derive(Default)]
pub struct Tables {
    generator: Option<Generator>,
    /// The last goal and its solver.
    solver: Option<(Board, Solver)>,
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
                    (Board::GOAL, knights::parse(text)?.cases)
                } else {
                    let goal = goal.parse()?;
                    (goal, knights::parse_like(&goal, text)?.cases)
                };
                let first = boards.first().ok_or_else(|| Refusal::new("the text has no board"))?;
                json!({ "puzzle": written(first, &goal), "cases": boards.len() })
            }
            Self::Generate { distance, seed } => {
                let generator = tables.generator.get_or_insert_default();
                let board = generator.board_at(distance, &mut random::seeded(seed, 0));
                let too_far = format!("no board takes more than {CONTEST_DIAMETER} moves");
                written(&board.ok_or_else(|| Refusal::new(too_far))?, &Board::GOAL).into()
            }
            Self::Shuffle { game, seed } => {
                let goal = Position::of(&game)?.goal;
                written(&shuffled(goal, &mut random::seeded(seed, 0)), &goal).into()
            }
            Self::Paint { game, symbol, cells } => {
                let Position { board, goal, .. } = Position::of(&game)?;
                let mut symbols: Vec<char> = board.to_string().chars().collect();
                for cell in game::cells(board.size(), &cells)? {
                    if board.get(cell).is_some() {
                        symbols[board.size().index(cell) + cell.row] = symbol;
                    }
                }
                written(&String::from_iter(symbols).parse()?, &goal).into()
            }
            Self::View { game } => Position::of(&game)?.view(),
            Self::Describe { game, cell } => {
                let board = Position::of(&game)?.board;
                let cell = game::cell(board.size(), cell)?;
                let content = match board.get(cell) {
                    Some(Square::White) => "white knight",
                    Some(Square::Black) => "black knight",
                    Some(Square::Empty) => "empty",
                    None => "hole",
                };
                format!("{cell}: {content}").into()
            }
            Self::Solve { game } => Position::of(&game)?.solve(tables, budget)?,
        })
    }
}

fn written(board: &Board, goal: &Board) -> String {
    format!("{board} {goal}").replace('\n', "/")
}

fn shuffled(goal: Board, random: &mut Random) -> Board {
    let mut board = goal;
    // Of two boards in a row, at most one is the goal.
    for made in 0..=SHUFFLING_MOVES {
        if made < SHUFFLING_MOVES || board == goal {
            board = board.moves().choose(random).and_then(|it| board.after(it)).unwrap_or(board);
        }
    }
    board
}

impl Position {
    fn of(game: &Game) -> Result<Self, Refusal> {
        let boards =
            game.puzzle.split_once(' ').ok_or_else(|| Refusal::new("the goal is missing"))?;
        let mut position = Self { board: boards.0.parse()?, goal: boards.1.parse()?, last: None };
        for word in game.moves().split_whitespace() {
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
        json!({ "from": from, "to": to, "word": format!("{from}-{to}"), "text": jump.to_string() })
    }

    fn view(&self) -> Value {
        let stock = |board: &Board| {
            let count = |wanted| board.squares().filter(|&(_, square)| square == wanted).count();
            let [white, black, empty] = [Square::White, Square::Black, Square::Empty].map(count);
            format!("{white} white, {black} black and {empty} empty")
        };
        let mismatch = (!self.board.has_pieces_of(&self.goal)).then(|| {
            format!("The board has {}. The goal has {}.", stock(&self.board), stock(&self.goal))
        });
        json!({
            "picture": game::picture(&draw::scene(&self.board, self.last), self.board.size()),
            "goal": draw::scene(&self.goal, None).svg_element(),
            "position": written(&self.board, &self.goal),
            "jumps": self.board.moves().map(|jump| self.jump(jump)).collect::<Value>(),
            "mismatch": mismatch,
        })
    }

    /// Each position on a shortest way with the jump from it, or null if there is no way.
    fn solve(&self, tables: &mut Tables, budget: &mut Budget) -> Reply {
        let kept = tables.solver.take().filter(|(goal, _)| *goal == self.goal);
        let fresh = || (self.goal, Solver::new(&self.goal).memory_limit(MEMORY));
        let (_, solver) = tables.solver.insert(kept.unwrap_or_else(fresh));
        let steps = |moves: Vec<Move>| {
            let step = |board: &mut Board, jump| {
                let position = written(board, &self.goal);
                *board = board.after(jump)?;
                Some(json!({ "position": position, "jump": self.jump(jump) }))
            };
            moves.into_iter().scan(self.board, step).collect::<Value>()
        };
        Ok(solver
            .solve(&self.board, Detail::Moves, budget)?
            .solution()
            .map(|it| steps(it.moves))
            .into())
    }
}
