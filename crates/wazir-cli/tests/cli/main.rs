//! Runs the built program as its users do.

mod input;
mod judge;
mod knights;
mod manual;
mod pictures;
mod reason;
mod run;
mod turns;
