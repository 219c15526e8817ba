//! Sorting in little code. The standard library's sorts are quicker, but each use of them adds about
//! 3 KB to a widget's download.

use std::collections::BinaryHeap;

/// The items from least to greatest, by heapsort.
pub(crate) fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    BinaryHeap::from_iter(items).into_sorted_vec()
}

/// Likewise, with each item only once.
pub(crate) fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = sorted(items);
    items.dedup();
    items
}

/// A stable sort by insertion, for a few items.
pub(crate) fn by_key<T>(items: Vec<T>, key: fn(&T) -> u32) -> Vec<T> {
    let mut sorted = Vec::new();
    for item in items {
        sorted.insert(sorted.partition_point(|it| key(it) <= key(&item)), item);
    }
    sorted
}
