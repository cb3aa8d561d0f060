//! `check`: is this output right? The verdict comes in the protocol of the caller's judge.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde_json::json;
use wazir::text::{ParseError, Parsed};
use wazir_judge::{Problem, Tokens, Wrong};

use super::protocol::{Extras, Protocol, Testlib, exit_for_kattis};
use crate::{
    failure::{Failure, Status},
    input::Input,
    output, save,
};

/// Say whether an output is right, and where it goes wrong if not
#[derive(clap::Args)]
pub struct Check {
    /// The test
    pub input: PathBuf,

    /// What the program printed for it; `-` is standard input
    #[arg(value_name = "OUTPUT")]
    pub second: PathBuf,

    /// The jury's answer, which is not needed; it is checked too, unless it is empty
    #[arg(value_name = "ANSWER", required_if_eq("protocol", "kattis"))]
    third: Option<PathBuf>,

    #[command(flatten)]
    extras: Extras,

    /// The judge's arguments and exit codes
    #[arg(long, default_value = "plain", ignore_case = true)]
    protocol: Protocol,

    /// Print a verdict for each case as JSON, up to the first wrong one
    #[arg(long, conflicts_with = "protocol")]
    json: bool,
}

/// How many cases a test has, and the first fault in an output for it.
struct Judgement {
    cases: usize,
    wrong: Option<Wrong>,
}

impl Judgement {
    fn for_testlib(&self) -> (Testlib, String) {
        match &self.wrong {
            None => (Testlib::Accepted, "every answer is right".to_owned()),
            Some(wrong) if wrong.is_malformed => (Testlib::WrongFormat, wrong.explain(self.cases)),
            Some(wrong) => (Testlib::WrongAnswer, wrong.explain(self.cases)),
        }
    }
}

impl Check {
    pub fn run<P: Problem>(self) -> Result<Status, Failure> {
        let (input, second, third) = (&self.input, &self.second, self.third.as_deref());
        match self.protocol {
            Protocol::Plain => {
                self.extras.refuse()?;
                self.print(&judge::<P>(input, second, third, Input::cases)?)
            }
            Protocol::Testlib => {
                // A program that wrote no file is at fault, and not the jury.
                let is_missing = second != Path::new("-") && !second.exists();
                let (verdict, reason) = match judge::<P>(input, second, third, without_notes) {
                    Ok(judgement) => judgement.for_testlib(),
                    Err(_) if is_missing => (Testlib::WrongFormat, "there is no output".to_owned()),
                    Err(failure) => (Testlib::JuryFailure, failure.one_line()),
                };
                let flags = &self.extras.flags;
                let is_xml = flags.get(1).is_some_and(|flag| flag.eq_ignore_ascii_case("-appes"));
                verdict.exit(&reason, flags.first().map(|report| (Path::new(report), is_xml)))
            }
            Protocol::Kattis => {
                let judgement = judge::<P>(input, Path::new("-"), Some(second), without_notes)?;
                let (verdict, reason) = judgement.for_testlib();
                let feedback = third.expect("clap requires it").join("judgemessage.txt");
                save::file(&feedback, (verdict.sentence(&reason) + "\n").as_bytes())?;
                exit_for_kattis(verdict == Testlib::Accepted)
            }
        }
    }

    /// Whether the arguments are those of a person, and not of a judge.
    pub fn is_plain(&self) -> bool {
        self.protocol == Protocol::Plain && self.third.is_none()
    }

    /// Prints the verdict on one answer that was judged elsewhere.
    pub fn print_one(&self, wrong: Option<Wrong>) -> Result<Status, Failure> {
        self.print(&Judgement { cases: 1, wrong })
    }

    fn print(&self, Judgement { cases, wrong }: &Judgement) -> Result<Status, Failure> {
        let mut text = format!("{}\n", wrong.as_ref().map_or("ok", Wrong::verdict));
        if self.json {
            let line = |verdict: &str, reason: Option<&str>| {
                output::json_line(&json!({ "verdict": verdict, "reason": reason }))
            };
            text = line("ok", None).repeat(wrong.as_ref().map_or(*cases, |wrong| wrong.case));
            text.extend(wrong.iter().map(|wrong| line(wrong.verdict(), Some(&wrong.reason))));
        }
        let mut out = output::stdout();
        out.write_all(text.as_bytes())?;
        out.flush()?;
        let Some(wrong) = wrong else { return Ok(Status::Done) };
        output::note(wrong.explain(*cases));
        Ok(Status::No)
    }
}

type Parser<Case> = fn(&[u8]) -> Result<Parsed<Case>, ParseError>;

fn judge<P: Problem>(
    input: &Path,
    output: &Path,
    answer: Option<&Path>,
    cases_of: impl Fn(&Input, Parser<P::Case>) -> Result<Vec<P::Case>, Failure>,
) -> Result<Judgement, Failure> {
    let files = [Some(input), Some(output), answer];
    if files.iter().filter(|&&file| file == Some(Path::new("-"))).count() > 1 {
        return Err(Failure::bad_input("only one of the files can be standard input"));
    }
    let cases = cases_of(&Input::read(input)?, P::parse)?;
    if let Some(reason) = cases.iter().find_map(P::too_large_to_judge) {
        return Err(Failure::bad_input(reason));
    }
    let fault_in = |tokens: &mut Tokens| P::judge_all(&cases, tokens).err();
    if let Some(answer) = answer
        && let Some(wrong) = read(answer, |all| if all.at_end() { None } else { fault_in(all) })?
    {
        let (name, reason) = (answer.display(), wrong.explain(cases.len()));
        return Err(Failure::bad_input(format_args!(
            "the jury's answer {name} is wrong: {reason}"
        )));
    }
    Ok(Judgement { cases: cases.len(), wrong: read(output, fault_in)? })
}

/// A judge reads the verdict from the start of standard error, so nothing may come before it.
fn without_notes<Case>(input: &Input, parse: Parser<Case>) -> Result<Vec<Case>, Failure> {
    parse(&input.bytes).map(|parsed| parsed.cases).map_err(|error| input.malformed(error))
}

fn read<T>(path: &Path, reader: impl FnOnce(&mut Tokens) -> T) -> Result<T, Failure> {
    let unreadable =
        |error| Failure::bad_input(format_args!("cannot read {}: {error}", path.display()));
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        Box::new(File::open(path).map_err(unreadable)?)
    };
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
    let mut tokens = Tokens::new(decoded);
    let result = reader(&mut tokens);
    tokens.take_error().map_or(Ok(result), |error| Err(unreadable(error)))
}
