//! `library_calls JOB FILE`: the calls of `module_calls.py`, made in Rust.
//!
//! It prints the seconds of one call and the sum of its answers.

use std::{env, error::Error, fs, hint::black_box, time::Instant};

use rayon::prelude::*;
use wazir::{
    budget::Budget,
    grid::Size,
    knights::{self, Board, Solver},
    path::{self, Puzzle},
    turns::Tour,
};

const SMALL_CALLS: u32 = 20_000;

fn time(calls: u32, mut call: impl FnMut() -> usize) {
    let (start, mut sum) = (Instant::now(), 0);
    for _ in 0..calls {
        sum = black_box(call());
    }
    println!("{} {sum}", start.elapsed().as_secs_f64() / f64::from(calls));
}

fn length(puzzle: &Puzzle) -> usize {
    let route = path::solve(black_box(puzzle), &mut Budget::unlimited());
    route.ok().flatten().map_or(0, |route| route.cells().len())
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [job, file] = &arguments[..] else { return Err("expected a job and a file".into()) };
    let (text, mut solver) = (fs::read(file)?, Solver::new(&Board::GOAL));
    match job.as_str() {
        "solve" => {
            let puzzles = path::parse(text)?.cases;
            time(SMALL_CALLS, || length(&puzzles[0]));
        }
        "solve_all" => {
            let puzzles = path::parse(text)?.cases;
            time(1, || puzzles.par_iter().map(length).sum());
        }
        "distance" => {
            let boards = knights::parse(text)?.cases;
            time(SMALL_CALLS, || solver.distance(&boards[0]).ok().flatten().unwrap_or(0));
        }
        "distances" => {
            let boards = knights::parse(text)?.cases;
            time(1, || solver.distances(&boards).into_iter().flatten().flatten().sum());
        }
        "Tour" => time(SMALL_CALLS, || {
            Tour::most_turns(black_box(Size::square(512))).map_or(0, |tour| tour.turns() as usize)
        }),
        _ => return Err("there is no such job".into()),
    }
    Ok(())
}
