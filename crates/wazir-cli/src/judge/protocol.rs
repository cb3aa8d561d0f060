//! How online judges call a checker or a validator.

use std::{ffi::OsString, path::Path, process};

use crate::{failure::Failure, language::translate, output, save};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Protocol {
    /// INPUT OUTPUT [ANSWER]; exit 0 if right, 1 if wrong, as `oj test` expects too
    #[value(alias = "oj")]
    Plain,
    /// INPUT OUTPUT ANSWER [REPORT [-appes]]; exit 0 accepted, 1 wrong answer, 2 wrong format, 3 bad
    /// jury files
    Testlib,
    /// INPUT ANSWER FOLDER, the output on standard input; exit 42 accepted, 43 wrong
    Kattis,
}

/// What a judge may pass on for a problem's own programs. None of it changes a verdict.
#[derive(clap::Args)]
pub struct Extras {
    #[arg(long, hide = true)]
    testset: Vec<OsString>,

    #[arg(long, hide = true)]
    group: Vec<OsString>,

    #[arg(hide = true, allow_hyphen_values = true)]
    pub flags: Vec<OsString>,
}

impl Extras {
    /// Without a judge to pass them, more arguments are a slip.
    pub fn refuse(&self) -> Result<(), Failure> {
        let Some(first) = self.flags.first() else { return Ok(()) };
        Err(Failure::bad_input(format_args!("unexpected argument `{}`", first.display())))
    }
}

/// Ends the program as a validator of Kattis does.
pub fn exit_for_kattis(is_accepted: bool) -> ! {
    process::exit(if is_accepted { 42 } else { 43 })
}

/// A checker's verdicts in testlib, whose exit codes are their numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Testlib {
    Accepted,
    WrongAnswer,
    WrongFormat,
    JuryFailure,
}

impl Testlib {
    /// The words that open a message, and the name in a report.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("ok", "accepted"),
            Self::WrongAnswer => ("wrong answer", "wrong-answer"),
            Self::WrongFormat => ("wrong output format", "presentation-error"),
            Self::JuryFailure => ("FAIL", "fail"),
        }
    }

    pub fn sentence(self, reason: &str) -> String {
        format!("{} {}", self.names().0, translate(reason))
    }

    /// Ends the program as a checker does. `report` is a file for the reason, and whether as XML.
    pub fn exit(self, reason: &str, report: Option<(&Path, bool)>) -> ! {
        if let Some((path, is_xml)) = report {
            let reason = translate(reason);
            let text = if is_xml { self.xml(&reason) } else { reason.into_owned() };
            if let Err(failure) = save::file(path, text.as_bytes()) {
                Self::JuryFailure.exit(&failure.one_line(), None);
            }
        }
        output::message(self.sentence(reason));
        process::exit(self as i32)
    }

    fn xml(self, reason: &str) -> String {
        let reason = reason.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \"{}\">{reason}</result>\n",
            self.names().1
        )
    }
}
