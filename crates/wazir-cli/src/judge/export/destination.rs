//! Puts a package in its place, over nothing but what an earlier export wrote.

use std::{fmt::Display, fs, path::PathBuf};

use wazir_judge::package::Files;

use super::{
    archive::{Archive, zipped},
    folder::{Update, record_in},
    record::Record,
};
use crate::{failure::Failure, interrupt, output, save};

/// A place that is free, or that holds an earlier export and may be written again.
pub struct Destination {
    path: PathBuf,
    is_zip: bool,
}

impl Destination {
    /// Refuses what it can at once, before any test is made.
    pub fn claim(path: PathBuf, is_zip: bool, force: bool) -> Result<Self, Failure> {
        let destination = Self { path, is_zip };
        let path = &destination.path;
        let names = fs::read_dir(path).map(|entries| {
            entries
                .flatten()
                .map(|entry| entry.file_name().display().to_string())
                .collect::<Vec<_>>()
        });
        let problem = match names {
            _ if !path.exists() => return Ok(destination),
            Ok(_) if is_zip => "is a folder, but this judge takes a zip".to_owned(),
            Ok(names) if names.is_empty() => return Ok(destination),
            Ok(names) if record_in(path).is_none() => format!(
                "holds files that `export` has no record of: {}; choose another path",
                listed(names)
            ),
            Err(_) if !is_zip || Archive::open(path).is_none() => {
                "exists, and `export` has no record of it; move it away, or choose another path"
                    .to_owned()
            }
            _ if force => return Ok(destination),
            _ => "exists; add --force to replace the files that `export` wrote".to_owned(),
        };
        Err(Failure::bad_input(format_args!("{} {problem}", path.display())))
    }

    /// A way to write the files of `record` that loses nothing.
    pub fn plan(&self, record: &Record) -> Result<Update, Failure> {
        let mut update = Update::default();
        if !self.is_zip {
            update = Update::plan(&self.path, record);
        } else if let Some(mut archive) = Archive::open(&self.path) {
            update.clashes = archive.changed().map_err(|error| self.unwritable(error))?;
        }
        if update.clashes.is_empty() {
            return Ok(update);
        }
        Err(Failure::bad_input(format_args!(
            "wrote nothing, as it would overwrite files in {} that you added or changed: {}; move \
             them away, or choose another path",
            self.path.display(),
            listed(update.clashes)
        )))
    }

    pub fn store(&self, update: Update, files: &Files, record: &Record) -> Result<(), Failure> {
        let target = save::behind_links(&self.path).map_err(|error| self.unwritable(error))?;
        if self.is_zip {
            let parent = fs::create_dir_all(target.parent().unwrap_or(&target));
            let zip = parent.and_then(|()| zipped(files, record));
            return save::file(&self.path, &zip.map_err(|error| self.unwritable(error))?);
        }
        let stored = interrupt::deferred(|| update.apply(&target, files, record));
        stored.flatten().map_err(|error| self.unwritable(error))?;
        if !update.kept.is_empty() {
            output::note(format_args!("kept your changes to {}", listed(update.kept)));
        }
        Ok(())
    }

    fn unwritable(&self, error: impl Display) -> Failure {
        Failure::bad_input(format_args!("cannot write {}: {error}", self.path.display()))
    }
}

fn listed(mut names: Vec<String>) -> String {
    const MOST: usize = 12;
    names.sort();
    let more = names.len().saturating_sub(MOST);
    names.truncate(MOST);
    names.join(", ") + &if more > 0 { format!(" and {more} more") } else { String::new() }
}
