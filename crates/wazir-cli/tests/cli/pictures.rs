//! The pictures verbs.
