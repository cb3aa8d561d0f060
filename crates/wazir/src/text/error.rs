//! What went wrong in an input, and where.

use std::ops::Range;

/// How many characters are kept on each side of a fault, and of the fault itself.
const CONTEXT: usize = 48;

/// Malformed input. It holds all that is needed to show the line with the spot marked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: found {found}, expected {expected}")]
pub struct ParseError {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// What is there, as a noun phrase.
    pub found: String,
    /// What belongs there, as a noun phrase.
    pub expected: String,
    /// The line, shortened if it is long, and safe to print.
    pub excerpt: String,
    /// The bytes of `excerpt` that are at fault.
    pub mark: Range<usize>,
}

impl ParseError {
    /// An error at the bytes `span` of `source`.
    #[cold]
    pub(super) fn new(source: &str, span: Range<usize>, expected: String) -> Self {
        let before = source[..span.start].rsplit('\n').next().unwrap_or_default();
        let after = source[span.end..].split('\n').next().unwrap_or_default();
        let column = before.chars().count() + 1;
        let hidden = (column - 1).saturating_sub(CONTEXT);
        let lead = (hidden > 0).then_some('…').into_iter().chain(before.chars().skip(hidden));
        let lead: String = lead.map(printable).collect();
        let fault = shorten(&source[span.clone()]);
        Self {
            line: line_number(source, span.start),
            column,
            found: if source[span.clone()].contains(['\0', char::REPLACEMENT_CHARACTER]) {
                "bytes that are not UTF-8 text".into()
            } else {
                format!("`{fault}`")
            },
            expected,
            mark: lead.len()..lead.len() + fault.len(),
            excerpt: lead + &fault + &shorten(after),
        }
    }

    /// Says what was found in other words than quoting it.
    #[must_use]
    pub fn found(self, found: impl Into<String>) -> Self {
        Self { found: found.into(), ..self }
    }
}

pub(super) fn line_number(source: &str, offset: usize) -> usize {
    source[..offset].matches('\n').count() + 1
}

/// The start of `text`, safe to print.
pub(super) fn shorten(text: &str) -> String {
    let mut characters = text.chars().map(printable);
    let mut start: String = characters.by_ref().take(CONTEXT).collect();
    start.extend(characters.next().map(|_| '…'));
    start
}

/// Shows control characters, which a terminal would obey, as their pictures.
fn printable(character: char) -> char {
    match character {
        '\t' | '\u{b}' => ' ',
        '\0'..='\u{1f}' => char::from_u32('␀' as u32 + character as u32).unwrap_or('�'),
        '\u{7f}'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '�',
        _ => character,
    }
}
