//! Solvers for three grid problems from programming contests.
//!
//! - [`path`]: recover a route from its row and column counts (Train Tracks).
//! - [`knights`]: the fewest moves that bring a board of knights to its goal.
//! - [`turns`]: a tour of every cell with the most turns.
//!
//! The puzzles share a vocabulary and nothing else: [`grid`] for cells, [`text`] for reading
//! input, [`budget`] for limiting long work, [`random`] for seeds and [`scene`] for pictures. The
//! library touches no file, clock or terminal, and the same input gives the same answer on every
//! platform.

// Unit tests share the oracles of the other tests, which know the library by its name.
#[cfg(test)]
extern crate self as wazir;

pub mod budget;
pub mod grid;
pub mod knights;
pub mod path;
pub mod random;
pub mod scene;
pub mod text;
pub mod turns;

// Shared with `wazir-judge`, and no part of the stable interface.
#[doc(hidden)]
pub mod parallel;
mod plugs;

/// Runs the examples of the manual's page for Rust programmers.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Manual;
