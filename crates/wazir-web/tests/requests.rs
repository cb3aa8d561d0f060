//! The requests that the page makes, without a browser.

use rand::RngExt;
use serde_json::{Value, json};
use wazir::{budget::Budget, random};
use wazir_web::{Engine, Puzzles};

const CONTEST: &str = "4\n2 4 3 4\n4 3 3 3";
const CONTEST_ROUTE: [usize; 13] = [0, 4, 5, 1, 2, 3, 7, 11, 10, 9, 13, 14, 15];
const TRACKS: &str = "5x4:Cp9b,2,2,S2,4,2,S4,4,2,2";
const GUARINI: &str = "1*1/***/0*0 0*0/***/1*1";

fn respond(name: &str, question: &Value) -> Value {
    let (puzzle, verb) = name.split_once('.').unwrap();
    let request = json!({ puzzle: { verb: question } }).to_string();
    Puzzles::default().respond(request.as_bytes(), &mut Budget::steps(10_000_000))
}

#[track_caller]
fn ask(name: &str, question: &Value) -> Value {
    let mut outcome = respond(name, question);
    assert_eq!(outcome["refusal"], Value::Null);
    outcome["reply"].take()
}

fn game(puzzle: impl Into<Value>, progress: impl Into<Value>) -> Value {
    json!({ "puzzle": puzzle.into(), "progress": progress.into() })
}

fn path_view(game: &Value) -> Value {
    json!({ "game": game, "look": [], "wrong": [], "blank": false })
}

#[test]
fn each_tool_makes_and_takes_back_its_marks() {
    let cases: [(_, _, &[usize], _); 19] = [
        ("", "track", &[0, 4, 5], "d0 r4"),
        ("d0 r4", "track", &[5, 4], "d0"),
        ("d0 r4 D5", "track", &[4, 5, 9], "d0 r4 d5"),
        ("d0 r4", "track", &[0, 4, 5, 6], "d0 r4 r5"),
        ("d0 r4", "track", &[5, 4, 8], "d0 d4"),
        ("d0 r4", "track", &[0, 4, 8], "d0 r4 d4"),
        ("t5", "track", &[4, 5], "r4"),
        ("r4 t5", "track", &[4, 5], ""),
        ("r4", "track", &[0, 4, 5, 6], "d0 r4 r5"),
        ("T5", "track", &[4, 5], "r4"),
        ("", "track", &[5], "T5"),
        ("T5", "track", &[5], "t5"),
        ("t5", "track", &[5], ""),
        ("d0 r4", "track", &[5], "d0"),
        ("d0 t6", "empty", &[4, 5, 6, 7], "d0 T5 t6 T7"),
        ("T5 t6", "empty", &[5, 6], "t6"),
        ("", "used", &[0, 1], "t1"),
        ("", "side", &[5, 1], "D1"),
        ("d0 r4 T6", "erase", &[5, 6], "d0"),
    ];
    for (before, tool, cells, after) in cases {
        let question = json!({ "game": game(CONTEST, before), "tool": tool, "cells": cells });
        assert_eq!(ask("path.mark", &question), after, "{question}");
    }
}

#[test]
fn only_a_count_that_is_met_finishes_its_line() {
    let finish = |before| ask("path.finish", &json!({ "game": game(CONTEST, before), "line": 0 }));
    assert_eq!([finish(""), finish("d0")], ["", "d0 T8 T12"]);
}

#[test]
fn hints_lead_from_wrong_marks_to_the_route_that_solve_lays() {
    let mut played = game(CONTEST, "r0 T5");
    let hint = ask("path.hint", &json!({ "game": played }));
    assert_eq!((&hint["right"], &hint["progress"]), (&json!(false), &json!("")));
    for _ in 0..64 {
        played["progress"] = ask("path.hint", &json!({ "game": played }))["progress"].take();
    }
    let solved = game(CONTEST, ask("path.solve", &json!({ "game": game(CONTEST, "r0") })));
    for game in [played, solved] {
        assert_eq!(ask("path.view", &path_view(&game))["route"], json!(CONTEST_ROUTE));
    }
}

#[test]
fn a_newspaper_puzzle_can_be_entered_in_any_order() {
    let (entry, exit, slip) =
        ((0, ["left", "down"]), (17, ["right", "down"]), (10, ["left", "right"]));
    for pieces in [[entry, exit], [exit, entry]] {
        let mut draft = game(ask("path.blank", &json!({ "width": 5, "height": 4 })), "draft");
        for (cell, piece) in [slip].into_iter().chain(pieces).chain([slip]) {
            let question = json!({ "game": draft, "part": { "piece": piece }, "cell": cell });
            draft["puzzle"] = ask("path.place", &question);
        }
        let counts = [2, 2, 2, 4, 2, 4, 4, 2, 2];
        draft["puzzle"] = ask("path.count", &json!({ "game": draft, "counts": counts }));
        // Of the marks that a draft carries along, those stay that its pieces allow.
        draft["progress"] = "draft T0 r5".into();
        assert_eq!(ask("path.play", &json!({ "game": draft })), game(TRACKS, "r5"));
    }
}

#[test]
fn a_grade_counts_the_routes() {
    let reason = "the totals differ: the columns add up to 3 and the rows to 4";
    for (puzzle, grade) in [
        ("2 2 1 1 2", json!({ "routes": 1, "isExact": true, "difficulty": "easy" })),
        ("3 3 3 3 3 3 3", json!({ "routes": 2, "isExact": true })),
        ("5 5 5 5 5 5 5 5 5 5 5", json!({ "routes": 30, "isExact": false })),
        ("2 1 2 2 2", json!({ "routes": 0, "isExact": true, "reason": reason })),
    ] {
        assert_eq!(ask("path.grade", &json!({ "game": game(puzzle, "") })), grade);
    }
}

#[test]
fn a_view_names_what_is_plainly_wrong_with_the_track() {
    let route = "d0 r1 d1 r2 d3 r4 d7 r9 d9 r10 r13 r14";
    for (progress, flaw) in [
        ("d0 r4 r9", None),
        (route, None),
        ("r0 d0", Some("the track forks at r1c1")),
        ("d1 r4 r5", Some("the track forks at r2c2")),
        ("d0 r5 d5 d6 r9", Some("the track makes a loop through r2c2")),
        ("r0 r1 r2 d3 d7 d11", Some("the track joins A and B, but column 1 needs 2 and has 1")),
        (
            &format!("{route} t12"),
            Some("the track joins A and B, but r4c1 is marked as used and is not on it"),
        ),
    ] {
        assert_eq!(ask("path.view", &path_view(&game(CONTEST, progress)))["flaw"], json!(flaw));
    }
}

#[test]
fn a_resized_draft_keeps_what_still_fits() {
    let draft = game("rows 1 2\ncols 3 4\nterminal 0 0\nterminal 1 1\nused 0 1\nused 1 0", "draft");
    let resized = ask("path.resize", &json!({ "game": draft, "width": 3, "height": 1 }));
    let [resized, expected] =
        [resized.as_str().unwrap(), "rows 1\ncols 3 4 -\nterminal 0 0\nterminal 0 2\nused 0 1"]
            .map(|text| wazir::path::parse(text).unwrap().cases);
    assert_eq!(resized, expected);
}

#[test]
fn the_jumps_of_a_way_reach_the_goal_also_after_a_shuffle() {
    let shuffle =
        |seed| ask("knights.shuffle", &json!({ "game": game(GUARINI, ""), "seed": seed }));
    let lengths: Vec<usize> = ([json!(GUARINI)].into_iter().chain((0..20).map(shuffle)))
        .map(|puzzle| {
            let way = ask("knights.solve", &json!({ "game": game(puzzle.clone(), "") }));
            let words: Vec<&str> = (way.as_array().unwrap().iter())
                .map(|step| step["jump"]["word"].as_str().unwrap())
                .collect();
            let end = ask("knights.view", &json!({ "game": game(puzzle, words.join(" ")) }));
            assert_eq!(end["position"], "0*0/***/1*1 0*0/***/1*1");
            words.len()
        })
        .collect();
    assert_eq!(lengths[0], 16);
    assert!(!lengths.contains(&0));
}

#[test]
fn a_walk_grows_at_its_end_and_is_cut_where_a_stroke_starts() {
    let cases: [(_, &[usize], _); 6] = [
        ("", &[0, 1, 4], "0 RD"),
        ("0 RD", &[5], "0 RDR"),
        ("0 RD", &[8], "0 RD"),
        ("0 RD", &[1, 2], "0 RR"),
        ("0 RD", &[4, 1], "0 R"),
        ("0 RDL", &[3, 0], "0 RDL"),
    ];
    for (before, cells, after) in cases {
        let question = json!({ "game": game("3x3 own", before), "cells": cells });
        assert_eq!(ask("turns.draw", &question), after, "{question}");
    }
}

#[test]
fn what_does_not_fit_is_refused_with_its_cause() {
    let wide = format!("rows 1\ncols{}\nterminal 0 0\nterminal 0 1", " -".repeat(201));
    for (name, question, cause) in [
        ("path.read", json!({ "text": wide }), "1 to 200 cells a side"),
        ("path.read", json!({ "text": "2\n1 x" }), "line 2, column 3"),
        ("path.view", path_view(&game(CONTEST, "r3")), "does not fit"),
        ("path.view", path_view(&game(CONTEST, "T0")), "does not fit"),
        ("path.solve", json!({ "game": game("2 2 2 2 2", "") }), "no solution: the counts"),
        ("knights.view", json!({ "game": game(GUARINI, "0-1") }), "does not fit"),
        ("knights.generate", json!({ "distance": 40, "seed": 0 }), "39 moves"),
        ("turns.read", json!({ "text": "1 2\n3 4" }), "not next to it"),
        ("turns.view", json!({ "game": game("3x3 own", "0 RL") }), "comes back"),
        ("turns.view", json!({ "game": game("201x3 own", "") }), "1 to 200 cells a side"),
    ] {
        let message = respond(name, &question)["refusal"]["message"].to_string();
        assert!(message.contains(cause), "{name}: {message}");
    }
}

#[test]
fn a_damaged_game_is_drawn_or_refused_and_never_panics() {
    const SPARES: [&str; 16] =
        ["", " ", "\n", "0", "1", "9", "-", "x", "/", "#", "*", "r", "D", "é", "<", "4294967296"];
    let ppl = "rows 2 - 1\ncols 1 2 2\nterminal 0 0\nterminal 2 2\nused 1 1\npiece 0 1 left down";
    let games = [
        ("path", CONTEST, "d0 r4 T6 t7 R9 D10"),
        ("path", TRACKS, "r5 T1"),
        ("path", ppl, "r4"),
        ("knights", GUARINI, "0-5 2-7"),
        ("turns", "4x3 own", "0 RRRDDL"),
        ("map", "S..#/..../E... fewest closed leave-out 4", " "),
        ("turns", "12x1000 most", "draft"),
    ];
    let random = &mut random::seeded(8, 0);
    let mut refused = 0;
    for &(kind, puzzle, progress) in games.iter().cycle().take(6_000) {
        let mut texts = [puzzle, progress].map(str::to_owned);
        let text = &mut texts[random.random_range(0..2)];
        let at = random.random_range(0..text.len());
        text.replace_range(at..at + random.random_range(0..2), SPARES[random.random_range(0..16)]);
        let [puzzle, progress] = texts;
        let outcome = respond(&format!("{kind}.view"), &path_view(&game(puzzle, progress)));
        let is_refused = outcome["refusal"]["message"].is_string();
        assert_ne!(is_refused, outcome["reply"]["picture"]["svg"].is_string());
        refused += usize::from(is_refused);
    }
    assert!((1_000..5_500).contains(&refused), "{refused}");
}
