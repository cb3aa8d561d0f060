//! Links release builds statically on Linux with glibc, where its static libraries are installed.
//!
//! On a judge's input, loading shared libraries is a third of the whole run. The usual switch,
//! `crt-static`, cannot be set by a package, and breaks procedural macros if a workspace sets it.

use std::{env, fs, io, path::Path, process::Command};

/// What the standard library asks the linker for.
const SHARED: [&str; 7] = ["c", "dl", "gcc_s", "m", "pthread", "rt", "util"];
const STATIC: [&str; 4] = ["libc.a", "libm.a", "libgcc_eh.a", "libgcc.a"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let [profile, target, host, out] =
        ["PROFILE", "TARGET", "HOST", "OUT_DIR"].map(|name| env::var(name).unwrap_or_default());
    let is_wanted = profile == "release" && target == host && target.ends_with("-linux-gnu");
    if is_wanted && STATIC.into_iter().chain(["rcrt1.o"]).all(is_installed) {
        // Linker scripts under the shared libraries' names lead to the static ones.
        let script = format!("GROUP({})", STATIC.map(|file| format!("-l:{file}")).join(" "));
        for name in SHARED {
            fs::write(Path::new(&out).join(format!("lib{name}.so")), &script)?;
        }
        println!("cargo::rustc-link-arg-bins=-L{out}");
        println!("cargo::rustc-link-arg-bins=-static-pie");
    }
    Ok(())
}

fn is_installed(file: &str) -> bool {
    let answer = Command::new("cc").arg(format!("-print-file-name={file}")).output();
    answer.is_ok_and(|answer| answer.stdout.starts_with(b"/"))
}
