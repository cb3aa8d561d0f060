//! A whole problem as the files that an online judge takes.
//!
//! A problem gives its [`Contents`], to which a setter may add tests. They are written out as a
//! [`Package`], and a [`Judge`] lays that out as files.
//!
//! ```
//! use wazir_judge::{package::{Judge, Package}, turns::{self, Turns}};
//!
//! let package = Package::new::<Turns>(turns::contents(7), 7);
//! let layout = Judge::Plain.lay_out(&package)?;
//! assert_eq!(layout.files["tests/01.in"], b"1\n2\n");
//! # Ok::<(), wazir_judge::package::TooManyTests>(())
//! ```

mod contents;
mod documents;
mod hydro;
mod judge;
mod kattis;
mod layout;
mod luogu;
mod statement;
mod written;

pub(crate) use contents::{Bilingual, Subtask};
pub use contents::{Contents, Solution};
pub use documents::documents;
pub use hydro::TooManyTests;
pub use judge::Judge;
pub use layout::{Files, Layout};
pub use written::Package;
