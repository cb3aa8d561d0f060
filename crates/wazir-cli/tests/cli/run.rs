//! Starting `wazir` and collecting what it did.

use std::{
    io::Write,
    process::{Command, Stdio},
    thread,
};

#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// The program with these arguments, which are split at spaces, in the repository's root.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wazir"));
    command.args(arguments.split_whitespace()).env("WAZIR_LANG", "en");
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    command
}

/// Runs `command` to its end, with `stdin` as its standard input.
pub fn finish(command: &mut Command, stdin: impl AsRef<[u8]>) -> Outcome {
    // A shell that starts `wazir` must not pass on the machine's language either.
    if command.get_envs().all(|(name, _)| name != "WAZIR_LANG") {
        command.env("WAZIR_LANG", "en");
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut pipe, stdin) = (child.stdin.take().unwrap(), stdin.as_ref());
    let output = thread::scope(|scope| {
        // The program may rightly stop reading early.
        scope.spawn(move || pipe.write_all(stdin));
        child.wait_with_output().unwrap()
    });
    Outcome {
        code: output.status.code().expect("the program was killed"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn wazir(arguments: &str, stdin: impl AsRef<[u8]>) -> Outcome {
    finish(&mut command(arguments), stdin)
}

/// The standard output of a run that must succeed.
#[track_caller]
pub fn stdout(arguments: &str, stdin: impl AsRef<[u8]>) -> String {
    let outcome = wazir(arguments, stdin);
    assert_eq!(outcome.code, 0, "wazir {arguments}: {}", outcome.stderr);
    outcome.stdout
}
