//! What answers requests, and how it refuses one.

use std::error::Error;

use serde::Serialize;
use serde_json::{Value, json};
use wazir::{budget::Budget, text::ParseError};

pub type Reply = Result<Value, Refusal>;

/// Answers some of the page's requests.
pub trait Engine: Default {
    /// The reply to `request`.
    ///
    /// # Errors
    /// If the request, or the text or game in it, is malformed or has no answer.
    fn run(&mut self, request: &[u8], budget: &mut Budget) -> Reply;

    /// `{"reply": …}`, or `{"refusal": …}` with a message for the player.
    fn respond(&mut self, request: &[u8], budget: &mut Budget) -> Value {
        match self.run(request, budget) {
            Ok(reply) => Value::from_iter([("reply", reply)]),
            Err(refusal) => json!({ "refusal": refusal }),
        }
    }
}

/// Why a request has no reply.
#[derive(Debug, Serialize)]
pub struct Refusal {
    message: String,
    /// A line of malformed text: before the fault, the fault, and after it.
    excerpt: Option<[String; 3]>,
}

impl Refusal {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), excerpt: None }
    }

    pub(crate) fn damaged_progress() -> Self {
        Self::new("the progress does not fit the puzzle")
    }
}

impl<E: Error + 'static> From<E> for Refusal {
    fn from(error: E) -> Self {
        let parts = |ParseError { excerpt, mark, .. }: &ParseError| {
            [0..mark.start, mark.clone(), mark.end..excerpt.len()].map(|at| excerpt[at].to_owned())
        };
        let excerpt = (&error as &dyn Error).downcast_ref().map(parts);
        Self { message: error.to_string(), excerpt }
    }
}
