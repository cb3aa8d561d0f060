//! A statement in Markdown, HTML or LaTeX, from one source.
//!
//! The sources in `assets` keep to what all can say: headings, paragraphs, `code`, fenced blocks
//! and `$formulas$`.

use std::fmt::Write;

use pulldown_cmark::{Event, Options, Parser, html::push_html};

use super::{
    contents::Bilingual,
    written::{Package, split_title},
};

/// The file name suffix of each language, with its place in a [`Bilingual`].
pub const LANGUAGES: [(&str, usize); 2] = [("en", ENGLISH), ("zh", 1)];
const ENGLISH: usize = 0;

const SUBTASKS: Bilingual = ["Subtasks", "子任务"];
const SAMPLE_INPUT: Bilingual = ["Sample input", "样例输入"];
const SAMPLE_OUTPUT: Bilingual = ["Sample output", "样例输出"];

/// The title as a line of Markdown.
pub fn heading(package: &Package, language: usize) -> String {
    let title = escaped(&package.titles[language], r"\`*_[]<>&#$~|", |sign| format!("\\{sign}"));
    format!("# {title}\n")
}

fn escaped(text: &str, signs: &str, escape: impl Fn(char) -> String) -> String {
    text.chars().map(|next| if signs.contains(next) { escape(next) } else { next.into() }).collect()
}

fn body(package: &Package, language: usize) -> &'static str {
    split_title(package.statements[language]).1
}

fn subtasks(package: &Package, language: usize) -> String {
    let mut text = format!("\n## {}\n", SUBTASKS[language]);
    for (number, subtask) in (1..).zip(&package.subtasks) {
        let (points, constraint) = (subtask.points, subtask.constraint[language]);
        text += &[
            format!("\nSubtask {number} ({points} points): {constraint}.\n"),
            format!("\n子任务 {number}（{points} 分）：{constraint}。\n"),
        ][language];
    }
    text
}

fn samples_and_limits(package: &Package, language: usize) -> String {
    let mut text = String::new();
    for sample in &package.samples {
        for (heading, block) in [(SAMPLE_INPUT, &sample.input), (SAMPLE_OUTPUT, &sample.answer)] {
            let _ = write!(text, "\n## {}\n\n```text\n{block}```\n", heading[language]);
        }
    }
    let (seconds, mebibytes) = (package.limits.time.as_secs_f64(), package.limits.mebibytes);
    text + &[
        format!("\n## Limits\n\n{seconds} s and {mebibytes} MB for each test.\n"),
        format!("\n## 限制\n\n每个测试点 {seconds} 秒，{mebibytes} MB。\n"),
    ][language]
}

pub fn markdown(package: &Package, language: usize) -> String {
    heading(package, language)
        + body(package, language)
        + &subtasks(package, language)
        + &samples_and_limits(package, language)
}

/// One page in both languages that needs no script, for a problem without points.
pub fn html(package: &Package) -> String {
    let mut page = "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>Problem</title>\n<style>\
        body { font: 17px/1.5 serif; margin: 2em auto; max-width: 42em; padding: 0 1em } \
        pre { background: #eee; padding: 0.5em } section + section { border-top: 1px solid }\
        </style>\n"
        .to_owned();
    for (suffix, language) in LANGUAGES {
        let text = heading(package, language)
            + body(package, language)
            + &samples_and_limits(package, language);
        let events = Parser::new_ext(&text, Options::ENABLE_MATH).map(|event| match event {
            Event::InlineMath(formula) => Event::InlineHtml(formula_in_html(&formula).into()),
            other => other,
        });
        let _ = writeln!(page, "<section lang=\"{suffix}\">");
        push_html(&mut page, events);
        page += "</section>\n";
    }
    page
}

/// Covers the few signs that the statements use, as a test makes sure.
fn formula_in_html(formula: &str) -> String {
    const SIGNS: [(&str, &str); 7] = [
        (r"\le", "≤"),
        (r"\times", "×"),
        (r"\cdot", "·"),
        ("-", "−"),
        ("^2", "<sup>2</sup>"),
        ("^{", "<sup>"),
        ("}", "</sup>"),
    ];
    SIGNS.iter().fold(formula.to_owned(), |text, (tex, html)| text.replace(tex, html))
}

/// For Kattis, which adds the samples and the limits itself. Its class has no Chinese font, so a
/// PDF takes one from the machine, or else falls back to English. Its web pages need none.
pub fn latex(package: &Package, language: usize) -> String {
    let title = &package.titles[language];
    let mut text = format!("%% plainproblemname: {title}\n");
    let named = |title: &str| format!("\\problemname{{{}}}\n", title_in_latex(title));
    if language != ENGLISH {
        text += asset!("chinese-font.tex");
        text += "\\ifchinese\\else\\input{problem.en.tex}\\expandafter\\endinput\\fi\n";
        text += &named(title);
    } else if is_chinese(title) {
        text += asset!("chinese-font.tex");
        let fallback = named(split_title(package.statements[ENGLISH]).0);
        let _ = write!(text, "\\ifchinese\n{}\\else\n{fallback}\\fi\n", named(title));
    } else {
        text += &named(title);
    }
    text + &latex_of(&(body(package, language).to_owned() + &subtasks(package, language)))
}

/// In English, for a problem without points, and for any LaTeX engine.
pub fn portable_latex(package: &Package) -> String {
    let (own, usual) = (&package.titles[ENGLISH], split_title(package.statements[ENGLISH]).0);
    let title = title_in_latex(if is_chinese(own) { usual } else { own });
    format!("\\problemname{{{title}}}\n{}", latex_of(body(package, ENGLISH)))
}

fn is_chinese(text: &str) -> bool {
    text.contains(|next| matches!(next, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}'))
}

fn title_in_latex(title: &str) -> String {
    escaped(title, r"\^~#$%&_{}", |sign| match sign {
        '\\' => r"\textbackslash{}".to_owned(),
        '^' => r"\textasciicircum{}".to_owned(),
        '~' => r"\textasciitilde{}".to_owned(),
        _ => format!("\\{sign}"),
    })
}

fn latex_of(markdown: &str) -> String {
    let line = |line: &str| match line.strip_prefix("## ") {
        Some(heading) => format!("\\section*{{{heading}}}\n"),
        None if line == "```text" => "\\begin{verbatim}\n".to_owned(),
        None if line == "```" => "\\end{verbatim}\n".to_owned(),
        None => {
            let marks = ["", "\\texttt{"].into_iter().chain(["}", "\\texttt{"].into_iter().cycle());
            marks.zip(line.split('`')).flat_map(<[_; 2]>::from).chain(["\n"]).collect()
        }
    };
    // Chinese has no spaces at which TeX could break a line.
    let text: String = markdown.lines().map(line).collect();
    escaped(&text, "，。；：、", |sign| format!("{sign}\\allowbreak{{}}"))
}
