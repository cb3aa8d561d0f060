//! A report as headings, sentences and listings.

use std::fmt;

use crate::{
    Language, Limits,
    stress::{
        advice::{Advice, Topic},
        excerpt::{self, Line, Mark},
        report::{Fault, Finding, Report, Verdict},
        runner::{Crash, Excess, Phase},
    },
};

/// A part of a report, for a terminal or a page to lay out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "a heading has no final colon, and a text follows one")]
pub enum Block<'a> {
    /// The verdict, or what it rests on.
    Paragraph { tone: Tone, heading: &'static str, text: String },
    /// The whole input of the finding, which a page may draw.
    Input { heading: &'static str, text: &'a str },
    /// Part of an output.
    Excerpt { heading: &'static str, lines: Vec<Line> },
    /// One piece of advice.
    Advice { heading: &'static str, advice: &'a Advice },
}

/// How welcome a paragraph is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The program is right.
    Good,
    /// It could be better.
    Mixed,
    /// It failed.
    Bad,
}

impl Report {
    /// The report in words, from top to bottom.
    pub fn blocks(&self) -> Vec<Block<'_>> {
        let paragraph =
            |tone, heading, text: &str| Block::Paragraph { tone, heading, text: text.to_owned() };
        let has_warning = self.advice.iter().any(|advice| advice.topic() == Topic::Warning);
        let mut blocks = Vec::from_iter(match (self.verdict, has_warning) {
            (Verdict::Failed, _) => None,
            (Verdict::Passed, false) => {
                Some(paragraph(Tone::Good, "Passed", "no test broke the program."))
            }
            (Verdict::Passed, true) => Some(paragraph(
                Tone::Mixed,
                "Passed with a warning",
                "every answer was right, but a judge may reject the program.",
            )),
            (Verdict::SlowOnHardInputs, _) => {
                Some(paragraph(Tone::Good, "Correct", "every answer was right."))
            }
        });
        if let Some(finding) = &self.finding {
            let (reason, title) = (finding.reason(self.limits), title(&finding.fault));
            let only =
                "on inputs that are made to be hard for the usual algorithms, and only there";
            blocks.push(match (self.verdict, finding.is_hard) {
                (Verdict::Failed, false) => paragraph(Tone::Bad, title, &format!("{reason}.")),
                (Verdict::Failed, true) => {
                    paragraph(Tone::Bad, title, &format!("{only}, {reason}."))
                }
                _ => paragraph(
                    Tone::Mixed,
                    "Slow on hard inputs",
                    &format!("{only}, {reason}. Many judges have no such tests."),
                ),
            });
            blocks.extend(finding.listings());
        }
        let advice = self.advice.iter();
        blocks.extend(advice.map(|advice| Block::Advice { heading: heading(advice), advice }));
        blocks
    }
}

impl Finding {
    /// What went wrong under `limits`, as a clause.
    pub fn reason(&self, limits: Limits) -> String {
        match &self.fault {
            Fault::Wrong(wrong) => wrong.explain(self.cases),
            Fault::Status(status) => {
                format!("the program ended with exit status {status}, a runtime error to a judge")
            }
            Fault::Crashed(crash, name) => {
                let cause = match crash {
                    Crash::BadAddress => "an index out of range, or recursion without end",
                    Crash::Arithmetic => "a division by zero",
                    Crash::Abort => {
                        "a failed assertion, an uncaught exception or a write past an array"
                    }
                    Crash::Unreachable => "a function that ends without returning its value",
                    Crash::Other => "another program",
                };
                format!("the program was killed by {name}, which usually comes from {cause}")
            }
            Fault::Exceeded(Excess::Time) => {
                format!("the program needs more than {} s of CPU time", limits.time.as_secs_f64())
            }
            Fault::Exceeded(Excess::Waiting) => {
                "the program waits for something, and neither works nor ends".to_owned()
            }
            Fault::Exceeded(Excess::Memory) => {
                format!("the program needs more than {} MB", limits.mebibytes)
            }
            Fault::Exceeded(Excess::Output) => {
                "the program prints far more than the answer, so it was stopped".to_owned()
            }
        }
    }

    /// The input, the program's output and a right one, with the first difference or fault marked.
    fn listings(&self) -> Vec<Block<'_>> {
        if self.is_hard {
            return vec![Block::Input { heading: "One such input", text: &self.input }];
        }
        let (place, label) = match &self.fault {
            Fault::Wrong(_) if self.has_one_answer => {
                let pairs = excerpt::tokens(&self.output).zip(excerpt::tokens(&self.answer));
                let alike = pairs.take_while(|(printed, right)| printed == right).count();
                (Some(alike), "first difference")
            }
            Fault::Wrong(wrong) => (wrong.token, "first fault"),
            _ => (None, ""),
        };
        let mark = |label| place.map(|token| Mark { token, label });
        let excerpt =
            |heading, text, mark| Block::Excerpt { heading, lines: excerpt::around(text, mark) };
        let mut blocks = vec![
            Block::Input { heading: "The smallest failing input found", text: &self.input },
            excerpt("Your output", &self.output, mark(label)),
            if self.has_one_answer {
                excerpt("The right answer", &self.answer, mark("expected"))
            } else {
                excerpt("One of the right answers", &self.answer, None)
            },
        ];
        if !self.errors.trim().is_empty() {
            let lines = excerpt::errors(&self.errors);
            blocks.push(Block::Excerpt { heading: "Your standard error", lines });
        }
        blocks
    }
}

fn title(fault: &Fault) -> &'static str {
    match fault {
        Fault::Wrong(_) => "Wrong answer",
        Fault::Status(_) | Fault::Crashed(..) => "Crash",
        Fault::Exceeded(Excess::Time | Excess::Waiting) => "Time limit exceeded",
        Fault::Exceeded(Excess::Memory) => "Memory limit exceeded",
        Fault::Exceeded(Excess::Output) => "Output limit exceeded",
    }
}

fn heading(advice: &Advice) -> &'static str {
    match advice.topic() {
        Topic::Mistake => "Likely mistake",
        Topic::Speed => "To do less work",
        Topic::Sanitizer => "A sanitizer reports",
        Topic::Warning => "Warning",
        Topic::Remark => "Note",
    }
}

impl Line {
    /// As it displays, with all but the program's own text in `language`.
    pub fn in_language(&self, language: Language) -> String {
        let english = self.to_string();
        match self {
            Self::Text(_) => english,
            Self::Pointer { label, .. } => english.replace(label, &language.translate(label)),
            _ => language.translate(&english).into_owned(),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Pointer { column, width, label } => {
                write!(f, "{:column$}{:^<width$} {label}", "", "")
            }
            Self::Omitted(1) => f.write_str("… 1 more line"),
            Self::Omitted(lines) => write!(f, "… {lines} more lines"),
            Self::Ellipsis => f.write_str("…"),
            Self::Nothing => f.write_str("(nothing)"),
        }
    }
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Core => "testing",
            Self::Hard => "testing hard inputs",
            Self::Extra => "testing random inputs",
            Self::Shrinking => "shrinking",
            Self::Probing => "looking for the mistake",
        })
    }
}
