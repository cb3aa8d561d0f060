//! The path puzzle against an oracle that tries every route.

mod count;
#[path = "../common/mutation.rs"]
mod mutation;
mod notation;
mod oracle;
mod reading;
mod reason;
mod slips;
mod solve;
mod unique;
