//! Where each system keeps its compilers, and what they need to build as a judge's do.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use self::unix::{command, link_options, scratch, without_shell};
#[cfg(windows)]
pub use self::windows::{command, link_options, scratch, without_shell};
