//! Each type that the standard library sorts adds over a kilobyte to the download, so most of ours share one sort.

use std::cmp::Ordering;

/// As `sort_unstable_by`, for lists that are short, seldom sorted, or most often in order already.
pub fn sort_by<T: Clone>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if items.is_sorted_by(|first, second| compare(first, second).is_le()) {
        return;
    }
    let before = items.to_vec();
    let order = sorted_indices(items.len(), &|first, second| compare(&before[first], &before[second]));
    for (item, index) in items.iter_mut().zip(order) {
        item.clone_from(&before[index]);
    }
}

#[inline(never)]
fn sorted_indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<_> = (0..count).collect();
    indices.sort_unstable_by(|&first, &second| compare(first, second));
    indices
}
