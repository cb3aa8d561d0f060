//! A format string, taken apart.

/// Fixed text with placeholders in it.
pub struct Template {
    /// The text before the first placeholder.
    pub start: String,
    pub placeholders: Vec<Placeholder>,
}

/// `{name:format}`, and the fixed text after it.
pub struct Placeholder {
    pub name: String,
    pub format: String,
    pub after: String,
}

impl Template {
    pub fn parse(text: &str) -> Self {
        let mut pieces = text.split('{');
        let start = pieces.next().unwrap_or_default().to_owned();
        let mut unnamed = 0..;
        let placeholders = pieces.map(|piece| {
            let (inside, after) = piece.split_once('}').expect("a placeholder is closed");
            let (name, format) = inside.split_once(':').unwrap_or((inside, ""));
            let number = name.is_empty().then(|| unnamed.next()).flatten();
            let name = number.map_or_else(|| name.to_owned(), |number: u8| number.to_string());
            Placeholder { name, format: format.to_owned(), after: after.to_owned() }
        });
        Self { start, placeholders: placeholders.collect() }
    }

    /// How much of it is fixed text.
    pub fn fixed_length(&self) -> usize {
        self.start.len() + self.placeholders.iter().map(|it| it.after.len()).sum::<usize>()
    }

    /// The text with each placeholder's `value`.
    pub fn fill<'a>(&self, value: impl Fn(&str) -> &'a str) -> String {
        let mut text = self.start.clone();
        for placeholder in &self.placeholders {
            let append =
                if placeholder.format == "text" { String::push_str } else { append_spaced };
            append(&mut text, value(&placeholder.name));
            append(&mut text, &placeholder.after);
        }
        text
    }
}

/// Chinese sets a space between its own characters and Latin ones, and a phrase may end in either.
fn append_spaced(text: &mut String, piece: &str) {
    let is_han = |letter| matches!(letter, '\u{4e00}'..='\u{9fff}');
    let is_latin = |letter: char| letter.is_ascii_graphic();
    if let (Some(last), Some(next)) = (text.chars().next_back(), piece.chars().next())
        && (is_han(last) && is_latin(next) || is_latin(last) && is_han(next))
    {
        text.push(' ');
    }
    text.push_str(piece);
}
