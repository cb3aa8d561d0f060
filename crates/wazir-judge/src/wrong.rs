//! What a judge holds against an output.

use std::fmt::Display;

/// The first thing wrong with an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wrong {
    /// Whether the output is no answer at all, which testlib tells from a wrong one.
    pub is_malformed: bool,
    /// From 0.
    pub case: usize,
    /// The place of the token at fault in the whole output, from 0.
    pub token: Option<usize>,
    /// What is wrong, as a clause.
    pub reason: String,
}

impl Wrong {
    pub(crate) fn answer(token: Option<usize>, reason: impl Display) -> Self {
        Self { is_malformed: false, case: 0, token, reason: reason.to_string() }
    }

    pub(crate) fn format(token: Option<usize>, reason: impl Display) -> Self {
        Self { is_malformed: true, ..Self::answer(token, reason) }
    }

    /// The verdict in testlib's words.
    pub fn verdict(&self) -> &'static str {
        if self.is_malformed { "wrong output format" } else { "wrong answer" }
    }

    /// The reason, with the number of its case if there are several `cases`.
    pub fn explain(&self, cases: usize) -> String {
        if cases > 1 {
            format!("case {}: {}", self.case + 1, self.reason)
        } else {
            self.reason.clone()
        }
    }
}
