//! Runs the built program as its users do.

mod input;
mod run;
