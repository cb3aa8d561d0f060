//! A report for the terminal, or as JSON.

use std::fmt::{Display, Write};

use clap::builder::styling::{AnsiColor, Style};
use serde_json::{Value, json};
use wazir_judge::{
    Language,
    stress::{Advice, Block, Line, Report, Tone, Topic, Verdict},
};

use crate::{
    language::{self, colon, translate},
    output,
};

const GOOD: Style = AnsiColor::BrightGreen.on_default().bold();
const MIXED: Style = AnsiColor::BrightYellow.on_default().bold();
const BAD: Style = AnsiColor::BrightRed.on_default().bold();
const HEADING: Style = Style::new().bold();

pub fn text(report: &Report) -> String {
    let language = language::chosen();
    let block = |block| match block {
        Block::Paragraph { tone, heading, text } => {
            let style = match tone {
                Tone::Good => GOOD,
                Tone::Mixed => MIXED,
                Tone::Bad => BAD,
            };
            paragraph(style, heading, &text)
        }
        Block::Input { heading, text } => listing(heading, text.lines()),
        Block::Excerpt { heading, lines } => {
            let styled = |line: &Line| match (line, line.in_language(language)) {
                (Line::Pointer { .. }, text) => format!("{BAD}{text}{BAD:#}"),
                (_, text) => text,
            };
            listing(heading, lines.iter().map(styled))
        }
        Block::Advice { heading, advice } => {
            let place = format!("docs/lessons/{}.{language}.md#{}", advice.lesson(), advice.id());
            paragraph(HEADING, heading, &advice.to_string())
                + &translate("Lesson")
                + colon()
                + &place
                + "\n"
        }
    };
    report.blocks().into_iter().map(block).collect::<Vec<_>>().join("\n")
}

pub fn json(report: &Report) -> String {
    let about = |topic| {
        let advice = report.advice.iter().filter(|advice| advice.topic() == topic);
        advice.map(Advice::to_string).reduce(|first, next| format!("{first} Also, {next}"))
    };
    let mut object = match (&report.finding, report.verdict) {
        (None, _) => json!({ "verdict": "passed" }),
        (Some(finding), Verdict::SlowOnHardInputs) => json!({
            "verdict": "passed",
            "hard": true,
            "reason": finding.reason(report.limits),
            "input": finding.input,
        }),
        (Some(finding), _) => json!({
            "verdict": finding.fault.name(),
            "hard": finding.is_hard,
            "reason": finding.reason(report.limits),
            "input": finding.input,
            "output": finding.output,
            "answer": finding.answer,
            "mistake": about(Topic::Mistake).or_else(|| about(Topic::Speed)),
            "sanitizer": about(Topic::Sanitizer),
        }),
    };
    if !report.advice.is_empty() {
        let entry = |advice: &Advice| {
            let (id, lesson) = (advice.id(), advice.lesson());
            json!({ "id": id, "text": advice.to_string(), "lesson": lesson })
        };
        object["advice"] = report.advice.iter().map(entry).collect::<Value>();
    }
    output::json_line(&object)
}

/// For standard error: what varies from run to run, and the options that bear on the report.
pub fn notes(report: &Report) -> Vec<String> {
    let (tally, mut notes) = (report.tally, Vec::new());
    if report.verdict != Verdict::Failed {
        let (used, limit) = (tally.most_cpu.as_secs_f64(), report.limits.time.as_secs_f64());
        let (tests, cases) = (tally.tests, tally.cases);
        let cases = if cases > tests { format!(" with {cases} cases") } else { String::new() };
        notes.push(format!(
            "passed {tests} tests{cases}; the slowest took {used:.2} s of {limit} s"
        ));
    }
    let (has, is) = (|advice| report.advice.contains(&advice), |verdict| report.verdict == verdict);
    let tips = [
        (is(Verdict::Passed) && tally.is_cut_short, "`--patience 60` runs more random tests"),
        (is(Verdict::SlowOnHardInputs), "`--hard` makes slowness on hard inputs a failure"),
        (has(Advice::BeyondLuogu), "`--max-size 10` tests only what Luogu can ask"),
        (has(Advice::Python2), "`-- python2 FILE` tests the program as it is"),
    ];
    notes.extend(tips.into_iter().filter(|&(applies, _)| applies).map(|(_, tip)| tip.to_owned()));
    notes
}

fn listing(heading: &str, lines: impl Iterator<Item = impl Display>) -> String {
    let heading = with_colon(heading);
    lines.fold(format!("{HEADING}{heading}{HEADING:#}\n"), |mut text, line| {
        let _ = writeln!(text, "    {line}");
        text
    })
}

/// `text` after its heading, in lines that fit a narrow terminal.
fn paragraph(style: Style, heading: &str, text: &str) -> String {
    const WIDTH: usize = 88;
    let (heading, text) = (with_colon(heading), translate(text));
    let (mut lines, mut column) = (format!("{style}{heading}{style:#}"), width(&heading));
    // English breaks at its spaces, and Chinese after its punctuation.
    let (gap, pieces): (_, Vec<_>) = match language::chosen() {
        Language::Chinese => ("", text.split_inclusive(['，', '。', '：', '；', '、']).collect()),
        _ => (" ", text.split(' ').collect()),
    };
    for piece in pieces {
        let fits = column + gap.len() + width(piece) <= WIDTH;
        column = width(piece) + if fits { column + gap.len() } else { 0 };
        let _ = write!(lines, "{}{piece}", if fits { gap } else { "\n" });
    }
    lines + "\n"
}

fn with_colon(heading: &str) -> String {
    translate(heading).into_owned() + colon().trim_end()
}

/// At most this many columns: a Chinese character has three bytes, and takes two.
fn width(text: &str) -> usize {
    text.len() - text.matches(|letter| letter >= '\u{3000}').count()
}
