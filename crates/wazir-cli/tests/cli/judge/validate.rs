use super::check::mutated;
use crate::run::{stdout, wazir};

const GOAL: &str = "11111\n01111\n00*11\n00001\n00000\n";

#[test]
fn an_illegal_test_exits_1_with_the_reason() {
    for (puzzle, test, reason) in [
        ("path", "3\n3 3 3\n3 3 3\n", "more than one route"),
        ("path", "2\n2 2\n2 2\n", "no route"),
        ("path", "20\n", "from 1 to 19"),
        ("path", "2\n1  2\n2 1\n", "found a space"),
        ("path", "2\n1 2\n2 1", "found the end of the file"),
        ("path", "1\r\n1\r\n1\r\n", "carriage return"),
        ("knights", &format!("11\n{}", GOAL.repeat(11)), "from 1 to 10"),
        ("knights", &format!("2\n{GOAL}\n{GOAL}"), "an empty line"),
        ("knights", &format!("1\n{}", GOAL.replace('*', "1")), "twelve `1`"),
        ("turns", "1\n1\n", "from 2 to 512"),
        ("turns", "1\n513\n", "from 2 to 512"),
        ("turns", "1\n04\n", "leading zero"),
        ("turns", "1\n4\n4\n", "expected the end of the file"),
        ("turns", "\u{feff}1\n4\n", "byte-order mark"),
        ("turns", "", "found the end of the file"),
    ] {
        let outcome = wazir(&format!("{puzzle} validate"), test);
        assert!(outcome.code == 1 && outcome.stderr.contains(reason), "{test:?}: {outcome:?}");
    }
}

#[test]
fn kattis_gets_42_or_43() {
    assert_eq!(wazir("path validate --protocol kattis", "1\n1\n1\n").code, 42);
    assert_eq!(wazir("path validate --protocol kattis", "1\n1\n").code, 43);
}

#[test]
fn a_mutated_test_gets_a_verdict() {
    for (puzzle, options) in [("path", "--size 5"), ("knights", "--count 2"), ("turns", "")] {
        let test = stdout(&format!("{puzzle} gen {options}"), "");
        for seed in 0..40 {
            let outcome = wazir(&format!("{puzzle} validate"), mutated(&test, seed));
            let verdict = (outcome.code, outcome.stdout.as_str());
            assert!(matches!(verdict, (0, "legal\n") | (1, "illegal\n")), "{outcome:?}");
        }
    }
}

#[test]
fn the_hard_cases_of_stress_are_legal() {
    let lines: Vec<&str> =
        include_str!("../../../../wazir-judge/assets/path/hard.txt").lines().collect();
    for case in lines.chunks(3) {
        assert_eq!(stdout("path validate", case.join("\n") + "\n"), "legal\n");
    }
}

#[test]
fn a_judge_may_pass_flags() {
    for (arguments, code) in [
        ("--protocol testlib --testset tests --group 2", 0),
        ("--protocol testlib --testOverviewLogFileName log --testset tests", 0),
        ("--protocol kattis max_n=5 strict", 42),
        ("--protocol kattis --max_n 5", 42),
        ("max_n=5", 2),
        ("- more", 2),
    ] {
        assert_eq!(
            wazir(&format!("turns validate {arguments}"), "1\n5\n").code,
            code,
            "{arguments}"
        );
    }
    assert_eq!(wazir("turns validate --protocol kattis misspelt.in", "").code, 2);
}

#[test]
fn uva_has_thirteen_boards_with_a_space() {
    let code = |count: usize, dialect: &str| {
        let test = wazir(&format!("knights gen --count {count} {dialect}"), "").stdout;
        wazir("knights validate --dialect uva", test).code
    };
    assert_eq!([code(13, "--dialect uva"), code(14, "--dialect uva"), code(1, "")], [0, 1, 1]);
}
