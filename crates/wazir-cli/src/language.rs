//! The language of messages. It is looked up at the first message, so a silent run pays nothing.

use std::{borrow::Cow, env, sync::LazyLock};

use wazir_judge::Language;

static CHOSEN: LazyLock<Language> = LazyLock::new(|| {
    let wish = option().or_else(|| env::var("WAZIR_LANG").ok()?.parse().ok());
    wish.or_else(|| sys_locale::get_locale()?.parse().ok()).unwrap_or_default()
});

/// The value of `--lang`. Help and usage errors need it too, and with those clap gives no values.
fn option() -> Option<Language> {
    let words = env::args_os().map(|word| word.to_string_lossy().into_owned());
    let mut words = words.take_while(|word| word != "--");
    let option = words.find(|word| word == "--lang" || word.starts_with("--lang="))?;
    option.strip_prefix("--lang=").map(str::to_owned).or_else(|| words.next())?.parse().ok()
}

pub fn chosen() -> Language {
    *CHOSEN
}

pub fn translate(message: &str) -> Cow<'_, str> {
    chosen().translate(message)
}

/// What stands between a label and its text.
pub fn colon() -> &'static str {
    if chosen() == Language::Chinese { "：" } else { ": " }
}
