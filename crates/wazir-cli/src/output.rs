//! Results go to standard output, messages to standard error.

use std::{
    fmt::Display,
    io::{self, BufWriter, Stdout, Write},
};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use clap::builder::styling::{AnsiColor, Style};
use serde::Serialize;
use wazir::text::ParseError;

use crate::{
    failure::{Failure, Status},
    language::{colon, translate},
};

/// Buffered standard output. Flush it, or a full disk goes unnoticed.
pub fn stdout() -> BufWriter<Stdout> {
    BufWriter::with_capacity(1 << 16, io::stdout())
}

/// Prints all that a command has to say.
pub fn print(text: impl AsRef<[u8]>) -> Result<Status, Failure> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_ref())?;
    out.flush()?;
    Ok(Status::Done)
}

/// `value` as one line of JSON, with its newline.
pub fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("output types have only string keys") + "\n"
}

/// Writes a line to standard error, in colour only where that shows.
pub fn message(text: impl Display) {
    // With standard error gone, nobody is left to tell.
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn note(text: impl Display) {
    labelled("note", AnsiColor::BrightCyan, text);
}

pub fn error(text: impl Display) {
    labelled("error", AnsiColor::BrightRed, text);
}

fn labelled(label: &str, colour: AnsiColor, text: impl Display) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let (label, text) = (translate(label), text.to_string());
    message(format_args!("{style}{label}{style:#}{}{}", colon(), translate(&text)));
}

/// Tells the user, and gives the status to exit with.
pub fn report(failure: &Failure) -> Status {
    match failure {
        Failure::Parse { source, error } => message(marked_line(source, error)),
        Failure::Stdout(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            return Status::Done;
        }
        Failure::Stdout(cause) => error(format_args!("cannot write the output: {cause}")),
        Failure::Rejected(message) => error(message),
        Failure::Other { status, message } => {
            error(message);
            return *status;
        }
    }
    Status::BadInput
}

fn marked_line(source: &str, error: &ParseError) -> String {
    let ParseError { line, column, found, expected, excerpt, mark } = error;
    let label = format!("expected {expected}");
    let snippet = Snippet::source(excerpt)
        .line_start(*line)
        .annotation(AnnotationKind::Primary.span(mark.clone()).label(translate(&label)));
    let title = format!("{source}, line {line}, column {column}: found {found}");
    let level = Level::ERROR.with_name(translate("error"));
    Renderer::styled().render(&[level.primary_title(translate(&title)).element(snippet)])
}
