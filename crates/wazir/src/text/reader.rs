//! Tokens and lines of plain text.

use std::{
    fmt::Display,
    ops::{Range, RangeInclusive},
};

use super::error::ParseError;

/// Stands for a space of no width, which separates values but indents nothing.
pub const ZERO_WIDTH: u8 = 0x0b;

/// Quotes come with spreadsheets, and backticks with text copied from Markdown.
fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\t' | ZERO_WIDTH | b',' | b';' | b'"' | b'`')
}

/// A piece of the input that knows where it stands.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// Its characters.
    pub text: &'a str,
    pub(super) start: usize,
    pub(super) source: &'a str,
}

impl<'a> Token<'a> {
    /// An error that marks this token as not what was `expected`.
    pub fn error(self, expected: impl Display) -> ParseError {
        ParseError::new(self.source, self.start..self.start + self.text.len(), expected.to_string())
    }

    /// The whole number that this token is, which messages call `what`.
    ///
    /// # Errors
    /// If it is no number, or outside `range`.
    #[inline]
    pub fn number(
        self,
        what: impl Display,
        range: RangeInclusive<usize>,
    ) -> Result<usize, ParseError> {
        let digits = self.text.strip_prefix(['-', '+']).unwrap_or(self.text);
        match self.text.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ if digits.starts_with(|first: char| first.is_ascii_digit())
                && digits.bytes().all(|byte| byte.is_ascii_digit()) =>
            {
                Err(self.error(format_args!("{what}, from {} to {}", range.start(), range.end())))
            }
            _ => Err(self.error(what)),
        }
    }

    /// The part of this token at `bytes`.
    #[must_use]
    pub fn slice(self, bytes: Range<usize>) -> Self {
        Self { start: self.start + bytes.start, text: &self.text[bytes], ..self }
    }

    /// Each character, with a token of its own.
    pub fn characters(self) -> impl Iterator<Item = (char, Self)> + Clone {
        (self.text.char_indices())
            .map(move |(at, character)| (character, self.slice(at..at + character.len_utf8())))
    }

    /// A reader of the tokens within this one, which is a line.
    pub fn reader(self) -> Reader<'a> {
        let end = self.start + self.text.len();
        let whole = Reader::new(self.source);
        Reader { position: self.start, end, ending: "the end of the line", ..whole }
    }

    /// Whether it starts a comment.
    pub fn is_comment(self) -> bool {
        self.text.starts_with('#')
    }

    /// The line that it stands in, with all its separators.
    pub fn whole_line(self) -> Self {
        let start = self.source[..self.start].rfind('\n').map_or(0, |end| end + 1);
        let text = self.source[start..].split('\n').next().unwrap_or_default();
        Self { text, start, ..self }
    }

    /// The line that starts with this token and all lines below, empty ones too.
    pub fn lines_on(self) -> impl Iterator<Item = Self> {
        Self { text: &self.source[self.start..], ..self }.split(|end| end == '\n')
    }

    /// The cells of this line as a spreadsheet saves them, empty ones too.
    pub fn fields(self) -> impl Iterator<Item = Self> {
        self.split(|end| matches!(end, ',' | ';' | '\t'))
    }

    /// The parts between the ASCII characters for which `is_end` holds.
    fn split(self, is_end: fn(char) -> bool) -> impl Iterator<Item = Self> {
        self.text.split(is_end).scan(self.start, move |next, text| {
            let start = std::mem::replace(next, *next + text.len() + 1);
            Some(Self { text, start, ..self })
        })
    }
}

/// An iterator over the tokens between spaces, commas, semicolons and quotes. Clone it to look ahead.
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    source: &'a str,
    position: usize,
    end: usize,
    ending: &'static str,
    skips_comments: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        let ending = "the end of the input";
        Self { source, position: 0, end: source.len(), ending, skips_comments: false }
    }

    /// The same reader, for which a token that starts with `#` ends its line.
    #[must_use]
    pub fn with_comments(self) -> Self {
        Self { skips_comments: true, ..self }
    }

    /// Moves to the end of `token`, forwards or back.
    pub fn go_past(&mut self, token: Token) {
        self.position = token.start + token.text.len();
    }

    /// Moves to where `other` is.
    pub fn catch_up(&mut self, other: &Self) {
        self.position = other.position;
    }

    /// Moves past separators and `byte`.
    #[cfg(feature = "serde")]
    pub fn skip_any(&mut self, byte: u8) {
        let skipped =
            self.rest().text.bytes().take_while(|&next| next == byte || is_separator(next));
        self.position += skipped.count();
    }

    /// All that is left.
    pub fn rest(&self) -> Token<'a> {
        Token {
            text: &self.source[self.position..self.end],
            start: self.position,
            source: self.source,
        }
    }

    /// The separators before the next token.
    pub fn gap(&self) -> &'a str {
        let rest = self.rest().text;
        &rest[..rest.bytes().take_while(|&byte| is_separator(byte)).count()]
    }

    /// The next token, without moving past it.
    pub fn peek(&self) -> Option<Token<'a>> {
        self.clone().next()
    }

    /// How many empty lines come before the next token.
    pub fn empty_lines(&self) -> usize {
        self.gap().matches('\n').count().saturating_sub(1)
    }

    /// Whether the line ends before the next token.
    pub fn at_line_end(&self) -> bool {
        let mut rest = self.rest().text.bytes();
        let next = rest.find(|&byte| byte == b'\n' || !is_separator(byte));
        next.is_none_or(|byte| byte == b'\n' || (byte == b'#' && self.skips_comments))
    }

    /// The rest of the next line that holds a token, without separators at its ends.
    #[inline]
    pub fn line(&mut self) -> Option<Token<'a>> {
        let line = self.take_until(|byte| byte == b'\n')?;
        let trailing = line.text.bytes().rev().take_while(|&byte| is_separator(byte)).count();
        Some(line.slice(0..line.text.len() - trailing))
    }

    /// The next token, which messages call `what`.
    ///
    /// # Errors
    /// If there is none.
    pub fn require(&mut self, what: impl Display) -> Result<Token<'a>, ParseError> {
        self.next().ok_or_else(|| self.ended(what))
    }

    /// The next token as a number, which messages call `what`.
    ///
    /// # Errors
    /// If there is none, or it is no number in `range`.
    pub fn number(
        &mut self,
        what: impl Display,
        range: RangeInclusive<usize>,
    ) -> Result<usize, ParseError> {
        self.require(&what)?.number(what, range)
    }

    /// Makes sure that nothing is left. `expected` says why nothing should be.
    ///
    /// # Errors
    /// At the first token that is left.
    pub fn finish(&mut self, expected: impl Display) -> Result<(), ParseError> {
        self.next().map_or(Ok(()), |token| Err(token.error(expected)))
    }

    /// An error just after the last token, where `expected` is missing.
    pub fn ended(&self, expected: impl Display) -> ParseError {
        let end = self.source[..self.end].trim_end().len();
        ParseError::new(self.source, end..end, expected.to_string()).found(self.ending)
    }

    #[inline]
    fn take_until(&mut self, stops: impl Fn(u8) -> bool) -> Option<Token<'a>> {
        let text = &self.source.as_bytes()[..self.end];
        let mut start = find(text, self.position, |byte| !is_separator(byte))?;
        while text[start] == b'#' && self.skips_comments {
            let line_end = find(text, start, |byte| byte == b'\n')?;
            start = find(text, line_end, |byte| !is_separator(byte))?;
        }
        self.position = find(text, start, stops).unwrap_or(self.end);
        Some(Token { text: &self.source[start..self.position], start, source: self.source })
    }
}

/// The first place in `text`, from `start` on, of a byte that `is_it`.
#[inline]
fn find(text: &[u8], start: usize, is_it: impl Fn(u8) -> bool) -> Option<usize> {
    text[start..].iter().position(|&byte| is_it(byte)).map(|place| start + place)
}

impl<'a> Iterator for Reader<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        self.take_until(is_separator)
    }
}
