//! Compilers on Linux, which is what judges run, and on macOS.

use std::{
    ffi::OsStr,
    io,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

const IS_MACOS: bool = cfg!(target_os = "macos");

pub fn command(name: &OsStr) -> Command {
    // Apple's `g++` is Clang, whose library has no `bits/stdc++.h`.
    let gnu = (IS_MACOS && name == "g++").then(homebrew_compiler).flatten();
    Command::new(gnu.as_deref().map_or(name, Path::as_os_str))
}

/// The newest `g++-N`.
fn homebrew_compiler() -> Option<PathBuf> {
    let folders = ["/opt/homebrew/bin", "/usr/local/bin"].map(Path::new);
    let files = folders.into_iter().flat_map(Path::read_dir).flatten().flatten();
    let versions = files.filter_map(|file| {
        Some((file.file_name().to_str()?.strip_prefix("g++-")?.parse::<u32>().ok()?, file.path()))
    });
    Some(versions.max()?.1)
}

/// On macOS only the linker can give a program a stack of 256 MB.
pub fn link_options(compiler: &OsStr) -> &'static [&'static str] {
    match compiler.to_str() {
        _ if !IS_MACOS => &[],
        Some("rustc") => &["-Clink-arg=-Wl,-stack_size,0x10000000"],
        _ => &["-Wl,-stack_size,0x10000000"],
    }
}

pub fn scratch() -> io::Result<TempDir> {
    tempfile::tempdir()
}

/// The shell here is a judge's, so the program may keep it.
pub fn without_shell(_program: &mut Command) {}
