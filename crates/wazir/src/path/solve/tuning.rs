//! Which settings a search runs with.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tuning {
    /// The fastest known.
    Best,
    /// Takes the same steps in every release. The generators pass over a case whose proof takes too
    /// many, so the cases of a seed depend on them.
    Frozen,
}
