//! The knights verbs.
