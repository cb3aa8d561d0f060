//! Work that is spread over threads where the build has them.

/// `make(number, item)` for each of `items`, in their order.
pub fn map<T: Sync, U: Send>(items: &[T], make: impl Fn(usize, &T) -> U + Sync) -> Vec<U> {
    #[cfg(feature = "threads")]
    use rayon::prelude::*;
    #[cfg(feature = "threads")]
    let items = items.par_iter();
    #[cfg(not(feature = "threads"))]
    let items = items.iter();
    items.enumerate().map(|(number, item)| make(number, item)).collect()
}
