//! Puzzles made to order: by their ends, by their score, and from a drawn route.

use wazir::{
    budget::Budget,
    grid::{Direction, Size},
    path::{
        self, Clue, Puzzle, Route,
        generate::{Ends, GenerateError, Recipe, with_route},
        reason::{Difficulty, Grade, explain, grade, score},
    },
    random::seeded,
};

use super::oracle::all_routes;

fn make(recipe: Recipe, case: u64) -> Result<(Puzzle, Route), GenerateError> {
    recipe.make(&mut seeded(5, case), &mut Budget::unlimited())
}

fn points(puzzle: &Puzzle) -> Option<u32> {
    score(puzzle, &mut Budget::unlimited()).unwrap()
}

#[test]
fn ends_lie_on_any_two_sides_and_the_tier_holds() {
    for (start, finish) in Direction::ALL.map(|a| Direction::ALL.map(|b| (a, b))).concat() {
        for (size, tier) in [(2, 2), (5, 4), (6, 9), (11, 7)].into_iter().zip(Difficulty::ALL) {
            let mut recipe = Recipe::new(Size::new(size.0, size.1), tier);
            recipe.ends = Ends::On(start, finish);
            let (puzzle, route) = make(recipe, 0).unwrap();
            assert_eq!((puzzle.gate(0), puzzle.gate(1)), (Some(start), Some(finish)));
            assert_eq!((puzzle.size(), grade(&puzzle)), (recipe.size, Grade::Solved(tier)));
            let found = path::uniqueness(&puzzle, &mut Budget::unlimited());
            assert_eq!(found.routes(), [route]);
        }
    }
}

#[test]
fn a_score_weighs_the_steps_of_the_explanation() {
    for (case, tier) in (0..40).zip(Difficulty::ALL.into_iter().cycle()) {
        let (puzzle, _) = make(Recipe::new(Size::square(8), tier), case).unwrap();
        let steps = explain(&puzzle, &mut Budget::unlimited()).steps;
        let weights =
            steps.iter().map(|it| [1, 10, 25, 50][it.rule.difficulty().unwrap() as usize]);
        assert_eq!(points(&puzzle), Some(weights.sum()));
    }
    for unsolved in ["3  3 3 3  3 3 3", "2  2 2  2 2"] {
        assert_eq!(points(&unsolved.parse().unwrap()), None);
    }
}

#[test]
fn a_score_is_met_or_said_to_be_out_of_reach() {
    let mut recipe = Recipe::new(Size::square(8), Difficulty::Tricky);
    for (aim, range) in [("50-55", 50..=55), ("140", 133..=147)] {
        recipe.score = aim.parse().ok();
        assert!(range.contains(&points(&make(recipe, 0).unwrap().0).unwrap()));
    }
    recipe.score = "5".parse().ok();
    assert!(matches!(make(recipe, 0), Err(GenerateError::Score { least: 11.., .. })));
}

/// The least number of pieces with which `route` needs just `tier`, of at most two.
fn fewest_by_trying_all(route: &Route, tier: Difficulty) -> Option<usize> {
    let (cells, links) = (route.cells(), route.links());
    let pairs = cells.iter().flat_map(|&one| cells.iter().map(move |&other| vec![one, other]));
    let mut choices = [vec![]].into_iter().chain(cells.iter().map(|&it| vec![it])).chain(pairs);
    let found = choices.find(|choice| {
        let mut puzzle = Puzzle::of_route(route);
        for &cell in choice {
            puzzle.set_clue(cell, Clue::Piece(links[route.size().index(cell)])).unwrap();
        }
        grade(&puzzle) == Grade::Solved(tier)
    });
    found.map(|choice| choice.len())
}

#[test]
fn a_given_route_gets_as_few_pieces_as_any_choice_has() {
    for (case, tier) in (0..12).zip(Difficulty::ALL.into_iter().cycle()) {
        let (_, route) = make(Recipe::new(Size::square(5), tier), case).unwrap();
        let (puzzle, needed) =
            with_route(&route, tier, &mut seeded(0, 0), &mut Budget::unlimited()).unwrap();
        assert_eq!(grade(&puzzle), Grade::Solved(needed));
        if let Some(fewest) = fewest_by_trying_all(&route, tier) {
            assert_eq!((puzzle.clues().len(), needed), (fewest, tier), "{route}");
        }
        assert_eq!(all_routes(&puzzle), [route]);
    }
}

#[test]
fn a_drawing_gives_its_one_route_or_the_cause_of_the_doubt() {
    for (drawing, route) in [
        ("##.\n.#.\n.##", "0 1 4 7 8"),
        ("\u{feff}B # .\r\n. # .\r\n\r\n. # A\r\n", "8 7 4 1 0"),
        ("A-+\n+-+\n+-B", "0 1 2 5 4 3 6 7 8"),
        ("─╮.\n.╰─", "0 1 4 5"),
    ] {
        assert_eq!(path::parse_route(drawing).unwrap().to_string(), route);
    }
    for (drawing, cause) in [
        ("", "a drawing"),
        ("A##\n###\n##B", "more than one way"),
        ("###\n#.#\n###", "two clear ends"),
        ("#.#\n###\n.#.", "a third end"),
        ("##.\n..#", "diagonal"),
        ("A#\n##\n#B\n.#", "a third end"),
        ("##\n#", "a row 1 wide"),
        ("A#\n ##\n  #B", "spaces in place of cells"),
        ("A#A", "one `A`"),
        ("#?", "`.` for an empty cell"),
    ] {
        let error = path::parse_route(drawing).unwrap_err().to_string();
        assert!(error.contains(cause), "{drawing}: {error}");
    }
}
