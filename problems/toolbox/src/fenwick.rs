//! Fenwick tree (binary indexed tree): sums of ranges, while single elements change.
//!
//! ```
//! use toolbox::fenwick::Fenwick;
//!
//! // Count the pairs that are out of order.
//! let mut seen = Fenwick::<i64>::new(4);
//! let mut inversions = 0;
//! for value in [2, 3, 0, 1] {
//!     inversions += seen.sum(value + 1..);
//!     seen.add(value, 1);
//! }
//! assert_eq!(inversions, 4);
//! ```

use std::ops::{AddAssign, Bound::Included, Bound::Unbounded, RangeBounds, Sub};

/// A list of numbers. Entry `i` holds the sum of the block of elements `i & (i + 1)..=i`.
#[derive(Clone, Debug)]
pub struct Fenwick<T = i64>(Vec<T>);

impl<T: Copy + Default + AddAssign + Sub<Output = T>> Fenwick<T> {
    /// Makes a list of `len` zeros. Takes O(n).
    pub fn new(len: usize) -> Self {
        Self(vec![T::default(); len])
    }

    /// Makes a list of `values`, converted to `T`: an `i32` list can have `i64` sums. Takes O(n).
    pub fn from_slice<Value: Copy + Into<T>>(values: &[Value]) -> Self {
        let mut sums: Vec<T> = values.iter().map(|&value| value.into()).collect();
        for index in 0..sums.len() {
            let block = sums[index];
            if let Some(parent) = sums.get_mut(index | (index + 1)) {
                *parent += block;
            }
        }
        Self(sums)
    }

    /// Adds `amount` to an element. Panics if `index` is out of bounds. Takes O(log n).
    pub fn add(&mut self, mut index: usize, amount: T) {
        assert!(index < self.0.len(), "index {index} is not within 0..{}", self.0.len());
        while let Some(block) = self.0.get_mut(index) {
            *block += amount;
            index |= index + 1;
        }
    }

    /// Returns the sum of `range`. Panics where slicing would. Takes O(log n).
    pub fn sum(&self, range: impl RangeBounds<usize>) -> T {
        let start = self.0.len() - self.0[(range.start_bound().cloned(), Unbounded)].len();
        let end = start + self.0[(Included(start), range.end_bound().cloned())].len();
        let add_prefix = |mut sum: T, mut len: usize| {
            while len > 0 {
                sum += self.0[len - 1];
                len &= len - 1;
            }
            sum
        };
        add_prefix(T::default(), end) - add_prefix(T::default(), start)
    }

    /// Returns the first index at which `holds(self.sum(..=index))` is false, or the length if
    /// there is none. Once false, `holds` must stay false for longer prefixes. Takes O(log n).
    ///
    /// If the elements are counts, `partition_point(|sum| sum <= k)` finds item `k`, from 0.
    pub fn partition_point(&self, mut holds: impl FnMut(T) -> bool) -> usize {
        let mut end = 0;
        let mut sum = T::default();
        let mut step = self.0.len().next_power_of_two();
        while step > 0 {
            if let Some(&block) = self.0.get(end + step - 1) {
                let mut longer = sum;
                longer += block;
                if holds(longer) {
                    sum = longer;
                    end += step;
                }
            }
            step /= 2;
        }
        end
    }
}

#[cfg(test)]
mod tests {
    use super::Fenwick;
    use judge_harness::Random;

    #[test]
    fn agrees_with_a_list() {
        for seed in 0..300 {
            let random = &mut Random::new(seed);
            let n = random.below(35);
            let mut list: Vec<u64> = (0..n).map(|_| random.below(4) as u64).collect();
            let mut tree = Fenwick::<u64>::from_slice(&list);
            for _ in 0..40 {
                let start = random.within(0..=n);
                let end = random.within(start..=n);
                assert_eq!(tree.sum(start..end), list[start..end].iter().sum(), "seed {seed}");
                let limit = random.below(3 * n + 1) as u64;
                let fitting = (0..n).filter(|&i| list[..=i].iter().sum::<u64>() <= limit).count();
                assert_eq!(tree.partition_point(|sum| sum <= limit), fitting, "seed {seed}");
                if start < n {
                    tree.add(start, 2);
                    list[start] += 2;
                }
            }
        }
    }

    #[test]
    fn widens_its_values() {
        assert_eq!(Fenwick::<i64>::from_slice(&[i32::MIN; 2]).sum(..), -(1 << 32));
    }

    #[test]
    #[should_panic(expected = "index 3 is not within 0..3")]
    fn refuses_an_index_past_the_end() {
        Fenwick::new(3).add(3, 1);
    }
}
