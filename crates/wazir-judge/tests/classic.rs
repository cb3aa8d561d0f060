//! The classic methods against the library's solvers and checkers.

use wazir::{
    budget::Budget,
    grid::Size,
    knights::Board,
    path::{self, Puzzle},
    turns::check_matrix,
};
use wazir_judge::{
    Problem,
    classic::Stepper,
    knights::{
        self, Knights,
        classic::{Bound, Deepening},
    },
    path::classic::{Backtracking, Cuts, Step},
    turns::classic::Onion,
};

const BOTH: [bool; 2] = [false, true];

#[test]
fn backtracking_finds_a_route_if_there_is_one_whatever_its_cuts() {
    // Every 3×3 input with counts from 0 to 3, legal or not.
    for digits in 0..4_usize.pow(6) {
        let counts: Vec<usize> = (0..6).map(|place| digits >> (2 * place) & 3).collect();
        let puzzle = Puzzle::corner_to_corner(&counts[..3], &counts[3..]).unwrap();
        let has_route = path::solve(&puzzle, &mut Budget::unlimited()).unwrap().is_some();
        for cuts in BOTH.into_iter().flat_map(|counts| BOTH.map(|walls| Cuts { counts, walls })) {
            let mut search = Backtracking::new(&puzzle, cuts).unwrap();
            let last = search.by_ref().last();
            assert_eq!(last, Some(if has_route { Step::Found } else { Step::NoRoute }), "{puzzle}");
            let cells: Vec<usize> = search.cells().map(|cell| puzzle.size().index(cell)).collect();
            assert_eq!(path::check(&puzzle, &cells).is_ok(), has_route, "{puzzle}");
        }
    }
}

#[test]
fn deepening_finds_the_distance_whatever_its_cuts() {
    for (board, distance) in knights::generate(0..=6, 20, 1) {
        for (no_take_back, parity) in BOTH.into_iter().flat_map(|one| BOTH.map(|two| (one, two))) {
            for bound in [Bound::None, Bound::WrongLessOne] {
                let cuts = knights::classic::Cuts { bound, no_take_back, parity };
                let mut search = Deepening::new(&board, cuts).unwrap();
                search.run(&mut Budget::unlimited()).unwrap();
                assert_eq!((search.answer(), search.board()), (Some(distance), Board::GOAL));
            }
        }
    }
}

#[test]
fn deepening_stops_at_the_contests_limit() {
    for (board, _) in [15, 16].into_iter().flat_map(|far| knights::generate(far..=far, 1, 2)) {
        let mut search = Deepening::new(&board, knights::classic::Cuts::ALL).unwrap();
        search.run(&mut Budget::unlimited()).unwrap();
        let answer = search.answer().map_or(-1, |moves| moves as i64);
        assert_eq!(format!("{answer}\n"), Knights::answer(&board));
    }
}

#[test]
fn the_onion_has_just_the_turns_that_the_contest_asks_for() {
    for side in (3..=40).chain([127, 130]) {
        let mut onion = Onion::new(side, true).unwrap();
        onion.run(&mut Budget::unlimited()).unwrap();
        let numbers: Vec<u64> = onion.numbers().iter().map(|&number| number as u64).collect();
        let tour = check_matrix(Size::square(side), &numbers).unwrap();
        assert_eq!(tour.turns() as usize, side * side - side - 1);
        assert_eq!(onion.turns() as u64, tour.turns());
        assert!(tour.ends().iter().all(|&end| onion.size().on_border(end)));
    }
}

#[test]
fn other_cases_are_refused_and_long_searches_give_up() {
    let open = |side| Puzzle::corner_to_corner(&vec![side; side], &vec![side; side]).unwrap();
    let tracks = "5x4:Cp9b,2,2,S2,4,2,S4,4,2,2".parse().unwrap();
    for puzzle in [open(31), tracks, Puzzle::corner_to_corner(&[1, 300], &[1, 1]).unwrap()] {
        assert!(Backtracking::new(&puzzle, Cuts::ALL).is_err());
    }
    assert!(Deepening::new(&"1*1/***/0*0".parse().unwrap(), knights::classic::Cuts::ALL).is_err());
    assert!(Onion::new(1, true).is_err() && Onion::new(513, true).is_err());
    let mut endless = Backtracking::new(&open(18), Cuts::ALL).unwrap();
    assert!(endless.run(&mut Budget::steps(10_000)).is_err());
}
