//! Lists of files in which a folder stands for all that it holds, since not every shell has `*`.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::failure::Failure;

/// `paths` in their order, with each folder replaced by the files below it that are `wanted`.
pub fn expanded(
    paths: &[PathBuf],
    wanted: impl Fn(&Path) -> bool,
) -> Result<Vec<PathBuf>, Failure> {
    let mut files = Vec::new();
    for path in paths {
        let before = files.len();
        let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        let is_shown = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        for entry in walk.filter_entry(is_shown) {
            let entry = entry.map_err(|error| {
                let (name, why) = (error.path().unwrap_or(path).display(), error.io_error());
                let why = why.map_or_else(|| error.to_string(), ToString::to_string);
                Failure::bad_input(format_args!("cannot read {name}: {why}"))
            })?;
            if !entry.file_type().is_dir() && (entry.depth() == 0 || wanted(entry.path())) {
                files.push(entry.into_path());
            }
        }
        if files.len() == before {
            let name = path.display();
            return Err(Failure::bad_input(format_args!("{name} holds no file of the right kind")));
        }
    }
    Ok(files)
}
