//! Turns any kind of range, such as `..`, `2..` or `2..=5`, into a checked `start..end`.
//!
//! ```
//! use toolbox::bounds::resolve;
//!
//! assert_eq!(resolve(2..=5, 10), 2..6);
//! assert_eq!(resolve(2.., 10), 2..10);
//! ```

use std::ops::{Bound, Range, RangeBounds};

/// Returns the indices that `range` selects among `len` elements. Takes O(1). Like slicing, it
/// panics if the range is reversed or ends past `len`.
#[inline]
#[track_caller]
pub fn resolve(range: impl RangeBounds<usize>, len: usize) -> Range<usize> {
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&start) => start.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&end) => end.saturating_add(1),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => len,
    };
    assert!(start <= end && end <= len, "{start}..{end} is not a range within 0..{len}");
    start..end
}

#[cfg(test)]
mod tests {
    use super::resolve;
    use std::ops::Bound::{Excluded, Included, Unbounded};
    use std::panic::catch_unwind;

    #[test]
    fn agrees_with_slicing() {
        let bounds = [Unbounded, Included(0), Included(2), Excluded(1), Included(usize::MAX)];
        for start in bounds {
            for end in bounds {
                let indices = catch_unwind(|| resolve((start, end), 2).collect::<Vec<_>>());
                assert_eq!(indices.ok().as_deref(), [0, 1].get((start, end)), "{start:?} {end:?}");
            }
        }
    }
}
