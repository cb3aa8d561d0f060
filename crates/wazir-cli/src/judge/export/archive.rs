//! A package as a zip.

use std::{
    fs::File,
    io::{self, Cursor, Read, Write},
    path::Path,
};

use wazir_judge::package::Files;
use zip::{DateTime, System, ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::record::Record;

/// Nothing in the zip depends on the clock or the platform.
pub fn zipped(files: &Files, record: &Record) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(serde_json::to_string(record)?)?;
    for (name, bytes) in files {
        zip.start_file(name, options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// A zip that `export` wrote, and that may have been changed since.
pub struct Archive {
    zip: ZipArchive<File>,
    pub record: Record,
}

impl Archive {
    pub fn open(path: &Path) -> Option<Self> {
        let zip = ZipArchive::new(File::open(path).ok()?).ok()?;
        Some(Self { record: serde_json::from_slice(zip.comment()).ok()?, zip })
    }

    pub fn read(&mut self, name: &str) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.zip.by_name(name)?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// The entries that are not as `export` wrote them.
    pub fn changed(&mut self) -> io::Result<Vec<String>> {
        let mut changed = Vec::new();
        for place in 0..self.zip.len() {
            let entry = self.zip.by_index_raw(place)?;
            let name = entry.name()?.into_owned();
            if self.record.checksums.get(&name) != Some(&entry.crc32()) {
                changed.push(name);
            }
        }
        Ok(changed)
    }
}
