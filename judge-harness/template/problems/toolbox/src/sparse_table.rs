//! Sparse table: the minimum, maximum, gcd, AND or OR of a range of a fixed list, in O(1).
//!
//! ```
//! use toolbox::sparse_table::SparseTable;
//!
//! let heights = [5, 2, 7, 4];
//! assert_eq!(SparseTable::min(&heights).query(2..), 4);
//! assert_eq!(SparseTable::new(&heights, |a, b| a & b).query(1..=2), 2);
//! ```

use crate::bounds::resolve;
use crate::combine::{Combine, Max, Min};
use std::ops::{Range, RangeBounds};

/// A fixed list that folds ranges with `Op`. Making one takes O(n log n) time and memory.
#[derive(Clone, Debug)]
pub struct SparseTable<T, Op = fn(T, T) -> T> {
    /// `levels[k][i]` is the fold of the `2^k` elements from index `i`.
    levels: Vec<Vec<T>>,
    op: Op,
}

impl<T: Copy, Op: Fn(T, T) -> T> SparseTable<T, Op> {
    /// Makes a table that folds with `combine`. It must be associative, and `combine(x, x)` must be
    /// `x`, because a query counts some elements twice. For sums, use `prefix_sums`.
    pub fn new(values: &[T], combine: Op) -> Self {
        Self::build(values, combine)
    }
}

impl<T: Copy + Ord> SparseTable<T, Min> {
    /// Makes a table of range minimums.
    pub fn min(values: &[T]) -> Self {
        Self::build(values, Min)
    }
}

impl<T: Copy + Ord> SparseTable<T, Max> {
    /// Makes a table of range maximums.
    pub fn max(values: &[T]) -> Self {
        Self::build(values, Max)
    }
}

impl<T: Copy, Op: Combine<T>> SparseTable<T, Op> {
    fn build(values: &[T], op: Op) -> Self {
        let mut levels = vec![values.to_vec()];
        for level in 0..values.len().max(1).ilog2() as usize {
            let halves = levels[level].iter().zip(&levels[level][1 << level..]);
            let wholes = halves.map(|(&left, &right)| op.combine(left, right)).collect();
            levels.push(wholes);
        }
        Self { levels, op }
    }

    /// Returns the fold of `range`. Panics if it is empty or out of bounds. Takes O(1).
    #[track_caller]
    pub fn query(&self, range: impl RangeBounds<usize>) -> T {
        let Range { start, end } = resolve(range, self.levels[0].len());
        assert!(start < end, "a sparse table cannot fold the empty range {start}..{end}");
        let level = (end - start).ilog2() as usize;
        self.op.combine(self.levels[level][start], self.levels[level][end - (1 << level)])
    }
}

#[cfg(test)]
mod tests {
    use super::SparseTable;
    use judge_harness::Random;

    #[test]
    fn agrees_with_a_scan() {
        for n in 0..35 {
            let random = &mut Random::new(n as u64);
            let list: Vec<i64> = (0..n).map(|_| random.number(i64::MIN..=i64::MAX)).collect();
            let (min, max) = (SparseTable::min(&list), SparseTable::max(&list));
            let first = SparseTable::new(&list, |left, _| left);
            for end in 0..=n {
                for start in 0..end {
                    assert_eq!(Some(&min.query(start..end)), list[start..end].iter().min());
                    assert_eq!(Some(&max.query(start..end)), list[start..end].iter().max());
                    assert_eq!(first.query(start..end), list[start]);
                }
            }
        }
    }

    #[test]
    #[should_panic(expected = "empty range 1..1")]
    fn refuses_an_empty_range() {
        SparseTable::min(&[1, 2]).query(1..1);
    }
}
