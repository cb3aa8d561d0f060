use rand::RngExt;

use super::Desk;
use crate::run::{Outcome, stdout};

const PATH: &str = "4\n2 4 3 4\n4 3 3 3\n";
const ROUTE: &str = "0 4 5 1 2 3 7 11 10 9 13 14 15\n";
const KNIGHTS: &str = "2\n10110\n01*11\n10111\n01001\n00000\n01011\n110*1\n01110\n01010\n00100\n";
const TURNS: &str = "2\n4\n3\n";
const TOURS: &str = "2 1 16 15\n3 4 13 14\n6 5 12 11\n7 8 9 10\n1 2 3\n8 7 4\n9 6 5\n";
const SAMPLES: [(&str, &str, &str); 3] =
    [("path", PATH, ROUTE), ("knights", KNIGHTS, "7\n-1\n"), ("turns", TURNS, TOURS)];

fn check(puzzle: &str, input: &str, output: impl AsRef<[u8]>) -> Outcome {
    let desk = Desk::new();
    desk.write("in", input);
    desk.wazir(&format!("{puzzle} check in -"), output)
}

/// `text` as editors and shells save it.
pub fn harmless_variants(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    vec![
        text.into(),
        text.trim_end().into(),
        text.replace('\n', " \t\n\n").into(),
        format!("{windows}\x1a").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ]
}

/// `text` with the faults that checkers have overlooked or crashed on.
pub fn spoiled_variants(text: &str) -> Vec<Vec<u8>> {
    let rest = text.trim_start_matches(char::is_numeric);
    let firsts = ["-5", "99999999999999999999999", "4294967298", "-9223372036854775808", "\0", "x"];
    let mut variants = firsts.map(|first| format!("{first}{rest}")).to_vec();
    variants.extend([format!("{text}1"), format!("{text}\0"), format!("0{text}"), text.repeat(2)]);
    variants.extend(["", "\n", &text[..text.len() - 3]].map(str::to_owned));
    variants.into_iter().map(String::into_bytes).chain([vec![0xff; 100]]).collect()
}

/// `text` with a few bytes swapped, dropped or changed.
pub fn mutated(text: &str, seed: u64) -> Vec<u8> {
    let (mut bytes, mut random) = (text.as_bytes().to_vec(), wazir::random::seeded(seed, 0));
    for _ in 0..random.random_range(1..=2) {
        let [here, there] = [(); 2].map(|()| random.random_range(0..bytes.len()));
        match random.random_range(0..3) {
            0 => bytes.swap(here, there),
            1 => drop(bytes.remove(here)),
            _ => bytes.insert(here, b" \n\r09-*\0\xc3"[random.random_range(0..9)]),
        }
    }
    bytes
}

#[test]
fn how_a_file_was_saved_never_matters() {
    for (puzzle, input, answer) in SAMPLES {
        for output in harmless_variants(answer) {
            let outcome = check(puzzle, input, &output);
            assert_eq!((outcome.code, &*outcome.stdout), (0, "ok\n"), "{puzzle} {output:?}");
        }
    }
}

#[test]
fn the_faults_of_other_checkers_are_wrong_answers() {
    for (puzzle, input, answer) in SAMPLES {
        for output in spoiled_variants(answer) {
            assert_eq!(check(puzzle, input, &output).code, 1, "{puzzle} {output:?}");
        }
    }
}

#[test]
fn a_mutated_output_is_right_only_with_the_same_tokens() {
    for (puzzle, input, answer) in &SAMPLES[..2] {
        for output in (0..40).map(|seed| mutated(answer, seed)) {
            let is_same =
                String::from_utf8_lossy(&output).split_whitespace().eq(answer.split_whitespace());
            assert_eq!(check(puzzle, input, &output).code, i32::from(!is_same), "{output:?}");
        }
    }
}

#[test]
fn any_right_answer_is_accepted() {
    for route in ["0 1 2 5 4 3 6 7 8", "0 3 6 7 4 1 2 5 8"] {
        assert_eq!(check("path", "3\n3 3 3\n3 3 3\n", route).code, 0);
    }
    assert_eq!(check("path", "2\n2 2\n2 2\n", "none").code, 0);
    assert_eq!(check("path", PATH, "none").code, 1);
    assert_eq!(check("turns", "1\n3\n", "9 8 1\n6 7 2\n5 4 3").code, 0);
    let sides = "4\n2\n63\n64\n512\n";
    assert_eq!(check("turns", sides, stdout("turns solve", sides)).code, 0);
}

#[test]
fn the_reason_names_the_first_fault() {
    for (puzzle, input, output, reason) in [
        ("path", PATH, "0 4 5 6 2 1 7", "step 7 jumps from r1c2 to r2c4"),
        ("path", PATH, "0 4 8", "step 3, at r3c1, is one cell too many for column 1"),
        ("knights", KNIGHTS, "7 18", "case 2: found 18, but the answer is -1"),
        ("turns", "1\n3\n", "1 2 3 6 5 4 7 8 9", "the tour has 4 of the 5 turns needed"),
        ("turns", "1\n3\n", "1 2 3 8 9 4 7 6 5", "ends at r2c2, which is not on the border"),
        ("turns", "1\n2\n", "1 2 3 4", "step 2 is at r1c2 and step 3 at r2c1"),
        ("turns", "1\n2\n", "1 2 2 3", "r1c2 and r2c1 both hold 2"),
    ] {
        let outcome = check(puzzle, input, output);
        assert!(outcome.code == 1 && outcome.stderr.contains(reason), "{outcome:?}");
    }
}

#[test]
fn testlib_gets_its_codes_and_words() {
    let desk = Desk::new();
    desk.write("in", format!("Sample Input\n{KNIGHTS}"));
    for (name, text) in [("right", "7 -1"), ("wrong", "7 3"), ("garbled", "seven")] {
        desk.write(name, text);
    }
    for (files, code, start) in [
        ("in right right", 0, "ok "),
        ("in wrong right", 1, "wrong answer "),
        ("in garbled right", 2, "wrong output format "),
        ("in right wrong", 3, "FAIL "),
        ("garbled right right", 3, "FAIL "),
        ("missing right right", 3, "FAIL "),
        ("in missing right", 2, "wrong output format "),
        ("--testset tests --group 1 in right right", 0, "ok "),
        ("in right right --testset tests --group 1", 0, "ok "),
        ("in right right report", 0, "ok "),
        ("in wrong right report.xml -appes", 1, "wrong answer "),
        ("in right right nowhere/report", 3, "FAIL "),
    ] {
        let outcome = desk.wazir(&format!("knights check --protocol testlib {files}"), "");
        assert!(outcome.code == code && outcome.stderr.starts_with(start), "{files}: {outcome:?}");
    }
    assert_eq!(desk.read("report"), "every answer is right");
    assert!(
        desk.read("report.xml").contains(r#"<result outcome = "wrong-answer">case 2: found 3"#)
    );
    assert_eq!(desk.wazir("knights check in right right report", "").code, 2);
}

#[test]
fn uva_gets_its_sentences_checked() {
    let desk = Desk::new();
    desk.write("in", "2\n01011\n110 1\n01110\n01010\n00100\n10110\n01 11\n10111\n01001\n00000\n");
    let check = |output: &str| desk.wazir("knights check --dialect uva in -", output);
    let right = "Unsolvable in less than 11 move(s).\nSolvable in 7 move(s).\n";
    assert_eq!(check(right).stdout, "ok\n");
    assert_eq!(check(&right.replace('7', "9")).stdout, "wrong answer\n");
    for garbled in [right.replace("11", "10"), right.replace("(s).", "s"), "-1\n7\n".to_owned()] {
        assert_eq!(check(&garbled).stdout, "wrong output format\n", "{garbled}");
    }
}

#[test]
fn kattis_gets_its_codes_and_message() {
    let desk = Desk::new();
    desk.write("in", TURNS);
    desk.write("ans", TOURS);
    for (output, code, start) in [(TOURS, 42, "ok "), ("2 1", 43, "wrong output format case 1")] {
        for flags in ["", "case_sensitive float_tolerance 1e-6 --strict"] {
            let check = format!("turns check --protocol kattis in ans . {flags}");
            assert_eq!(desk.wazir(&check, output).code, code);
        }
        assert!(desk.read("judgemessage.txt").starts_with(start));
    }
}

#[test]
fn a_side_past_the_limit_is_refused() {
    let outcome = check("turns", "1\n100000\n", "1");
    assert!(outcome.code == 2 && outcome.stderr.contains("the limit is 8192"), "{outcome:?}");
}
