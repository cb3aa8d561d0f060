//! What all verbs do with their input.

use crate::run::{stdout, wazir};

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
