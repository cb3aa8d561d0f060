//! The file of `book --settings`.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
    str::FromStr,
};

use serde::{Deserialize, Deserializer, de::Error};
use wazir::{
    grid::Size,
    path::{
        draw::book::Paper,
        generate::{Ends, ScoreRange},
        reason::Difficulty,
    },
    scene::Palette,
};

use crate::{canvas::Lettering, failure::Failure};

pub const MAX_PUZZLES: u16 = 10_000;
pub const MAX_PER_PAGE: u8 = 24;

/// So many lines of the longest kind fit on the smallest page.
const MAX_COPYRIGHT_LINES: usize = 6;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[serde(deserialize_with = "parsed")]
    pub title: Option<Lettering>,
    #[serde(deserialize_with = "parsed")]
    pub subtitle: Option<Lettering>,
    #[serde(deserialize_with = "parsed")]
    pub author: Option<Lettering>,
    pub copyright: Option<String>,
    #[serde(deserialize_with = "parsed")]
    pub paper: Option<Paper>,
    #[serde(deserialize_with = "parsed")]
    pub ink: Option<Palette>,
    #[serde(deserialize_with = "parsed")]
    pub ends: Option<Ends>,
    pub seed: Option<u64>,
    #[serde(rename = "chapter")]
    pub chapters: Vec<ChapterSettings>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct ChapterSettings {
    #[serde(deserialize_with = "parsed")]
    pub title: Option<Lettering>,
    pub per_page: Option<u8>,
    pub file: Option<PathBuf>,
    #[serde(deserialize_with = "parsed")]
    pub size: Option<Size>,
    #[serde(deserialize_with = "parsed", alias = "grade")]
    pub difficulty: Option<Difficulty>,
    pub count: Option<u16>,
    #[serde(deserialize_with = "parsed")]
    pub score: Option<ScoreRange>,
    #[serde(deserialize_with = "parsed")]
    pub ends: Option<Ends>,
}

/// Reads a value as its option does. A number needs no quotes.
fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected text in quotes, or a whole number")]
    enum Value {
        Text(String),
        Number(i64),
    }
    let text = match Value::deserialize(deserializer)? {
        Value::Text(text) => text,
        Value::Number(number) => number.to_string(),
    };
    text.parse().map(Some).map_err(D::Error::custom)
}

impl Settings {
    pub fn read(file: &Path) -> Result<Self, Failure> {
        let mut settings: Self = crate::settings::read(file)?;
        settings.check().map_err(|why| Failure::bad_input(format!("{}: {why}", file.display())))?;
        let folder = file.parent().unwrap_or(file);
        for puzzles in settings.chapters.iter_mut().filter_map(|chapter| chapter.file.as_mut()) {
            *puzzles = folder.join(&puzzles);
        }
        Ok(settings)
    }

    fn check(&self) -> Result<(), String> {
        let lines = self.copyright.as_deref().unwrap_or_default().lines();
        if lines.clone().count() > MAX_COPYRIGHT_LINES {
            return Err(format!("`copyright` has at most {MAX_COPYRIGHT_LINES} lines"));
        }
        for line in lines {
            line.parse::<Lettering>().map_err(|why| format!("a line of `copyright`: {why}"))?;
        }
        (1..).zip(&self.chapters).try_for_each(|(number, chapter)| {
            chapter.check().map_err(|why| format!("chapter {number}: {why}"))
        })
    }
}

impl ChapterSettings {
    fn check(&self) -> Result<(), String> {
        let Self { size, difficulty, count, score, ends, .. } = self;
        let is_new = size.is_some() || difficulty.is_some() || count.is_some();
        if self.per_page.is_some_and(|count| !(1..=MAX_PER_PAGE).contains(&count)) {
            Err(format!("`per-page` is from 1 to {MAX_PER_PAGE}"))
        } else if count.is_some_and(|count| !(1..=MAX_PUZZLES).contains(&count)) {
            Err(format!("`count` is from 1 to {MAX_PUZZLES}"))
        } else if self.file.is_some() && (is_new || score.is_some() || ends.is_some()) {
            Err("it takes all the puzzles of its `file`, so only `title` and `per-page` apply"
                .into())
        } else {
            Ok(())
        }
    }
}
