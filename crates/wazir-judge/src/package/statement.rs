//! A statement in Markdown or in LaTeX, from one source.
//!
//! The sources in `assets` keep to what both can say: headings, paragraphs, `code`, fenced blocks
//! and `$formulas$`.

use std::fmt::Write;

use super::contents::{Bilingual, Package};

/// The file name suffix of each language, with its place in a [`Bilingual`].
pub const LANGUAGES: [(&str, usize); 2] = [("en", 0), ("zh", 1)];

const SUBTASKS: Bilingual = ["Subtasks", "子任务"];
const SAMPLE_INPUT: Bilingual = ["Sample input", "样例输入"];
const SAMPLE_OUTPUT: Bilingual = ["Sample output", "样例输出"];

pub fn title(package: &Package, language: usize) -> &'static str {
    package.statements[language].lines().next().unwrap_or_default().trim_start_matches("# ")
}

fn with_subtasks(package: &Package, language: usize) -> String {
    let mut text = format!("{}\n## {}\n", package.statements[language], SUBTASKS[language]);
    for (number, subtask) in (1..).zip(&package.subtasks) {
        let (points, constraint) = (subtask.points, subtask.constraint[language]);
        text += &[
            format!("\nSubtask {number} ({points} points): {constraint}.\n"),
            format!("\n子任务 {number}（{points} 分）：{constraint}。\n"),
        ][language];
    }
    text
}

pub fn markdown(package: &Package, language: usize) -> String {
    let mut text = with_subtasks(package, language);
    for sample in &package.samples {
        for (heading, block) in [(SAMPLE_INPUT, &sample.input), (SAMPLE_OUTPUT, &sample.answer)] {
            let _ = write!(text, "\n## {}\n\n```text\n{block}```\n", heading[language]);
        }
    }
    let (seconds, mebibytes) = (package.limits.time.as_secs(), package.limits.mebibytes);
    text + &[
        format!("\n## Limits\n\n{seconds} s and {mebibytes} MB for each test.\n"),
        format!("\n## 限制\n\n每个测试点 {seconds} 秒，{mebibytes} MB。\n"),
    ][language]
}

/// Kattis adds the samples and the limits itself.
pub fn latex(package: &Package, language: usize) -> String {
    let line = |line: &str| match line.split_once(' ') {
        Some(("#", title)) => format!("\\problemname{{{title}}}\n"),
        Some(("##", heading)) => format!("\\section*{{{heading}}}\n"),
        _ if line == "```text" => "\\begin{verbatim}\n".to_owned(),
        _ if line == "```" => "\\end{verbatim}\n".to_owned(),
        _ => {
            let marks = ["", "\\texttt{"].into_iter().chain(["}", "\\texttt{"].into_iter().cycle());
            marks.zip(line.split('`')).flat_map(<[_; 2]>::from).chain(["\n"]).collect()
        }
    };
    with_subtasks(package, language).lines().map(line).collect()
}
