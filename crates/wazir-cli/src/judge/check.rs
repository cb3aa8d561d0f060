//! `check`: is this output right? The verdict comes in the protocol of the caller's judge.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    process,
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde_json::json;
use wazir::text::{ParseError, Parsed};
use wazir_judge::{Problem, Tokens, Wrong};

use crate::{
    failure::{Failure, Status},
    input::Input,
    output, save,
};

pub const KATTIS_YES: i32 = 42;
pub const KATTIS_NO: i32 = 43;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Protocol {
    /// INPUT OUTPUT [ANSWER]; exit 0 if right, 1 if wrong, as `oj test` expects too
    #[value(alias = "oj")]
    Plain,
    /// INPUT OUTPUT ANSWER; exit 0 accepted, 1 wrong answer, 2 wrong format, 3 bad jury files
    Testlib,
    /// INPUT ANSWER FOLDER, the output on standard input; exit 42 accepted, 43 wrong
    Kattis,
}

/// Say whether an output is right, and where it goes wrong if not
#[derive(clap::Args)]
pub struct Check {
    /// The test
    input: PathBuf,

    /// What the program printed for it; `-` is standard input
    #[arg(value_name = "OUTPUT")]
    second: PathBuf,

    /// The jury's answer, which is not needed; it is checked too, unless it is empty
    #[arg(value_name = "ANSWER", required_if_eq("protocol", "kattis"))]
    third: Option<PathBuf>,

    /// The judge's arguments and exit codes
    #[arg(long, default_value = "plain", ignore_case = true)]
    protocol: Protocol,

    /// Print a verdict for each case as JSON, up to the first wrong one
    #[arg(long, conflicts_with = "protocol")]
    json: bool,
}

/// How many cases a test has, and the first fault in an output for it.
struct Verdict {
    cases: usize,
    wrong: Option<Wrong>,
}

impl Verdict {
    /// The verdict as testlib words it.
    fn sentence(&self) -> String {
        match &self.wrong {
            None => "ok every answer is right".to_owned(),
            Some(wrong) => format!("{} {}", wrong.verdict(), wrong.explain(self.cases)),
        }
    }
}

impl Check {
    pub fn run<P: Problem>(self) -> Result<Status, Failure> {
        let (input, second, third) = (&self.input, &self.second, self.third.as_deref());
        match self.protocol {
            Protocol::Plain => self.print(&judge::<P>(input, second, third, Input::cases)?),
            Protocol::Testlib => {
                let (sentence, code) = match judge::<P>(input, second, third, without_notes) {
                    Ok(verdict) => {
                        let code = |wrong: &Wrong| if wrong.is_malformed { 2 } else { 1 };
                        (verdict.sentence(), verdict.wrong.as_ref().map_or(0, code))
                    }
                    Err(failure) => (format!("FAIL {}", one_line(failure)), 3),
                };
                output::message(sentence);
                process::exit(code)
            }
            Protocol::Kattis => {
                let verdict = judge::<P>(input, Path::new("-"), Some(second), without_notes)?;
                let feedback = third.expect("clap requires it").join("judgemessage.txt");
                save::file(&feedback, (verdict.sentence() + "\n").as_bytes())?;
                process::exit(if verdict.wrong.is_none() { KATTIS_YES } else { KATTIS_NO })
            }
        }
    }

    fn print(&self, Verdict { cases, wrong }: &Verdict) -> Result<Status, Failure> {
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
) -> Result<Verdict, Failure> {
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
    Ok(Verdict { cases: cases.len(), wrong: read(output, fault_in)? })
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

fn one_line(failure: Failure) -> String {
    match failure {
        Failure::Parse { source, error } => format!("{source}, {error}"),
        Failure::Stdout(error) => error.to_string(),
        Failure::Other { message, .. } => message,
    }
}
