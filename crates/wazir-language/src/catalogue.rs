//! Finds the format string that made a message, and fills its translation with the same arguments.

use std::cmp::Reverse;

use crate::template::{Placeholder, Template};

/// The messages of one language, those with the most fixed text first: a special case then comes
/// before its rule.
pub struct Catalogue(Vec<Entry>);

struct Entry {
    english: Template,
    translation: Template,
}

/// The name of a placeholder, and what stands for it in the translation.
type Argument<'a> = (&'a str, String);

impl Catalogue {
    /// Reads the texts of PO files.
    pub fn parse(files: &[&str]) -> Self {
        let mut entries = Vec::new();
        for file in files {
            let file = polib::po_file::parse_from_reader(file.as_bytes()).expect("it is tested");
            entries.extend(file.messages().map(|message| Entry {
                english: Template::parse(message.msgid()),
                translation: Template::parse(message.msgstr().expect("none has plural forms")),
            }));
        }
        entries.sort_by_key(|entry| Reverse(entry.english.fixed_length()));
        Self(entries)
    }

    /// The translation of `message`, if there is one of it and of every phrase in it.
    pub fn translate(&self, message: &str) -> Option<String> {
        self.0.iter().find_map(|entry| {
            let rest = message.strip_prefix(&entry.english.start)?;
            let arguments = self.arguments(entry, &entry.english.placeholders, rest)?;
            Some(entry.translation.fill(|name| {
                let argument = arguments.iter().find(|(other, _)| *other == name);
                argument.map_or("", |(_, value)| value)
            }))
        })
    }

    /// Splits `text` among the last `placeholders` of `entry`, by backtracking. Every entry has
    /// some fixed text, so a phrase is shorter than its message, and the recursion ends.
    fn arguments<'a>(
        &self,
        entry: &Entry,
        placeholders: &'a [Placeholder],
        text: &str,
    ) -> Option<Vec<Argument<'a>>> {
        let Some((Placeholder { name, after, .. }, others)) = placeholders.split_first() else {
            return text.is_empty().then(Vec::new);
        };
        let kind = &entry.translation.placeholders.iter().find(|it| it.name == *name)?.format;
        let longest = if kind.is_empty() { text.find(' ') } else { None }.unwrap_or(text.len());
        (0..=longest).find_map(|end| {
            let (value, rest) = text.split_at_checked(end)?;
            let mut arguments = self.arguments(entry, others, rest.strip_prefix(after)?)?;
            let value = match kind.as_str() {
                "" if !value.ends_with(char::is_alphanumeric) => return None,
                "phrase" if !value.is_empty() => self.translate(value)?,
                "any" => self.translate(value).unwrap_or_else(|| value.to_owned()),
                _ => value.to_owned(),
            };
            arguments.push((name, value));
            Some(arguments)
        })
    }
}
