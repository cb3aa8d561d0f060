//! What an input holds beside its cases. Nothing that could be data is ever skipped.

use std::fmt;

use super::{
    error::{line_number, shorten},
    reader::{Reader, Token},
};

/// Text with more lines of words in a row is not an input with headings. No more are named, either.
const MAX_HEADINGS: usize = 100;

/// The cases in an input, and what was skipped around them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed<Case> {
    /// At least one case, in input order.
    pub cases: Vec<Case>,
    /// The first hundred headings.
    pub headings: Vec<Heading>,
    /// What else was skipped, apart from comments.
    pub asides: Vec<Aside>,
}

impl<Case> Parsed<Case> {
    /// A sentence for each thing that was skipped, which a front end should show.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.headings.iter().map(Heading::to_string).chain(self.asides.iter().map(Aside::to_string))
    }

    /// The same input, with each case converted.
    pub fn map<Other>(self, convert: impl FnMut(Case) -> Other) -> Parsed<Other> {
        let Self { cases, headings, asides } = self;
        Parsed { cases: cases.into_iter().map(convert).collect(), headings, asides }
    }
}

/// A line of words that is no part of a case, such as `Sample Input 1`. It displays as a note.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Heading {
    /// From 1.
    pub line: usize,
    /// Its start, safe to print.
    pub text: String,
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { line, text } = self;
        if text.contains(char::REPLACEMENT_CHARACTER) {
            write!(f, "skipped the heading on line {line}, which is not UTF-8 text")
        } else {
            write!(f, "skipped the heading `{text}` on line {line}")
        }
    }
}

/// Something other than a heading that was skipped. It displays as a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aside {
    /// The answers under a heading such as `Sample Output`.
    Output {
        /// Where they start, from 1.
        line: usize,
    },
    /// A player's moves in a saved game.
    Moves {
        /// Where they start, from 1.
        line: usize,
    },
    /// There were too many to name each.
    More,
}

impl fmt::Display for Aside {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Output { line } => write!(f, "skipped the output that starts on line {line}"),
            Self::Moves { line } => write!(
                f,
                "skipped the saved moves from line {line} on, and read the puzzle as it was set"
            ),
            Self::More => f.write_str("skipped more of the same"),
        }
    }
}

/// What a parser has skipped so far, in input order.
#[derive(Clone, Default)]
pub(crate) struct Skipped {
    headings: Vec<Heading>,
    asides: Vec<Aside>,
    /// The offset that lines have been counted to, and how many end before it.
    counted: (usize, usize),
}

impl Skipped {
    /// Skips the headings above the first case. If nothing else is there, none is skipped, so that
    /// the error to come shows the first.
    pub fn above(reader: &mut Reader, is_data: impl Fn(Token) -> bool) -> Self {
        let (mut skipped, mut below) = (Self::default(), reader.clone());
        skipped.headings(&mut below, is_data);
        if below.peek().is_some() {
            *reader = below;
        }
        skipped
    }

    /// Moves past comments and headings, and tells whether there were any. `is_data` knows the lines
    /// that only this notation could read.
    #[inline]
    pub fn headings(&mut self, reader: &mut Reader, is_data: impl Fn(Token) -> bool) -> bool {
        // Many cases may share a line, which must not be read again for each.
        let may_be_words = |first: Token| !first.text.starts_with(|c: char| c.is_ascii_digit());
        let (mut headings, mut comments) = (0, 0);
        while headings < MAX_HEADINGS && reader.peek().is_some_and(may_be_words) {
            let mut below = reader.clone();
            let Some(line) = below.line().filter(|&line| !is_data(line)) else { break };
            // `## Sample Input` is Markdown, and not a comment.
            if is_heading(line) && (!line.is_comment() || line.text.starts_with("##")) {
                headings += 1;
                if let Some(number) = self.number_of(line) {
                    self.headings.push(Heading { line: number, text: shorten(line.text) });
                }
            } else if line.is_comment() {
                comments += 1;
            } else {
                break;
            }
            *reader = below;
        }
        headings + comments > 0
    }

    /// Moves past the lines under a heading for as long as each `is_answer`, and tells how many.
    pub fn output(
        &mut self,
        reader: &mut Reader,
        mut is_answer: impl FnMut(Token) -> bool,
    ) -> usize {
        let mut lines = 0;
        while let Some(line) = reader.clone().line().filter(|&line| is_answer(line)) {
            if lines == 0 {
                self.aside(line, |line| Aside::Output { line });
            }
            reader.line();
            lines += 1;
        }
        lines
    }

    /// Records the aside that starts with `first`.
    pub fn aside(&mut self, first: Token, on_line: fn(usize) -> Aside) {
        let aside = self.number_of(first).map(on_line);
        self.asides.extend(aside);
    }

    /// The number of `line`, unless too much has been skipped to name it.
    fn number_of(&mut self, line: Token) -> Option<usize> {
        if self.headings.len() + self.asides.len() >= MAX_HEADINGS {
            if self.asides.last() != Some(&Aside::More) {
                self.asides.push(Aside::More);
            }
            return None;
        }
        let (offset, lines) = self.counted;
        let number = lines + line_number(&line.source[offset..], line.start - offset);
        self.counted = (line.start, number - 1);
        Some(number)
    }

    pub fn with_cases<Case>(self, cases: Vec<Case>) -> Parsed<Case> {
        debug_assert!(!cases.is_empty(), "an input without a case is an error");
        Parsed { cases, headings: self.headings, asides: self.asides }
    }
}

/// Whether `line` starts with a word, legible or not, and holds nothing that could be data.
fn is_heading(line: Token) -> bool {
    let is_decoration = |first: char| "#*[(<=-/>_ \t【「《".contains(first);
    let start = line.text.trim_start_matches(is_decoration);
    let word = start.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    let is_illegible = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
    let is_words = if is_illegible(start) && !start.starts_with(|first: char| first.is_ascii()) {
        // Values in another encoding have spaces between them, and Chinese words have none.
        line.reader().filter(|token| is_illegible(token.text)).count() < 3
    } else {
        // `O1111` and `l0` are mistyped numbers, and `N 4` names one.
        let is_variable = word.len() == 1 && line.reader().count() <= 2 && has_digit(start);
        !is_variable && !word.chars().all(|letter| "oilOIL".contains(letter))
    };
    is_words && !has_values(line.text)
}

fn has_digit(text: &str) -> bool {
    text.contains(|digit: char| digit.is_ascii_digit())
}

/// Whether `line` has two numbers in a row or ends in one behind `:` or `=`. Dates are no values.
fn has_values(line: &str) -> bool {
    let is_number = |word: &str| has_digit(word) && word.bytes().all(|byte| byte.is_ascii_digit());
    let is_year = |word: &str| word.len() == 4 && ["19", "20"].iter().any(|c| word.starts_with(c));
    let is_value = |word: &str| is_number(word) && !is_year(word);
    let words = line.split(|between| " \t,;\"()[]{}=".contains(between));
    let words = words.filter(|word| !matches!(*word, "" | "-" | "?"));
    // A label may touch its first value, as in `Input:4`.
    let words = words.map(|word| match word.split_once(':') {
        Some((label, value)) if !has_digit(label) => value,
        _ => word,
    });
    words.clone().zip(words.skip(1)).any(|(one, next)| is_value(one) && is_value(next))
        || line.rsplit_once([':', '=']).is_some_and(|(label, value)| {
            is_value(value.trim()) && !label.ends_with(|hour: char| hour.is_ascii_digit())
        })
}
