//! The library as the web page sees it: a request in JSON, and a reply in JSON.
//!
//! The page holds a game as two strings, the puzzle and the progress, and never looks inside them.
//! Each request brings the game along, so undo, links and saving need nothing from this side, and
//! a search is cancelled by ending its worker. `page/requests.ts` lists the requests and replies.
//!
//! ```
//! let request = r#"{"turns": {"view": {"game": {"puzzle": "4x3 most", "progress": ""}}}}"#;
//! let budget = &mut wazir::budget::Budget::unlimited();
//! let reply = wazir_web::Engine::default().respond(request.as_bytes(), budget);
//! assert_eq!(reply["reply"]["summary"], "8 turns, the most possible");
//! ```

#[cfg(target_arch = "wasm32")]
mod exports;
mod game;
mod knights;
mod path;
mod turns;

use serde::Deserialize;
use serde_json::{Value, json};
use wazir::budget::Budget;
use wazir_language::Language;

use game::Reply;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    Path(path::Request),
    Knights(knights::Request),
    Turns(turns::Request),
    Text(TextRequest),
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum TextRequest {
    Translate { language: String, text: String },
}

/// Answers requests. It keeps only tables that make later answers quicker.
#[derive(Default)]
pub struct Engine {
    knights: knights::Tables,
}

impl Engine {
    /// `{"reply": …}`, or `{"refusal": …}` with a message for the player.
    pub fn respond(&mut self, request: &[u8], budget: &mut Budget) -> Value {
        match self.run(request, budget) {
            Ok(reply) => Value::from_iter([("reply", reply)]),
            Err(refusal) => json!({ "refusal": refusal }),
        }
    }

    fn run(&mut self, request: &[u8], budget: &mut Budget) -> Reply {
        match serde_json::from_slice(request)? {
            Request::Path(request) => request.run(budget),
            Request::Knights(request) => request.run(&mut self.knights, budget),
            Request::Turns(request) => request.run(),
            Request::Text(TextRequest::Translate { language, text }) => {
                Ok(language.parse::<Language>()?.translate_for_page(&text).into())
            }
        }
    }
}
