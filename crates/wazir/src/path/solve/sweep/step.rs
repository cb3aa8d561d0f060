//! The weights of the choices at one cell of a row.
//!
//! With the frontier given, a cell's tile is fixed by its links to the left and right. Those four
//! choices are the lanes of every weight here.

use std::array;

use super::{
    board::{DOWN, LEFT, OrientedBoard, RIGHT},
    chain::Lanes,
    frontier::ColumnState,
    lookahead::Table,
};

#[derive(Clone, Copy, Default)]
pub struct Step {
    /// By whether the next cell links on: the weight of the cell and of the pair's lookahead. The
    /// largest is from 1 to 2, to keep products in range.
    pub weights: [Lanes; 2],
    /// The power of two that was taken out of the weights.
    pub exponent: i32,
    /// Whether the cell is used even without a link to either side.
    pub is_taken: bool,
}

/// The steps of one row. Frontiers share most of their pairs of states, so it remembers them in a
/// direct-mapped cache. Without that, the proofs of `impossible.txt` take 13% longer.
pub struct Steps<'a> {
    board: &'a OrientedBoard,
    row: usize,
    tables: &'a [Table],
    pub cache: Cache,
}

/// The steps worked out so far for one row.
#[derive(Default)]
pub struct Cache(Vec<(u64, Step)>);

impl<'a> Steps<'a> {
    /// For about so many `frontiers` above `row`, below which the lookahead has `tables`. The `cache`
    /// must be empty or of this row.
    pub fn new(
        board: &'a OrientedBoard,
        row: usize,
        tables: &'a [Table],
        frontiers: usize,
        mut cache: Cache,
    ) -> Self {
        let places = (board.size.width * frontiers.clamp(2, 200)).next_power_of_two();
        if 2 * cache.0.len() < places {
            cache.0 = vec![(u64::MAX, Step::default()); places];
        }
        Self { board, row, tables, cache }
    }

    /// The step at `column`, which has the first of the two `states` above it.
    #[inline]
    pub fn get(&mut self, column: usize, states: [ColumnState; 2]) -> &Step {
        let [own, next] = states.map(|state| u64::from(state.owed) << 1 | u64::from(state.hangs()));
        let key = own << 40 | next << 16 | (states[0].crossings as u64) << 8 | column as u64;
        let place =
            (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize & (self.cache.0.len() - 1);
        if self.cache.0[place].0 != key {
            self.cache.0[place] = (key, self.work_out(column, states));
        }
        &self.cache.0[place].1
    }

    #[inline(never)]
    fn work_out(&self, column: usize, states: [ColumnState; 2]) -> Step {
        let squares = self.board.row(self.row);
        // By lane: what a column then owes, and whether a strand hangs down from it.
        let outcomes = |column: usize, state: ColumnState| {
            let is_end = squares[column].is_end;
            let using = usize::from(state.owed).wrapping_sub(self.board.columns[column].cost);
            let passing = if state.hangs() || is_end { using } else { state.owed.into() };
            let descends = state.hangs() != is_end;
            [(passing, descends), (using, !descends), (using, !descends), (using, descends)]
        };
        let outcome = outcomes(column, states[0]);
        let own: Lanes = array::from_fn(|lane| {
            squares[column].weights[lane | (usize::from(outcome[lane].1) * DOWN)]
        });
        let mut weights = [[own[0], 0.0, own[LEFT], 0.0], [0.0; 4]];
        if let Some(table) = self.tables.get(column) {
            let toll = self.board.columns[column].toll(self.row);
            let rights =
                outcomes(column + 1, states[1]).map(|(owed, hangs)| table.right(owed, hangs));
            for (lane, (owed, hangs)) in outcome.into_iter().enumerate() {
                let (left, crosses) = (table.left(owed, hangs), lane & RIGHT);
                let crossings = states[0].crossings.after(toll * crosses as u8);
                for (goes_on, weights) in weights.iter_mut().enumerate() {
                    weights[lane] = own[lane]
                        * table.weight(crossings, left + rights[(crosses * LEFT) | goes_on]);
                }
            }
        }
        let biased =
            weights.as_flattened().iter().map(|weight| weight.to_bits() >> 23).max().unwrap_or(0);
        let factor = if biased == 0 { 0.0 } else { f32::from_bits((254 - biased) << 23) };
        Step {
            weights: weights.map(|lanes| lanes.map(|weight| weight * factor)),
            exponent: biased as i32 - 127,
            is_taken: states[0].hangs() || squares[column].is_end,
        }
    }
}
