//! Tours against the checker, the known optima and plain formatting.

mod check;
mod map;
mod map_text;
#[path = "../common/mutation.rs"]
mod mutation;
mod notation;
mod tours;
mod write;
