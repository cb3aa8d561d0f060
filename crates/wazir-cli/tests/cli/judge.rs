//! The judge verbs.
