//! A report as the page shows it: the library's words, and what it takes to draw the input.

use serde_json::{Value, json};
use wazir::knights::draw;
use wazir_judge::{
    Language, Problem,
    knights::{Knights, Uva},
    path::Path,
    stress::{Advice, Block, Excess, Fault, Finding, Line, Report, Tone, Topic},
    turns::Turns,
};

use super::Task;

/// No board with more numbers than this could be read, so no longer output is sent.
const MAX_DRAWN_BYTES: usize = 1 << 16;

pub fn report(task: Task, report: &Report, language: Language) -> Value {
    let finding = report.finding.as_ref();
    json!({
        "blocks": report.blocks().iter().map(|it| block(it, language)).collect::<Value>(),
        "boards": finding.and_then(|finding| boards(task, finding)),
        "failure": finding.map(|finding| json!({
            "name": finding.fault.name(),
            "input": finding.input,
            "isSlow": finding.fault == Fault::Exceeded(Excess::Time),
            "isHard": finding.is_hard,
        })),
        "isSlownessExplained": report.advice.iter().any(|advice| advice.topic() == Topic::Speed),
        "tests": report.tally.tests,
        "slowest": report.tally.most_cpu.as_secs_f64(),
        "limit": report.limits.time.as_secs_f64(),
    })
}

pub fn advice(advice: &Advice, language: Language) -> Value {
    let text = advice.to_string();
    json!({ "text": language.translate(&text), "lesson": advice.lesson(), "id": advice.id() })
}

fn block(block: &Block, language: Language) -> Value {
    let say = |english: &str| language.translate(english).into_owned();
    match block {
        Block::Paragraph { tone, heading, text } => {
            let tone = match tone {
                Tone::Good => "good",
                Tone::Mixed => "mixed",
                Tone::Bad => "bad",
            };
            json!({ "kind": "paragraph", "heading": say(heading), "tone": tone, "text": say(text) })
        }
        Block::Input { heading, text } => {
            json!({ "kind": "input", "heading": say(heading), "text": text })
        }
        Block::Excerpt { heading, lines } => {
            let line =
                |line: &Line| json!([line.in_language(language), matches!(line, Line::Text(_))]);
            let lines: Value = lines.iter().map(line).collect();
            json!({ "kind": "excerpt", "heading": say(heading), "lines": lines })
        }
        Block::Advice { heading, advice: it } => {
            json!({ "kind": "advice", "heading": say(heading), "advice": advice(it, language) })
        }
    }
}

fn boards(task: Task, finding: &Finding) -> Option<Value> {
    let input = finding.input.as_bytes();
    let cases: Value = match task {
        Task::Path => (Path::parse(input).ok()?.cases.iter())
            .map(|case| json!({ "columns": case.column_counts(), "rows": case.row_counts() }))
            .collect(),
        Task::Knights | Task::Uva => {
            let boards = Knights::parse(input).or_else(|_| Uva::parse(input)).ok()?.cases;
            boards.iter().map(|it| json!({ "svg": draw::scene(it, None).svg_element() })).collect()
        }
        Task::Turns => {
            Turns::parse(input).ok()?.cases.iter().map(|side| json!({ "side": side })).collect()
        }
    };
    let short = |text: &'_ str| (text.len() <= MAX_DRAWN_BYTES).then(|| text.to_owned());
    let wrong = if let Fault::Wrong(wrong) = &finding.fault { Some(wrong.case) } else { None };
    Some(json!({
        "cases": cases,
        "wrong": wrong,
        "output": wrong.and_then(|_| short(&finding.output)),
        "answer": short(&finding.answer),
    }))
}
