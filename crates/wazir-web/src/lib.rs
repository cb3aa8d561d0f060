//! The libraries as the web page sees them: a request in JSON, and a reply in JSON.
//!
//! The page holds a game as two strings, the puzzle and the progress, and never looks inside them.
//! Each request brings the game along, so undo, links and saving need nothing from this side, and
//! a search is cancelled by ending its worker. `page/requests.ts` and `page/learn/judge.ts` list the
//! requests and replies.
//!
//! Each [`Engine`] is linked into a WebAssembly module of its own, in `modules`, so that a visitor
//! fetches only the code that they use.
//!
//! ```
//! use wazir_web::{Engine, Puzzles};
//!
//! let request = r#"{"turns": {"view": {"game": {"puzzle": "4x3 most", "progress": ""}}}}"#;
//! let budget = &mut wazir::budget::Budget::unlimited();
//! let reply = Puzzles::default().respond(request.as_bytes(), budget);
//! assert_eq!(reply["reply"]["summary"], "8 turns, the most possible");
//! ```

mod engine;
mod game;
mod knights;
mod lesson;
mod map;
mod path;
mod puzzles;
mod tester;
mod turns;

pub use engine::{Engine, Refusal};
pub use lesson::Lessons;
pub use map::Tours;
pub use puzzles::Puzzles;
pub use tester::Tester;
