//! Generated puzzles, judged by the complete solver and beside Tatham's.

use std::collections::{BTreeMap, BTreeSet};

use wazir::{
    budget::{Budget, GaveUp},
    grid::Size,
    path::{
        self, Notation, Puzzle, Route,
        reason::{Difficulty, GenerateError, Grade, generate, grade},
    },
    random,
};

use super::rules::corpus;

fn make(size: Size, tier: Difficulty, case: u64) -> Result<(Puzzle, Route), GenerateError> {
    generate(size, tier, &mut random::seeded(3, case), &mut Budget::unlimited())
}

#[test]
fn a_puzzle_is_unique_needs_its_tier_and_has_no_needless_piece() {
    let sizes = [(5, 5), (6, 9), (8, 8), (13, 4), (12, 12), (20, 17)];
    for (size, tier) in sizes
        .into_iter()
        .flat_map(|(width, height)| Difficulty::ALL.map(|tier| (Size::new(width, height), tier)))
    {
        for case in 0..10 {
            let (puzzle, route) = make(size, tier, case).unwrap();
            let id = Notation::Tracks.write(&puzzle).unwrap();
            assert_eq!(path::parse(&id).unwrap().cases[0], puzzle);
            assert_eq!(grade(&puzzle), Grade::Solved(tier), "{id}");
            assert_eq!(path::count(&puzzle, 2, &mut Budget::unlimited()), Ok(1), "{id}");
            assert_eq!(
                path::check(&puzzle, &route.indices().collect::<Vec<_>>()).as_ref(),
                Ok(&route)
            );
            assert!(size.lines().all(|line| puzzle.count(line) > Some(0)), "{id}");
            for (cell, _) in puzzle.clues().filter(|(cell, _)| !route.ends().contains(cell)) {
                let mut without = puzzle.clone();
                without.remove_clue(cell);
                assert!(
                    !matches!(grade(&without), Grade::Solved(needed) if needed <= tier),
                    "{id}"
                );
            }
        }
    }
}

#[test]
fn puzzles_have_no_more_pieces_and_no_less_track_than_the_corpus() {
    let averages = |puzzles: &[Puzzle]| {
        let pieces: usize = puzzles.iter().map(|puzzle| puzzle.clues().len()).sum();
        let track: usize = puzzles.iter().flat_map(Puzzle::row_counts).flatten().sum();
        [pieces, track].map(|total| total as f64 / puzzles.len() as f64)
    };
    let mut kinds: BTreeMap<_, Vec<Puzzle>> = BTreeMap::new();
    for (puzzle, tier) in corpus() {
        kinds.entry((puzzle.size().width, puzzle.size().height, tier)).or_default().push(puzzle);
    }
    for ((width, height, tier), theirs) in kinds {
        let size = Size::new(width, height);
        let ours: Vec<_> = (0..100).map(|case| make(size, tier, case).unwrap().0).collect();
        let (ours, theirs) = (averages(&ours), averages(&theirs));
        assert!(ours[0] <= theirs[0] && ours[1] >= theirs[1], "{size} {tier}: {ours:?} {theirs:?}");
    }
}

#[test]
fn routes_differ_and_end_anywhere_on_their_sides() {
    let routes = (0..300).map(|case| make(Size::square(8), Difficulty::Easy, case).unwrap().1);
    let routes: BTreeSet<_> = routes.map(|route| route.cells().to_vec()).collect();
    assert_eq!(routes.len(), 300);
    assert_eq!(routes.iter().map(|cells| cells[0]).collect::<BTreeSet<_>>().len(), 8);
    assert_eq!(routes.iter().map(|cells| cells.last()).collect::<BTreeSet<_>>().len(), 8);
}

#[test]
fn every_size_has_easy_puzzles() {
    let sides = [2, 3, 4, 5, 7, 9, 33, 100];
    for size in sides.into_iter().flat_map(|width| sides.map(|height| Size::new(width, height))) {
        let (puzzle, _) = make(size, Difficulty::Easy, 0).unwrap();
        assert_eq!(grade(&puzzle), Grade::Solved(Difficulty::Easy));
    }
}

#[test]
fn the_smallest_and_the_largest_boards_of_a_tier_give_a_puzzle_for_every_seed() {
    use Difficulty::{Expert, Hard, Tricky};
    let smallest = [(3, 6, Tricky), (3, 7, Hard), (4, 5, Hard), (3, 7, Expert), (4, 4, Expert)];
    let turned = smallest.map(|(width, height, tier)| (height, width, tier));
    for (width, height, tier) in smallest.into_iter().chain(turned).chain([(100, 100, Hard)]) {
        for case in 0..4 {
            let (puzzle, _) = make(Size::new(width, height), tier, case).unwrap();
            assert_eq!(grade(&puzzle), Grade::Solved(tier));
        }
    }
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    let (tiny, tier) = (Size::square(3), Difficulty::Expert);
    assert_eq!(make(tiny, tier, 0), Err(GenerateError::TooSmall(tiny, tier)));
    for size in [Size::new(0, 5), Size::new(5, 1), Size::new(101, 5), Size::square(usize::MAX)] {
        assert_eq!(make(size, tier, 0), Err(GenerateError::Size(size)));
    }
    let cut_short =
        generate(Size::square(30), tier, &mut random::seeded(0, 0), &mut Budget::steps(99));
    assert_eq!(cut_short, Err(GenerateError::GaveUp(GaveUp)));
}
