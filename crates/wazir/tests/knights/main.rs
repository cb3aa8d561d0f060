//! The knights puzzle against a plain breadth-first search and published figures.

mod contest;
mod goals;
#[path = "../common/mutation.rs"]
mod mutation;
mod notation;
mod oracle;
