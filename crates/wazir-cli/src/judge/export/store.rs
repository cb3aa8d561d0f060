//! Puts a package in its place, whole or not at all, and over nothing that was not offered.

use std::{
    fs,
    io::{self, Cursor, Write},
    path::{self, Path},
};

use wazir_judge::package::layout::Files;
use zip::{DateTime, System, ZipWriter, write::SimpleFileOptions};

use crate::{failure::Failure, interrupt, save};

/// A folder is known for a package by these words in one of [`SIGNED_FILES`].
pub const SIGNATURE: &str = "Made by wazir";
const SIGNED_FILES: [&str; 2] = ["problem.yaml", "README.md"];

/// A place that may be written.
pub struct Destination<'a> {
    path: &'a Path,
    is_zip: bool,
    force: bool,
}

impl<'a> Destination<'a> {
    /// Refuses at once, before any test is made.
    pub fn claim(path: &'a Path, is_zip: bool, force: bool) -> Result<Self, Failure> {
        let destination = Self { path, is_zip, force };
        destination.make_sure_it_is_free().map(|()| destination)
    }

    fn make_sure_it_is_free(&self) -> Result<(), Failure> {
        let Self { path, is_zip, force } = *self;
        let is_empty_folder = fs::read_dir(path).is_ok_and(|mut entries| entries.next().is_none());
        let is_signed =
            |name| fs::read_to_string(path.join(name)).is_ok_and(|text| text.contains(SIGNATURE));
        let problem = if path.symlink_metadata().is_err() || (is_empty_folder && !is_zip) {
            return Ok(());
        } else if is_zip && path.is_dir() {
            "is a folder, but this judge takes a zip"
        } else if !is_zip && !SIGNED_FILES.into_iter().any(is_signed) {
            "exists and is no package that `export` wrote; choose another path"
        } else if force {
            return Ok(());
        } else {
            "exists; add --force to replace it"
        };
        Err(Failure::bad_input(format_args!("{} {problem}", path.display())))
    }

    pub fn store(self, files: &Files) -> Result<(), Failure> {
        self.make_sure_it_is_free()?;
        let unwritable = |error| {
            Failure::bad_input(format_args!("cannot write {}: {error}", self.path.display()))
        };
        let target = fs::canonicalize(self.path).or_else(|_| path::absolute(self.path));
        let target = target.map_err(unwritable)?;
        let parent = target.parent().unwrap_or(&target);
        fs::create_dir_all(parent).map_err(unwritable)?;
        if self.is_zip {
            save::file(self.path, &zipped(files).map_err(unwritable)?)
        } else {
            interrupt::deferred(|| replace_folder(parent, &target, files))
                .flatten()
                .map_err(unwritable)
        }
    }
}

/// Nothing in the zip depends on the clock or the platform.
fn zipped(files: &Files) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, options)?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

fn replace_folder(parent: &Path, target: &Path, files: &Files) -> io::Result<()> {
    let scratch = tempfile::tempdir_in(parent)?;
    let (new, old) = (scratch.path().join("new"), scratch.path().join("old"));
    for (name, text) in files {
        let path = new.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&new))?;
        fs::write(path, text)?;
    }
    if !target.exists() {
        return fs::rename(new, target);
    }
    // An empty folder stays, since a shell may be in it.
    if fs::read_dir(target)?.next().is_none() {
        return fs::read_dir(new)?.try_for_each(|entry| {
            entry.and_then(|entry| fs::rename(entry.path(), target.join(entry.file_name())))
        });
    }
    fs::rename(target, &old)?;
    fs::rename(new, target).or_else(|error| fs::rename(old, target).and(Err(error)))
}
