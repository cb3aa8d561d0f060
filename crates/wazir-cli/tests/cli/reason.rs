//! The reason verbs.
