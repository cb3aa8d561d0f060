//! Steps and moves as JSON. Cells are numbered row by row from 0.

use serde::Serialize;
use wazir::{
    grid::{Cell, Line, Size},
    path::reason,
};

#[derive(Serialize)]
pub struct Step {
    rule: &'static str,
    tier: &'static str,
    line: Option<Line>,
    cells: Vec<usize>,
    moves: Vec<Move>,
    sentence: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    trial: Vec<Step>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    Fill(usize),
    Empty(usize),
    Join(usize, usize),
    Separate(usize, usize),
}

pub fn steps(steps: &[reason::Step], size: Size) -> Vec<Step> {
    steps.iter().map(|one| step(one, size)).collect()
}

pub fn step(step: &reason::Step, size: Size) -> Step {
    Step {
        rule: step.rule.name(),
        tier: step.rule.tier_name(),
        line: step.line,
        cells: cells(&step.cells, size),
        moves: moves(&step.moves, size),
        sentence: step.to_string(),
        trial: steps(&step.trial, size),
    }
}

pub fn cells(cells: &[Cell], size: Size) -> Vec<usize> {
    cells.iter().map(|&cell| size.index(cell)).collect()
}

pub fn moves(moves: &[reason::Move], size: Size) -> Vec<Move> {
    let convert = |&made| match made {
        reason::Move::Fill(cell) => Move::Fill(size.index(cell)),
        reason::Move::Empty(cell) => Move::Empty(size.index(cell)),
        reason::Move::Join(from, to) => Move::Join(size.index(from), size.index(to)),
        reason::Move::Separate(from, to) => Move::Separate(size.index(from), size.index(to)),
    };
    moves.iter().map(convert).collect()
}
