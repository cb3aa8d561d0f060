//! The reason verbs.

use serde_json::{Value, json};

use crate::run::{stdout, wazir};

const HINT: &str = "path hint examples/newspaper.ppl";
const SMALL: &str = "5x4:Cp9b,2,2,S2,4,2,S4,4,2,2";

/// The exit code and the one object of a run with `--json`.
fn object(arguments: &str, stdin: &str) -> (i32, Value) {
    let outcome = wazir(&format!("{arguments} --json"), stdin);
    (outcome.code, outcome.stdout.parse().unwrap())
}

#[test]
fn generated_puzzles_are_pinned_for_any_number_of_threads() {
    for threads in [1, 2, 5] {
        let hashes = ["easy", "tricky", "hard", "expert"].map(|tier| {
            let options = format!("--size 13x9 --difficulty {tier} --count 20 --threads {threads}");
            crc32fast::hash(stdout(&format!("path gen --tracks --seed 5 {options}"), "").as_bytes())
        });
        assert_eq!(hashes, [3_096_051_298, 1_013_742_624, 1_779_406_927, 3_442_603_191]);
    }
}

#[test]
fn a_request_that_cannot_be_met_fails_once() {
    for (size, cause) in [("3x3", "found no expert puzzle"), ("101x9", "from 2 to 100")] {
        let options = format!("--size {size} --difficulty expert --count 1000");
        let outcome = wazir(&format!("path gen --tracks {options}"), "");
        assert_eq!((outcome.code, &*outcome.stdout, outcome.stderr.lines().count()), (2, "", 1));
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}

#[test]
fn each_verb_says_no_to_a_puzzle_without_a_route() {
    for verb in ["grade", "explain", "hint"] {
        let outcome = wazir(&format!("path {verb}"), "3  1 1 1  3 3 3");
        assert_eq!(outcome.code, 1, "{verb}");
        assert!((outcome.stdout + &outcome.stderr).contains("no route"), "{verb}");
    }
}

#[test]
fn an_explanation_ends_in_the_route_that_solve_prints() {
    for puzzle in [SMALL, "10  2 2 3 5 5 5 5 4 10 6  9 3 2 4 8 8 6 4 1 2"] {
        let (code, explanation) = object("path explain", puzzle);
        let route: Vec<Value> =
            stdout("path solve", puzzle).split(' ').map(|cell| cell.parse().unwrap()).collect();
        assert_eq!((code, &explanation["route"]), (0, &route.into()));
        assert_eq!(explanation["grade"], stdout("path grade", puzzle).trim_end());
    }
}

#[test]
fn a_stage_gives_away_no_more_than_it_should() {
    let whole = stdout(HINT, "");
    for stage in 0..3 {
        let lines: String = whole.split_inclusive('\n').take(stage + 1).collect();
        assert_eq!(stdout(&format!("{HINT} --stage {stage}"), ""), lines);
        assert_eq!(object(&format!("{HINT} --stage {stage}"), "").1["step"], Value::Null);
    }
}

#[test]
fn adding_what_each_hint_suggests_solves_the_puzzle() {
    let mut command = HINT.to_owned();
    let mut hint = stdout(&command, "");
    while let Some((_, options)) = hint.split_once("To mark it, add:") {
        command += options;
        hint = stdout(&command, "");
    }
    assert_eq!(hint, "Solved.\n");
}

#[test]
fn just_the_wrong_marks_are_named() {
    for (marks, wrong) in [
        ("--track r2c1-r3c1 --empty r1c2,r5c5", json!([{"join": [6, 12]}, {"empty": 28}])),
        ("--track r1c2-r1c1", json!([{"join": [0, 1]}])),
        ("--track r2c1 --empty r2c1", json!([{"empty": 6}])),
        ("--track r1c6 --empty r1c6", json!([{"fill": 5}])),
    ] {
        let (code, hint) = object(&format!("{HINT} {marks}"), "");
        assert_eq!((code, &hint["wrong"]), (1, &wrong), "{marks}");
    }
}

#[test]
fn pieces_added_to_the_original_are_marks() {
    let hint = |filled_in| object(&format!("path hint --original {SMALL}"), filled_in).1;
    assert_eq!(hint("5x4:Ca5n9b,2,2,S2,4,2,S4,4,2,2")["state"], "right");
    assert_eq!(hint("5x4:CaAn9b,2,2,S2,4,2,S4,4,2,2")["state"], "wrong");
}

#[test]
fn a_mark_that_makes_no_sense_is_refused_with_its_cause() {
    for (marks, cause) in [
        ("--track r7c1", "r7c1 is off the board of 6x6"),
        ("--track r1c1-r2c2", "share no row or column"),
        ("--empty r0c1", "such as r1c1"),
        ("--wall r1c1-r1c3", "two neighbours"),
        ("--original examples/path.txt", "other counts"),
    ] {
        let outcome = wazir(&format!("{HINT} {marks}"), "");
        assert_eq!((outcome.code, &*outcome.stdout), (2, ""));
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}

#[test]
fn a_board_that_tathams_tracks_refuses_comes_with_one_note() {
    for (size, notes) in [("2x2", 1), ("3x9", 1), ("9x3", 1), ("4x4", 0)] {
        let outcome =
            wazir(&format!("path gen --tracks --difficulty easy --count 3 --size {size}"), "");
        assert_eq!((outcome.code, outcome.stdout.lines().count()), (0, 3));
        assert_eq!(outcome.stderr.matches("refuses a side under 4").count(), notes, "{size}");
    }
}

#[test]
fn the_steps_of_a_large_board_are_those_of_the_json() {
    let id = stdout("path gen --tracks --size 70x60 --difficulty expert", "");
    let (text, (_, whole)) = (stdout("path explain", &id), object("path explain", &id));
    let steps = whole["steps"].as_array().unwrap();
    assert_eq!((text.lines().count(), &whole["grade"]), (steps.len() + 1, &json!("expert")));
    for (number, (line, step)) in (1..).zip(text.lines().zip(steps)) {
        assert!(line.starts_with(&format!("{number:4}. ")), "{line}");
        assert!(line.ends_with(step["sentence"].as_str().unwrap()), "{line}");
    }
}
