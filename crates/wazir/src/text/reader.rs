//! Tokens and lines of plain text.

use std::{
    fmt::Display,
    ops::{Range, RangeInclusive},
};

use super::{
    Heading, ParseError,
    error::{line_number, shorten},
};

/// Text that has more lines of words than this is not an input with headings.
const MAX_HEADINGS: usize = 100;

/// Quotes come with spreadsheets, and backticks with text copied from Markdown.
fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b',' | b';' | b'"' | b'`')
}

/// A piece of the input that knows where it stands.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// Its characters.
    pub text: &'a str,
    start: usize,
    source: &'a str,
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
        Reader { source: self.source, position: self.start, end, ending: "the end of the line" }
    }
}

/// An iterator over the tokens between spaces, commas, semicolons and quotes. Clone it to look ahead.
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    source: &'a str,
    position: usize,
    end: usize,
    ending: &'static str,
}

impl<'a> Reader<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        Self { source, position: 0, end: source.len(), ending: "the end of the input" }
    }

    /// Moves past the headings: lines that start with a word that is not `in_notation`.
    ///
    /// `in_notation` gets the letters that start a line, in lower case. If nothing but headings
    /// is found, none is skipped, so that the error to come shows the first.
    pub fn skip_headings(&mut self, in_notation: impl Fn(&str) -> bool) -> Vec<Heading> {
        let mut headings: Vec<Heading> = Vec::new();
        let (mut counted_to, mut line_at_count) = (0, 1);
        let (top, mut below) = (self.position, self.clone());
        while headings.len() <= MAX_HEADINGS
            && let Some(line) = below.line()
        {
            let start = line.text.trim_start_matches(['#', '*', '[', '【', ' ']);
            let word = start.split(|letter: char| !letter.is_alphabetic()).next();
            let word = word.unwrap_or_default().to_lowercase();
            // `O1111` and `l0` are mistyped numbers, which deserve an error.
            if word.chars().all(|letter| "oil".contains(letter)) || in_notation(&word) {
                return headings;
            }
            line_at_count += line_number(&self.source[counted_to..], line.start - counted_to) - 1;
            counted_to = line.start;
            headings.push(Heading { line: line_at_count, text: shorten(line.text) });
            self.position = below.position;
        }
        self.position = top;
        Vec::new()
    }

    /// The next token, without moving past it.
    pub fn peek(&self) -> Option<Token<'a>> {
        self.clone().next()
    }

    /// Whether an empty line comes before the next token.
    pub fn at_empty_line(&self) -> bool {
        let gap =
            self.source[self.position..self.end].bytes().take_while(|&byte| is_separator(byte));
        gap.filter(|&byte| byte == b'\n').count() > 1
    }

    /// Whether the line ends before the next token.
    pub fn at_line_end(&self) -> bool {
        let mut rest = self.source[self.position..self.end].bytes();
        rest.find(|&byte| byte == b'\n' || !is_separator(byte)).is_none_or(|byte| byte == b'\n')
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
        let rest = &self.source.as_bytes()[self.position..self.end];
        let skipped = rest.iter().position(|&byte| !is_separator(byte))?;
        let rest = &rest[skipped..];
        let start = self.position + skipped;
        self.position = start + rest.iter().position(|&byte| stops(byte)).unwrap_or(rest.len());
        Some(Token { text: &self.source[start..self.position], start, source: self.source })
    }
}

impl<'a> Iterator for Reader<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        self.take_until(is_separator)
    }
}
