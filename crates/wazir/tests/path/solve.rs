use std::collections::{BTreeMap, HashSet};

use rand::RngExt;
use wazir::{
    budget::{Budget, GaveUp},
    grid::{Cell, Size},
    path::{self, Clue, Puzzle, generate::Shape},
    random,
};

use crate::oracle::{self, random_puzzle};

pub fn puzzle(text: &str) -> Puzzle {
    path::parse(text).unwrap().cases.remove(0)
}

fn count(puzzle: &Puzzle) -> u64 {
    path::count(puzzle, u64::MAX, &mut Budget::unlimited()).unwrap()
}

/// How many routes have each pair of count lists.
fn census(side: usize) -> BTreeMap<(Vec<usize>, Vec<usize>), u64> {
    let (size, mut census) = (Size::square(side), BTreeMap::new());
    oracle::walks(size, Cell::new(0, 0), Cell::new(side - 1, side - 1), &mut |walk| {
        *census.entry(oracle::counts(size, walk)).or_default() += 1;
    });
    census
}

/// Every list of `side` counts from `least` to `most`.
fn lists(side: usize, least: usize, most: usize) -> Vec<Vec<usize>> {
    (0..side).fold(vec![vec![]], |lists, _| {
        let longer =
            |list: Vec<usize>| (least..=most).map(move |last| [&list[..], &[last]].concat());
        lists.into_iter().flat_map(longer).collect()
    })
}

#[test]
fn every_input_up_to_4x4_has_the_count_of_brute_force() {
    let mut unique = 0;
    for side in 1..=4 {
        let (census, lists) = (census(side), lists(side, 0, side));
        for columns in &lists {
            for rows in &lists {
                let expected = census.get(&(columns.clone(), rows.clone())).copied().unwrap_or(0);
                let puzzle = Puzzle::corner_to_corner(columns, rows).unwrap();
                assert_eq!(count(&puzzle), expected, "{columns:?} {rows:?}");
                unique += usize::from(expected == 1);
            }
        }
    }
    assert_eq!(unique, 129);
}

#[test]
fn every_5x5_input_whose_totals_agree_has_the_count_of_brute_force() {
    let (census, lists) = (census(5), lists(5, 1, 5));
    let total = |list: &Vec<usize>| list.iter().sum::<usize>();
    let (mut routes, mut unique) = (0, 0);
    for columns in &lists {
        for rows in lists.iter().filter(|rows| total(rows) == total(columns)) {
            let found = count(&Puzzle::corner_to_corner(columns, rows).unwrap());
            let expected = census.get(&(columns.clone(), rows.clone())).copied().unwrap_or(0);
            assert_eq!(found, expected, "{columns:?} {rows:?}");
            routes += found;
            unique += usize::from(found == 1);
        }
    }
    assert_eq!((routes, unique), (8512, 2854));
}

#[test]
fn blank_counts_allow_every_route() {
    // OEIS A007764.
    for (side, routes) in [(5, 8512), (6, 1_262_816), (9, 3_266_598_486_981_642)] {
        let ends = vec![Cell::new(0, 0), Cell::new(side - 1, side - 1)];
        assert_eq!(count(&Puzzle::new(vec![None; side], vec![None; side], ends).unwrap()), routes);
    }
}

#[test]
fn random_puzzles_with_every_kind_of_clue_have_the_routes_of_brute_force() {
    let mut outcomes = [0; 3];
    for case in 0..4000 {
        let puzzle = random_puzzle(&mut random::seeded(1, case));
        let (mut search, mut found) = (path::routes(&puzzle), Vec::new());
        while let Some(route) = search.next(&mut Budget::unlimited()).unwrap() {
            let indices: Vec<usize> = route.indices().collect();
            assert_eq!(path::check(&puzzle, &indices).as_ref(), Ok(&route));
            found.push(route.cells().to_vec());
        }
        let solved = path::solve(&puzzle, &mut Budget::unlimited()).unwrap();
        assert_eq!(solved.as_ref().map(path::Route::cells), found.first().map(Vec::as_slice));
        found.sort();
        assert_eq!(found, oracle::routes(&puzzle), "{puzzle:?}");
        outcomes[found.len().min(2)] += 1;
    }
    assert!(outcomes.iter().all(|&cases| cases > 400), "{outcomes:?}");
}

#[test]
fn the_checker_accepts_just_the_routes_of_brute_force() {
    for case in 0..500 {
        let puzzle = random_puzzle(&mut random::seeded(2, case));
        let (size, right) = (puzzle.size(), oracle::routes(&puzzle));
        for (&start, &end) in puzzle.terminals().iter().zip(puzzle.terminals().iter().rev()) {
            oracle::walks(size, start, end, &mut |walk| {
                let indices: Vec<usize> = walk.iter().map(|&cell| size.index(cell)).collect();
                let is_right = right.iter().any(|route| route == walk);
                assert_eq!(path::check(&puzzle, &indices).is_ok(), is_right, "{puzzle:?} {walk:?}");
            });
        }
    }
}

#[test]
fn a_search_goes_on_where_its_budget_ran_out() {
    let puzzle =
        Puzzle::of_route(&Shape::Crumpled(35).route(Size::square(16), &mut random::seeded(3, 0)));
    let mut search = path::routes(&puzzle);
    assert_eq!(search.next(&mut Budget::steps(1)), Err(GaveUp));
    let route = (0..1000).find_map(|_| search.next(&mut Budget::steps(1_000_000)).ok());
    assert_eq!(Puzzle::of_route(&route.unwrap().unwrap()), puzzle);
}

fn assert_solved(puzzle: &Puzzle) {
    let route = path::solve(puzzle, &mut Budget::unlimited()).unwrap().unwrap();
    assert_eq!(path::check(puzzle, &route.indices().collect::<Vec<_>>()), Ok(route), "{puzzle:?}");
}

#[test]
fn routes_of_every_shape_are_recovered() {
    for (case, shape) in (0..).zip(Shape::ALL) {
        let random = &mut random::seeded(4, case);
        for size in [Size::square(19), Size::new(7, 40), Size::new(140, 4)] {
            assert_solved(&Puzzle::of_route(&shape.route(size, random)));
        }
    }
    let large = Shape::Crumpled(50).route(Size::square(40), &mut random::seeded(4, 0));
    assert_solved(&Puzzle::of_route(&large));
}

#[test]
fn large_puzzles_with_inner_ends_blanks_and_clues_are_solved() {
    for (case, shape) in (0..).zip(Shape::ALL) {
        let (random, size) = (&mut random::seeded(5, case), Size::new(17, 14));
        let ends = [0, 1].map(|half| size.cell(random.random_range(0..119) + 119 * half));
        let route = shape.route_between(size, ends, random);
        let full = Puzzle::of_route(&route);
        let [columns, rows] = [full.column_counts(), full.row_counts()].map(|counts| {
            counts.iter().map(|count| count.filter(|_| random.random_bool(0.9))).collect()
        });
        let mut puzzle = Puzzle::new(columns, rows, ends.to_vec()).unwrap();
        for (cell, links) in size.cells().zip(route.links()).filter(|_| random.random_bool(0.04)) {
            let clue = if links.count() == 0 { Clue::Absent } else { Clue::Piece(links) };
            puzzle.set_clue(cell, clue).unwrap();
        }
        assert_solved(&puzzle);
    }
}

#[test]
fn a_long_list_has_each_route_once() {
    let route = Shape::Crumpled(75).route(Size::square(9), &mut random::seeded(8, 0));
    let puzzle = Puzzle::of_route(&route);
    let (mut search, mut found) = (path::routes(&puzzle), HashSet::new());
    while let Some(route) = search.next(&mut Budget::unlimited()).unwrap() {
        assert_eq!(Puzzle::of_route(&route), puzzle);
        assert!(found.insert(route));
    }
    assert!(found.len() > 1000, "{}", found.len());
    assert_eq!(found.len() as u64, count(&puzzle));
}

#[test]
fn a_full_board_between_cells_of_the_rarer_colour_is_refuted_at_once() {
    let full = vec![Some(19); 19];
    let puzzle = Puzzle::new(full.clone(), full, vec![Cell::new(0, 1), Cell::new(9, 8)]).unwrap();
    assert_eq!(
        path::obstacle(&puzzle).unwrap().to_string(),
        "on a chessboard the route needs 181 cells of the colour of r1c2, \
         but the counts leave room for 180"
    );
}

#[test]
fn track_that_is_walled_off_is_refuted_without_trying_its_loops() {
    let ends = vec![Cell::new(0, 0), Cell::new(39, 0)];
    let mut puzzle = Puzzle::new(vec![None; 40], vec![None; 40], ends).unwrap();
    for row in 0..40 {
        puzzle.set_clue(Cell::new(row, 10), Clue::Absent).unwrap();
    }
    puzzle.set_clue(Cell::new(20, 25), Clue::Used).unwrap();
    assert_eq!(path::count(&puzzle, 1, &mut Budget::steps(100_000_000)), Ok(0));
}

#[test]
fn counts_of_the_wrong_parity_are_refuted_at_once() {
    let puzzle = puzzle(
        "19  8 12 11 8 10 7 8 7 12 11 13 11 6 12 7 8 17 9 4  10 10 8 6 9 13 8 9 9 9 4 8 17 5 14 18 11 4 9",
    );
    assert_eq!(
        path::obstacle(&puzzle).unwrap().to_string(),
        "the counts of the even-numbered rows and columns add up to 167, \
         but for every route of 181 cells between these ends that sum is even"
    );
}

#[test]
fn counts_that_are_a_slip_away_from_a_route_are_refuted() {
    let puzzle = puzzle(
        "19  17 3 9 3 7 3 15 5 8 7 12 5 12 3 13 3 10 5 13  13 5 11 5 16 3 12 5 12 3 14 5 7 5 5 5 12 3 12",
    );
    assert_eq!(path::count(&puzzle, 1, &mut Budget::steps(20_000_000)), Ok(0));
}

#[cfg(feature = "threads")]
#[test]
fn threads_change_neither_the_routes_nor_their_cost() {
    for case in 0..3 {
        let route = Shape::Corridor.route(Size::square(17), &mut random::seeded(10, case));
        let puzzle = Puzzle::of_route(&route);
        let list = |threads| {
            let (mut search, mut budget) = (path::routes(&puzzle), Budget::steps(6_000_000));
            let routes =
                std::iter::from_fn(|| Some((search.next(&mut budget).ok()??, budget.spent())));
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| routes.take(100).collect::<Vec<_>>())
        };
        // Each search counts those of other tests as taking threads, so it gets plenty.
        assert_eq!(list(1), list(32), "{puzzle:?}");
    }
}
