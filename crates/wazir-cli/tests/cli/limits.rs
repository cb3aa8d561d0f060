//! Too large an input, too little memory, and too little room on the disk.
#![cfg(target_os = "linux")]

use std::{fs, process::Command};

use crate::run::{Outcome, finish};

/// Runs `script` in a shell that knows the program as `$0`.
fn shell(script: &str, stdin: &str) -> Outcome {
    finish(Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_wazir")]), stdin)
}

#[test]
fn what_is_past_a_limit_is_refused_in_little_memory() {
    let folder = tempfile::tempdir().unwrap();
    let huge = folder.path().join("huge");
    fs::File::create(&huge).unwrap().set_len(1 << 30).unwrap();
    for (arguments, stdin, limit) in [
        (&*format!("path solve '{}'", huge.display()), "", "256 MiB"),
        ("path solve", "501", "to 500"),
        ("path solve", "999999999x999999999:a", "to 500"),
        ("path solve", &format!("cols 1\nrows {}", "- ".repeat(501)), "at most 500"),
        ("path solve --threads 1025", "1 1 1", "at most 1024"),
        ("turns solve", "10000001", "to 10000000"),
        ("turns solve", "1 100001", "to 100000"),
        ("turns tour 2x1000000001", "", "to 1000000000"),
    ] {
        let outcome = shell(&format!("ulimit -v 100000; \"$0\" {arguments}"), stdin);
        assert_eq!((outcome.code, &*outcome.stdout), (2, ""), "{arguments}");
        assert!(outcome.stderr.contains(limit), "{arguments}: {}", outcome.stderr);
    }
}

#[test]
fn running_out_of_memory_exits_3() {
    let outcome = shell("ulimit -v 100000; \"$0\" path solve /dev/zero", "");
    assert_eq!(
        (outcome.code, &*outcome.stderr),
        (3, "error: gave up, as there is no more memory\n")
    );
}

#[test]
fn threads_that_do_not_fit_in_memory_exit_3() {
    let script = "ulimit -v 100000; RUST_MIN_STACK=200000000 \"$0\" path solve --threads 2";
    let outcome = shell(script, "1 1 1");
    assert!(outcome.code == 3 && outcome.stderr.contains("cannot start 2 threads"), "{outcome:?}");
}

#[test]
fn a_full_disk_under_the_output_is_an_error() {
    for arguments in ["path solve", "path list", "path convert", "man", "completions bash"] {
        for cases in [1, 50_000] {
            let outcome =
                shell(&format!("\"$0\" {arguments} > /dev/full"), &"1 1 1\n".repeat(cases));
            assert!(outcome.code == 2 && outcome.stderr.contains("No space left"), "{outcome:?}");
        }
    }
}

#[test]
fn a_write_that_fails_leaves_the_old_file_and_no_other() {
    for (prelude, message) in [
        ("trap '' XFSZ", "cannot write"),
        ("chmod a-w a.png", "read-only"),
        ("true", "cannot write"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let picture = folder.path().join("a.png");
        fs::write(&picture, "old").unwrap();
        let draw = "\"$0\" path draw --out a.png || exit 9";
        let script = format!("cd '{}'; {prelude}; ulimit -f 1; {draw}", folder.path().display());
        let outcome = shell(&script, "3 3 3 3 3 3 3");
        assert!(outcome.code == 9 && outcome.stderr.contains(message), "{outcome:?}");
        assert_eq!(fs::read(&picture).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn a_link_to_nothing_gets_its_target() {
    let folder = tempfile::tempdir().unwrap();
    let script =
        "mkdir in; ln -s in/next a.svg; ln -s ../b.svg in/next; \"$0\" path draw --out a.svg";
    assert_eq!(shell(&format!("cd '{}'; {script}", folder.path().display()), "1 1 1").code, 0);
    assert!(folder.path().join("a.svg").is_symlink());
    assert!(fs::read_to_string(folder.path().join("b.svg")).unwrap().contains("<svg"));
}
