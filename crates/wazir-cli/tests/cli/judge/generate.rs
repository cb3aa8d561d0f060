use serde_json::Value;

use super::PUZZLES;
use crate::run::{stdout, wazir};

#[test]
fn a_generated_test_is_legal_and_follows_the_seed() {
    for puzzle in PUZZLES {
        let tests = [1, 2].map(|seed| stdout(&format!("{puzzle} gen --seed {seed}"), ""));
        assert_ne!(tests[0], tests[1]);
        for test in tests {
            assert_eq!(stdout(&format!("{puzzle} validate"), test), "legal\n");
        }
    }
}

#[test]
fn output_is_pinned_with_any_number_of_threads() {
    let pins = [
        ("path gen --size 9 --count 6", 2_004_307_021),
        ("path gen --size 19 --count 2", 4_178_743_761),
        ("path gen --size 6 --count 2 --hard", 152_314_468),
        ("path gen --size 8 --count 3 --easy", 1_690_382_897),
        ("knights gen --count 30", 3_016_920_258),
        ("turns gen --count 30", 4_272_977_487),
    ];
    for threads in [1, 2, 5] {
        let hash = |command| {
            crc32fast::hash(
                stdout(&format!("{command} --seed 3 --threads {threads}"), "").as_bytes(),
            )
        };
        assert_eq!(pins.map(|(command, _)| (command, hash(command))), pins);
    }
}

#[test]
fn boards_are_at_the_chosen_distance() {
    for distance in [0, 1, 15, 16, 21] {
        let boards = stdout(&format!("knights gen --distance {distance} --count 3"), "");
        assert_eq!(stdout("knights solve --exact", boards), format!("{distance}\n").repeat(3));
    }
}

#[test]
fn sides_cover_the_edge_cases() {
    let test = stdout("turns gen", "");
    for side in ["2", "3", "4", "5", "6", "511", "512"] {
        assert!(test.lines().skip(1).any(|line| line == side), "{side}");
    }
}

#[test]
fn tracks_have_the_chosen_grade() {
    let ids = stdout("path gen --tracks --size 7x6 --difficulty hard --count 3", "");
    assert!(ids.lines().all(|id| id.starts_with("7x6")));
    assert_eq!(stdout("path grade", ids), "hard\n".repeat(3));
}

#[test]
fn impossible_requests_are_refused() {
    for request in [
        "path gen --size 31",
        "path gen --size 4x5",
        "path gen --difficulty hard",
        "path gen --easy --hard",
        "path gen --count 0",
        "knights gen --distance 40",
        "turns gen --size 513",
    ] {
        let outcome = wazir(request, "");
        assert_eq!((outcome.code, &*outcome.stdout), (2, ""), "{request}");
    }
}

#[test]
fn json_describes_the_same_cases_as_the_text() {
    let both = |command: &str| {
        let objects = stdout(&format!("{command} --count 3 --json"), "");
        let objects: Vec<Value> = objects.lines().map(|line| line.parse().unwrap()).collect();
        (stdout(&format!("{command} --count 3"), ""), objects)
    };
    let lines = |objects: &[Value], field: &str| -> String {
        let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        objects.iter().map(|object| plain(&object[field]) + "\n").collect()
    };
    for command in ["path gen --size 5", "path gen --tracks"] {
        let (text, objects) = both(command);
        assert_eq!(lines(&objects, "puzzle"), text);
        let routes = lines(&objects, "route").replace(['[', ']'], "").replace(',', " ");
        assert_eq!(routes, stdout("path solve", text));
    }
    let (text, objects) = both("knights gen");
    let rows = lines(&objects, "rows").replace(['[', ']', '"'], "").replace(',', "\n");
    assert_eq!(format!("3\n{rows}"), text);
    assert_eq!(lines(&objects, "distance"), stdout("knights solve --exact", text));
    let (text, objects) = both("turns gen");
    assert_eq!(format!("3\n{}", lines(&objects, "side")), text);
}
