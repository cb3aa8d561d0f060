//! A player's marks, and hints from them.

use rand::{RngExt, seq::IndexedRandom};
use wazir::{
    budget::Budget,
    grid::{Cell, Direction, Line, Sides},
    path::{
        Clue,
        reason::{Hint, LineStatus, Mark, Marks, Move, hint, refutation, suspects},
    },
    random,
};

use super::{
    oracle::{all_routes, any_puzzle, holds},
    rules::corpus,
};
use crate::solve::puzzle;

fn hint_for(marks: &Marks) -> Hint {
    hint(marks, &mut Budget::unlimited()).unwrap()
}

/// Takes hints until there are no more, and gives the last.
fn follow_hints(marks: &mut Marks) -> Hint {
    loop {
        match hint_for(marks) {
            Hint::Next(step) => {
                for made in step.moves {
                    assert!(!marks.shows(made) && marks.play(made), "{made} {marks:?}");
                }
            }
            last => return last,
        }
    }
}

#[test]
fn hints_alone_solve_a_puzzle() {
    for (puzzle, _) in corpus().into_iter().filter(|(puzzle, _)| puzzle.size().width == 8) {
        assert_eq!(follow_hints(&mut Marks::new(puzzle)), Hint::Solved);
    }
}

#[test]
fn marks_are_right_exactly_when_some_route_has_them_all() {
    let mut refuted = 0;
    for case in 0..3000 {
        let (puzzle, random) = (any_puzzle(case), &mut random::seeded(8, case));
        let (size, routes) = (puzzle.size(), all_routes(&puzzle));
        let mut marks = Marks::new(puzzle);
        for _ in 0..random.random_range(0..6) {
            let cell = size.cell(random.random_range(0..size.area()));
            let sides = size.neighbours(cell).map(|next| Move::Join(cell, next));
            let made = *sides.chain([Move::Fill(cell)]).collect::<Vec<_>>().choose(random).unwrap();
            let is_right = routes.choose(random).is_some_and(|route| holds(made, route));
            marks.play(if is_right == random.random_ratio(7, 8) { made } else { made.opposite() });
        }
        let have_route = |moves: &[Move]| {
            routes.iter().any(|route| moves.iter().all(|&made| holds(made, route)))
        };
        let moves: Vec<Move> = marks.moves().collect();
        match follow_hints(&mut marks) {
            Hint::NoRoute => assert_eq!(routes, [], "{marks:?}"),
            Hint::Wrong(wrong) => {
                assert!(!have_route(&moves), "{marks:?}");
                let right: Vec<Move> =
                    moves.into_iter().filter(|made| !wrong.contains(made)).collect();
                assert!(have_route(&right), "{marks:?}");
                assert!(wrong.iter().all(|&made| !have_route(&[&right[..], &[made]].concat())));
                let step = refutation(&marks, &wrong, &mut Budget::unlimited()).unwrap();
                assert!(step.iter().all(|step| wrong.contains(&step.moves[0].opposite())));
                refuted += usize::from(step.is_some());
            }
            Hint::Solved | Hint::Next(_) => {
                let route = marks.route().unwrap();
                assert!(routes.contains(&route) && moves.iter().all(|&made| holds(made, &route)));
            }
        }
    }
    assert!(refuted > 100);
}

#[test]
fn a_wrong_clue_is_among_the_suspects() {
    let mut puzzle = puzzle("4  2 4 3 4  4 3 3 3");
    puzzle
        .set_clue(Cell::new(1, 0), Clue::Piece(Sides::from(Direction::Up) | Direction::Right))
        .unwrap();
    puzzle.set_clue(Cell::new(3, 1), Clue::Empty).unwrap();
    assert_eq!(hint_for(&Marks::new(puzzle.clone())), Hint::NoRoute);
    assert_eq!(suspects(&puzzle, &mut Budget::unlimited()), Ok(vec![Cell::new(3, 1)]));
}

#[test]
fn what_is_given_cannot_be_changed_and_the_rest_can_be_taken_back() {
    let blank = Marks::new(puzzle("5x4:Cp9b,2,2,S2,4,2,S4,4,2,2"));
    let mut marks = blank.clone();
    let (entry, inner) = (Cell::new(0, 0), Cell::new(1, 2));
    assert_eq!(marks.edge(Cell::new(1, 0), Direction::Up), Mark::Track);
    assert!(!marks.set_cell(entry, Mark::Empty));
    assert!(!marks.set_edge(entry, Direction::Right, Mark::Track));
    assert!(!marks.set_edge(Cell::new(0, 4), Direction::Right, Mark::Track));
    assert!(!marks.set_cell(Cell::new(9, 9), Mark::Track));
    assert!(!marks.play(Move::Join(inner, Cell::new(3, 3))));
    assert!(marks.set_edge(inner, Direction::Up, Mark::Track));
    assert_eq!(marks.moves().collect::<Vec<_>>(), [Move::Join(Cell::new(0, 2), inner)]);
    assert!(marks.set_edge(Cell::new(0, 2), Direction::Down, Mark::Unknown));
    assert_eq!(marks, blank);
}

#[test]
fn a_line_is_compared_with_its_count() {
    let mut marks = Marks::new(puzzle("rows 2 -\ncols - - -\nterminal 0 0\nterminal 1 2"));
    let mut status_with = |middle, last| {
        marks.set_cell(Cell::new(0, 1), middle);
        marks.set_cell(Cell::new(0, 2), last);
        marks.line(Line::Row(0))
    };
    assert_eq!(status_with(Mark::Unknown, Mark::Empty), LineStatus::Open);
    assert_eq!(status_with(Mark::Track, Mark::Unknown), LineStatus::Met);
    assert_eq!(status_with(Mark::Track, Mark::Track), LineStatus::Exceeded);
    assert_eq!(status_with(Mark::Empty, Mark::Empty), LineStatus::Starved);
    assert_eq!(marks.line(Line::Row(1)), LineStatus::Blank);
}

#[test]
fn a_route_with_other_track_beside_it_is_not_a_solution() {
    let mut marks = Marks::new(puzzle("rows - -\ncols - - -\nterminal 0 0\nterminal 0 1"));
    marks.play(Move::Join(Cell::new(0, 0), Cell::new(0, 1)));
    assert!(marks.is_solved());
    marks.play(Move::Join(Cell::new(1, 1), Cell::new(1, 2)));
    assert!(!marks.is_solved());
}

#[test]
fn a_route_with_a_short_cut_across_it_is_not_a_solution() {
    let mut marks = Marks::new(puzzle("rows - -\ncols - - -\nterminal 0 0\nterminal 1 0"));
    let cell = |index: usize| Cell::new(index / 3, index % 3);
    for pair in [0, 1, 2, 5, 4, 3].windows(2) {
        marks.play(Move::Join(cell(pair[0]), cell(pair[1])));
    }
    assert!(marks.is_solved());
    marks.play(Move::Join(cell(1), cell(4)));
    assert!(!marks.is_solved());
}
