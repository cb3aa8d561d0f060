//! The knights puzzle against a plain breadth-first search and published figures.

mod contest;
mod goals;
mod notation;
mod oracle;
