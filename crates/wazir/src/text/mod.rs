//! The one reader behind every notation: bytes as people save them, to tokens that know their place.
//!
//! Byte-order marks, UTF-16, any line ending, a final Ctrl-Z, Unicode spaces and full-width
//! characters all end here, so a notation sees only plain text.
//!
//! ```
//! let error = wazir::path::parse("2\n1 2\n2 l").unwrap_err();
//! assert_eq!((error.line, error.column), (3, 3));
//! assert_eq!(error.to_string(), "line 3, column 3: found `l`, expected the count of row 2");
//! ```

mod error;
#[cfg(feature = "serde")]
pub(crate) mod json;
mod reader;
mod skip;

use std::borrow::Cow;

pub use error::ParseError;
pub(crate) use reader::{Reader, Token, ZERO_WIDTH};
pub(crate) use skip::Skipped;
pub use skip::{Aside, Heading, Parsed};

/// Input in its plain form: lines end in `\n`, and a space is `' '`, a tab or [`ZERO_WIDTH`].
pub(crate) struct Text<'a>(Cow<'a, str>);

impl<'a> Text<'a> {
    /// Decodes and folds `bytes`. Each character keeps its line and column.
    pub fn decode(bytes: &'a [u8]) -> Self {
        let text = unicode(bytes);
        // No early exit, so that this compiles to vector instructions.
        if text.bytes().fold(true, |plain, byte| plain & is_plain(byte)) {
            return Self(text);
        }
        let body = text.trim_end_matches(|last: char| last == '\u{1a}' || last.is_whitespace());
        let tail = text[body.len()..].split('\u{1a}').next().unwrap_or_default();
        let kept = &text[..body.len() + tail.len()];
        let mut plain = String::with_capacity(kept.len());
        let mut rest = kept;
        while let Some(odd) = rest.bytes().position(|byte| !is_plain(byte)) {
            plain += &rest[..odd];
            let mut characters = rest[odd..].chars();
            let character = characters.next();
            rest = characters.as_str();
            if character != Some('\r') || !rest.starts_with('\n') {
                plain.extend(character.map(fold));
            }
        }
        Self(Cow::Owned(plain + rest))
    }

    /// A reader at the start of the text.
    pub fn reader(&self) -> Reader<'_> {
        Reader::new(&self.0)
    }
}

fn is_plain(byte: u8) -> bool {
    matches!(byte, b'\t' | b'\n' | b' '..=b'~')
}

/// `bytes` as text, without a byte-order mark.
fn unicode(bytes: &[u8]) -> Cow<'_, str> {
    #[cfg(feature = "utf-16")]
    return encoding_rs::UTF_8.decode(bytes).0;
    #[cfg(not(feature = "utf-16"))]
    String::from_utf8_lossy(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}

fn fold(character: char) -> char {
    match character {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        '、' => ',',
        // Zero-width spaces come with text copied from web pages, marks with joined files.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => char::from(ZERO_WIDTH),
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tokens(bytes: &[u8]) -> Vec<String> {
        Text::decode(bytes).reader().map(|token| token.text.to_owned()).collect()
    }

    #[test]
    fn saved_and_typed_forms_give_the_same_tokens() {
        let utf16: Vec<u8> =
            "\u{feff}12 *\r\n3\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(tokens(&utf16), ["12", "*", "3"]);
        for form in [
            "12 *\n3\n",
            "\u{feff}12 *\r\n3\r\n\u{1a}",
            "12\t*\r3",
            "１２\u{3000}＊，３",
            "\n\n\u{a0}12;*,\u{200b}3\u{1a}\r\n",
        ] {
            assert_eq!(tokens(form.as_bytes()), ["12", "*", "3"], "{form:?}");
        }
    }

    #[test]
    fn only_full_width_characters_are_folded() {
        assert_eq!(tokens("²".as_bytes()), ["²"]);
    }

    #[test]
    fn headings_are_skipped_but_mistyped_numbers_are_not() {
        let text = Text::decode("Sample Input 1\n\n【输入样例#1】：\nO1111\n".as_bytes());
        let mut reader = text.reader();
        let headings = Skipped::above(&mut reader, |_| false).with_cases(vec![()]).headings;
        assert_eq!(headings.iter().map(|heading| heading.line).collect::<Vec<_>>(), [1, 3]);
        assert_eq!(reader.next().unwrap().text, "O1111");
    }

    #[test]
    fn an_error_on_a_long_line_keeps_only_its_surroundings() {
        let line = format!("{}x\u{1b}{}", "1 ".repeat(5000), " 2".repeat(5000));
        let text = Text::decode(line.as_bytes());
        let error = text.reader().nth(5000).unwrap().error("a number");
        assert_eq!(error.column, 10_001);
        assert!(error.excerpt.len() < 200);
        assert_eq!(&error.excerpt[error.mark], "x␛");
    }
}
