//! For systems on which programs cannot be run within limits.

use std::{fs::Metadata, io, process::Command};

use wazir_judge::stress::{Job, Run};

pub struct Guardian;

impl Guardian {
    pub fn new() -> Self {
        Self
    }
}

pub fn prepare_stack(_bytes: u64) {}

pub fn is_executable(_: &Metadata) -> bool {
    false
}

pub fn run(_: Command, _: &Job, _wanted: impl Fn() -> bool) -> io::Result<Run> {
    Err(io::Error::new(io::ErrorKind::Unsupported, "that needs Linux, or WSL on Windows"))
}
