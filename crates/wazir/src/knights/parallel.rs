//! The one place that knows whether there are threads.

/// The result of `work` for each item, in order. Starts no thread unless `is_worth_threads`.
pub fn map<Item: Send, Done: Send>(
    items: Vec<Item>,
    is_worth_threads: bool,
    work: impl Fn(Item) -> Done + Send + Sync,
) -> Vec<Done> {
    if is_worth_threads {
        #[cfg(feature = "threads")]
        return rayon::iter::ParallelIterator::collect(rayon::iter::ParallelIterator::map(
            rayon::iter::IntoParallelIterator::into_par_iter(items),
            work,
        ));
    }
    items.into_iter().map(work).collect()
}
