//! Picks what to show of a program's output, however long or strange, with one token marked.

use crate::is_space;

/// A text with more lines than this shows only a few.
const MAX_LINES: usize = 16;
const FEW_LINES: usize = 5;
const MAX_COLUMNS: usize = 90;

/// A line of an excerpt. It displays as it should stand in a font of fixed width.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Line {
    /// The program's own, without control characters.
    Text(String),
    /// Points at a token in the line above.
    Pointer {
        /// The characters before the token.
        column: usize,
        /// The characters in it.
        width: usize,
        /// What is to be seen there.
        label: &'static str,
    },
    /// Stands for this many lines.
    Omitted(usize),
    /// Stands for an unknown number of lines.
    Ellipsis,
    /// Says that the text is empty.
    Nothing,
}

pub fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_space = |character| u8::try_from(character).is_ok_and(is_space);
    text.split(is_space).filter(|token| !token.is_empty())
}

/// A spot to point at, and what to say there.
#[derive(Clone, Copy)]
pub struct Mark {
    /// The token's place, from 0. Just past the last token is the end of the text.
    pub token: usize,
    pub label: &'static str,
}

/// The part of `text` around `mark`, or else its start.
pub fn around(text: &str, mark: Option<Mark>) -> Vec<Line> {
    let text = text.trim_end();
    if text.is_empty() {
        return vec![Line::Nothing];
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
    let omitted = |lines| (lines > 0).then_some(Line::Omitted(lines));
    let mut shown = Vec::from_iter(omitted(first_line));
    for (number, line) in text.lines().enumerate().skip(first_line).take(lines) {
        shown.push(clip(line, first_column, MAX_COLUMNS));
        if let Some(Mark { label, .. }) = mark.filter(|_| number == marked_line) {
            shown.push(Line::Pointer { column: column - first_column, width, label });
        }
    }
    shown.extend(omitted(text.lines().count().saturating_sub(first_line + lines)));
    shown
}

/// The telling part of a program's standard error.
pub fn errors(text: &str) -> Vec<Line> {
    let lines: Vec<_> = text.trim_matches(['\r', '\n']).lines().collect();
    // An error message ends with its cause, except for Java's, which starts with it.
    let java = lines.iter().rposition(|line| line.contains("Exception in thread"));
    let skipped = java.unwrap_or(lines.len().saturating_sub(MAX_LINES));
    let shown = lines[skipped..].iter().take(MAX_LINES).map(|line| clip(line, 0, 2 * MAX_COLUMNS));
    (skipped > 0).then_some(Line::Ellipsis).into_iter().chain(shown).collect()
}

fn clip(line: &str, first_column: usize, columns: usize) -> Line {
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
    Line::Text(shown)
}
