//! Reads a test byte for byte: one space between numbers, one line feed after each line.

use std::{fmt::Display, ops::RangeInclusive};

use wazir::text::ParseError;

/// How much of a line an error shows on each side of the fault.
const CONTEXT: usize = 48;

/// The reader that [`Problem::read_test`](crate::Problem::read_test) hands to a problem.
#[derive(Debug)]
pub struct Strict<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> Strict<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    /// A number without a sign or leading zeros.
    pub(crate) fn number(
        &mut self,
        what: impl Display,
        range: RangeInclusive<usize>,
    ) -> Result<usize, ParseError> {
        let rest = &self.bytes[self.position..];
        let digits = &rest[..rest.iter().take_while(|byte| byte.is_ascii_digit()).count()];
        let number = str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok());
        match number.filter(|number| range.contains(number)) {
            _ if matches!(digits, [b'0', _, ..]) => {
                Err(self.error(digits.len(), format_args!("{what}, without a leading zero")))
            }
            Some(number) => {
                self.position += digits.len();
                Ok(number)
            }
            None => {
                let (least, most) = range.into_inner();
                Err(self.error(digits.len(), format_args!("{what}, from {least} to {most}")))
            }
        }
    }

    /// The next byte, which must be one of `allowed`.
    pub(crate) fn one_of(&mut self, allowed: &[u8], what: impl Display) -> Result<u8, ParseError> {
        let next = self.bytes.get(self.position).filter(|next| allowed.contains(next));
        let &next = next.ok_or_else(|| self.error(0, what))?;
        self.position += 1;
        Ok(next)
    }

    pub(crate) fn line_end(&mut self) -> Result<(), ParseError> {
        self.one_of(b"\n", "a line feed").map(drop)
    }

    pub(crate) fn finish(&self) -> Result<(), ParseError> {
        let is_done = self.position == self.bytes.len();
        if is_done { Ok(()) } else { Err(self.error(0, "the end of the file")) }
    }

    /// An error at the next `digits` digits, or at the next character if there are none.
    fn error(&self, digits: usize, expected: impl Display) -> ParseError {
        let (before, rest) = self.bytes.split_at(self.position);
        // All that has been accepted is ASCII, so its bytes are its columns.
        let column = before.iter().rev().take_while(|&&byte| byte != b'\n').count();
        let lead = String::from_utf8_lossy(&before[before.len() - column.min(CONTEXT)..]);
        let tail = String::from_utf8_lossy(&rest[..rest.len().min(CONTEXT)]);
        let mut visible = (tail.chars().take_while(|&character| character != '\n'))
            .map(|character| character.escape_debug().to_string());
        let fault: String = visible.by_ref().take(digits.max(1)).collect();
        let found = match rest {
            [] => "the end of the file".to_owned(),
            [b'\n', ..] if column == 0 => "an empty line".to_owned(),
            [b'\n', ..] => "the end of the line".to_owned(),
            [b' ', ..] => "a space".to_owned(),
            [b'\t', ..] => "a tab".to_owned(),
            [b'\r', ..] => "a carriage return, as in a Windows line ending".to_owned(),
            [0xef, 0xbb, 0xbf, ..] => "a byte-order mark".to_owned(),
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => "text in UTF-16".to_owned(),
            _ => format!("`{fault}`"),
        };
        ParseError {
            line: before.split(|&byte| byte == b'\n').count(),
            column: column + 1,
            found,
            expected: expected.to_string(),
            mark: lead.len()..lead.len() + fault.len(),
            excerpt: [lead.into_owned(), fault].into_iter().chain(visible).collect(),
        }
    }
}
