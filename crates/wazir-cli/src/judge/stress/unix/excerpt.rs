//! Shows a program's input or output, however long or strange, with one token marked.

use std::fmt::Write;

use clap::builder::styling::{AnsiColor, Style};

use wazir_judge::is_space;

/// A text with more lines than this shows only a few.
const MAX_LINES: usize = 16;
const FEW_LINES: usize = 5;
const MAX_COLUMNS: usize = 90;
const INDENT: &str = "    ";
const MARKED: Style = AnsiColor::BrightRed.on_default().bold();

pub fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_space = |character| u8::try_from(character).is_ok_and(is_space);
    text.split(is_space).filter(|token| !token.is_empty())
}

/// A spot to point at, and what to say there.
#[derive(Clone, Copy)]
pub struct Mark<'a> {
    /// The token's place, from 0. Just past the last token is the end of the text.
    pub token: usize,
    pub label: &'a str,
}

/// All of a short text, indented.
pub fn whole(text: &str) -> String {
    text.lines().flat_map(|line| [INDENT, line, "\n"]).collect()
}

/// The part of `text` around `mark`, or else its start, indented and safe to print.
pub fn around(text: &str, mark: Option<Mark>) -> String {
    let text = text.trim_end();
    if text.is_empty() {
        return format!("{INDENT}(nothing)\n");
    }
    let (mut marked_line, mut column, mut width) = (0, 0, 1);
    if let Some(mark) = &mark {
        let token = tokens(text).nth(mark.token).unwrap_or(&text[text.len()..]);
        let before = &text[..token.as_ptr() as usize - text.as_ptr() as usize];
        marked_line = before.matches('\n').count();
        column = before.chars().rev().take_while(|&character| character != '\n').count();
        column += usize::from(token.is_empty());
        width = token.chars().count().clamp(1, MAX_COLUMNS / 3);
    }
    let lines = if text.lines().count() > MAX_LINES { FEW_LINES } else { MAX_LINES };
    let first_line = if marked_line < lines { 0 } else { marked_line - lines / 2 };
    let first_column = if column + width < MAX_COLUMNS { 0 } else { column - MAX_COLUMNS / 2 };
    let mut shown = omitted(first_line);
    for (number, line) in text.lines().enumerate().skip(first_line).take(lines) {
        let _ = writeln!(shown, "{INDENT}{}", clip(line, first_column, MAX_COLUMNS));
        if let Some(Mark { label, .. }) = mark.as_ref().filter(|_| number == marked_line) {
            let (gap, carets) = (" ".repeat(column - first_column), "^".repeat(width));
            let _ = writeln!(shown, "{INDENT}{gap}{MARKED}{carets} {label}{MARKED:#}");
        }
    }
    shown + &omitted(text.lines().count().saturating_sub(first_line + lines))
}

/// The telling part of a program's standard error.
pub fn errors(text: &str) -> String {
    let lines = text.trim_matches(['\r', '\n']).lines();
    // An error message ends with its cause, except for Java's, which is the first line.
    let is_java = text.starts_with("Exception in thread");
    let skipped = if is_java { 0 } else { lines.clone().count().saturating_sub(MAX_LINES) };
    let shown = lines.skip(skipped).take(MAX_LINES).map(|line| clip(line, 0, 2 * MAX_COLUMNS));
    omitted(skipped) + &whole(&shown.collect::<Vec<_>>().join("\n"))
}

fn omitted(lines: usize) -> String {
    match lines {
        0 => String::new(),
        1 => format!("{INDENT}… 1 more line\n"),
        _ => format!("{INDENT}… {lines} more lines\n"),
    }
}

fn clip(line: &str, first_column: usize, columns: usize) -> String {
    let mut characters = line.chars().skip(first_column).map(|character| match character {
        '\t' | '\r' => ' ',
        _ if character.is_control() => '�',
        _ => character,
    });
    let mut shown = String::new();
    if first_column > 0 && characters.next().is_some() {
        shown.push('…');
    }
    shown.extend(characters.by_ref().take(columns));
    shown.extend(characters.next().map(|_| '…'));
    shown
}
