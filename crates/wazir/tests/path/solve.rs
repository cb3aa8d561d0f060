use std::collections::BTreeMap;

use rand::{RngExt, seq::IndexedRandom};
use wazir::{
    budget::{Budget, GaveUp},
    grid::{Cell, Direction, Sides, Size},
    path::{self, Clue, Puzzle},
    random::{self, Random},
};

use crate::oracle;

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
    assert_eq!(count(&puzzle("rows - - - - -\ncols - - - - -\nterminal 0 0\nterminal 4 4")), 8512);
}

/// A small puzzle with every kind of clue. Most clues are true of some walk, and a few are not.
pub fn random_puzzle(random: &mut Random) -> Puzzle {
    let size = Size::new(random.random_range(1..=5), random.random_range(1..=4));
    let cells: Vec<Cell> = size.cells().collect();
    let wanted = *[2, 2, 2, 3, 4].choose(random).unwrap();
    let mut terminals: Vec<Cell> = cells.sample(random, wanted).copied().collect();
    if terminals.len() < 2 || random.random_ratio(1, 40) {
        terminals = vec![terminals[0]; 2];
    }
    let mut walks = Vec::new();
    oracle::walks(size, terminals[0], terminals[1], &mut |walk| walks.push(walk.to_vec()));
    let walk = walks.choose(random).unwrap();

    let (blanks, clues) = (random.random_range(0.0..1.0), random.random_range(0.0..0.4));
    let (columns, rows) = oracle::counts(size, walk);
    let [columns, rows] = [columns, rows].map(|counts| {
        let blur = |count| {
            (!random.random_bool(blanks)).then(|| count + usize::from(random.random_ratio(1, 40)))
        };
        counts.into_iter().map(blur).collect()
    });
    terminals.rotate_left(random.random_range(0..2));
    let mut puzzle = Puzzle::new(columns, rows, terminals).unwrap();
    for cell in cells {
        let steps = walk.windows(2).filter(|step| step.contains(&cell));
        let links: Sides = steps.flatten().filter_map(|&next| cell.direction_to(next)).collect();
        let any_piece = Sides::from(*Direction::ALL.choose(random).unwrap())
            | *Direction::ALL.choose(random).unwrap();
        let choices = match links.count() {
            _ if random.random_ratio(1, 20) => [Clue::Used, Clue::Empty, Clue::Piece(any_piece)],
            0 => [Clue::Empty, Clue::Empty, Clue::Absent],
            _ => [Clue::Used, Clue::Piece(links), Clue::Piece(links)],
        };
        if random.random_bool(clues) {
            puzzle.set_clue(cell, *choices.choose(random).unwrap()).unwrap();
        }
    }
    puzzle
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
    let puzzle = puzzle("10  9 6 8 6 8 6 8 6 8 6  8 7 8 7 7 8 8 7 1 10");
    let mut search = path::routes(&puzzle);
    assert_eq!(search.next(&mut Budget::steps(1)), Err(GaveUp));
    let resumed = search.next(&mut Budget::unlimited());
    assert_eq!(resumed, path::solve(&puzzle, &mut Budget::unlimited()));
    assert!(resumed.unwrap().is_some());
}
