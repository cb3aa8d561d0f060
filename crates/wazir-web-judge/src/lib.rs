//! [`wazir_judge`] as the web page sees it: a request in JSON, and a reply in JSON.
//!
//! This is a module of its own so that only students fetch it. It has the boundary of `wazir-web`,
//! and runs in the same worker script. `page/learn/judge.ts` there lists the requests and replies.
//!
//! ```
//! let request = r#"{"count": {"problem": "path", "input": "2 1 2 2 1", "case": 0, "switches": []}}"#;
//! let budget = &mut wazir::budget::Budget::unlimited();
//! let reply = wazir_web_judge::Engine::default().respond(request.as_bytes(), budget);
//! assert_eq!(reply["reply"]["positions"], 3);
//! ```

#[cfg(target_arch = "wasm32")]
#[path = "../../wazir-web/src/exports.rs"]
mod exports;
mod lesson;
mod test;

use std::error::Error;

use serde::Deserialize;
use serde_json::{Value, json};
use wazir::budget::Budget;
use wazir_judge::stress::HandTest;

use lesson::{Player, Run};
use test::{Hunt, Ran, Task, Terms};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    /// A run as it stands after some steps, or after all if they are fewer.
    Frame { run: Run, step: u64 },
    /// The positions of a whole run.
    Count(Run),
    /// Starts to test a program, and gives the first job.
    Hunt { terms: Terms, language: String },
    /// Tells how the last job went, and gives the next or the report.
    Ran(Ran),
    /// The advice for a compiler's errors.
    Explain { errors: String, language: String },
    /// The inputs for testing by hand.
    Inputs(Task),
    /// The report on what a program printed for one of those.
    Check { task: Task, number: usize, output: String, language: String },
}

/// Answers requests. It keeps the last run, so that playing does not start over at each frame,
/// and the hunt that is under way.
#[derive(Default)]
pub struct Engine {
    player: Option<Player>,
    hunt: Option<Hunt>,
}

impl Engine {
    /// `{"reply": …}`, or `{"refusal": …}` with a message for the student.
    pub fn respond(&mut self, request: &[u8], budget: &mut Budget) -> Value {
        match self.run(request, budget) {
            Ok(reply) => json!({ "reply": reply }),
            Err(error) => json!({ "refusal": error.to_string() }),
        }
    }

    fn run(&mut self, request: &[u8], budget: &mut Budget) -> Result<Value, Box<dyn Error>> {
        Ok(match serde_json::from_slice(request)? {
            Request::Frame { run, step } => {
                let kept = self.player.take().filter(|player| player.leads_to(&run, step));
                let player = self.player.insert(kept.map_or_else(|| Player::new(run), Ok)?);
                player.advance(step, budget)?;
                player.frame()
            }
            Request::Count(run) => {
                let mut player = Player::new(run)?;
                player.advance(u64::MAX, budget)?;
                player.progress()
            }
            Request::Hunt { terms, language } => {
                self.resume(Hunt::new(terms, language.parse()?), None)?
            }
            Request::Ran(ran) => {
                let hunt = self.hunt.take().ok_or("no hunt is under way")?;
                self.resume(hunt, Some(ran))?
            }
            Request::Explain { errors, language } => test::explain(&errors, language.parse()?),
            Request::Inputs(task) => task.hand_tests().iter().map(HandTest::input).collect(),
            Request::Check { task, number, output, language } => {
                task.check(number, &output, language.parse()?)?
            }
        })
    }

    fn resume(&mut self, hunt: Hunt, ran: Option<Ran>) -> Result<Value, String> {
        let (reply, hunt) = hunt.resume(ran)?;
        self.hunt = hunt;
        Ok(reply)
    }
}
