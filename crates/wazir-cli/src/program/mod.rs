//! A contestant's program: compiling it, and running it as a judge would.
//!
//! Only [`process`] and [`toolchain`] know the operating system.

mod compile;
mod java;
mod launch;
mod process;
mod runner;
mod sanitizer;
mod standard;
mod toolchain;

pub use self::{
    compile::{PrecompiledHeader, Program},
    process::Guardian,
    runner::ThreadRunner,
};
