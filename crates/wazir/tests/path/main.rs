//! The path puzzle against an oracle that tries every route.

mod notation;
mod oracle;
mod solve;
mod unique;
