//! The judge kit. The tests in `compiled` need compilers, so only CI runs them.

mod check;
#[cfg(unix)]
mod compiled;
mod export;

mod generate;
#[cfg(unix)]
mod teacher;

#[cfg(unix)]
mod stress;
mod validate;

use std::{fs, path::PathBuf};

use tempfile::TempDir;

use crate::run::{Outcome, command, finish};

const PUZZLES: [&str; 3] = ["path", "knights", "turns"];

/// A scratch folder in which `wazir` runs.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn wazir(&self, arguments: &str, stdin: impl AsRef<[u8]>) -> Outcome {
        finish(command(arguments).current_dir(&self.0), stdin)
    }
}
