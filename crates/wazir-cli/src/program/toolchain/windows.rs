//! Compilers on Windows, where most come inside an editor and are not on the `PATH`.

use std::{
    env,
    ffi::{OsStr, OsString},
    io,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use tempfile::TempDir;
use windows_registry::{CURRENT_USER, LOCAL_MACHINE};

use crate::program::process;

/// What the folders of editors and toolchains are usually called.
const PRODUCTS: [&str; 9] = [
    "msys64",
    "RedPanda-Cpp",
    r"Embarcadero\Dev-Cpp",
    "CodeBlocks",
    "Dev-Cpp",
    "mingw64",
    "w64devkit",
    "TDM-GCC-64",
    "MinGW",
];
/// Where in such a folder the compilers are.
const BIN_FOLDERS: [&str; 6] =
    [r"ucrt64\bin", r"mingw64\bin", r"TDM-GCC-64\bin", r"MinGW\bin", r"mingw32\bin", "bin"];

static GCC_FOLDER: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let products = registered_folders().chain(usual_folders());
    let bins = products.flat_map(|product| BIN_FOLDERS.map(|bin| product.join(bin)));
    search_path().into_iter().chain(bins).find(|folder| folder.join("g++.exe").is_file())
});

static PYTHON: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    // What the Store puts on the `PATH` may only be an offer to install Python.
    let (store, path): (Vec<_>, Vec<_>) =
        search_path().into_iter().partition(|folder| folder.ends_with("WindowsApps"));
    // By default the installer leaves the `PATH` alone.
    let own = variable("LOCALAPPDATA").map(|data| data.join(r"Programs\Python"));
    let own = own.iter().flat_map(|folder| folder.read_dir()).flatten().flatten();
    let others = own.map(|entry| entry.path()).chain(variable("SystemRoot")).collect();
    [path, others, store].iter().find_map(|folders: &Vec<PathBuf>| {
        let names = ["py.exe", "python3.exe", "python.exe"].into_iter();
        let mut files = names.flat_map(|name| folders.iter().map(move |folder| folder.join(name)));
        // The Store's files are links that cannot be followed.
        files.find(|file| file.symlink_metadata().is_ok())
    })
});

pub fn command(name: &OsStr) -> Command {
    if (name == "gcc" || name == "g++")
        && let Some(folder) = &*GCC_FOLDER
    {
        let mut compiler = Command::new(folder.join(name));
        // Its parts find their DLLs on the `PATH`, and would translate messages into a code page.
        compiler.env("PATH", joined([folder.clone()].into_iter().chain(search_path())));
        compiler.env("LC_ALL", "C");
        return compiler;
    }
    // `cmd` would find `main.exe` in the current folder, and `Command` does not look there.
    let here = Path::new(".").join(name);
    let file = match name.to_str() {
        Some("python3") => PYTHON.as_deref(),
        _ => process::is_executable(&here).then_some(&*here),
    };
    let mut command = Command::new(file.map_or(name, Path::as_os_str));
    command.env("PYTHONUTF8", "1");
    command
}

/// A stack of 256 MB where the default is 1 or 2, and no need for the compiler's DLLs.
pub fn link_options(compiler: &OsStr) -> &'static [&'static str] {
    let is_gnu = || {
        let version = Command::new(compiler).arg("-vV").output();
        version.is_ok_and(|version| String::from_utf8_lossy(&version.stdout).contains("-gnu"))
    };
    match compiler.to_str() {
        Some("rustc") if is_gnu() => &["-Clink-arg=-Wl,--stack,268435456"],
        Some("rustc") => &["-Clink-arg=/STACK:268435456"],
        _ => &["-Wl,--stack,268435456", "-static"],
    }
}

/// A folder with a path in ASCII, which MinGW needs. The usual one has the user's name in it.
pub fn scratch() -> io::Result<TempDir> {
    let shared = variable("ProgramData").filter(|_| !env::temp_dir().as_os_str().is_ascii());
    shared.and_then(|folder| tempfile::tempdir_in(folder).ok()).map_or_else(tempfile::tempdir, Ok)
}

/// Makes `system("pause")` fail quietly as it does on a judge, where here it would print and wait.
pub fn without_shell(program: &mut Command) {
    static PATH: LazyLock<OsString> = LazyLock::new(|| {
        joined(search_path().into_iter().filter(|folder| !folder.join("cmd.exe").exists()))
    });
    program.env_remove("ComSpec").env("PATH", &*PATH);
}

/// The folder of each program that has an uninstaller, wherever its user chose to put it.
fn registered_folders() -> impl Iterator<Item = PathBuf> {
    let hives = [
        (CURRENT_USER, "Software"),
        (LOCAL_MACHINE, "Software"),
        (LOCAL_MACHINE, r"Software\WOW6432Node"),
    ];
    let lists = hives.into_iter().flat_map(|(hive, software)| {
        hive.open(format!(r"{software}\Microsoft\Windows\CurrentVersion\Uninstall"))
    });
    lists.flat_map(|list| {
        let folder = |name| {
            let line = list.open(name).ok()?.get_string("UninstallString").ok()?;
            let uninstaller = Path::new(line.trim_start_matches('"').split('"').next()?);
            uninstaller.parent().filter(|folder| folder.is_absolute()).map(Path::to_owned)
        };
        list.keys().into_iter().flatten().filter_map(folder).collect::<Vec<_>>()
    })
}

/// Where people unpack a product that has no installer.
fn usual_folders() -> impl Iterator<Item = PathBuf> {
    let parents = ('C'..='F').flat_map(|drive| {
        ["", "Program Files", "Program Files (x86)"].map(|name| format!(r"{drive}:\{name}"))
    });
    parents.flat_map(|parent| PRODUCTS.map(|product| Path::new(&parent).join(product)))
}

fn search_path() -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).filter(|folder| folder.is_absolute()).collect()
}

fn joined(folders: impl Iterator<Item = PathBuf>) -> OsString {
    env::join_paths(folders).unwrap_or_default()
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).map(PathBuf::from)
}
