//! Results go to standard output, messages to standard error.

use std::{
    fmt::Display,
    io::{self, BufWriter, Stdout, Write},
};

use clap::builder::styling::{AnsiColor, Style};
use serde::Serialize;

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
