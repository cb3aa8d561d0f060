//! A contestant's program: compiling it, and running it as a judge would.
//!
//! Only [`process`] knows the operating system.

mod compile;
mod java;
mod process;
mod runner;
mod sanitizer;

pub use self::{
    compile::{PrecompiledHeader, Program},
    process::Guardian,
    runner::ThreadRunner,
};
