//! The balance of each gap between two lines, as clauses.
//!
//! It follows from the counts, but only by a sum over half of the board, which clause learning would
//! hardly find. The colour of a face is the lower bit of the balance that is owed from there on, so
//! each face needs just one more variable for each direction.

use super::{
    layout::{Kind, Layout},
    rules::Rules,
};
use crate::{
    grid::{Cell, Line},
    path::{
        Puzzle,
        solve::{
            cdcl::{Literal, Solver},
            sweep::quota::Quota,
        },
    },
};

/// Demands that every gap of `puzzle`, whose route has these `ends`, has its balance.
pub fn require(solver: &mut Solver<Rules>, layout: Layout, puzzle: &Puzzle, ends: [Cell; 2]) {
    let transposed = ends.map(|end| Cell::new(end.column, end.row));
    let columns = Quota::of_rows(puzzle.column_counts(), transposed, true);
    let quotas = columns.into_iter().chain(Quota::of_rows(puzzle.row_counts(), ends, true));
    for (line, quota) in layout.size.lines().zip(quotas).filter(|(_, quota)| quota.is_balanced()) {
        let (kind, back) = match line {
            Line::Column(_) => (Kind::Right, layout.stride),
            Line::Row(_) => (Kind::Down, 1),
        };
        // A face has the other colour wherever the reference route still crosses oddly.
        let (mut upper, mut is_swapped) =
            (Literal::TRUE.signed(quota.upper_bit() == 1), quota.is_crossed_oddly());
        for (place, site) in layout.size.cells_of(line).map(|cell| layout.site(cell)).enumerate() {
            let (crosses, is_odd) = (kind.at(site), Kind::Face.at(site - back).signed(!is_swapped));
            let (carries, next) = (is_odd.signed(quota.toll(place) == 3), solver.add_variable());
            for [before, after] in [[upper, next], [!upper, !next]] {
                solver.require(&[crosses, !before, after]);
                solver.require(&[carries, !before, after]);
                solver.require(&[!crosses, !carries, !before, !after]);
            }
            (upper, is_swapped) = (next, is_swapped != solver.rules.is_on_reference(kind, site));
        }
        solver.require(&[!upper]);
    }
}
