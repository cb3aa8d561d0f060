//! Shapes to draw, for any medium.
