//! Loopy belief propagation between rows and columns.
//!
//! Each line sends each of its cells a *message*: for every tile, the weight of the ways to fill the
//! rest of the line. The line that crosses it there multiplies that into the cell's own weights, and
//! answers in turn. Left to converge this grows too sure of itself, so it only runs a few rounds.

use std::array;

use super::{
    board::{DOWN, LEFT, OrientedBoard, RIGHT, Square, Tile, Weights, has_up},
    chain::{Chain, NEGLIGIBLE},
    portable_math::{exp2, log2},
};
use crate::budget::{Budget, GaveUp};

/// The least weight that a line gives to a tile that it does not rule out.
const MIN_MESSAGE: f32 = 1e-5;

/// By whether a cell is an end: each tile as its column sees it, with down for right.
const TRANSPOSED: [[Tile; 8]; 2] = {
    let (mut table, mut index) = ([[0; 8]; 2], 0);
    while index < 16 {
        let (is_end, tile) = (index / 8, index % 8);
        table[is_end][tile] = ((tile & DOWN) / DOWN * RIGHT)
            | (has_up(tile, is_end == 1) as usize * LEFT)
            | ((tile & RIGHT) * DOWN);
        index += 1;
    }
    table
};

fn transposed(weights: Weights, is_end: bool) -> Weights {
    if is_end {
        TRANSPOSED[1].map(|tile| weights[tile])
    } else {
        TRANSPOSED[0].map(|tile| weights[tile])
    }
}

/// How the lines take in each other's messages, and for how many rounds.
#[derive(Clone, Copy)]
pub enum Messages {
    /// By the geometric mean with the one before, as taking it whole would make the beliefs swing.
    Damped(usize),
    /// Fractional belief propagation: a cell passes on only a power of its belief. That is less sure
    /// of itself, which suits the counts that mislead the usual kind.
    Fractional(usize),
}

impl Messages {
    /// What a cell keeps of the `new` message of one line, given the `old` one and the other line's.
    fn kept(self, old: Weights, new: Weights, other: Weights) -> Weights {
        const POWER: f32 = 0.65;
        match self {
            Self::Damped(_) => array::from_fn(|tile| (old[tile] * new[tile]).sqrt()),
            Self::Fractional(_) => normalised(array::from_fn(|tile| {
                let power = exp2(POWER * log2(new[tile]) - (1.0 - POWER) * log2(other[tile]));
                if new[tile].min(other[tile]) > 0.0 { power } else { 0.0 }
            })),
        }
    }
}

/// The lines of a board, each weighed by the messages of those that cross it.
pub struct Beliefs {
    pub columns: Vec<Chain>,
    pub rows: Vec<Chain>,
}

impl Beliefs {
    pub fn new(
        board: &OrientedBoard,
        messages: Messages,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let (Messages::Damped(rounds) | Messages::Fractional(rounds)) = messages;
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
                let message = beliefs.columns[cell.column].message(cell.row, is_end);
                *kept =
                    messages.kept(*kept, normalised(transposed(message, is_end)), of_rows[index]);
            }
            let lines = of_columns.chunks(size.width).zip(of_rows.chunks_mut(size.width));
            for (row, (heard, kept)) in lines.enumerate() {
                let squares: Vec<_> = board.row(row).iter().zip(heard).map(informed).collect();
                beliefs.rows[row].weigh(&squares);
                for (column, (kept, square)) in kept.iter_mut().zip(squares).enumerate() {
                    let message = normalised(beliefs.rows[row].message(column, square.is_end));
                    // In the end, single columns and pairs must hear the same from the rows.
                    *kept = if round == rounds {
                        message
                    } else {
                        messages.kept(*kept, message, heard[column])
                    };
                }
            }
            budget.spend((size.area() * (30 + (size.width + size.height) / 4)) as u64)?;
        }
        beliefs.weigh_columns(board, &of_rows);
        Ok(beliefs)
    }

    fn weigh_columns(&mut self, board: &OrientedBoard, of_rows: &[Weights]) {
        for (column, chain) in self.columns.iter_mut().enumerate() {
            let square = |(row, message): (usize, &[Weights])| {
                let square = informed((&board.row(row)[column], &message[column]));
                Square { weights: transposed(square.weights, square.is_end), ..square }
            };
            chain.weigh(
                &of_rows.chunks(board.size.width).enumerate().map(square).collect::<Vec<_>>(),
            );
        }
    }
}

fn informed((square, message): (&Square, &Weights)) -> Square {
    Square { weights: array::from_fn(|tile| square.weights[tile] * message[tile]), ..*square }
}

fn normalised(message: Weights) -> Weights {
    let factor = 1.0 / (message.iter().sum::<f32>() + NEGLIGIBLE);
    message.map(|weight| if weight > 0.0 { weight * factor + MIN_MESSAGE } else { 0.0 })
}
