//! The figures in the text come from the steppers, run on the inputs in the text.

use std::collections::HashSet;

use wazir::{
    budget::Budget,
    grid::Size,
    knights::{Board, CONTEST_DIAMETER},
    path::Puzzle,
    turns::{Tour, check_matrix},
};
use wazir_judge::{
    Problem,
    classic::Stepper,
    knights::classic::{self as knights, Bound, Deepening},
    path::{
        Path,
        classic::{self as path, Backtracking},
    },
    turns::classic::Onion,
};

use crate::lesson::Lesson;

/// The tables say "over" this.
const MANY: u64 = 1_000_000;

fn positions(mut search: impl Stepper) -> u64 {
    while search.positions() < MANY && search.next().is_some() {}
    search.positions()
}

/// The inputs of some sections. Another test holds the Chinese ones to the English.
fn inputs<Case: std::str::FromStr>(lesson: &Lesson, anchors: &[&str]) -> Vec<Case> {
    let sections: Vec<Lesson> = anchors.iter().map(|anchor| lesson.section(anchor)).collect();
    let blocks = sections.iter().flat_map(|section| section.blocks("text try"));
    blocks.map(|block| block.trim().parse().ok().expect(block)).collect()
}

#[test]
fn path() {
    let lessons = Lesson::both("path");
    let puzzles: Vec<Puzzle> = inputs(&lessons[0], &["sample", "savings", "slow"]);
    for puzzle in &puzzles {
        assert_eq!(Path::keeps_promise(puzzle, &mut Budget::unlimited()), Ok(()));
    }
    let (slow, compared) = puzzles.split_last().unwrap();
    let count = |puzzle, cuts| positions(Backtracking::new(puzzle, cuts).unwrap());
    let table = [(false, false), (true, false), (true, true)].map(|(counts, walls)| {
        compared.iter().map(|it| count(it, path::Cuts { counts, walls })).collect::<Vec<_>>()
    });
    let slow = count(slow, path::Cuts::ALL);
    for lesson in lessons {
        assert_eq!(lesson.section("savings").table(), table, "{lesson}");
        assert!(lesson.section("sample").text.contains(Path::answer(&puzzles[0]).trim()));
        lesson.section("slow").assert_states(slow);
    }
}

#[test]
fn knights() {
    let lessons = Lesson::both("knights");
    let boards: Vec<Board> = inputs(&lessons[0], &["sample"]);
    let table = [0, 1, 2, 3].map(|cuts| {
        let bound = if cuts > 0 { Bound::WrongLessOne } else { Bound::None };
        let cuts = knights::Cuts { bound, no_take_back: cuts > 1, parity: cuts > 2 };
        boards.iter().map(|it| positions(Deepening::new(it, cuts).unwrap())).collect::<Vec<_>>()
    });
    let mut near = HashSet::from([Board::GOAL]);
    for _ in 0..8 {
        let moved = |&board: &Board| board.moves().filter_map(move |jump| board.after(jump));
        near.extend(near.iter().flat_map(moved).collect::<Vec<_>>());
    }
    let colourings = (1..=12).fold(1, |ways, black| ways * (12 + black) / black);
    for lesson in lessons {
        assert_eq!(lesson.section("savings").table(), table, "{lesson}");
        lesson.section("no-deepening").assert_states(25 * colourings);
        lesson.section("middle").assert_states(near.len() as u64);
        lesson.section("middle").assert_states(CONTEST_DIAMETER as u64);
    }
}

pub fn onion(side: usize, has_caps: bool) -> Vec<u64> {
    let mut onion = Onion::new(side, has_caps).unwrap();
    onion.run(&mut Budget::unlimited()).unwrap();
    onion.numbers().iter().map(|&number| number as u64).collect()
}

#[test]
fn turns() {
    let table = [3, 4, 7, 8].map(|side| {
        let size = Size::square(side);
        let turns = check_matrix(size, &onion(side, true)).unwrap().turns();
        [(side * side - side - 1) as u64, turns, Tour::most_turns(size).unwrap().turns()]
    });
    for lesson in Lesson::both("turns") {
        assert_eq!(lesson.section("savings").table(), table, "{lesson}");
        let sample = lesson.section("sample");
        let shown = sample.blocks("text\n").flat_map(str::split_whitespace);
        assert_eq!(shown.map(|it| it.parse().unwrap()).collect::<Vec<u64>>(), onion(4, true));
    }
}
