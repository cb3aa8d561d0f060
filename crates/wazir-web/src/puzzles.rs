//! The requests of the puzzles' page.

use serde::Deserialize;
use wazir::budget::Budget;
use wazir_language::Language;

use crate::{
    engine::{Engine, Reply},
    knights, map, path, turns,
};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    Path(path::Request),
    Knights(knights::Request),
    Turns(turns::Request),
    Map(map::Request),
    Text(TextRequest),
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum TextRequest {
    Translate { language: String, text: String },
}

/// Plays and solves the puzzles. It keeps only tables that make later answers quicker.
#[derive(Default)]
pub struct Puzzles {
    knights: knights::Tables,
}

impl Engine for Puzzles {
    fn run(&mut self, request: &[u8], budget: &mut Budget) -> Reply {
        match serde_json::from_slice(request)? {
            Request::Path(request) => request.run(budget),
            Request::Knights(request) => request.run(&mut self.knights, budget),
            Request::Turns(request) => request.run(),
            Request::Map(request) => request.run(),
            Request::Text(TextRequest::Translate { language, text }) => {
                Ok(language.parse::<Language>()?.translate_for_page(&text).into())
            }
        }
    }
}
