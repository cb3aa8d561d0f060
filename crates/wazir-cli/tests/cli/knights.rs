//! `wazir knights solve` and `wazir knights census`.

use std::fs;

use crate::run::{stdout, wazir};

const GUARINI: &str = "--goal examples/knights-guarini-goal.txt";
const EVERY_DISTANCE: &str = "bench/corpus/knights/every-distance.in";

#[test]
fn the_limit_is_15_moves_unless_another_is_set() {
    for (options, answers) in [
        ("", "7\n-1\n"),
        ("--exact", "7\n18\n"),
        ("--max-moves 18", "7\n18\n"),
        ("--max-moves 6", "-1\n-1\n"),
    ] {
        assert_eq!(stdout(&format!("knights solve {options} examples/knights.txt"), ""), answers);
    }
}

#[test]
fn moves_come_in_chess_notation_and_in_json() {
    let boards = "1*111/01111/00111/00001/00000\n00000/10000/11*00/11110/11111";
    assert_eq!(stdout("knights solve --moves --count", boards), "1 1 c3-b5\n-1\n");
    assert_eq!(
        stdout("knights solve --json", boards),
        "{\"distance\":1,\"moves\":[[12,1]]}\n{\"distance\":null,\"moves\":null}\n"
    );
}

#[test]
fn the_uva_dialect_reads_spaces_and_prints_sentences() {
    assert_eq!(
        stdout("knights solve --dialect uva examples/knights-uva.txt", ""),
        "Unsolvable in less than 11 move(s).\nSolvable in 7 move(s).\n"
    );
}

#[test]
fn a_goal_file_lifts_the_limit_and_an_unreachable_goal_is_an_answer() {
    let boards = "B.B\n...\nW.W\n\nB.W\n...\nW.B\n";
    assert_eq!(stdout(&format!("knights solve {GUARINI}"), boards), "16\n-1\n");
    let outcome = wazir(&format!("knights solve {GUARINI}"), "B.B/.../B.W");
    assert_eq!((outcome.code, &*outcome.stdout), (0, "-1\n"));
    assert!(outcome.stderr.contains("other numbers of knights"));
}

#[test]
fn the_hardest_boards_are_input_for_solve() {
    assert!(stdout(&format!("knights census {GUARINI}"), "").ends_with("\n16 9\n"));
    let hardest = stdout(&format!("knights census --hardest {GUARINI}"), "");
    assert_eq!(stdout(&format!("knights solve {GUARINI}"), hardest), "16\n".repeat(9));
}

#[test]
fn threads_change_no_byte() {
    let [one, two, five] = [1, 2, 5].map(|threads| {
        stdout(&format!("knights solve --exact --json --threads {threads} {EVERY_DISTANCE}"), "")
    });
    assert!(one == two && two == five && one.lines().count() == 389);
}

#[test]
fn a_limit_on_memory_or_time_exits_3_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let goal = ["1111111*\n", &"11111111\n".repeat(3), &"00000000\n".repeat(4)].concat();
    let path = folder.path().join("goal.txt");
    fs::write(&path, &goal).unwrap();
    let boards = format!("{}\n{goal}", goal.chars().rev().collect::<String>());
    for (option, said) in [("--memory-limit 1", "of 1 MiB"), ("--time-limit 0.01", "time limit")] {
        let outcome = wazir(&format!("knights solve {option} --goal {}", path.display()), &boards);
        assert_eq!((outcome.code, &*outcome.stdout), (3, "unknown\n0\n"));
        assert!(outcome.stderr.contains(said), "{}", outcome.stderr);
    }
}

#[test]
fn a_malformed_board_exits_2_with_its_place() {
    let outcome = wazir("knights solve", "1\n11111\nO1111\n00*11\n00001\n00000\n");
    assert_eq!((outcome.code, &*outcome.stdout), (2, ""));
    assert!(outcome.stderr.contains("line 3, column 1: found `O`"), "{}", outcome.stderr);
}
