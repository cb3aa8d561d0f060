//! The turns verbs.
