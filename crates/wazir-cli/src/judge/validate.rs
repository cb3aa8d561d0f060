//! `validate`: is this file a legal test?

use std::process;

use serde_json::json;
use wazir_judge::{Illegal, Problem};

use super::check::{KATTIS_NO, KATTIS_YES, Protocol};
use crate::{
    batch::{self, Answer},
    failure::{Failure, Status},
    input::InputFile,
    limit::TimeLimit,
    output,
};

/// Say whether a file is a legal test, byte for byte
#[derive(clap::Args)]
pub struct Validate {
    #[command(flatten)]
    input: InputFile,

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
        let input = self.input.read()?;
        let answer = |status, verdict: &str, reason: Option<&str>| {
            let object = || output::json_line(&json!({ "verdict": verdict, "reason": reason }));
            Answer::new(status, if self.json { object() } else { format!("{verdict}\n") })
        };
        let status = batch::run(1, |_| match P::read_test(&input.bytes) {
            Err(error) => {
                let reason = error.to_string();
                input.malformed(error).report();
                answer(Status::No, "illegal", Some(&reason))
            }
            Ok(cases) => {
                let mut budget = self.time_limit.budget(0);
                match cases.iter().try_for_each(|case| P::keeps_promise(case, &mut budget)) {
                    Ok(()) => answer(Status::Done, "legal", None),
                    Err(Illegal::Because(reason)) => {
                        answer(Status::No, "illegal", Some(&reason)).with_note(reason)
                    }
                    Err(Illegal::Undecided) => answer(Status::GaveUp, "unknown", None)
                        .with_note("the format is legal, but the time ran out".to_owned()),
                }
            }
        })?;
        match (self.protocol, status) {
            (Protocol::Kattis, Status::Done) => process::exit(KATTIS_YES),
            (Protocol::Kattis, Status::No) => process::exit(KATTIS_NO),
            _ => Ok(status),
        }
    }
}
