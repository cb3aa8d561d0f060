//! Cells that stay empty because of the order in which the route passes its bottlenecks.
//!
//! The route crosses a cut between its ends an odd number of times. Beside a line with a count of
//! 1 or 2 that means once, so the cells on the near side are exactly the route's first so many.
//! Such cuts give each line a span of the route, and a cell needs its row's and column's to meet.

use std::ops::Range;

use crate::{grid::Cell, path::Puzzle};

/// For each of the lines with `counts`, the places on the route that its cells can have.
fn spans(counts: &[Option<usize>], [start, end]: [usize; 2]) -> Vec<Range<usize>> {
    let mut order: Vec<usize> = (0..counts.len()).collect();
    if start > end {
        order.reverse();
    }
    let mut spans = vec![0..usize::MAX; counts.len()];
    let (mut passed, mut unclosed) = (0, 0);
    for (place, pair) in order.windows(2).enumerate() {
        let Some(count) = counts[pair[0]] else { break };
        passed += count;
        let is_between = (start.min(end)..start.max(end)).contains(&pair[0].min(pair[1]));
        if is_between && pair.iter().any(|&line| counts[line].is_some_and(|count| count <= 2)) {
            order[unclosed..=place].iter().for_each(|&line| spans[line].end = passed);
            order[place + 1..].iter().for_each(|&line| spans[line].start = passed);
            unclosed = place + 1;
        }
    }
    spans
}

/// Whether a route of `puzzle` between `ends` can visit a cell, as far as its bottlenecks tell.
pub fn reach(puzzle: &Puzzle, ends: [Cell; 2]) -> impl Fn(Cell) -> bool + use<> {
    let columns = spans(puzzle.column_counts(), ends.map(|end| end.column));
    let rows = spans(puzzle.row_counts(), ends.map(|end| end.row));
    move |cell| {
        let (column, row) = (&columns[cell.column], &rows[cell.row]);
        column.start < row.end && row.start < column.end
    }
}
