//! The one place where the solvers know whether there are threads.

#[cfg(feature = "threads")]
use rayon::prelude::*;

/// The result of `work` for each item, in order. Starts no thread unless `is_worth_threads`.
pub fn map<Item: Send, Done: Send>(
    items: Vec<Item>,
    is_worth_threads: bool,
    work: impl Fn(Item) -> Done + Send + Sync,
) -> Vec<Done> {
    if is_worth_threads {
        #[cfg(feature = "threads")]
        return items.into_par_iter().map(work).collect();
    }
    items.into_iter().map(work).collect()
}

/// How many threads [`map`] has.
pub fn threads() -> usize {
    #[cfg(feature = "threads")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "threads"))]
    1
}
