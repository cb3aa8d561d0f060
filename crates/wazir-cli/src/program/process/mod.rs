//! Runs a command once within limits, and leaves none of its processes behind.
//!
//! Each system has a `run`, a `Guardian` that ends strays, a `prepare_stack` and an `is_executable`.

#[cfg(unix)]
mod process_tree;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod unsupported;

#[cfg(not(unix))]
pub use self::unsupported::{Guardian, is_executable, prepare_stack, run};
#[cfg(unix)]
pub use self::{
    process_tree::{Guardian, prepare_stack},
    unix::{is_executable, run},
};
