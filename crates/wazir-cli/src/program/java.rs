//! What it takes to run any Java program that a judge would.

use std::{fs, path::Path};

/// Judges bound a program's heap, and don't charge it for the virtual machine.
pub const EXTRA_MEBIBYTES: u64 = 128;
/// Hydro and most others give Java twice the time.
pub const TIME_FACTOR: u32 = 2;

pub const OPTIONS: [&str; 4] =
    ["-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"];
/// `javac` would otherwise read and write in Windows' code page.
pub const COMPILER_OPTIONS: [&str; 4] =
    ["-encoding", "UTF-8", "-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8"];
/// A class is stored under its name, which in a bare locale must be ASCII.
pub const ENVIRONMENT: [(&str, &str); 1] = [("LC_ALL", "C.UTF-8")];

/// `source` with no public class, since `javac` wants such a class in a file of its name.
pub fn for_any_file_name(source: &str) -> String {
    let mut text = source.to_owned();
    for (start, public) in source.match_indices("public") {
        let end = start + public.len();
        let mut words = source[end..].split_whitespace();
        let noun = words.find(|word| !["final", "abstract", "strictfp"].contains(word));
        if noun == Some("class") {
            text.replace_range(start..end, &" ".repeat(public.len()));
        }
    }
    text
}

/// The full name of the compiled class under `folder` that has a `main`, preferring `Main`.
pub fn main_class(folder: &Path) -> Option<String> {
    let mut classes = Vec::new();
    collect_runnable(folder, "", &mut classes);
    let is_main = |class: &str| class.rsplit('.').next() == Some("Main");
    classes.into_iter().min_by_key(|class| (!is_main(class), class.len(), class.clone()))
}

fn collect_runnable(folder: &Path, package: &str, classes: &mut Vec<String>) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = format!("{package}{}", entry.file_name().display());
        if let Some(class) = name.strip_suffix(".class") {
            // A class file lists each name after its length.
            let bytes = fs::read(entry.path()).unwrap_or_default();
            if bytes.windows(7).any(|name| name == b"\x01\x00\x04main") {
                classes.push(class.to_owned());
            }
        } else {
            collect_runnable(&entry.path(), &format!("{name}."), classes);
        }
    }
}
