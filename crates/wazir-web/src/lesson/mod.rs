//! Playing a lesson's method.

mod frames;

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

use crate::engine::{Engine, Refusal, Reply};
use frames::{Playing, Shown};

/// A run stops here. Going back a step replays it, which must not take long.
const MAX_POSITIONS: u64 = 5_000_000;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    /// A run as it stands after some steps, or after all if they are fewer.
    Frame { run: Run, step: u64 },
    /// The positions of a whole run.
    Count(Run),
}

/// Plays the lessons' methods. It keeps the last run, so as not to start over at each frame.
#[derive(Default)]
pub struct Lessons {
    player: Option<Player>,
}

impl Engine for Lessons {
    fn run(&mut self, request: &[u8], budget: &mut Budget) -> Reply {
        Ok(match serde_json::from_slice(request)? {
            Request::Frame { run, step } => {
                let kept = self.player.take().filter(|player| player.leads_to(&run, step));
                let player = self.player.insert(kept.map_or_else(|| Player::new(run), Ok)?);
                player.advance(step, budget)?;
                player.frame()
            }
            Request::Count(run) => {
                let mut player = Player::new(run)?;
                player.advance(u64::MAX, budget)?;
                player.progress()
            }
        })
    }
}

/// A method and its input.
#[derive(Deserialize, PartialEq)]
struct Run {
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
    fn start(&self) -> Result<(Box<dyn Shown>, usize), Refusal> {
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

    fn choose<Case>(&self, parsed: Parsed<Case>) -> Result<(Case, usize), Refusal> {
        let cases = parsed.cases.len();
        let case = parsed.cases.into_iter().nth(self.case);
        Ok((case.ok_or_else(|| Refusal::new("there is no such case"))?, cases))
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
struct Player {
    run: Run,
    method: Box<dyn Shown>,
    cases: usize,
    step: u64,
}

impl Player {
    fn new(run: Run) -> Result<Self, Refusal> {
        let (method, cases) = run.start()?;
        Ok(Self { run, method, cases, step: 0 })
    }

    fn leads_to(&self, run: &Run, step: u64) -> bool {
        self.run == *run && self.step <= step
    }

    fn advance(&mut self, step: u64, budget: &mut Budget) -> Result<(), GaveUp> {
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

    fn progress(&self) -> Value {
        json!({ "step": self.step, "positions": self.method.progress().0, "state": self.state() })
    }

    fn frame(&self) -> Value {
        let mut frame = self.progress();
        (frame["cases"], frame["board"]) = (self.cases.into(), self.method.board());
        frame
    }
}
