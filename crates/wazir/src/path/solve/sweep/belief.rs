//! Belief propagation: rows and columns take turns to tell each other what their cells look like.
//!
//! Left to converge it grows too sure of itself, so it only runs a few rounds.

use std::array;

use super::{
    board::{Board, DOWN, LEFT, RIGHT, Shape, Square, Weights, has_up},
    chain::{Chain, NEGLIGIBLE},
};
use crate::budget::{Budget, GaveUp};

/// The least weight that a line gives to a shape that it does not rule out.
const DOUBT: f32 = 1e-5;

/// By whether a cell is an end: each shape as its column sees it, with down for right.
const TRANSPOSED: [[Shape; 8]; 2] = {
    let (mut table, mut index) = ([[0; 8]; 2], 0);
    while index < 16 {
        let (is_end, shape) = (index / 8, index % 8);
        table[is_end][shape] = ((shape & DOWN) / DOWN * RIGHT)
            | (has_up(shape, is_end == 1) as usize * LEFT)
            | ((shape & RIGHT) * DOWN);
        index += 1;
    }
    table
};

fn transposed(weights: Weights, is_end: bool) -> Weights {
    if is_end {
        TRANSPOSED[1].map(|shape| weights[shape])
    } else {
        TRANSPOSED[0].map(|shape| weights[shape])
    }
}

/// The lines of a board, each weighed by the opinions of those that cross it.
pub struct Beliefs {
    pub columns: Vec<Chain>,
    pub rows: Vec<Chain>,
}

impl Beliefs {
    pub fn new(board: &Board, rounds: usize, budget: &mut Budget) -> Result<Self, GaveUp> {
        let (size, floor) = (board.size, board.floor);
        let columns = board.columns.iter().map(|&quota| Chain::new(quota, size.height, floor));
        let rows = board.rows.iter().map(|&quota| Chain::new(quota, size.width, floor));
        let mut beliefs = Self { columns: columns.collect(), rows: rows.collect() };
        let mut of_columns = vec![[1.0; 8]; size.area()];
        let mut of_rows = of_columns.clone();
        for round in 1..=rounds {
            beliefs.weigh_columns(board, &of_rows);
            for (index, kept) in of_columns.iter_mut().enumerate() {
                let cell = size.cell(index);
                let is_end = board.row(cell.row)[cell.column].is_end;
                let opinion = beliefs.columns[cell.column].opinion(cell.row, is_end);
                *kept = halfway(*kept, softened(transposed(opinion, is_end)));
            }
            let lines = of_columns.chunks(size.width).zip(of_rows.chunks_mut(size.width));
            for (row, (advice, kept)) in lines.enumerate() {
                let squares: Vec<_> = board.row(row).iter().zip(advice).map(advised).collect();
                beliefs.rows[row].weigh(&squares);
                for (column, (kept, square)) in kept.iter_mut().zip(squares).enumerate() {
                    let opinion = softened(beliefs.rows[row].opinion(column, square.is_end));
                    // In the end, single columns and pairs must hear the same from the rows.
                    *kept = if round == rounds { opinion } else { halfway(*kept, opinion) };
                }
            }
            budget.spend((size.area() * (30 + (size.width + size.height) / 4)) as u64)?;
        }
        beliefs.weigh_columns(board, &of_rows);
        Ok(beliefs)
    }

    fn weigh_columns(&mut self, board: &Board, of_rows: &[Weights]) {
        for (column, chain) in self.columns.iter_mut().enumerate() {
            let square = |(row, advice): (usize, &[Weights])| {
                let square = advised((&board.row(row)[column], &advice[column]));
                Square { weights: transposed(square.weights, square.is_end), ..square }
            };
            chain.weigh(
                &of_rows.chunks(board.size.width).enumerate().map(square).collect::<Vec<_>>(),
            );
        }
    }
}

fn advised((square, advice): (&Square, &Weights)) -> Square {
    Square { weights: array::from_fn(|shape| square.weights[shape] * advice[shape]), ..*square }
}

fn softened(opinion: Weights) -> Weights {
    let factor = 1.0 / (opinion.iter().sum::<f32>() + NEGLIGIBLE);
    opinion.map(|weight| if weight > 0.0 { weight * factor + DOUBT } else { 0.0 })
}

/// Taking a new opinion whole would make the beliefs swing.
fn halfway(old: Weights, new: Weights) -> Weights {
    array::from_fn(|shape| (old[shape] * new[shape]).sqrt())
}
