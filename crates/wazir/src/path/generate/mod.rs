//! Random routes, and contest cases that are proved to have just one.

mod shape;

pub use shape::Shape;
