//! Writing a file so that an interrupt or a full disk never leaves half of it.

use std::{
    fs,
    io::{self, Write},
    path::{self, Path, PathBuf},
};

use crate::{failure::Failure, interrupt};

/// Replaces the file at `path` with `bytes`, all at once or not at all.
pub fn file(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    replace(path, bytes).map_err(|error| {
        Failure::bad_input(format_args!("cannot write {}: {error}", path.display()))
    })
}

/// Where a write to `path` lands, also if a link leads to something that does not exist yet.
pub fn behind_links(path: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => match fs::read_link(path) {
            Ok(next) => behind_links(&path.with_file_name(next)),
            Err(_) => path::absolute(path),
        },
        found => found,
    }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe has no content to keep, and must not be renamed over.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    // Renaming would get round the file's own protection.
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    let target = behind_links(path)?;
    let folder = target.parent().unwrap_or(&target);
    interrupt::deferred(|| {
        let mut draft =
            tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(&target)?;
        Ok(())
    })?
}
