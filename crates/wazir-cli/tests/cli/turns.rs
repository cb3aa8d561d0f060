//! The turns verbs.

use std::{io::Read, process::Stdio};

use crate::run::{command, stdout, wazir};

#[test]
fn solve_prints_each_matrix_with_nothing_between() {
    assert_eq!(stdout("turns solve", "3\n1\n3\n2\n"), "1\n1 2 9\n4 3 8\n5 6 7\n2 3\n1 4\n");
    let squares = stdout("turns tour 4x4", "") + &stdout("turns tour 3", "");
    assert_eq!(stdout("turns solve examples/turns.txt", ""), squares);
}

#[test]
fn the_contests_bounds_are_no_limits() {
    assert_eq!(stdout("turns solve", "1\n513\n").lines().count(), 513);
    assert_eq!(stdout("turns solve", format!("5000\n{}", "2\n".repeat(5000))).len(), 5000 * 8);
}

#[test]
fn bad_input_prints_no_answer_and_marks_the_spot() {
    let outcome = wazir("turns solve", "2\n4\n99999999999999999999999\n");
    assert_eq!((outcome.code, &*outcome.stdout), (2, ""));
    for part in ["line 3, column 1", "^^^", "from 1 to 100000"] {
        assert!(outcome.stderr.contains(part), "{}", outcome.stderr);
    }
}

#[test]
fn output_is_the_same_with_any_number_of_threads() {
    let fnv = |text: String| {
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
    };
    for threads in [1, 2, 5] {
        let text = stdout(&format!("turns solve --threads {threads}"), "6 2 7 511 7 512 30");
        assert_eq!(fnv(text), 0x1961_4c24_a6d4_b4ae);
    }
    // Only this much text is shared among threads.
    let large = |threads| stdout(&format!("turns solve --threads {threads}"), "3 2101 9 2100");
    assert!(large(1) == large(3));
}

#[test]
fn json_is_one_object_per_case() {
    let text = stdout("turns solve --json", "2 1 2");
    let cases: Vec<serde_json::Value> = text.lines().map(|line| line.parse().unwrap()).collect();
    let two = serde_json::json!({"width": 2, "height": 2, "turns": 2, "matrix": [[2, 3], [1, 4]]});
    assert_eq!((cases.len(), &cases[1]), (2, &two));
}

#[test]
fn look_ups_agree_with_the_matrix() {
    for shape in ["5x3", "2x3 --fewest"] {
        for (row, line) in stdout(&format!("turns tour {shape}"), "").lines().enumerate() {
            for (column, step) in line.split(' ').enumerate() {
                let cell = format!("{row} {column}");
                assert_eq!(stdout(&format!("turns cell {shape} {step}"), "").trim_end(), cell);
                assert_eq!(stdout(&format!("turns step {shape} {cell}"), "").trim_end(), step);
            }
        }
    }
}

#[test]
fn what_is_out_of_range_exits_2_with_the_range() {
    for (arguments, range) in [
        ("cell 5x3 0", "from 1 to 15"),
        ("cell 5x3 16", "from 1 to 15"),
        ("cell 5x3 -1", "from 1 to 15"),
        ("cell 5x3 99999999999999999999999", "from 1 to 15"),
        ("step 5x3 3 0", "rows of 5x3 are from 0 to 2"),
        ("step 5x3 0 -5", "columns of 5x3 are from 0 to 4"),
        ("tour 1000000001x2", "from 1 to 1000000000"),
        ("tour 0x2", "at least 1"),
    ] {
        let outcome = wazir(&format!("turns {arguments}"), "");
        assert_eq!((outcome.code, &*outcome.stdout), (2, ""), "{arguments}");
        assert!(outcome.stderr.contains(range), "{arguments}: {}", outcome.stderr);
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_tour_quietly() {
    for shape in ["999999999", "1000000000x2", "3x1000000000", "999999999 --format directions"] {
        let mut command = command(&format!("turns tour {shape}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 1000]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{shape}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in ["tour 2", "tour 20001", "solve examples/turns.txt", "cell 2 1"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = command(&format!("turns {arguments}")).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8(output.stderr).unwrap().contains("No space left"));
    }
}

#[test]
fn a_map_is_toured_in_every_format() {
    for (format, expected) in [
        ("matrix", "1 2 3\n# # 4\n"),
        ("csv", "1,2,3\n#,#,4\n"),
        ("directions", "RRD\n"),
        ("corners", "row,column\n0,0\n0,2\n1,2\n"),
    ] {
        let outcome = wazir(&format!("turns tour --map - --format {format}"), "...\r\n##E\r\n");
        assert_eq!((outcome.code, outcome.stdout.as_str()), (0, expected));
        assert!(outcome.stderr.contains("1 turn, the most possible"), "{}", outcome.stderr);
    }
}

#[test]
fn a_map_without_a_tour_differs_from_a_malformed_one() {
    for (map, code, message) in [("S.\n.E", 1, "no tour"), ("S.\n.x", 2, "line 2, column 2")] {
        let outcome = wazir("turns tour --map -", map);
        assert_eq!((outcome.code, outcome.stdout.as_str()), (code, ""));
        assert!(outcome.stderr.contains(message), "{}", outcome.stderr);
    }
}

#[test]
fn check_takes_what_tour_writes() {
    for (shape, note) in [
        ("--map examples/lawn.map", "turns"),
        ("5x3", "10 turns"),
        ("4x3 --closed", "8 turns"),
        ("3 --closed --leave-out", "6 turns in 8 of the 9 cells"),
    ] {
        for format in ["matrix", "csv", "directions", "json", "corners"] {
            let tour = wazir(&format!("turns tour {shape} --format {format}"), "").stdout;
            let outcome = wazir(&format!("turns check {shape} -"), &tour);
            assert_eq!((outcome.code, outcome.stdout.as_str()), (0, "ok\n"), "{shape} {format}");
            assert!(outcome.stderr.contains(note), "{}", outcome.stderr);
        }
    }
}

#[test]
fn check_says_what_is_wrong_with_a_tour() {
    for (tour, verdict, reason) in [
        ("RDLU", "wrong answer", "comes back to r1c1; --closed would accept it"),
        ("RD", "wrong answer", "r2c1 is never visited; --leave-out would accept it"),
        (r#"{"turns":3,"cells":[0,1,3,2]}"#, "wrong answer", "says 3 turns, but has 2"),
        ("1 2\n4 x", "wrong output format", "line 2, column 3"),
    ] {
        let outcome = wazir("turns check 2x2 -", tour);
        assert_eq!((outcome.code, outcome.stdout.trim_end()), (1, verdict));
        assert!(outcome.stderr.contains(reason), "{}", outcome.stderr);
    }
}

#[test]
fn a_map_without_its_option_gets_advice() {
    for arguments in
        ["tour examples/lawn.map", "draw examples/lawn.map", "check examples/lawn.map -"]
    {
        let outcome = wazir(&format!("turns {arguments}"), "");
        assert!(outcome.code == 2 && outcome.stderr.contains("write --map"), "{}", outcome.stderr);
    }
}
