//! Runs the built program as its users do.

mod help;
mod input;
mod judge;
mod knights;
mod language;
mod limits;
mod manual;
mod path;
mod pictures;
mod reason;
mod run;
mod turns;
