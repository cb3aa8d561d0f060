//! Runs a command once within limits, and leaves none of its processes behind.
//!
//! [`watch`] decides when a program has gone too far. Each system gives it a `Running` program to
//! measure and end, and has a `Guardian`, a `prepare_stack` and an `is_executable`.

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;
mod usage;
mod watch;

pub use self::{
    system::{Guardian, is_executable, prepare_stack},
    watch::run,
};
