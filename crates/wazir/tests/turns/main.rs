//! Tours against the checker, the known optima and plain formatting.

mod tours;
