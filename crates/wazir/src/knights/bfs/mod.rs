//! Breadth-first search (BFS): from one position, from both ends, and for many boards at once.

mod ball;
mod bidirectional;
mod layer;
pub mod simd_batch;

pub use ball::Ball;
pub use bidirectional::Bidirectional;
pub use layer::census;
