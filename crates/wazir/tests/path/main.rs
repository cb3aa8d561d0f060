//! The path puzzle against an oracle that tries every route.

mod oracle;
mod solve;
mod unique;
