use wazir::{
    budget::{Budget, GaveUp},
    grid::{Cell, Size},
    path::{self, BigUint, Clue, CountError, Puzzle},
    random,
};

use crate::oracle;

fn open(width: usize, height: usize) -> Puzzle {
    let ends = vec![Cell::new(0, 0), Cell::new(height - 1, width - 1)];
    Puzzle::new(vec![None; width], vec![None; height], ends).unwrap()
}

/// Within about a second's work, which no listing of these routes would do with.
fn count(puzzle: &Puzzle, limit: Option<&BigUint>) -> BigUint {
    path::count_big(puzzle, limit, &mut Budget::steps(100_000_000)).unwrap()
}

fn power(base: u8, exponent: u32) -> BigUint {
    BigUint::from(base).pow(exponent)
}

#[test]
fn open_squares_have_the_counts_of_oeis_a007764() {
    let known = "1 2 12 184 8512 1262816 575780564 789360053252 3266598486981642 \
        41044208702632496804 1568758030464750013214100 182413291514248049241470885236";
    for (side, routes) in (1..).zip(known.split(' ')) {
        assert_eq!(count(&open(side, side), None).to_string(), routes);
    }
}

#[test]
fn random_puzzles_have_the_counts_of_brute_force() {
    for case in 0..1000 {
        let puzzle = oracle::random_puzzle(&mut random::seeded(11, case));
        let expected = oracle::routes(&puzzle).len();
        assert_eq!(count(&puzzle, None), expected.into(), "{puzzle:?}");
        assert_eq!(count(&puzzle, Some(&40_u8.into())), expected.min(40).into(), "{puzzle:?}");
    }
}

#[test]
fn a_ladder_is_counted_either_way_round() {
    // An odd number of its rungs is used.
    for ladder in [open(2, 500), open(500, 2)] {
        assert_eq!(count(&ladder, None), power(2, 499));
    }
    // Three rungs cut it into four stretches, two in each column, of fixed total lengths.
    let ends = open(2, 300).terminals().to_vec();
    let puzzle = Puzzle::new(vec![Some(152), Some(151)], vec![None; 300], ends).unwrap();
    assert_eq!(count(&puzzle, None), (150_u32 * 149).into());
}

#[test]
fn several_terminals_have_the_routes_of_all_their_pairs() {
    let between = |side, ends: &[Cell]| {
        count(&Puzzle::new(vec![None; side], vec![None; side], ends.to_vec()).unwrap(), None)
    };
    let six = [(0, 4), (3, 4), (4, 4), (0, 1), (2, 4), (3, 2)].map(|(y, x)| Cell::new(y, x));
    assert_eq!(between(5, &six), 87_146_u32.into());
    let [a, b, c] = [Cell::new(0, 3), Cell::new(4, 4), Cell::new(8, 1)];
    assert_eq!(
        between(9, &[a, b, c]),
        [[a, b], [a, c], [b, c]].iter().map(|it| between(9, it)).sum()
    );
}

#[test]
fn absent_cells_make_a_wide_board_narrow() {
    // A staircase of 2×2 blocks that share corners, with two ways through each.
    let mut puzzle = open(100, 100);
    for cell in Size::square(100).cells().filter(|cell| cell.row.abs_diff(cell.column) > 1) {
        puzzle.set_clue(cell, Clue::Absent).unwrap();
    }
    assert_eq!(count(&puzzle, None), power(2, 99));
}

#[test]
fn a_limit_is_given_once_it_is_known_to_be_reached() {
    for (side, exponent) in [(10, 12), (16, 30), (30, 100), (100, 1000)] {
        let limit = power(10, exponent);
        assert_eq!(count(&open(side, side), Some(&limit)), limit, "{side}");
    }
    for (limit, expected) in [(8511, 8511), (8512, 8512), (8513, 8512), (u64::MAX, 8512)] {
        assert_eq!(path::count(&open(5, 5), limit, &mut Budget::unlimited()), Ok(expected));
    }
    assert_eq!(path::count(&open(10, 10), u64::MAX, &mut Budget::unlimited()), Ok(u64::MAX));
}

#[test]
fn a_count_out_of_reach_is_given_up() {
    let stopped = path::count_big(&open(16, 16), None, &mut Budget::steps(1_000_000));
    assert_eq!(stopped, Err(CountError::GaveUp(GaveUp)));
    let too_wide = path::count_big(&open(40, 40), None, &mut Budget::unlimited());
    assert!(matches!(too_wide, Err(CountError::TooMany { at_least }) if at_least > power(10, 9)));
}
