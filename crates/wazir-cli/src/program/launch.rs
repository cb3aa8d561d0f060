//! Starting a compiler or a program by its name, and saying why that failed.

use std::{ffi::OsString, io, process::Command};

use wazir_judge::stress::{Job, Run};

use super::{java, process, toolchain};
use crate::{failure::Failure, interrupt};

pub fn command(words: &[OsString]) -> Command {
    let mut command = toolchain::command(&words[0]);
    command.args(&words[1..]).env("ONLINE_JUDGE", "1");
    if ["java", "javac"].iter().any(|&java| words[0] == java) {
        command.envs(java::ENVIRONMENT);
    }
    command
}

pub fn run(command: Command, job: &Job, wanted: impl Fn() -> bool) -> Result<Run, Failure> {
    let name = command.get_program().display().to_string();
    let run = process::run(command, job, || wanted() && !interrupt::is_pending());
    run.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => not_found(&name),
        _ => Failure::bad_input(format!("cannot run `{name}`: {error}")),
    })
}

pub fn not_found(name: &str) -> Failure {
    Failure::bad_input(format!("cannot find `{name}`; is it installed and on PATH?"))
}
