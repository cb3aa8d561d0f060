//! What a line owes: cells to its count, and crossings to the next line.
//!
//! Colour the board as a chessboard, and take the lines up to some gap. Every link among them has a
//! black end and a white one, so the links that cross the gap make up for the difference between
//! the black and the white cells that the route uses there:
//!
//! ```text
//! black crossings − white crossings = 2 (black cells − white cells) − (black ends − white ends)
//! ```
//!
//! A crossing has the colour of its cell before the gap. The counts tell whether the number of cells
//! is odd, and with it that difference. So they fix the left side, the gap's *balance*, modulo 4.
//! No line can see this from its own count, and it halves the ways to fill each.

use crate::grid::Cell;

/// Black crossings less white ones, modulo 4.
pub type Balance = u8;

/// How many cells of a line are used, in a form that serves a blank count too.
#[derive(Clone, Copy)]
pub struct Quota {
    pub total: usize,
    /// What a used cell takes from the total: 1, or 0 if the count is blank.
    pub cost: usize,
    /// Of the gap after the line.
    pub balance: Balance,
    /// What a crossing takes from the balance, at an even place and at an odd one. Where the counts
    /// do not tell the balance, each takes 2, which leaves just whether their number is odd.
    tolls: [Balance; 2],
}

impl Quota {
    /// The quotas of the rows of a board that has these `counts` and `ends`.
    pub fn of_rows(counts: &[Option<usize>], ends: [Cell; 2], heeds_colours: bool) -> Vec<Self> {
        let sign = |cell: Cell| [1, 3][(cell.row + cell.column) % 2];
        let of_row = |(row, count): (usize, &Option<usize>)| {
            let (passed, ahead) = counts.split_at(row + 1);
            let signs = |is_passed: bool| -> usize {
                ends.into_iter().filter(|end| (end.row <= row) == is_passed).map(sign).sum()
            };
            let cells = |counts: &[Option<usize>]| counts.iter().copied().sum::<Option<usize>>();
            let known = (cells(passed).map(|cells| 2 * cells + 3 * signs(true)))
                .or_else(|| cells(ahead).map(|cells| 2 * cells + signs(false)));
            let (balance, tolls) = match known.filter(|_| heeds_colours) {
                Some(balance) => (balance, [0, 1].map(|at| sign(Cell::new(row, at)) as Balance)),
                None => (2 * signs(true), [2, 2]),
            };
            let (total, cost) = (count.unwrap_or(0), count.is_some().into());
            Self { total, cost, balance: (balance % 4) as Balance, tolls }
        };
        counts.iter().enumerate().map(of_row).collect()
    }

    /// What a crossing at `place` takes from the balance.
    #[inline]
    pub fn toll(self, place: usize) -> Balance {
        self.tolls[place % 2]
    }

    /// Whether the counts tell the balance.
    pub fn is_balanced(self) -> bool {
        self.tolls != [2, 2]
    }

    /// Whether the route crosses to the next line an odd number of times.
    pub fn is_crossed_oddly(self) -> bool {
        if self.is_balanced() { self.balance % 2 == 1 } else { self.balance == 2 }
    }

    /// What the balance tells beyond [`Self::is_crossed_oddly`].
    pub fn upper_bit(self) -> usize {
        usize::from(self.is_balanced() && self.balance >= 2)
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::{
        grid::Size,
        path::{Puzzle, generate::Shape},
        random,
    };

    #[test]
    fn the_crossings_of_a_route_pay_off_every_balance() {
        for (case, shape) in (0..400).zip(Shape::ALL.into_iter().cycle()) {
            let random = &mut random::seeded(13, case);
            let size = Size::new(random.random_range(2..=9), random.random_range(2..=9));
            let ends = [0, 1].map(|_| size.cell(random.random_range(0..size.area())));
            let route = shape.route_between(size, ends, random);
            let mut counts = Puzzle::of_route(&route).row_counts().to_vec();
            for _ in 0..case % 3 {
                counts[random.random_range(0..size.height)] = None;
            }
            let mut quotas = Quota::of_rows(&counts, ends, true);
            assert!(case % 3 == 2 || quotas.iter().all(|quota| quota.is_balanced()));
            for step in route.cells().windows(2).filter(|step| step[0].row != step[1].row) {
                let quota = &mut quotas[step[0].row.min(step[1].row)];
                quota.balance = (4 + quota.balance - quota.toll(step[0].column)) % 4;
            }
            assert!(quotas.iter().all(|quota| quota.balance == 0), "{route}");
        }
    }
}
