//! Finding things in a lesson's Markdown.

use std::{fmt, fs};

pub const LANGUAGES: [&str; 2] = ["en", "zh"];

/// A lesson, or a section of one. It displays as its place.
pub struct Lesson {
    place: String,
    pub text: String,
}

impl Lesson {
    pub fn read(name: &str, language: &str) -> Self {
        let place = format!("docs/lessons/{name}.{language}.md");
        let text = fs::read_to_string(format!("{}/../../{place}", env!("CARGO_MANIFEST_DIR")));
        Self { text: text.expect(&place), place }
    }

    pub fn both(name: &str) -> [Self; 2] {
        LANGUAGES.map(|language| Self::read(name, language))
    }

    pub fn anchors(&self) -> impl Iterator<Item = &str> {
        self.text.split("<a id=\"").skip(1).map(|rest| rest.split_once('"').unwrap().0)
    }

    /// The text from an anchor to the next heading that is not the anchor's own.
    pub fn section(&self, anchor: &str) -> Self {
        let place = format!("{}#{anchor}", self.place);
        let start = self.text.find(&format!("<a id=\"{anchor}\">")).expect(&place);
        let body = start + self.text[start..].find("\n\n").unwrap() + 2;
        let end = self.text[body..].find("\n##").map_or(self.text.len(), |length| body + length);
        Self { place, text: self.text[start..end].to_owned() }
    }

    /// The fenced blocks whose opening line starts with `kind`.
    pub fn blocks(&self, kind: &str) -> impl Iterator<Item = &str> {
        let fenced = self.text.split("```").skip(1).step_by(2);
        fenced.filter(move |it| it.starts_with(kind)).map(|it| it.split_once('\n').unwrap().1)
    }

    /// The number that ends each cell in the body of the table, row by row, without the first column.
    pub fn table(&self) -> Vec<Vec<u64>> {
        let number = |cell: &str| cell.split_whitespace().last()?.replace(',', "").parse().ok();
        let rows = self.text.lines().filter(|line| line.starts_with('|')).skip(2);
        rows.map(|row| row.split('|').skip(2).filter_map(number).collect()).collect()
    }

    /// Asserts that the text has `figure`, with commas between its thousands.
    pub fn assert_states(&self, figure: u64) {
        let words = self.text.split(|letter: char| !letter.is_ascii_digit() && letter != ',');
        let mut figures = words.filter_map(|word| word.replace(',', "").parse().ok());
        assert!(figures.any(|stated: u64| stated == figure), "{self} should state {figure}");
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.place)
    }
}
