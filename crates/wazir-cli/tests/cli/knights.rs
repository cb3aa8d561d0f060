//! `wazir knights solve` and `wazir knights census`.

use std::fs;

use crate::run::{Outcome, command, finish, stdout, wazir};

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

fn with_goal(arguments: &str, goal: &str, boards: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("goal.txt");
    fs::write(&path, goal).unwrap();
    finish(command(arguments).arg("--goal").arg(path), boards)
}

#[test]
fn every_verb_says_why_a_board_cannot_move() {
    for (verb, first_line) in
        [("solve", "-1"), ("draw --solved", "the goal is out of reach"), ("census", "0 1")]
    {
        let outcome = with_goal(&format!("knights {verb}"), "B0W/000/B0W", "W0B/000/W0B");
        assert_eq!((outcome.code, outcome.stdout.lines().next()), (0, Some(first_line)));
        assert!(
            outcome.stderr.contains("no square is empty, so no knight can move; `0` is a white"),
            "{verb}"
        );
    }
}

#[test]
fn each_kind_of_obstacle_is_named_once() {
    let boards = "B.W/.../W.B\nB.B/.W./W..\nB.B/.../B.W\nB.B/.W./..W\nB.B/.../B.B";
    let outcome = with_goal("knights solve", "B.B/.../W.W", boards);
    assert_eq!(outcome.stdout, "-1\n".repeat(5));
    let notes: Vec<_> = outcome.stderr.lines().map(|line| line.split(" cannot").next()).collect();
    assert_eq!(notes, [Some("note: board 2"), Some("note: board 3")]);
}

#[test]
fn the_first_solution_is_shown_on_a_board_of_several_parts() {
    let outcome = with_goal("knights solve --moves", "##.../#WWBW", "##WWW/#..B.");
    assert_eq!(outcome.stdout, "3 d2-b1 e2-c1 c2-e1\n");
}

#[test]
fn the_uva_dialect_carries_the_hardest_boards_to_solve_and_draw() {
    let spaced = stdout("knights census --hardest --dialect uva", "");
    assert!(!spaced.contains('*') && spaced.matches(' ').count() == 62);
    let answers = stdout("knights solve --exact --dialect uva", &spaced);
    assert_eq!(answers, "Solvable in 39 move(s).\n".repeat(62));
    assert_eq!(
        stdout("knights draw --dialect uva", &spaced),
        stdout("knights draw", spaced.replace(' ', "*"))
    );
}

/// With a cap on its data just above the limit, a search that overshoots runs out of memory.
#[cfg(target_os = "linux")]
#[test]
fn a_hopeless_search_stays_within_its_memory_limit() {
    let folder = tempfile::tempdir().unwrap();
    let goal = [".BBBBBBB\n", &"BBBBBBBB\n".repeat(3), &"WWWWWWWW\n".repeat(4)].concat();
    fs::write(folder.path().join("goal.txt"), &goal).unwrap();
    for verb in ["census", "census --hardest", "solve --count", "draw --solved"] {
        let options = "--goal goal.txt --memory-limit 24 --threads 1";
        let script = format!("ulimit -d 26000; \"$0\" knights {verb} {options}");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_wazir")]).current_dir(&folder);
        let outcome = finish(&mut shell, goal.chars().rev().collect::<String>());
        assert!(outcome.code == 3 && outcome.stderr.contains("of 24 MiB"), "{verb}: {outcome:?}");
    }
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
