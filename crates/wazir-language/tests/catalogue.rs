//! Holds the catalogues to the sources whose messages they translate.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use regex_lite::{Captures, Regex};
use wazir_language::Language::{Chinese, English};

/// The files and folders whose messages a student meets in `solve`, `stress` and `check`.
const SOURCES: &str = include_str!("sources.txt");

/// The starts of those of their strings that need no entry.
const EXEMPT: &str = include_str!("exempt.txt");

static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\{(\w*):?([^}]*)\}").unwrap());

struct Entry {
    english: String,
    chinese: String,
    /// Whether one string in the sources has just these words. The front ends test the help and the page.
    is_literal: bool,
}

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)) {
        Ok(folder) => folder.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![Path::new(env!("CARGO_MANIFEST_DIR")).join(path)],
    }
}

fn entries() -> Vec<Entry> {
    let mut entries = Vec::new();
    for file in files(Path::new("locales/zh")) {
        entries.extend(polib::po_file::parse(&file).unwrap().messages().map(|message| Entry {
            english: message.msgid().to_owned(),
            chinese: message.msgstr().unwrap().to_owned(),
            is_literal: !file.ends_with("help.po")
                && !file.ends_with("page.po")
                && message.extracted_comments() != "composed",
        }));
    }
    entries
}

/// `text` with blank placeholders.
fn shape(text: &str) -> String {
    PLACEHOLDER.replace_all(text, "{}").into_owned()
}

/// The shapes of the strings in the sources, apart from those in tests, comments and assertions.
fn strings() -> BTreeSet<String> {
    let token = r#"(?s)//[^\n]*|'(?:\\.|[^'\\])'|(expect\(\s*|reason = )?"((?:\\.|[^"\\])*)""#;
    let (token, continued) = (Regex::new(token).unwrap(), Regex::new(r"\\\r?\n\s*").unwrap());
    let mut strings = BTreeSet::new();
    for file in SOURCES.lines().flat_map(|source| files(&Path::new("..").join(source))) {
        let text =
            fs::read_to_string(&file).unwrap_or_else(|why| panic!("{}: {why}", file.display()));
        let code = text.split("mod tests {").next().unwrap();
        for found in token.captures_iter(code).filter(|found| found.get(1).is_none()) {
            let string = continued.replace_all(found.get(2).map_or("", |it| it.as_str()), "");
            strings.insert(shape(&string.replace("\\n", "\n").replace("\\\"", "\"")));
        }
    }
    strings
}

#[test]
fn no_message_is_missing_and_none_is_left_over() {
    let (entries, strings) = (entries(), strings());
    let translated: BTreeSet<_> = entries.iter().map(|entry| shape(&entry.english)).collect();
    assert_eq!(translated.len(), entries.len(), "a message has two entries");
    let words = Regex::new("[a-z]{2} | [a-z]{2}").unwrap();
    let is_exempt = |text: &str| {
        let mut starts = EXEMPT.lines().filter(|line| !line.is_empty() && !line.starts_with("//"));
        starts.any(|start| text.trim_start().starts_with(start))
    };
    let missing = strings.difference(&translated).filter(|it| words.is_match(it) && !is_exempt(it));
    let missing: Vec<_> = missing.collect();
    let literals = entries.iter().filter(|entry| entry.is_literal).map(|it| shape(&it.english));
    let left_over: Vec<_> = literals.filter(|english| !strings.contains(english)).collect();
    assert!(
        missing.is_empty() && left_over.is_empty(),
        "locales/zh lacks {missing:#?}, and no source has {left_over:#?}"
    );
}

/// `text` with `value(name, format)` for each placeholder.
fn fill(text: &str, mut value: impl FnMut(String, &str) -> String) -> String {
    let mut unnamed = 0..;
    let replace = |found: &Captures| match &found[1] {
        "" => value(unnamed.next().unwrap().to_string(), &found[2]),
        name => value(name.to_owned(), &found[2]),
    };
    PLACEHOLDER.replace_all(text, replace).into_owned()
}

fn placeholders(text: &str) -> BTreeMap<String, String> {
    let mut formats = BTreeMap::new();
    fill(text, |name, format| formats.insert(name, format.to_owned()).unwrap_or_default());
    formats
}

#[test]
fn placeholders_agree_and_each_message_finds_its_own_entry() {
    for Entry { english, chinese, .. } in entries() {
        let kinds = placeholders(&chinese);
        assert!(kinds.keys().eq(placeholders(&english).keys()), "{english}");
        let example = |text: &str, line: fn(usize) -> String| {
            fill(text, |name, _| {
                let number = kinds.keys().position(|other| *other == name).unwrap() + 70;
                match kinds[&name].as_str() {
                    "" => number.to_string(),
                    "text" => format!("my 文件 {number}"),
                    "phrase" | "any" => line(number),
                    other => panic!("{english}: no placeholder stands for `{other}`"),
                }
            })
        };
        let message = example(&english, |number| format!("row {number}"));
        let expected = example(&chinese, |number| format!("第{number}行"));
        assert_eq!(Chinese.translate(&message).replace(' ', ""), expected.replace(' ', ""));
        assert_eq!(English.translate(&message), message);
    }
}

#[test]
fn the_users_text_stays_as_it_is() {
    for (english, chinese) in [
        ("skipped the heading `输入 row 1` on line 2", "跳过了第 2 行的标题 `输入 row 1`"),
        ("saved the input to testing", "数据已保存到 testing"),
        ("found `{0}, expected x`, expected the side N", "读到 `{0}, expected x`，应为边长 N"),
        ("no route: for an unheard-of reason", "no route: for an unheard-of reason"),
    ] {
        assert_eq!(Chinese.translate(english), chinese);
    }
    let errors = "a.c:1: found 2, expected row 3, at x.\n".repeat(2000);
    let message = format!("a.c does not compile:\n{errors}");
    assert_eq!(Chinese.translate(&message), format!("a.c 编译错误（CE）：\n{errors}"));
}
