//! Pictures of puzzles and routes.
