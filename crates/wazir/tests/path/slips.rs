//! The slip finder, against slips made on purpose and against the oracle.

use wazir::{
    budget::Budget,
    grid::{Cell, Direction, Line, Sides},
    path::{self, Puzzle, Slip, Slips},
    random,
};

use crate::{
    oracle::{self, random_puzzle},
    solve::puzzle,
};

fn slips(typed: &Puzzle) -> Option<Slips> {
    path::slips(typed, &mut Budget::unlimited())
}

#[test]
fn each_kind_of_slip_is_found_in_a_newspapers_puzzle() {
    let printed =
        "cols 6 5 4 2 5 3\nrows 1 5 4 5 6 4\nterminal r1c1\nterminal r6c2\npiece r3c2 up left";
    let cell = |name: &str| name.parse::<Cell>().unwrap();
    let up_left = Sides::from(Direction::Up) | Direction::Left;
    for (right, wrong, slip) in [
        ("cols 6 5 4 2 5 3\nrows", "rows 6 5 4 2 5 3\ncols", Slip::AxesExchanged),
        ("r6c2\npiece r3c2", "r2c6\npiece r2c3", Slip::CellsTransposed),
        ("1 5 4 5 6 4", "4 6 5 4 5 1", Slip::RowsReversed),
        ("6 5 4 2 5 3", "3 5 2 4 5 6", Slip::ColumnsReversed),
        ("4 2 5", "4 5 2", Slip::CountsSwapped(Line::Column(3), Line::Column(4))),
        ("1 5 4 5 6", "6 5 4 5 1", Slip::CountsSwapped(Line::Row(0), Line::Row(4))),
        ("4 2 5", "4 3 5", Slip::CountMistyped(Line::Column(3), 2)),
        ("4 2 5", "4 5", Slip::CountLeftOut(Line::Column(3), 2)),
        ("4 2 5", "4 2 2 5", Slip::CountAdded(Line::Column(3))),
        ("up left", "up down", Slip::PieceMistyped(cell("r3c2"), up_left)),
        ("r3c2", "r2c1", Slip::ClueMisplaced(cell("r2c1"), cell("r3c2"))),
        ("r6c2", "r6c5", Slip::EndMisplaced(cell("r6c5"), cell("r6c2"))),
        ("up left", "up left\nused r1c6", Slip::Stray(cell("r1c6"))),
    ] {
        let typed = puzzle(&printed.replace(right, wrong));
        assert_eq!(path::solve(&typed, &mut Budget::unlimited()), Ok(None), "{wrong}");
        let slips = slips(&typed).expect(wrong);
        assert!(
            slips.found.contains(&slip) && slips.is_unique && slips.is_complete,
            "{wrong}: {slips}"
        );
        assert_eq!(slip.undo(&typed), Some(puzzle(printed)));
    }
}

#[test]
fn every_slip_that_is_named_mends_the_puzzle() {
    let mut named = 0;
    for case in 0..4000 {
        let typed = random_puzzle(&mut random::seeded(8, case));
        let Some(slips) = oracle::routes(&typed).is_empty().then(|| slips(&typed)).flatten() else {
            continue;
        };
        for slip in slips.found {
            let routes = oracle::routes(&slip.undo(&typed).unwrap()).len();
            assert!(routes > 0 && (routes == 1) == slips.is_unique, "{slip} in\n{typed}");
            named += 1;
        }
    }
    assert!(named > 500, "{named}");
}

#[test]
fn the_sentence_says_when_there_are_several_or_may_be() {
    let typed = puzzle("2  1 2  2 2");
    let sentence =
        "a slip would explain it: it has exactly one route with the count of row 2 changed to 1";
    assert_eq!(slips(&typed).unwrap().to_string(), sentence);
    let several = slips(&puzzle("rows 1 1\ncols - -\nA 0 0\nB 1 1")).unwrap().to_string();
    assert!(several.starts_with("any of 4 slips") && several.contains(", or with"), "{several}");

    let typed = puzzle("cols 2 4 5 5 5\nrows 4 3 5 5 4\npiece r2c1 LD\npiece r5c2 LD");
    let mut budget = Budget::unlimited();
    path::slips(&typed, &mut budget);
    let hurried = path::slips(&typed, &mut Budget::steps(budget.spent() / 2)).unwrap();
    assert!(hurried.to_string().ends_with("not every slip was tried"), "{hurried}");
}

#[test]
fn the_work_is_bounded_on_the_largest_board() {
    let counts = " 1 2 3 4 5".repeat(100);
    let mut budget = Budget::unlimited();
    path::slips(&puzzle(&format!("cols{counts}\nrows{counts}\nA 0 0\nB 0 499")), &mut budget);
    assert!((1..50_000_000).contains(&budget.spent()), "{budget:?}");
}
