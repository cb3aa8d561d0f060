//! Generated contest cases have one route, and are as easy or as hard as promised.

use wazir::{
    budget::Budget,
    grid::Size,
    path::{self, Puzzle, Route, generate},
    random::seeded,
};

/// The routes that plain backtracking finds with the counts of `route`, and whether it got through
/// its whole tree in `steps`. It tries the directions in `order`.
fn backtrack(route: &Route, order: [(isize, isize); 4], mut steps: u64) -> (usize, bool) {
    struct State {
        order: [(isize, isize); 4],
        left: Vec<usize>,
        visited: Vec<bool>,
        routes: usize,
    }
    fn enter(state: &mut State, steps: &mut u64, row: usize, column: usize) {
        let side = state.left.len() / 2;
        let (cell, lines) =
            (row.wrapping_mul(side).wrapping_add(column), [column, row.wrapping_add(side)]);
        if row >= side || column >= side || state.visited[cell] || *steps == 0 {
            return;
        }
        if lines.iter().any(|&line| state.left[line] == 0) {
            return;
        }
        *steps -= 1;
        state.visited[cell] = true;
        for line in lines {
            state.left[line] -= 1;
        }
        if cell + 1 == side * side && state.left.iter().all(|&left| left == 0) {
            state.routes += 1;
        }
        for (down, right) in state.order {
            enter(state, steps, row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        }
        state.visited[cell] = false;
        for line in lines {
            state.left[line] += 1;
        }
    }
    let puzzle = Puzzle::of_route(route);
    let left =
        puzzle.column_counts().iter().chain(puzzle.row_counts()).flatten().copied().collect();
    let mut state = State { order, left, visited: vec![false; route.size().area()], routes: 0 };
    enter(&mut state, &mut steps, 0, 0);
    (state.routes, steps > 0)
}

const CLOCKWISE: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

#[test]
fn the_lists_have_the_known_numbers_of_cases() {
    assert_eq!((1..=4).map(|side| generate::all_unique(side).unwrap().len()).sum::<usize>(), 129);
    assert_eq!(generate::all_unique(5).unwrap().len(), 2854);
}

#[test]
fn small_cases_are_unique_by_backtracking() {
    for (side, seed) in (1..=7).flat_map(|side| (0..8).map(move |seed| (side, seed))) {
        let random = &mut seeded(seed, 0);
        let route = if seed == 0 {
            generate::hard(side, 1000, random).unwrap()
        } else {
            generate::unique(side, random).unwrap()
        };
        assert_eq!(backtrack(&route, CLOCKWISE, u64::MAX), (1, true), "{route}");
    }
}

#[test]
fn the_largest_cases_are_long_and_unique() {
    for seed in 0..3 {
        let route = generate::unique(19, &mut seeded(seed, 0)).unwrap();
        assert!(route.cells().len() >= 90);
        let puzzle = Puzzle::of_route(&route);
        let mut routes = path::routes(&puzzle);
        assert_eq!(routes.next(&mut Budget::unlimited()), Ok(Some(route)));
        assert_eq!(routes.next(&mut Budget::unlimited()), Ok(None));
    }
}

#[test]
fn easy_cases_are_unique_within_their_steps() {
    for side in 1..=19 {
        let route = generate::easy(side, 3000, &mut seeded(1, side as u64)).unwrap();
        assert_eq!(backtrack(&route, CLOCKWISE, 3001), (1, true), "{route}");
    }
}

#[test]
fn a_hard_case_defeats_several_orders_of_directions() {
    let route = generate::hard(generate::MIN_HARD_SIDE, 1 << 20, &mut seeded(0, 0)).unwrap();
    assert_eq!(path::count(&Puzzle::of_route(&route), 2, &mut Budget::unlimited()), Ok(1));
    let mut order = CLOCKWISE;
    for _ in 0..4 {
        assert_eq!(backtrack(&route, order, 2_000_000), (0, false));
        order.rotate_left(1);
    }
}

#[test]
fn steps_make_a_route_only_on_a_board_that_a_puzzle_can_have() {
    let is_route = |side| generate::from_steps(Size::square(side), []).is_some();
    assert_eq!(
        [0, 1, path::MAX_SIDE, path::MAX_SIDE + 1].map(is_route),
        [false, true, true, false]
    );
}

#[test]
fn a_side_out_of_range_is_an_error() {
    let random = &mut seeded(0, 0);
    for side in [0, generate::MAX_UNIQUE_SIDE + 1, usize::MAX] {
        let refusal = |most| generate::GenerateError::Side { side, most };
        assert_eq!(generate::unique(side, random), Err(refusal(30)));
        assert_eq!(generate::easy(side, 1000, random), Err(refusal(30)));
        assert_eq!(generate::hard(side, 1000, random), Err(refusal(30)));
        assert_eq!(generate::all_unique(side), Err(refusal(5)));
    }
}
