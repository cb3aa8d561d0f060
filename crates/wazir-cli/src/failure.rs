//! How the program ends: its exit status, and why it could not go on.

use std::{fmt::Display, io};

use wazir::text::ParseError;

/// The outcome of a case or a run. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done,
    No,
    GaveUp,
    BadInput,
}

impl Status {
    pub fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::No => 1,
            Self::BadInput => 2,
            Self::GaveUp => 3,
        }
    }
}

/// Why a command stopped early.
#[derive(Debug)]
pub enum Failure {
    /// The input called `source` is malformed.
    Parse { source: String, error: Box<ParseError> },
    /// Standard output took no more.
    Stdout(io::Error),
    /// A contestant's program does not compile, for this reason.
    Rejected(String),
    /// Anything else, in a sentence.
    Other { status: Status, message: String },
}

impl Failure {
    /// The request cannot be carried out as given.
    pub fn bad_input(message: impl Display) -> Self {
        Self::Other { status: Status::BadInput, message: message.to_string() }
    }

    /// The message without its excerpt.
    pub fn one_line(&self) -> String {
        match self {
            Self::Parse { source, error } => format!("{source}, {error}"),
            Self::Stdout(error) => error.to_string(),
            Self::Rejected(message) | Self::Other { message, .. } => message.clone(),
        }
    }
}

/// Lets `?` follow a write to standard output. Other I/O must name its file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Stdout(error)
    }
}
