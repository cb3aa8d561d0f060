//! Playing a lesson's method.

mod frames;

use std::error::Error;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wazir::{
    budget::{Budget, GaveUp},
    text::Parsed,
};
use wazir_judge::{
    Problem,
    knights::{self, Knights, Uva, classic::Bound},
    path::{self, Path},
    turns::{self, Turns},
};

use frames::{Playing, Shown};

/// A run stops here. Going back a step replays it, which must not take long.
const MAX_POSITIONS: u64 = 5_000_000;

/// A method and its input.
#[derive(Deserialize, PartialEq)]
pub struct Run {
    problem: Name,
    input: String,
    /// Which of the input's cases, from 0.
    case: usize,
    /// Those that are on.
    switches: Vec<Switch>,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Name {
    Path,
    Knights,
    Turns,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
enum Switch {
    Counts,
    Walls,
    Bound,
    NoTakeBack,
    Parity,
    CountEmpty,
    Caps,
}

impl Run {
    /// The method at its start, and how many cases the input has.
    fn start(&self) -> Result<(Box<dyn Shown>, usize), Box<dyn Error>> {
        let is_on = |switch| self.switches.contains(&switch);
        let input = self.input.as_bytes();
        Ok(match self.problem {
            Name::Path => {
                let (puzzle, cases) = self.choose(Path::parse(input)?)?;
                let (counts, walls) = (is_on(Switch::Counts), is_on(Switch::Walls));
                let cuts = path::classic::Cuts { counts, walls };
                (Playing::boxed(path::classic::Backtracking::new(&puzzle, cuts)?), cases)
            }
            Name::Knights => {
                let boards = Knights::parse(input).or_else(|why| Uva::parse(input).or(Err(why)));
                let (board, cases) = self.choose(boards?)?;
                let bound = match (is_on(Switch::Bound), is_on(Switch::CountEmpty)) {
                    (false, _) => Bound::None,
                    (true, false) => Bound::WrongLessOne,
                    (true, true) => Bound::Wrong,
                };
                let (no_take_back, parity) = (is_on(Switch::NoTakeBack), is_on(Switch::Parity));
                let cuts = knights::classic::Cuts { bound, no_take_back, parity };
                (Playing::boxed(knights::classic::Deepening::new(&board, cuts)?), cases)
            }
            Name::Turns => {
                // A lone number is a side, with no T before it.
                let (side, cases) = match self.input.trim().parse() {
                    Ok(side) => (side, 1),
                    Err(_) => self.choose(Turns::parse(input)?)?,
                };
                (Playing::boxed(turns::classic::Onion::new(side, is_on(Switch::Caps))?), cases)
            }
        })
    }

    fn choose<Case>(&self, parsed: Parsed<Case>) -> Result<(Case, usize), &'static str> {
        let cases = parsed.cases.len();
        Ok((parsed.cases.into_iter().nth(self.case).ok_or("there is no such case")?, cases))
    }
}

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum State {
    Running,
    Over,
    /// At [`MAX_POSITIONS`].
    Stopped,
}

/// A run, and how far it has come.
pub struct Player {
    run: Run,
    method: Box<dyn Shown>,
    cases: usize,
    step: u64,
}

impl Player {
    pub fn new(run: Run) -> Result<Self, Box<dyn Error>> {
        let (method, cases) = run.start()?;
        Ok(Self { run, method, cases, step: 0 })
    }

    pub fn leads_to(&self, run: &Run, step: u64) -> bool {
        self.run == *run && self.step <= step
    }

    pub fn advance(&mut self, step: u64, budget: &mut Budget) -> Result<(), GaveUp> {
        while self.step < step && self.state() == State::Running {
            budget.spend(1)?;
            self.method.step();
            self.step += 1;
        }
        Ok(())
    }

    fn state(&self) -> State {
        match self.method.progress() {
            (_, true) => State::Over,
            (MAX_POSITIONS.., _) => State::Stopped,
            _ => State::Running,
        }
    }

    pub fn progress(&self) -> Value {
        json!({ "step": self.step, "positions": self.method.progress().0, "state": self.state() })
    }

    pub fn frame(&self) -> Value {
        let mut frame = self.progress();
        (frame["cases"], frame["board"]) = (self.cases.into(), self.method.board());
        frame
    }
}
