//! Coordinate compression: numbers the distinct values from 0 in ascending order. Use it when large
//! or negative values must index an array, a Fenwick tree or a segment tree.
//!
//! ```
//! use toolbox::compression::{Compression, ranks};
//!
//! let positions = [1_000_000, -5, 30, -5];
//! assert_eq!(ranks(&positions), [2, 0, 1, 0]);
//!
//! let compression = Compression::new(&positions);
//! assert_eq!(compression.index(&30), 1);
//! assert_eq!(compression.range(0..), 1..3);
//! ```

use std::ops::{Bound, Range, RangeBounds};

/// Returns, for each value, how many distinct values are smaller. Takes O(n log n).
pub fn ranks<T: Ord>(values: &[T]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_unstable_by_key(|&index| &values[index]);
    let mut ranks = vec![0; values.len()];
    for pair in order.windows(2) {
        ranks[pair[1]] = ranks[pair[0]] + usize::from(values[pair[0]] != values[pair[1]]);
    }
    ranks
}

/// Converts between values and their indices among the distinct values.
#[derive(Clone, Debug)]
pub struct Compression<T> {
    sorted: Vec<T>,
}

impl<T: Clone + Ord> Compression<T> {
    /// Numbers the distinct `values`. Takes O(n log n).
    pub fn new(values: &[T]) -> Self {
        let mut sorted = values.to_vec();
        sorted.sort_unstable();
        sorted.dedup();
        Self { sorted }
    }

    /// Returns the index of `value`. Panics if it was not given to `new`. Takes O(log n).
    #[track_caller]
    pub fn index(&self, value: &T) -> usize {
        self.sorted.binary_search(value).expect("the value was not given to Compression::new")
    }

    /// Returns the indices of the values in `range`, whose ends may be any values. A reversed range
    /// holds none. Takes O(log n).
    pub fn range(&self, range: impl RangeBounds<T>) -> Range<usize> {
        let start = self.sorted.partition_point(|value| match range.start_bound() {
            Bound::Included(start) => value < start,
            Bound::Excluded(start) => value <= start,
            Bound::Unbounded => false,
        });
        start..start + self.sorted[start..].partition_point(|value| range.contains(value))
    }

    /// Returns the distinct values, each at its index.
    pub fn values(&self) -> &[T] {
        &self.sorted
    }

    /// Returns the number of distinct values.
    pub fn len(&self) -> usize {
        self.sorted.len()
    }

    /// Returns whether there are no values.
    pub fn is_empty(&self) -> bool {
        self.sorted.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::{Compression, ranks};
    use judge_harness::Random;
    use std::collections::BTreeSet;
    use std::ops::Bound::{Excluded, Included, Unbounded};
    use std::ops::RangeBounds;

    #[test]
    fn agrees_with_a_set() {
        for seed in 0..500 {
            let random = &mut Random::new(seed);
            let list: Vec<i64> = (0..random.below(12)).map(|_| random.number(-6..=6)).collect();
            let set: BTreeSet<i64> = list.iter().copied().collect();
            let compression = Compression::new(&list);
            assert_eq!((compression.len(), compression.is_empty()), (set.len(), set.is_empty()));
            let expected: Vec<usize> =
                list.iter().map(|value| set.range(..value).count()).collect();
            assert_eq!(ranks(&list), expected, "seed {seed}");
            assert!(list.iter().map(|value| compression.index(value)).eq(expected), "seed {seed}");
            let mut bound = || {
                let value = random.number(-7..=7);
                [Included(value), Excluded(value), Unbounded][random.below(3)]
            };
            let range = (bound(), bound());
            let inside = set.iter().filter(|&value| range.contains(value));
            assert!(inside.eq(&compression.values()[compression.range(range)]), "seed {seed}");
        }
    }
}
