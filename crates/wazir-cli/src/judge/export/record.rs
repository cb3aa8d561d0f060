//! What `export` remembers of a package, for the setter, for the next export and for `score`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wazir_judge::package::{Files, Layout, Package};

/// The record's file in a folder. A zip has it as its comment, since Luogu allows no other file.
pub const FILE_NAME: &str = "wazir-export.json";

#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    /// The command and the seed.
    pub origin: String,
    pub seconds: f64,
    pub mebibytes: u64,
    /// The points of each subtask, and the paths of its inputs.
    pub subtasks: Vec<(usize, Vec<String>)>,
    /// The CRC-32 of each file as it was written.
    pub checksums: BTreeMap<String, u32>,
}

impl Record {
    pub fn of(package: &Package, layout: &Layout) -> Self {
        Self {
            origin: package.origin(),
            seconds: package.limits.time.as_secs_f64(),
            mebibytes: package.limits.mebibytes,
            subtasks: layout.subtasks.clone(),
            checksums: checksums(&layout.files),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("its keys are strings") + "\n"
    }
}

pub fn checksums(files: &Files) -> BTreeMap<String, u32> {
    files.iter().map(|(path, bytes)| (path.clone(), crc32fast::hash(bytes))).collect()
}
