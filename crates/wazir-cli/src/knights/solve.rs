//! `knights solve`.

use std::{
    io::{self, Write},
    mem,
    time::Instant,
};

use serde::Serialize;
use wazir::{
    budget::Budget,
    grid::Size,
    knights::{
        self, Answer, Board, CONTEST_MAX_MOVES, Detail, Obstacle, Solution, Solver, Stopped,
    },
};
use wazir_judge::knights::Uva;

use super::{Boards, Dialect, MemoryLimit, explain};
use crate::{
    batch::FLUSH_AFTER,
    failure::{Failure, Status},
    input::Input,
    limit::{self, TimeLimit},
    output,
};

/// Print the fewest moves for each board, or -1 beyond 15
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wazir knights solve examples/knights.txt\n  \
    wazir knights solve --exact --moves examples/knights.txt\n  \
    wazir knights solve --goal examples/knights-guarini-goal.txt examples/knights-guarini.txt")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Solve {
    #[command(flatten)]
    boards: Boards,

    /// Find the fewest moves however many they are
    #[arg(long, conflicts_with = "max_moves")]
    exact: bool,

    /// Print -1 beyond K moves [default: 15; 10 for uva; no limit with --goal]
    #[arg(long, value_name = "K")]
    max_moves: Option<usize>,

    /// Also print the moves, in chess notation: a1 is the bottom left
    #[arg(long)]
    moves: bool,

    /// Also print how many solutions are as short
    #[arg(long)]
    count: bool,

    /// Print an object per board, with the moves as pairs of cells, numbered row by row from 0
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    time_limit: TimeLimit,

    #[command(flatten)]
    memory: MemoryLimit,
}

#[derive(Serialize)]
struct Json {
    distance: Option<usize>,
    moves: Option<Vec<[usize; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<u128>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unknown: bool,
}

impl Solve {
    pub fn run(self) -> Result<Status, Failure> {
        let has_goal = self.boards.goal.goal.is_some();
        let max_moves = self.max_moves.unwrap_or(match self.boards.dialect {
            _ if self.exact || has_goal => usize::MAX,
            Dialect::Contest => CONTEST_MAX_MOVES,
            Dialect::Uva => Uva::MAX_MOVES,
        });
        let (goal, boards) = if has_goal || self.boards.dialect == Dialect::Uva {
            self.boards.read()?
        } else {
            match Input::read_by(&self.boards.input.file, |it, text| {
                knights::read_packed(it, text)
            })? {
                (_, Some(boards)) => return self.answer(&Board::GOAL, &boards, max_moves),
                (input, None) => (None, self.boards.parse(None, &input)?),
            }
        };
        self.answer(&goal.unwrap_or(Board::GOAL), &boards, max_moves)
    }

    fn answer(
        &self,
        goal: &Board,
        boards: &[impl Into<Board> + Copy + Sync],
        max_moves: usize,
    ) -> Result<Status, Failure> {
        let detail = match (self.count, self.moves || self.json) {
            (true, _) => Detail::Count,
            (false, true) => Detail::Moves,
            (false, false) => Detail::Distance,
        };
        let is_bare = detail == Detail::Distance && self.boards.dialect == Dialect::Contest;
        let mut solver = Solver::new(goal).max_moves(max_moves).memory_limit(self.memory.bytes());
        let (mut out, mut status) = (output::stdout(), Status::Done);
        let budget =
            |case: Option<_>| case.map_or_else(Budget::unlimited, |it| self.time_limit.budget(it));
        let mut outcomes = solver.solve_all(boards, detail, budget);
        // Each kind of obstacle is named once. A plain `-1` says all that a search does.
        let (mut flushed, mut named) = (Instant::now(), vec![mem::discriminant(&Obstacle::Search)]);
        let mut case = 0_usize;
        outcomes.try_for_each(|outcome| {
            case += 1;
            match &outcome {
                // A copy of known length is no call, which counts on a million boards.
                &Ok(Answer::Solved(Solution { distance, .. })) if is_bare && distance < 100 => {
                    let [tens, ones] =
                        [distance / 10, distance % 10].map(|digit| b'0' + digit as u8);
                    if distance < 10 {
                        out.write_all(&[ones])
                    } else {
                        out.write_all(&[tens, ones])
                    }
                }
                _ if self.json => self.write_json(&mut out, &outcome, goal.size()),
                _ => self.write_text(&mut out, &outcome, goal.size(), max_moves),
            }?;
            out.write_all(b"\n")?;
            let note = match outcome {
                Err(stopped) => {
                    status = Status::GaveUp;
                    Some(format!("board {case}: {}", self.memory.explain(stopped)))
                }
                Ok(Answer::Unreachable(why)) if !named.contains(&mem::discriminant(&why)) => {
                    named.push(mem::discriminant(&why));
                    Some(format!("board {case} cannot reach the goal: {}", explain(why)))
                }
                Ok(_) => None,
            };
            if let Some(note) = note {
                limit::without_spinners(|| out.flush())?;
                output::note(note);
            }
            // A look at the clock costs as much as a board of a large batch.
            if (case < 1024 || case.is_multiple_of(64)) && flushed.elapsed() > FLUSH_AFTER {
                limit::without_spinners(|| out.flush())?;
                flushed = Instant::now();
            }
            io::Result::Ok(())
        })?;
        out.flush()?;
        Ok(status)
    }

    fn write_json(
        &self,
        out: &mut impl Write,
        outcome: &Result<Answer, Stopped>,
        size: Size,
    ) -> io::Result<()> {
        let solution =
            if let Ok(Answer::Solved(solution)) = outcome { Some(solution) } else { None };
        let pairs = |solution: &Solution| {
            solution.moves.iter().map(|jump| [size.index(jump.from), size.index(jump.to)]).collect()
        };
        let json = Json {
            distance: solution.map(|solution| solution.distance),
            moves: solution.map(pairs),
            count: (self.count && outcome.is_ok())
                .then(|| solution.and_then(|solution| solution.count).unwrap_or(0)),
            unknown: outcome.is_err(),
        };
        Ok(serde_json::to_writer(out, &json)?)
    }

    fn write_text(
        &self,
        out: &mut impl Write,
        outcome: &Result<Answer, Stopped>,
        size: Size,
        max_moves: usize,
    ) -> io::Result<()> {
        let solution = match (outcome, self.boards.dialect) {
            (Ok(Answer::Solved(solution)), _) => solution,
            (Ok(_), Dialect::Contest) => return out.write_all(b"-1"),
            (Ok(_), Dialect::Uva) => {
                return write!(out, "Unsolvable in less than {} move(s).", max_moves as u128 + 1);
            }
            (Err(_), _) => return out.write_all(b"unknown"),
        };
        match self.boards.dialect {
            Dialect::Contest => write!(out, "{}", solution.distance)?,
            Dialect::Uva => write!(out, "Solvable in {} move(s).", solution.distance)?,
        }
        if let Some(count) = solution.count {
            write!(out, " {count}{}", if count == u128::MAX { "+" } else { "" })?;
        }
        if self.moves {
            for jump in &solution.moves {
                write!(out, " {}", jump.in_chess_notation(size))?;
            }
        }
        Ok(())
    }
}
