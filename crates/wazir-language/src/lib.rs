//! The messages of wazir in its reader's language.
//!
//! The other crates speak English, and know nothing of languages. A front end hands each finished
//! message to [`Language::translate`] as it shows it. The gettext catalogues in `locales` are keyed
//! by the format strings that made the messages, so a message is matched against those to find its
//! entry and its arguments.
//!
//! ```
//! use wazir_language::Language;
//!
//! let chinese: Language = "zh_CN.UTF-8".parse()?;
//! assert_eq!(chinese.translate("the count of row 2"), "第 2 行的箭数");
//! assert_eq!(chinese.translate("not one of ours"), "not one of ours");
//! # Ok::<(), wazir_language::UnknownLanguage>(())
//! ```
//!
//! A translation says of each placeholder what it stands for:
//!
//! | Placeholder | Stands for |
//! |---|---|
//! | `{name}` | One word, such as a number or a cell, which is copied |
//! | `{name:text}` | The user's own text, such as a file's name, which is copied |
//! | `{name:phrase}` | Another message of the catalogue, or nothing |
//! | `{name:any}` | Words from elsewhere, such as the system's, which are translated if they can be |
//!
//! Placeholders without a name are numbered from 0.

mod catalogue;
mod template;

use std::{borrow::Cow, fmt, str::FromStr, sync::LazyLock};

use catalogue::Catalogue;

const LIBRARY: &str = include_str!("../locales/zh/library.po");
const JUDGE: &str = include_str!("../locales/zh/judge.po");
const CLI: &str = include_str!("../locales/zh/cli.po");
const HELP: &str = include_str!("../locales/zh/help.po");
const PAGE: &str = include_str!("../locales/zh/page.po");

/// A language that wazir speaks. It displays as its tag, and parses from any locale's name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`.
    #[default]
    English,
    /// `zh`, in simplified characters.
    Chinese,
}

impl Language {
    /// The English `message` in this language, or as it is if the catalogue lacks it.
    pub fn translate(self, message: &str) -> Cow<'_, str> {
        static CHINESE: LazyLock<Catalogue> =
            LazyLock::new(|| Catalogue::parse(&[LIBRARY, JUDGE, CLI, HELP, PAGE]));
        self.look_up(message, &CHINESE)
    }

    /// As [`Self::translate`], for the puzzles' page, whose download is then spared the rest.
    pub fn translate_for_page(self, message: &str) -> Cow<'_, str> {
        static CHINESE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::parse(&[LIBRARY, PAGE]));
        self.look_up(message, &CHINESE)
    }

    fn look_up<'a>(self, message: &'a str, chinese: &LazyLock<Catalogue>) -> Cow<'a, str> {
        match self {
            Self::English => message.into(),
            Self::Chinese => chinese.translate(message).map_or(message.into(), Cow::Owned),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::English => "en",
            Self::Chinese => "zh",
        })
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(locale: &str) -> Result<Self, UnknownLanguage> {
        match locale.to_ascii_lowercase().split(['-', '_', '.']).next() {
            Some("en") => Ok(Self::English),
            Some("zh") => Ok(Self::Chinese),
            _ => Err(UnknownLanguage),
        }
    }
}

/// The text named no language that wazir speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected `en` or `zh`")]
#[non_exhaustive]
pub struct UnknownLanguage;
