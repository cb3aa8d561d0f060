//! The fewest moves that bring a board of knights to its goal.

pub mod draw;
