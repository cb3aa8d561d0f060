//! `library_calls JOB FILE`: the calls of `module_calls.py`, made in Rust.
//!
//! It prints the seconds of one call and the sum of its answers.

use std::{env, error::Error, fs, hint::black_box, time::Instant};

use rayon::prelude::*;
use wazir::{
    budget::Budget,
    grid::Size,
    knights::{self, Board, Solver},
    path::{self, Puzzle, Route},
    turns::Tour,
};

const SMALL_CALLS: u32 = 20_000;

/// Prints the seconds of one call, and the `total` of its answer, which is not timed.
fn report<Answer>(calls: u32, mut call: impl FnMut() -> Answer, total: impl Fn(Answer) -> usize) {
    let start = Instant::now();
    let answer = (0..calls).map(|_| black_box(call())).last();
    let seconds = start.elapsed().as_secs_f64() / f64::from(calls);
    println!("{seconds} {}", answer.map_or(0, total));
}

fn solve(puzzle: &Puzzle) -> Option<Route> {
    path::solve(black_box(puzzle), &mut Budget::unlimited()).ok().flatten()
}

fn length(routes: impl IntoIterator<Item = Route>) -> usize {
    routes.into_iter().map(|route| route.cells().len()).sum()
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [job, file] = &arguments[..] else { return Err("expected a job and a file".into()) };
    let (text, mut solver) = (fs::read(file)?, Solver::new(&Board::GOAL));
    match job.as_str() {
        "solve" => {
            let puzzles = path::parse(text)?.cases;
            report(SMALL_CALLS, || solve(&puzzles[0]), length);
        }
        "solve_all" => {
            let puzzles = path::parse(text)?.cases;
            report(
                1,
                || puzzles.par_iter().map(solve).collect::<Vec<_>>(),
                |all| length(all.into_iter().flatten()),
            );
        }
        "distance" => {
            let boards = knights::parse(text)?.cases;
            report(
                SMALL_CALLS,
                || solver.distance(&boards[0]),
                |it| it.ok().flatten().unwrap_or(0),
            );
        }
        "distances" => {
            let boards = knights::parse(text)?.cases;
            report(
                1,
                || solver.distances(&boards),
                |all| all.into_iter().flatten().flatten().sum(),
            );
        }
        "Tour" => {
            let turns = || Tour::most_turns(black_box(Size::square(512))).map_or(0, Tour::turns);
            report(SMALL_CALLS, turns, |turns| turns as usize);
        }
        _ => return Err("there is no such job".into()),
    }
    Ok(())
}
