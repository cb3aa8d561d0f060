//! `validate`: is this file a legal test?

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use serde_json::json;
use wazir_judge::{Illegal, Problem};

use super::protocol::{Extras, Protocol, exit_for_kattis};
use crate::{
    batch::{self, Answer},
    failure::{Failure, Status},
    input::Input,
    limit::TimeLimit,
    output,
};

/// Say whether a file is a legal test, byte for byte
#[derive(clap::Args)]
pub struct Validate {
    /// The test [default: standard input]
    #[arg(default_value = "-", hide_default_value = true, allow_hyphen_values = true)]
    file: PathBuf,

    #[command(flatten)]
    extras: Extras,

    /// With kattis, exit 42 for a legal test and 43 for an illegal one
    #[arg(long, default_value = "plain", ignore_case = true, hide_possible_values = true)]
    protocol: Protocol,

    #[command(flatten)]
    time_limit: TimeLimit,

    /// Print the verdict and the reason as JSON
    #[arg(long)]
    json: bool,
}

impl Validate {
    pub fn run<P: Problem>(self) -> Result<Status, Failure> {
        let input = self.read()?;
        let answer = |status, verdict: &str, reason: Option<&str>| {
            let object = || output::json_line(&json!({ "verdict": verdict, "reason": reason }));
            Answer::new(status, if self.json { object() } else { format!("{verdict}\n") })
        };
        let status = batch::run(1, |_| match P::read_test(&input.bytes) {
            Err(error) => {
                let reason = error.to_string();
                output::report(&input.malformed(error));
                answer(Status::No, "illegal", Some(&reason))
            }
            Ok(cases) => {
                let mut budget = self.time_limit.budget(0);
                match cases.iter().try_for_each(|case| P::keeps_promise(case, &mut budget)) {
                    Ok(()) => {
                        answer(Status::Done, "legal", None).with_note(P::too_large_to_ship(&cases))
                    }
                    Err(Illegal::Because(reason)) => {
                        answer(Status::No, "illegal", Some(&reason)).with_note(reason)
                    }
                    Err(Illegal::Undecided) => answer(Status::GaveUp, "unknown", None)
                        .with_note("the format is legal, but the time ran out".to_owned()),
                }
            }
        })?;
        match (self.protocol, status) {
            (Protocol::Kattis, Status::Done | Status::No) => {
                exit_for_kattis(status == Status::Done)
            }
            _ => Ok(status),
        }
    }

    fn read(&self) -> Result<Input, Failure> {
        if self.protocol == Protocol::Plain {
            self.extras.refuse()?;
        } else if !self.file.exists() && !io::stdin().is_terminal() {
            // A judge sends the test on standard input, so this is a flag and no file.
            let sent = Input::read(Path::new("-"))?;
            if !sent.bytes.is_empty() {
                return Ok(sent);
            }
        }
        Input::read(&self.file)
    }
}
