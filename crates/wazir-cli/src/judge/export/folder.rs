//! A package as a folder, which may hold the setter's own files too.

use std::{
    fs, io,
    path::{Component, Path},
};

use wazir_judge::package::Files;

use super::record::{FILE_NAME, Record};

/// The record of the package in `folder`, if it has one.
pub fn record_in(folder: &Path) -> Option<Record> {
    let record: Record = serde_json::from_slice(&fs::read(folder.join(FILE_NAME)).ok()?).ok()?;
    let stays_inside = |path: &String| {
        Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
    };
    record.checksums.keys().all(stays_inside).then_some(record)
}

/// What a new export does to the files of a folder.
#[derive(Default)]
pub struct Update {
    /// Files of the last export that nobody changed, and that the new one lacks.
    obsolete: Vec<String>,
    /// Files that the setter changed, and that the new export would write as the last one did.
    pub kept: Vec<String>,
    /// The setter's files that are in the way.
    pub clashes: Vec<String>,
}

impl Update {
    pub fn plan(folder: &Path, new: &Record) -> Self {
        let old = record_in(folder).map(|record| record.checksums).unwrap_or_default();
        let checksum = |name: &str| {
            let path = folder.join(name);
            let is_plain_file = path.symlink_metadata().is_ok_and(|found| found.is_file());
            is_plain_file
                .then(|| fs::read(path).ok())
                .flatten()
                .map(|bytes| crc32fast::hash(&bytes))
        };
        let mut update = Self::default();
        for (name, &written) in &old {
            if !new.checksums.contains_key(name) && checksum(name) == Some(written) {
                update.obsolete.push(name.clone());
            }
        }
        for (name, &wanted) in &new.checksums {
            let found = folder.join(name).symlink_metadata();
            let is_free = found.is_err_and(|error| error.kind() == io::ErrorKind::NotFound);
            let (now, written) = (checksum(name), old.get(name).copied());
            if is_free || now == Some(wanted) || (now.is_some() && now == written) {
                continue;
            }
            let list = if written == Some(wanted) { &mut update.kept } else { &mut update.clashes };
            list.push(name.clone());
        }
        update
    }

    /// Writes every file aside before it moves any in, so that a full disk changes nothing.
    pub fn apply(&self, folder: &Path, files: &Files, record: &Record) -> io::Result<()> {
        debug_assert!(self.clashes.is_empty());
        let record = (FILE_NAME, record.to_json().into_bytes());
        let files = files.iter().filter(|(name, _)| !self.kept.contains(name));
        let files: Vec<_> =
            files.map(|(name, bytes)| (&**name, bytes)).chain([(record.0, &record.1)]).collect();
        fs::create_dir_all(folder)?;
        let scratch = tempfile::tempdir_in(folder)?;
        let draft = |number: usize| scratch.path().join(number.to_string());
        for (number, (_, bytes)) in files.iter().enumerate() {
            fs::write(draft(number), bytes)?;
        }
        for (number, (name, _)) in files.iter().enumerate() {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::rename(draft(number), path)?;
        }
        for name in &self.obsolete {
            fs::remove_file(folder.join(name))?;
            // Only a folder that is now empty goes.
            for parent in
                Path::new(name).ancestors().skip(1).filter(|parent| parent.file_name().is_some())
            {
                let _ = fs::remove_dir(folder.join(parent));
            }
        }
        Ok(())
    }
}
