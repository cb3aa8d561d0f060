//! Runs the `console` blocks of the README and the manual, and compares what they print.
//!
//! Each page gets a scratch folder with a copy of `examples`. In the output that a page shows,
//! `...` stands for anything.
#![cfg(unix)]

use std::{fs, path::Path, process::Command};

use crate::run::finish;

/// Each `$ command` in a `console` block, with the lines under it.
fn transcripts(page: &str) -> Vec<(&str, String)> {
    let mut found: Vec<(&str, String)> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|&line| line != "```") {
            match line.strip_prefix("$ ") {
                Some(command) => found.push((command, String::new())),
                None => found.last_mut().unwrap().1.extend([line, "\n"]),
            }
        }
    }
    found
}

fn matches(shown: &str, printed: &str) -> bool {
    let Some((literal, rest)) = shown.split_once("...") else { return shown == printed };
    printed.strip_prefix(literal).is_some_and(|tail| {
        (0..=tail.len()).any(|skip| tail.get(skip..).is_some_and(|tail| matches(rest, tail)))
    })
}

fn without_trailing_spaces(text: &str) -> String {
    text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

#[test]
fn every_command_prints_what_its_page_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let programs = Path::new(env!("CARGO_BIN_EXE_wazir")).parent().unwrap();
    let search_path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|page| page.extension().is_some_and(|ending| ending == "md"));
    let mut commands = 0;
    for page in pages.chain([root.join("README.md"), root.join("README.zh.md")]) {
        let scratch = tempfile::tempdir().unwrap();
        finish(Command::new("cp").arg("-R").arg(root.join("examples")).arg(scratch.path()), "");
        for (command, shown) in transcripts(&fs::read_to_string(&page).unwrap()) {
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("exec 2>&1; {command}")]);
            let printed = finish(shell.current_dir(&scratch).env("PATH", &search_path), "").stdout;
            assert!(
                matches(&without_trailing_spaces(&shown), &without_trailing_spaces(&printed)),
                "{}: `{command}` printed\n{printed}\nbut the page shows\n{shown}",
                page.display()
            );
            commands += 1;
        }
    }
    assert!(commands > 0);
}
