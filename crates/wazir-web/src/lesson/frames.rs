//! What the page needs to draw each method. Cells go by their numbers.

use serde_json::{Value, json};
use wazir::{
    grid::{Cell, Line, Size},
    knights::{Board, Move, draw},
    turns::check_matrix,
};
use wazir_judge::{
    classic::Stepper,
    knights::classic::{self as knights, Deepening},
    path::classic::{self as path, Backtracking},
    turns::classic::{self as turns, Block, End, Onion},
};

/// Of a larger onion the page shows a window with this side, around the last step.
const WINDOW_SIDE: usize = 32;

/// Any of the methods.
pub trait Shown {
    fn step(&mut self);
    /// The positions so far, and whether it is over.
    fn progress(&self) -> (u64, bool);
    fn board(&self) -> Value;
}

pub trait Drawn: Stepper + 'static {
    fn draw(&self, last: Option<&Self::Item>) -> Value;
}

/// A method with its last step.
pub struct Playing<Method: Drawn>(Method, Option<Method::Item>);

impl<Method: Drawn> Playing<Method> {
    pub fn boxed(method: Method) -> Box<dyn Shown> {
        Box::new(Self(method, None))
    }
}

impl<Method: Drawn> Shown for Playing<Method> {
    fn step(&mut self) {
        self.1 = self.0.next();
    }

    fn progress(&self) -> (u64, bool) {
        (self.0.positions(), self.0.is_over())
    }

    fn board(&self) -> Value {
        self.0.draw(self.1.as_ref())
    }
}

impl Drawn for Backtracking {
    fn draw(&self, last: Option<&path::Step>) -> Value {
        let (event, cell, line) = match last.copied() {
            None => ("start", None, None),
            Some(path::Step::Enter(cell)) => ("enter", Some(cell), None),
            Some(path::Step::UsedUp(cell, line)) => ("used-up", Some(cell), Some(line)),
            Some(path::Step::Wall(cell, line)) => ("wall", Some(cell), Some(line)),
            Some(path::Step::Back(cell)) => ("back", Some(cell), None),
            Some(path::Step::FalseExit(cell)) => ("false-exit", Some(cell), None),
            Some(path::Step::Found) => ("found", None, None),
            Some(path::Step::NoRoute) => ("no-route", None, None),
        };
        let (size, [columns, rows]) = (self.walk().size(), self.walk().left());
        json!({
            "problem": "path",
            "event": event,
            "cell": cell.map(|cell| size.index(cell)),
            "line": line.map(|line| if matches!(line, Line::Row(_)) { "row" } else { "column" }),
            "columns": columns,
            "rows": rows,
            "route": self.cells().map(|cell| size.index(cell)).collect::<Vec<_>>(),
        })
    }
}

impl Drawn for Deepening {
    fn draw(&self, last: Option<&knights::Step>) -> Value {
        let (event, jump): (_, Option<Move>) = match last.copied() {
            None => ("start", None),
            Some(knights::Step::Deepen) => ("deepen", None),
            Some(knights::Step::WrongParity) => ("wrong-parity", None),
            Some(knights::Step::Jump(jump)) => ("jump", Some(jump)),
            Some(knights::Step::TooFar(jump)) => ("too-far", jump),
            Some(knights::Step::TakeBack(jump)) => ("take-back", Some(jump)),
            Some(knights::Step::Back(jump)) => ("back", Some(jump)),
            Some(knights::Step::Found) => ("found", None),
            Some(knights::Step::OverLimit) => ("over-limit", None),
        };
        let board = self.board();
        let wrong = board.squares().filter(|&(cell, square)| Board::GOAL.get(cell) != Some(square));
        json!({
            "problem": "knights",
            "event": event,
            "svg": draw::scene(&board, jump).svg_element(),
            "wrong": wrong.map(|(cell, _)| board.size().index(cell)).collect::<Vec<_>>(),
            "depth": self.depth(),
            "made": self.moves_made(),
            "estimate": self.estimate(),
        })
    }
}

impl Drawn for Onion {
    fn draw(&self, last: Option<&turns::Step>) -> Value {
        let (size, numbers) = (self.size(), self.numbers());
        let is_tour =
            || check_matrix(size, &numbers.iter().map(|&it| it as u64).collect::<Vec<_>>()).is_ok();
        let event = match last.map(|step| step.block) {
            None => "start",
            Some(_) if self.is_over() => ["broken", "done"][usize::from(is_tour())],
            Some(Block::Outer) => "outer",
            Some(Block::Inner) => "inner",
            Some(Block::Cap) => "cap",
        };
        let fresh = last.map_or(&[][..], |step| &step.cells);
        let window = Size::square(size.width.min(WINDOW_SIDE));
        let start = |at: usize| at.saturating_sub(window.width / 2).min(size.width - window.width);
        let (top, left) = fresh.first().map_or((0, 0), |it| (start(it.row), start(it.column)));
        let number = |cell| numbers[size.index(cell)];
        let seen = window.cells().map(|cell| number(Cell::new(top + cell.row, left + cell.column)));
        json!({
            "problem": "turns",
            "event": event,
            "side": size.width,
            "layer": last.map_or(size.width, |step| step.layer),
            "end": if last.is_some_and(|step| step.end == End::Tail) { "tail" } else { "head" },
            "head": self.head(),
            "numbers": seen.collect::<Vec<_>>(),
            "fresh": fresh.iter().map(|&cell| number(cell)).collect::<Vec<_>>(),
            "turns": self.turns(),
        })
    }
}
