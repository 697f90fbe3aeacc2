//! Prefix sums: the sum of a range or a rectangle in O(1), if the values never change.
//!
//! The values may be integers of any type, or `bool`s. The sums are `i64`s, and must fit in one.
//!
//! ```
//! use toolbox::prefix_sums::{PrefixSums, PrefixSums2d};
//!
//! let sales = PrefixSums::new(&[2_000_000_000, 1_000_000_000, 7]);
//! assert_eq!(sales.sum(..2), 3_000_000_000);
//!
//! let field = PrefixSums2d::new(&[vec![1, 2, 3], vec![4, 5, 6]]);
//! assert_eq!(field.sum(.., 1..=2), 2 + 3 + 5 + 6);
//! ```

use crate::bounds::resolve;
use std::ops::{Range, RangeBounds};

/// The sums of the ranges of a list.
#[derive(Clone, Debug)]
pub struct PrefixSums {
    /// `sums[i]` is the sum of the first `i` values.
    sums: Vec<i64>,
}

impl PrefixSums {
    /// Panics if a value does not fit in an `i64`. Takes O(n).
    pub fn new<T: Copy + TryInto<i64>>(values: &[T]) -> Self {
        let mut sums = vec![0; values.len() + 1];
        for (index, &value) in values.iter().enumerate() {
            let Ok(value) = value.try_into() else { panic!("value {index} does not fit in i64") };
            sums[index + 1] = sums[index] + value;
        }
        Self { sums }
    }

    /// Returns the sum of `range`. Panics if it is out of bounds. Takes O(1).
    #[track_caller]
    pub fn sum(&self, range: impl RangeBounds<usize>) -> i64 {
        let Range { start, end } = resolve(range, self.sums.len() - 1);
        self.sums[end] - self.sums[start]
    }
}

/// The sums of the rectangles of a matrix.
#[derive(Clone, Debug)]
pub struct PrefixSums2d {
    /// `rows[i]` holds the prefix sums of the first `i` rows added together.
    rows: Vec<PrefixSums>,
}

impl PrefixSums2d {
    /// Panics if the rows differ in length, or a value does not fit in an `i64`. Takes O(cells).
    pub fn new<T: Copy + TryInto<i64>>(matrix: &[impl AsRef<[T]>]) -> Self {
        let width = matrix.first().map_or(0, |row| row.as_ref().len());
        let mut rows = vec![PrefixSums { sums: vec![0; width + 1] }];
        for (index, values) in matrix.iter().enumerate() {
            assert_eq!(values.as_ref().len(), width, "row {index} differs in length from row 0");
            let mut row = PrefixSums::new(values.as_ref());
            for (sum, above) in row.sums.iter_mut().zip(&rows[index].sums) {
                *sum += above;
            }
            rows.push(row);
        }
        Self { rows }
    }

    /// Returns the sum of a rectangle. Panics if it is out of bounds. Takes O(1).
    #[track_caller]
    pub fn sum(&self, rows: impl RangeBounds<usize>, columns: impl RangeBounds<usize>) -> i64 {
        let Range { start: top, end: bottom } = resolve(rows, self.rows.len() - 1);
        let columns = resolve(columns, self.rows[0].sums.len() - 1);
        self.rows[bottom].sum(columns.clone()) - self.rows[top].sum(columns)
    }
}

#[cfg(test)]
mod tests {
    use super::{PrefixSums, PrefixSums2d};
    use judge_harness::Random;

    #[test]
    fn agrees_with_adding_each_cell() {
        for seed in 0..1000 {
            let random = &mut Random::new(seed);
            let height = random.below(6);
            let width = if height == 0 { 0 } else { random.below(6) };
            let mut cell = || [i32::MIN, -1, 3, i32::MAX][random.below(4)];
            let matrix: Vec<Vec<i32>> =
                (0..height).map(|_| (0..width).map(|_| cell()).collect()).collect();
            let (bottom, right) = (random.within(0..=height), random.within(0..=width));
            let (top, left) = (random.within(0..=bottom), random.within(0..=right));
            let cells = matrix[top..bottom].iter().flat_map(|row| &row[left..right]);
            let sum: i64 = cells.map(|&cell| i64::from(cell)).sum();
            assert_eq!(
                PrefixSums2d::new(&matrix).sum(top..bottom, left..right),
                sum,
                "seed {seed}"
            );
        }
    }

    #[test]
    fn takes_bools_and_lengths() {
        assert_eq!(PrefixSums::new(&[true, false, true]).sum(..), 2);
        assert_eq!(PrefixSums::new(&[3_usize, 4]).sum(1..), 4);
    }

    #[test]
    #[should_panic(expected = "row 1 differs in length")]
    fn refuses_ragged_rows() {
        PrefixSums2d::new(&[vec![1], vec![1, 2]]);
    }
}
