//! What the student reads.

use std::{fmt::Write, os::unix::process::ExitStatusExt};

use clap::builder::styling::{AnsiColor, Style};
use serde_json::json;
use signal_hook::{
    consts::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP},
    low_level::signal_name,
};

use super::{
    diagnose::Diagnosis,
    excerpt::{self, Mark},
    process::{Excess, Run},
    tester::{Failed, Tally, Verdict},
};
use crate::output;
use wazir_judge::{Limits, Wrong, stress::Stressed};

const GOOD: Style = AnsiColor::BrightGreen.on_default().bold();
const BAD: Style = AnsiColor::BrightRed.on_default().bold();
const HEADING: Style = Style::new().bold();

/// The result of a run of `stress`.
pub struct Finding<P: Stressed> {
    pub failed: Option<Failed<P::Case>>,
    pub diagnosis: Diagnosis,
    /// Whether it took an input that is made to be slow.
    pub needs_hard_input: bool,
    /// What passed before the first failure.
    pub tally: Tally,
    /// Whether the time ran out before the tests did.
    pub is_cut_short: bool,
    pub limits: Limits,
}

impl<P: Stressed> Finding<P> {
    pub fn text(&self) -> String {
        let Some(failed) = &self.failed else {
            return format!("{GOOD}Passed.{GOOD:#} No test broke the program.\n");
        };
        let (name, reason) = (name(&failed.verdict), self.reason(failed));
        let title = name[..1].to_uppercase() + &name[1..];
        let mut text = paragraph(BAD, &title, &format!("{reason}."));
        let input = excerpt::whole(&P::input(&failed.cases));
        text += &section("The smallest failing input found", &input);
        text += &outputs::<P>(failed);
        let errors = String::from_utf8_lossy(&failed.run.stderr);
        if !errors.trim().is_empty() {
            text += &section("Your standard error", &excerpt::errors(&errors));
        }
        for (heading, advice) in self.advice(failed) {
            text += "\n";
            text += &paragraph(HEADING, heading, &advice);
        }
        text
    }

    pub fn json(&self) -> String {
        output::json_line(&match &self.failed {
            None => json!({ "verdict": "passed" }),
            Some(failed) => json!({
                "verdict": name(&failed.verdict),
                "reason": self.reason(failed),
                "input": P::input(&failed.cases),
                "output": String::from_utf8_lossy(&failed.run.stdout),
                "answer": P::output(&failed.cases),
                "mistake": self.diagnosis.mistake,
                "sanitizer": self.diagnosis.undefined,
            }),
        })
    }

    /// What varies from run to run, for standard error.
    pub fn notes(&self) -> Vec<String> {
        let Tally { passed, cases, most_cpu, layout, .. } = self.tally;
        if self.failed.is_some() {
            return Vec::new();
        }
        let (used, limit) = (most_cpu.as_secs_f64(), self.limits.time.as_secs_f64());
        let cases = if cases > passed { format!(" with {cases} cases") } else { String::new() };
        let mut notes =
            vec![format!("ran {passed} tests{cases}; the slowest took {used:.2} s of {limit} s")];
        if self.is_cut_short {
            notes.push("more random tests are left; `--patience 60` runs them".to_owned());
        }
        notes.extend(layout.map(|layout| {
            format!("the numbers are right, but {layout}; a strict judge may reject that")
        }));
        notes
    }

    fn reason(&self, failed: &Failed<P::Case>) -> String {
        let (seconds, mebibytes) = (self.limits.time.as_secs_f64(), self.limits.mebibytes);
        match &failed.verdict {
            Verdict::Wrong(wrong) => wrong.explain(failed.cases.len()),
            Verdict::Crashed => crash(&failed.run),
            Verdict::Exceeded(Excess::Time) => {
                format!("the program needs more than {seconds} s of CPU time")
            }
            Verdict::Exceeded(Excess::Waiting) => {
                "the program waits for something, and neither works nor ends".to_owned()
            }
            Verdict::Exceeded(Excess::Memory) => {
                format!("the program needs more than {mebibytes} MB")
            }
            Verdict::Exceeded(Excess::Output) => {
                "the program prints far more than the answer, so it was stopped".to_owned()
            }
        }
    }

    fn advice(&self, failed: &Failed<P::Case>) -> Vec<(&'static str, String)> {
        let Diagnosis { mistake, undefined } = &self.diagnosis;
        let undefined = undefined.iter().map(|text| ("A sanitizer reports", format!("{text}.")));
        let mistake = mistake.iter().map(|text| ("Likely mistake", text.clone()));
        let mut advice: Vec<_> = undefined.chain(mistake).collect();
        let Tally { passed, largest_size, .. } = self.tally;
        let size = failed.cases.iter().map(|case| P::weight(case).size).max().unwrap_or(0);
        match failed.verdict {
            Verdict::Exceeded(Excess::Time | Excess::Memory) if passed > 0 && size > 3 => {
                let name = P::SIZE;
                let progress = if self.needs_hard_input {
                    "only the inputs that are made to be slow for the usual algorithms fail. Many \
                     judges have no such tests; add `--skip-hard` to leave them out."
                        .to_owned()
                } else {
                    format!(
                        "every test before this one passed, with {name} up to {largest_size}. To \
                         test only smaller inputs than this, add `--max-size {}`.",
                        size - 1
                    )
                };
                advice.push(("No wrong answer so far", progress));
                advice.push(("To do less work", P::SPEED_ADVICE.to_owned()));
            }
            Verdict::Exceeded(Excess::Memory) => advice.push((
                "Look for",
                "an array far larger than the limits need, or recursion without end.".to_owned(),
            )),
            Verdict::Exceeded(Excess::Time | Excess::Output) => advice.push((
                "Look for",
                "a loop that never ends, such as one that reads on after the input.".to_owned(),
            )),
            _ => {}
        }
        advice
    }
}

fn name(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Wrong(_) => "wrong answer",
        Verdict::Crashed => "crash",
        Verdict::Exceeded(Excess::Time | Excess::Waiting) => "time limit exceeded",
        Verdict::Exceeded(Excess::Memory) => "memory limit exceeded",
        Verdict::Exceeded(Excess::Output) => "output limit exceeded",
    }
}

fn crash(run: &Run) -> String {
    let Some(signal) = run.status.signal() else {
        let code = run.status.code().unwrap_or_default();
        return format!("the program ended with exit status {code}, a runtime error to a judge");
    };
    let cause = match signal {
        SIGSEGV | SIGBUS => "an index out of range, or recursion without end",
        SIGFPE => "a division by zero",
        SIGABRT => "a failed assertion, an uncaught exception or a write past an array",
        SIGILL | SIGTRAP => "a function that ends without returning its value",
        _ => "another program",
    };
    let name = signal_name(signal).map_or_else(|| format!("signal {signal}"), str::to_owned);
    format!("the program was killed by {name}, which usually comes from {cause}")
}

/// The program's output and a right one, with the first difference or fault marked.
fn outputs<P: Stressed>(failed: &Failed<P::Case>) -> String {
    let (printed, right) = (String::from_utf8_lossy(&failed.run.stdout), P::output(&failed.cases));
    let printed = printed.trim_start_matches('\u{feff}');
    let (place, label) = match failed.verdict {
        Verdict::Wrong(_) if P::HAS_ONE_ANSWER => {
            let pairs = excerpt::tokens(printed).zip(excerpt::tokens(&right));
            (Some(pairs.take_while(|(ours, theirs)| ours == theirs).count()), "first difference")
        }
        Verdict::Wrong(Wrong { token, .. }) => (token, "first fault"),
        _ => (None, ""),
    };
    let mark = |label| place.map(|token| Mark { token, label });
    let (heading, right_mark) = if P::HAS_ONE_ANSWER {
        ("The right answer", mark("expected"))
    } else {
        ("One of the right answers", None)
    };
    section("Your output", &excerpt::around(printed, mark(label)))
        + &section(heading, &excerpt::around(&right, right_mark))
}

fn section(heading: &str, body: &str) -> String {
    format!("\n{HEADING}{heading}:{HEADING:#}\n{body}")
}

/// `text` after its heading, in lines that fit a narrow terminal.
fn paragraph(style: Style, heading: &str, text: &str) -> String {
    const WIDTH: usize = 88;
    let (mut lines, mut column) = (format!("{style}{heading}:{style:#}"), heading.len() + 1);
    for word in text.split(' ') {
        let fits = column + 1 + word.len() <= WIDTH;
        column = word.len() + if fits { column + 1 } else { 0 };
        let _ = write!(lines, "{}{word}", if fits { ' ' } else { '\n' });
    }
    lines + "\n"
}
