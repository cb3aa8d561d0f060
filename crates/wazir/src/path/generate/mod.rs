//! Random routes, and contest cases that are proved to have just one.

mod shape;
mod unique;

pub use shape::Shape;
pub use unique::{
    MAX_LISTED_SIDE, MAX_UNIQUE_SIDE, MIN_HARD_SIDE, all_unique, easy, from_steps, hard, unique,
};
