//! A program's output as a judge reads it: tokens between white space, in constant memory.
//!
//! This is stricter than the reader of inputs. A comma, a heading or `007` is something that the
//! program printed, and a judge would reject it.

use std::{
    fmt::Display,
    io::{self, Read},
};

use crate::wrong::Wrong;

const BUFFER: usize = 1 << 16;
/// No answer has a longer token, so no more of one is read.
const LONGEST_TOKEN: usize = 32;
/// Any number this long fits an `i64`.
const MAX_DIGITS: usize = 18;
/// Endless white space must end the check too.
const LONGEST_GAP: usize = 16 << 20;

/// ASCII white space, and the Ctrl-Z that ends a file on Windows.
pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a)
}

/// The positive number at the start of `word` and its digits, if white space follows within it.
fn short_number(word: [u8; 8]) -> Option<(u64, usize)> {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let values = u64::from_le_bytes(word) ^ (EACH_BYTE * 0x30);
    let above_nine = (values | values.wrapping_add(EACH_BYTE * 6)) & (EACH_BYTE * 0xf0);
    let digits = above_nine.trailing_zeros() as usize / 8;
    if !matches!(word[0], b'1'..=b'9') || !is_space(*word.get(digits)?) {
        return None;
    }
    // Each multiplication joins neighbours: digits into pairs, then fours, then all eight.
    let padded = values << (64 - 8 * digits);
    let pairs = (padded.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some((fours.wrapping_mul(10_000 << 32 | 1) >> 32, digits))
}

/// A reader of the tokens in an output.
pub struct Tokens<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    position: usize,
    is_drained: bool,
    /// A failed read looks like the end of the output until this is taken.
    error: Option<io::Error>,
    taken: usize,
    at_line_start: bool,
}

impl<'a> Tokens<'a> {
    /// Reads `source`, which is UTF-8 without a byte-order mark.
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            source: Box::new(source),
            buffer: Vec::with_capacity(BUFFER + LONGEST_TOKEN),
            position: 0,
            is_drained: false,
            error: None,
            taken: 0,
            at_line_start: true,
        }
    }

    /// How many tokens have been read.
    pub(crate) fn taken(&self) -> usize {
        self.taken
    }

    /// The error that ended the reading early, if one did.
    pub fn take_error(&mut self) -> Option<io::Error> {
        self.error.take()
    }

    /// Whether no token is left.
    pub fn at_end(&mut self) -> bool {
        self.rest().is_empty()
    }

    /// Whether no token is left on the line of the last one.
    pub(crate) fn at_line_end(&mut self) -> bool {
        self.at_end() || self.at_line_start
    }

    /// Reads the next token if it is `word`.
    pub(crate) fn accept(&mut self, word: &str) -> bool {
        let is_next = self.peek() == word.as_bytes();
        if is_next {
            self.advance(word.len());
        }
        is_next
    }

    /// Reads the next token, which must be `word`.
    pub(crate) fn word(&mut self, word: &str) -> Result<(), Wrong> {
        if self.accept(word) { Ok(()) } else { Err(self.unexpected(&format_args!("`{word}`"))) }
    }

    /// The next token as a whole number in its usual spelling. Messages call it `what`.
    #[inline]
    pub(crate) fn number(&mut self, what: impl Display) -> Result<i64, Wrong> {
        let rest = self.rest();
        let sign = usize::from(rest.first() == Some(&b'-'));
        let (mut value, mut end) = (0, sign);
        while let Some(&digit @ b'0'..=b'9') = rest.get(end)
            && end - sign < MAX_DIGITS
        {
            value = value * 10 + i64::from(digit - b'0');
            end += 1;
        }
        let is_whole_token = end > sign && rest.get(end).is_none_or(|&next| is_space(next));
        if !is_whole_token || (rest[sign] == b'0' && end > 1) {
            return Err(self.unexpected(&what));
        }
        self.advance(end);
        Ok(if sign == 1 { -value } else { value })
    }

    /// Extends `numbers` towards `length` with as many tokens as are quick to read: positive
    /// numbers of up to seven digits, each after one space or line feed. Others take [`Self::number`].
    pub(crate) fn take_short_numbers(&mut self, numbers: &mut Vec<u64>, length: usize) {
        let (mut rest, before) = (&self.buffer[self.position..], numbers.len());
        while numbers.len() < length
            && let [b' ' | b'\n', token @ ..] = rest
            && let Some((number, digits)) = token.first_chunk().and_then(|&word| short_number(word))
        {
            numbers.push(number);
            rest = &token[digits..];
        }
        self.position = self.buffer.len() - rest.len();
        self.taken += numbers.len() - before;
    }

    /// Makes sure that nothing is left.
    pub(crate) fn finish(&mut self) -> Result<(), Wrong> {
        if self.at_end() { Ok(()) } else { Err(self.unexpected(&"the end of the output")) }
    }

    #[cold]
    pub(crate) fn unexpected(&mut self, expected: &dyn Display) -> Wrong {
        let (place, is_at_end) = (self.taken, self.at_end());
        let found = match self.peek() {
            _ if is_at_end && place == 0 => "no output".to_owned(),
            _ if is_at_end => "the end of the output".to_owned(),
            [] => "endless white space".to_owned(),
            token => {
                let more = if token.len() == LONGEST_TOKEN { "…" } else { "" };
                format!("`{}{more}`", String::from_utf8_lossy(token).escape_debug())
            }
        };
        Wrong::format((!is_at_end).then_some(place), format!("found {found}, expected {expected}"))
    }

    fn peek(&mut self) -> &[u8] {
        let rest = self.rest();
        &rest[..rest.iter().take(LONGEST_TOKEN).take_while(|&&byte| !is_space(byte)).count()]
    }

    fn advance(&mut self, length: usize) {
        self.position += length;
        self.taken += 1;
        self.at_line_start = false;
    }

    /// The buffer from the next token on, with all of that token unless it is too long.
    #[inline]
    fn rest(&mut self) -> &[u8] {
        for _ in 0..LONGEST_GAP {
            if self.buffer.len() - self.position < LONGEST_TOKEN {
                self.refill();
            }
            match self.buffer.get(self.position) {
                Some(&byte) if is_space(byte) => {
                    self.at_line_start |= matches!(byte, b'\n' | b'\r');
                    self.position += 1;
                }
                _ => break,
            }
        }
        &self.buffer[self.position..]
    }

    #[cold]
    fn refill(&mut self) {
        if self.is_drained {
            return;
        }
        self.buffer.drain(..std::mem::take(&mut self.position));
        let read = self.source.by_ref().take(BUFFER as u64).read_to_end(&mut self.buffer);
        self.is_drained = !matches!(read, Ok(BUFFER));
        self.error = read.err();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_survive_every_buffer_boundary() {
        let numbers: Vec<i64> = (-40_000..40_000).map(|number| number * 7919).collect();
        let text = numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" \r\n");
        let mut tokens = Tokens::new(text.as_bytes());
        for &number in &numbers {
            assert_eq!(tokens.number("a number"), Ok(number));
        }
        assert_eq!(tokens.finish(), Ok(()));
    }

    #[test]
    fn short_numbers_read_as_the_others_do() {
        let numbers = (0..100_000).map(|number| number * 7919 % 10_u64.pow(1 + number as u32 % 9));
        let gaps = [" ", "\n", " ", "\r\n", " ", " ", "  "].iter().cycle();
        let pieces = numbers.clone().zip(gaps).map(|(number, gap)| number.to_string() + gap);
        let text = pieces.collect::<String>() + "12: and more";
        let (mut tokens, mut read) = (Tokens::new(text.as_bytes()), Vec::new());
        while let Ok(number) = tokens.number("a number") {
            read.push(number as u64);
            tokens.take_short_numbers(&mut read, usize::MAX);
        }
        assert!(tokens.taken() == read.len() && numbers.eq(read));
    }

    #[test]
    fn only_the_usual_spelling_is_a_number() {
        for text in ["07", "+7", "-0", "-", "7,", "7.0", "7\0", "７", "9999999999999999999"] {
            assert!(Tokens::new(text.as_bytes()).number("7").unwrap_err().is_malformed, "{text}");
        }
    }

    #[test]
    fn endless_output_comes_to_a_verdict() {
        for byte in [b'1', b'\n', 0] {
            assert!(Tokens::new(io::repeat(byte)).number("a number").is_err());
        }
    }
}
