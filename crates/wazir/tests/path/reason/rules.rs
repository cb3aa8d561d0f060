//! Grades and explanations.

use std::{collections::BTreeSet, fs};

use wazir::{
    budget::Budget,
    grid::Size,
    path::{
        self, Clue, Puzzle,
        generate::Shape,
        reason::{Difficulty, Ending, Grade, Marks, Rule, explain, explain_each, grade},
    },
    random,
};

use super::oracle::{all_routes, any_puzzle, holds};

/// Tatham's puzzles, each with the tier in its file's name.
pub fn corpus() -> Vec<(Puzzle, Difficulty)> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../bench/corpus/tracks");
    let mut corpus = Vec::new();
    for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = file.file_stem().unwrap().to_str().unwrap();
        let tier =
            Difficulty::ALL[["de", "dt", "dh"].iter().position(|end| name.ends_with(end)).unwrap()];
        let puzzles = path::parse(fs::read(&file).unwrap()).unwrap().cases;
        corpus.extend(puzzles.into_iter().map(|puzzle| (puzzle, tier)));
    }
    assert_eq!(corpus.len(), 420);
    corpus
}

#[test]
fn the_corpus_is_graded_as_its_maker_graded_it() {
    for (puzzle, tier) in corpus() {
        assert_eq!(grade(&puzzle), Grade::Solved(tier), "{puzzle:?}");
    }
}

#[test]
fn the_steps_of_an_explanation_draw_the_route_and_need_the_same_tier() {
    for (puzzle, tier) in corpus() {
        let explanation = explain(&puzzle, &mut Budget::unlimited());
        let hardest = explanation.steps.iter().map(|step| step.rule).max().unwrap();
        assert_eq!(hardest.difficulty(), Some(tier));
        let mut marks = Marks::new(puzzle);
        for &made in explanation.steps.iter().flat_map(|step| &step.moves) {
            assert!(!marks.shows(made) && marks.play(made), "{made}");
        }
        assert_eq!(Some(explanation.ending), marks.route().map(Ending::Route));
    }
}

#[test]
fn every_deduction_holds_for_every_route_of_any_kind_of_puzzle() {
    let mut rules_seen = BTreeSet::new();
    for puzzle in (0..10_000).map(any_puzzle) {
        let mut routes = all_routes(&puzzle);
        match grade(&puzzle) {
            Grade::Solved(_) => assert_eq!(routes.len(), 1, "{puzzle:?}"),
            Grade::Impossible(_) => assert_eq!(routes, [], "{puzzle:?}"),
            Grade::Guess => {}
        }
        let explanation = explain(&puzzle, &mut Budget::unlimited());
        let has_route = !routes.is_empty();
        for step in &explanation.steps {
            assert!(!step.moves.is_empty() && (step.line.is_some() || !step.cells.is_empty()));
            assert!(step.trial.iter().all(|step| !step.moves.is_empty()), "{step} {puzzle:?}");
            rules_seen.insert(step.rule);
            let fits = |route: &_| step.moves.iter().all(|&made| holds(made, route));
            if step.rule == Rule::Search {
                routes.retain(fits);
            }
            assert!(routes.iter().all(fits), "{step} {puzzle:?}");
        }
        match explanation.ending {
            Ending::Route(route) => assert_eq!(routes, [route], "{puzzle:?}"),
            Ending::NoRoute(_) => assert!(!has_route, "{puzzle:?}"),
            Ending::GaveUp => panic!("the budget has no limit"),
        }
    }
    assert_eq!(Vec::from_iter(rules_seen), Rule::ALL);
}

/// The sentence of the first step by `rule`.
fn first_use(rule: Rule, text: &str) -> String {
    let steps = explain(&path::parse(text).unwrap().cases[0], &mut Budget::unlimited()).steps;
    steps.iter().find(|step| step.rule == rule).unwrap().to_string()
}

#[test]
fn a_sentence_names_what_its_reader_should_check() {
    let corner = "rows - - -\ncols - - -\nterminal 1 0\nterminal 2 2\nempty 0 1";
    assert_eq!(
        first_use(Rule::DeadEnd, corner),
        "With the rim above and to the left and an empty cell to the right, track could not pass \
         through r1c1, so r1c1 is empty."
    );
    let early = "rows - - 1\ncols - -\nterminal 0 0\nterminal 0 1";
    assert_eq!(
        first_use(Rule::TooSoon, early),
        "Joining r1c1 and r1c2 would finish the route before row 3 has its count, so no track \
         runs between r1c1 and r1c2."
    );
    // Track that reaches the top row has to run along it, so three cells there lie side by side.
    let top = "rows 3 - - -\ncols - - - - -\nterminal 3 0\nterminal 3 4";
    assert_eq!(
        first_use(Rule::LineFit, top),
        "With r1c3 empty, row 1 could gain 2 or 4 cells without a dead end, but not the 3 it \
         lacks, so r1c3 holds track."
    );
}

#[test]
fn an_explanation_keeps_its_steps_when_the_budget_runs_out() {
    let puzzle = &path::parse("3  3 3 3  3 3 3").unwrap().cases[0];
    let explanation = explain(puzzle, &mut Budget::steps(120));
    assert_eq!(explanation.ending, Ending::GaveUp);
    assert!(explanation.steps.iter().any(|step| step.rule == Rule::AllThatIsLeft));
}

#[test]
fn the_manual_has_every_rule() {
    let manual = include_str!("../../../../../docs/puzzlers.md");
    for rule in Rule::ALL {
        let row = format!("| {} | {rule} | {} |", rule.tier_name(), rule.statement());
        assert!(manual.contains(&row), "{row}");
    }
}

#[test]
fn a_large_board_with_a_choice_of_ends_is_explained_by_moves_of_one_route() {
    let size = Size::new(70, 60);
    let route = Shape::Wander.route(size, &mut random::seeded(2, 0));
    let terminals = [&route.ends()[..], &[route.cells()[40]]].concat();
    let mut puzzle =
        Puzzle::new(vec![None; size.width], vec![None; size.height], terminals).unwrap();
    let links = route.links();
    for &cell in route.cells().iter().skip(50).step_by(3).rev().skip(9) {
        puzzle.set_clue(cell, Clue::Piece(links[size.index(cell)])).unwrap();
    }
    let (mut marks, mut rules) = (Marks::new(puzzle.clone()), BTreeSet::new());
    let ending = explain_each(&puzzle, &mut Budget::unlimited(), |step| {
        rules.insert(step.rule);
        assert!(step.moves.iter().all(|&made| !marks.shows(made.opposite()) && marks.play(made)));
    });
    assert_eq!(Some(ending), marks.route().map(Ending::Route));
    assert!(rules.is_superset(&[Rule::Parity, Rule::CutOff, Rule::Search].into()), "{rules:?}");
}
