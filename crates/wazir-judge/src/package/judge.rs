//! The judges whose layouts are known.

use super::{
    documents::with_tests,
    hydro::{self, TooManyTests},
    kattis,
    layout::Layout,
    luogu,
    written::Package,
};

/// An online judge, or a format that several share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Judge {
    /// The legacy format of Kattis, with points for subtasks.
    Kattis,
    /// The problem package format 2025-09, without points.
    Bapctools,
    /// The same, with the time limit also where older releases of this judge look for it.
    Domjudge,
    /// Test data for Luogu, which takes nothing else. The rest is in the [`documents`](super::documents()).
    Luogu,
    /// Test data for Hydro, with no more tests than it runs.
    Hydro,
    /// Folders of tests beside the documents.
    Plain,
}

impl Judge {
    /// The files of `package` as this judge wants them.
    ///
    /// # Errors
    /// If the judge would refuse to run the tests that the package cannot do without.
    pub fn lay_out(self, package: &Package) -> Result<Layout, TooManyTests> {
        Ok(match self {
            Self::Kattis => kattis::legacy(package),
            Self::Bapctools => kattis::current(package),
            Self::Domjudge => kattis::with_time_limit_file(kattis::current(package), package),
            Self::Luogu => luogu::test_data(package),
            Self::Hydro => hydro::test_data(package)?,
            Self::Plain => {
                let mut layout = with_tests(package, "tests/");
                layout.add_samples(package, "samples/", "out");
                layout
            }
        })
    }
}
