//! What all verbs do with their input.

use crate::run::{command, finish, stdout, wazir};

#[test]
fn malformed_input_is_shown_with_the_spot_marked() {
    let outcome = wazir("path convert", "2\n1 2\n2 O\n");
    let shown = "\
error: standard input, line 3, column 3: found `O`
  |
3 | 2 O
  |   ^ expected the count of row 2
";
    assert_eq!((outcome.code, outcome.stdout.as_str(), outcome.stderr.as_str()), (2, "", shown));
}

#[test]
fn a_heading_is_skipped_with_a_note() {
    let outcome = wazir("path convert", "输入样例#1：\n1\n1\n1\n");
    assert_eq!(outcome.stdout, stdout("path convert", "1 1 1"));
    assert_eq!(outcome.stderr, "note: skipped the heading `输入样例#1:` on line 1\n");
}

#[test]
fn a_missing_file_is_named() {
    let outcome = wazir("path convert no-such-file.txt", "");
    assert_eq!(outcome.code, 2);
    assert!(outcome.stderr.starts_with("error: cannot read no-such-file.txt"), "{outcome:?}");
}

#[test]
fn the_value_of_an_option_may_be_in_either_case() {
    for (verb, value) in [
        ("path gen --tracks --difficulty", "easy"),
        ("path convert examples/path.txt --to", "contest"),
        ("path validate examples/path.txt --protocol", "kattis"),
        ("turns tour 3x2 --format", "csv"),
    ] {
        let run = |value: &str| wazir(&format!("{verb} {value}"), "");
        assert_ne!(run(value).code, 2);
        assert_eq!(run(&value.to_uppercase()), run(value));
    }
    assert_eq!(wazir("path check --protocol KATTIS examples/path.txt -", "").code, 2);
}

#[test]
fn each_verb_reads_uva_boards_and_says_how_to_ask_for_that() {
    for verb in ["solve", "draw"] {
        let outcome = wazir(&format!("knights {verb} examples/knights-uva.txt"), "");
        assert!(outcome.code == 2 && outcome.stderr.contains("add --dialect uva"), "{outcome:?}");
    }
    let draw = |dialect, board| wazir(&format!("knights draw --dialect {dialect}"), board);
    assert_eq!(
        draw("uva", "10110\n01 11\n10111\n01001\n00000"),
        draw("contest", "10110/01*11/10111/01001/00000")
    );
}

#[test]
fn standard_input_cannot_be_both_the_goal_and_the_boards() {
    let outcome = wazir("knights solve --goal -", "W.W/.../B.B");
    assert!(outcome.code == 2 && outcome.stderr.contains("only one of"), "{outcome:?}");
}

#[test]
fn a_picture_of_contradicting_counts_says_why() {
    let folder = tempfile::tempdir().unwrap();
    for verb in ["draw --solved", "draw --solved --out a.svg", "book --out a.pdf"] {
        let outcome = finish(command(&format!("path {verb}")).current_dir(&folder), "2  1 2  2 2");
        assert!(outcome.code == 1 && outcome.stderr.contains("totals differ"), "{outcome:?}");
    }
}

#[test]
fn a_heading_above_a_tour_gets_its_note() {
    let outcome = wazir("turns draw --own", "Sample Output 1\n1 2\n4 3\n");
    assert_eq!(outcome.stdout, stdout("turns draw --own", "1 2\n4 3\n"));
    assert_eq!(outcome.stderr, "note: skipped the heading `Sample Output 1` on line 1\n");
}

#[test]
fn a_link_works_as_the_argument_and_a_picture_as_the_input() {
    let id = "5x4:Cp9b,2,2,S2,4,2,S4,4,2,2";
    let route = stdout(&format!("path solve {id}"), "");
    let link = format!("https://example.org/tracks.html#{}", id.replace(',', "%2C"));
    assert_eq!(stdout(&format!("path solve {link}"), ""), route);
    assert_eq!(stdout("path solve", stdout(&format!("path draw {id}"), "")), route);
    assert!(wazir("path solve 8x8dt#123", "").stderr.contains("a random seed"));
}

#[test]
fn each_verb_names_the_slip_in_a_typed_puzzle() {
    let typed = "cols 2 4 5 5 5\nrows 4 3 5 5 4\npiece r2c1 LD\npiece r5c2 LD\n";
    for verb in ["solve", "unique", "grade", "hint", "explain"] {
        let outcome = wazir(&format!("path {verb}"), typed);
        assert!(outcome.code == 1 && outcome.stderr.contains("columns exchanged"), "{outcome:?}");
    }
    assert!(!wazir("path solve", "2 1 2 2 2\n".repeat(2)).stderr.contains("slip"));
}

#[test]
fn what_gen_prints_as_json_reads_back() {
    for (puzzle, options) in [("path", ""), ("path", "--tracks"), ("knights", ""), ("turns", "")] {
        let solved = |json| {
            let input = stdout(&format!("{puzzle} gen --count 3 {options} {json}"), "");
            stdout(&format!("{puzzle} solve"), &input)
        };
        assert_eq!(solved("--json"), solved(""));
    }
}
