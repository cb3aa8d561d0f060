//! A tour of every cell with the most turns.

pub mod draw;
