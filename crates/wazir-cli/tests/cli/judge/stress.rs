//! Shell scripts around `wazir` itself stand in for students' programs.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::Path,
    process::{Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::Value;

use super::{Desk, PUZZLES};
use crate::run::{command, finish};

fn stress_command(desk: &Desk, options: &str, script: &str) -> Command {
    let mut command = command(options);
    command.args(["--json", "--save", "saved", "--", "sh", "-c", script]);
    command.env("W", env!("CARGO_BIN_EXE_wazir")).current_dir(desk.path(""));
    command
}

/// The report on a script that must fail. In it, `$W` is `wazir`.
#[track_caller]
fn failure(puzzle: &str, options: &str, script: &str) -> Value {
    let desk = Desk::new();
    let outcome =
        finish(&mut stress_command(&desk, &format!("{puzzle} stress {options}"), script), "");
    assert_eq!(outcome.code, 1, "{outcome:?}");
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    assert_eq!(report["input"], desk.read("saved"));
    assert_eq!(desk.wazir(&format!("{puzzle} validate saved"), "").code, 0);
    report
}

#[track_caller]
fn assert_names(report: &Value, mistake: &str) {
    assert!(report["mistake"].as_str().is_some_and(|text| text.contains(mistake)), "{report}");
}

#[test]
fn a_right_program_passes() {
    for puzzle in PUZZLES {
        let (desk, options) = (Desk::new(), format!("{puzzle} stress --patience 0.5"));
        let outcome =
            finish(&mut stress_command(&desk, &options, &format!("$W {puzzle} solve")), "");
        assert_eq!((outcome.code, &*outcome.stdout), (0, "{\"verdict\":\"passed\"}\n"));
        assert!(!desk.path("saved").exists());
    }
}

#[test]
fn swapped_axes_shrink_to_the_smallest_input() {
    let report = failure("path", "", "read n; read a; read b; echo $n $b $a | $W path solve");
    assert_eq!(report["input"], "2\n1 2\n2 1\n");
    assert_names(&report, "swapped axes");
}

#[test]
fn a_fault_on_large_inputs_shrinks_to_its_threshold() {
    let script = "cat > in; tail -n +2 in | awk '$1 >= 23 { exit 1 }' && $W turns solve in";
    let report = failure("turns", "--patience 60", script);
    assert_eq!([&report["verdict"], &report["input"]], ["crash", "1\n23\n"]);
}

#[test]
fn left_over_state_keeps_two_cases() {
    let report =
        failure("knights", "--patience 60", "$W knights solve | awk '{ print sum += $1 }'");
    assert!(report["input"].as_str().unwrap().starts_with("2\n"));
    assert_eq!([&report["output"], &report["answer"]], ["1\n1\n", "1\n0\n"]);
    assert_names(&report, "state left over");
}

#[test]
fn simple_mistakes_are_named() {
    for (puzzle, script, mistake) in [
        ("path", "$W path solve | sed 's/ *[0-9]*$//'", "final move is miscounted"),
        ("path", "echo Enter N; $W path solve", "Remove prompts"),
        ("knights", "$W knights solve > /dev/null", "prints nothing"),
        ("knights", "$W knights solve | awk '{ print $1 + 1 }'", "one too high"),
    ] {
        assert_names(&failure(puzzle, "", script), mistake);
    }
}

#[test]
fn the_verdicts_are_told_apart() {
    for (options, script, verdict, reason) in [
        ("--time-limit 0.1", "while :; do :; done", "time limit exceeded", "CPU time"),
        ("--time-limit 0.1", "sleep 60", "time limit exceeded", "waits"),
        (
            "--memory-limit 32 --time-limit 60",
            "awk 'BEGIN { for (;;) a[n++] }'",
            "memory limit exceeded",
            "32 MB",
        ),
        ("", "seq 99999 >&2; echo MemoryError >&2; exit 1", "memory limit exceeded", "256 MB"),
        ("", "yes 0", "output limit exceeded", "prints far more"),
        ("", "kill -SEGV $$", "crash", "SIGSEGV"),
        ("", "echo 0; exit 3", "crash", "exit status 3"),
    ] {
        let report = failure("path", options, script);
        assert_eq!([&report["verdict"], &report["input"]], [verdict, "1\n1\n1\n"]);
        assert!(report["reason"].as_str().unwrap().contains(reason), "{report}");
    }
}

#[test]
fn an_interrupt_ends_the_program_and_its_children() {
    let desk = Desk::new();
    let script = "sleep 60 & echo $$ $! > started; mv started ids; wait";
    let stress = stress_command(&desk, "path stress --time-limit 60", script);
    assert_eq!(signalled(stress, &desk.path("ids"), Signal::INT).code(), None);
    for id in desk.read("ids").split_whitespace() {
        assert!(test_kill_process(Pid::from_raw(id.parse().unwrap()).unwrap()).is_err());
    }
}

/// Starts `stress`, signals it once `file` exists, and waits for its end.
fn signalled(mut stress: Command, file: &Path, signal: Signal) -> ExitStatus {
    let mut stress =
        stress.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let start = Instant::now();
    while !file.exists() && start.elapsed().as_secs() < 30 {
        thread::sleep(Duration::from_millis(5));
    }
    kill_process(Pid::from_child(&stress), signal).unwrap();
    stress.wait().unwrap()
}

#[test]
fn an_interrupted_compiler_leaves_no_files() {
    let (desk, temporary) = (Desk::new(), Desk::new());
    desk.write("main.c", "");
    desk.write("gcc", "#!/bin/sh\ntouch \"$TMPDIR/cc.s\" started; sleep 60");
    fs::set_permissions(desk.path("gcc"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut stress = command("path stress main.c");
    stress.env("PATH", format!("{}:{}", desk.path("").display(), env!("PATH")));
    stress.env("TMPDIR", temporary.path("")).current_dir(desk.path(""));
    assert_eq!(signalled(stress, &desk.path("started"), Signal::INT).code(), None);
    assert!(desk.path("started").exists());
    assert_eq!(fs::read_dir(temporary.path("")).unwrap().count(), 0);
}

#[test]
fn nohup_protects_a_hunt_and_the_program_sees_a_judge() {
    let desk = Desk::new();
    let mut stress = Command::new("nohup");
    stress.args([env!("CARGO_BIN_EXE_wazir"), "path", "stress", "--max-size", "1", "--"]);
    stress.args(["sh", "-c", "touch started; sleep 0.3; test $ONLINE_JUDGE && echo 0"]);
    stress.current_dir(desk.path(""));
    assert!(signalled(stress, &desk.path("started"), Signal::HUP).success());
}

#[test]
fn a_program_that_cannot_run_is_bad_input() {
    let desk = Desk::new();
    desk.write("main.rs", "fn main() { undefined() }");
    desk.write("main.cpp", "");
    desk.write("main.go", "");
    for (arguments, message) in [
        ("main.rs", "cannot find function `undefined`"),
        ("main.go", "after `--`"),
        ("absent.c", "cannot read absent.c"),
        ("-- ./absent", "cannot find `./absent`"),
        ("main.rs --save main.rs", "would overwrite"),
    ] {
        let outcome = desk.wazir(&format!("path stress {arguments}"), "");
        assert!(outcome.code == 2 && outcome.stderr.contains(message), "{outcome:?}");
    }
    let mut without_compilers = command("path stress main.cpp");
    let outcome = finish(without_compilers.current_dir(desk.path("")).env("PATH", ""), "");
    assert!(outcome.code == 2 && outcome.stderr.contains("cannot find `g++`"), "{outcome:?}");
}
