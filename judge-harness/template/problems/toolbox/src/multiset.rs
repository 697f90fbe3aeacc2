//! Ordered multiset with rank and k-th element (an order-statistics set, or sorted list). Use it
//! when values come and go, and you need a median or the count of smaller values.
//!
//! ```
//! use toolbox::multiset::Multiset;
//!
//! let mut window: Multiset<i32> = [7, 1, 7].into_iter().collect();
//! window.insert(4);
//! window.remove(&7);
//! assert_eq!(window.nth(window.len() / 2), Some(&4));
//! assert_eq!(window.rank(&7), 2);
//! assert_eq!(window.count_range(2..=7), 2);
//! ```

use crate::fenwick::Fenwick;
use std::ops::{Bound, RangeBounds};

/// A block that reaches this length is split in two.
const BLOCK: usize = 512;

/// Values in ascending order, with repeats.
///
/// Lookups take O(log n). A change also moves up to 512 values, and one change in 256 or more takes
/// O(n / 256) to recount the blocks.
#[derive(Clone, Debug)]
pub struct Multiset<T> {
    /// The sorted values, cut into blocks. No block is empty.
    blocks: Vec<Vec<T>>,
    block_lens: Fenwick<isize>,
    len: usize,
}

impl<T: Ord> Multiset<T> {
    /// Makes an empty multiset.
    pub fn new() -> Self {
        Self { blocks: Vec::new(), block_lens: Fenwick::new(0), len: 0 }
    }

    /// Adds one copy of `value`.
    pub fn insert(&mut self, value: T) {
        self.len += 1;
        let Some(last) = self.blocks.len().checked_sub(1) else {
            self.blocks.push(vec![value]);
            return self.recount();
        };
        let index = self.first_block(|other| *other <= value).min(last);
        let block = &mut self.blocks[index];
        block.insert(block.partition_point(|other| *other <= value), value);
        self.block_lens.add(index, 1);
        if block.len() == BLOCK {
            let upper_half = block.split_off(BLOCK / 2);
            self.blocks.insert(index + 1, upper_half);
            self.recount();
        }
    }

    /// Removes one copy of `value`. Returns `false` if there is none.
    pub fn remove(&mut self, value: &T) -> bool {
        let index = self.first_block(|other| other < value);
        let found = self.blocks.get(index).and_then(|block| block.binary_search(value).ok());
        found.map(|offset| self.take(index, offset)).is_some()
    }

    /// Removes and returns the value at position `n` in ascending order, counted from 0.
    pub fn remove_nth(&mut self, n: usize) -> Option<T> {
        let (index, offset) = self.locate(n)?;
        Some(self.take(index, offset))
    }

    /// Returns the value at position `n` in ascending order, counted from 0.
    pub fn nth(&self, n: usize) -> Option<&T> {
        self.locate(n).map(|(index, offset)| &self.blocks[index][offset])
    }

    /// Returns how many values are less than `value`.
    pub fn rank(&self, value: &T) -> usize {
        self.partition_point(|other| other < value)
    }

    /// Returns how many copies of `value` there are.
    pub fn count(&self, value: &T) -> usize {
        self.partition_point(|other| other <= value) - self.rank(value)
    }

    /// Returns how many values are in `range`. A reversed range holds none.
    pub fn count_range(&self, range: impl RangeBounds<T>) -> usize {
        let is_before = |value: &T| match range.start_bound() {
            Bound::Included(start) => value < start,
            Bound::Excluded(start) => value <= start,
            Bound::Unbounded => false,
        };
        self.partition_point(|value| is_before(value) || range.contains(value))
            - self.partition_point(is_before)
    }

    /// Returns whether there is a copy of `value`.
    pub fn contains(&self, value: &T) -> bool {
        self.at_least(value) == Some(value)
    }

    /// Returns the smallest value that is `value` or more.
    pub fn at_least(&self, value: &T) -> Option<&T> {
        self.nth(self.rank(value))
    }

    /// Returns the largest value that is `value` or less.
    pub fn at_most(&self, value: &T) -> Option<&T> {
        self.nth(self.partition_point(|other| other <= value).checked_sub(1)?)
    }

    /// Returns the smallest value. Takes O(1).
    pub fn first(&self) -> Option<&T> {
        self.blocks.first()?.first()
    }

    /// Returns the largest value. Takes O(1).
    pub fn last(&self) -> Option<&T> {
        self.blocks.last()?.last()
    }

    /// Returns the values in ascending order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.blocks.iter().flatten()
    }

    /// Returns the number of values, with repeats. Takes O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Returns whether there are no values. Takes O(1).
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Returns how many values `holds` is true for. They must be the smallest ones.
    pub fn partition_point(&self, holds: impl Fn(&T) -> bool) -> usize {
        let index = self.first_block(&holds);
        let offset = self.blocks.get(index).map_or(0, |block| block.partition_point(holds));
        self.block_lens.sum(..index) as usize + offset
    }

    /// Returns the index of the first block with a value for which `holds` is false.
    fn first_block(&self, holds: impl Fn(&T) -> bool) -> usize {
        self.blocks.partition_point(|block| holds(&block[block.len() - 1]))
    }

    /// Returns the index of the block that holds position `n`, and the offset in it.
    fn locate(&self, n: usize) -> Option<(usize, usize)> {
        let index = self.block_lens.partition_point(|count| count as usize <= n);
        (n < self.len).then(|| (index, n - self.block_lens.sum(..index) as usize))
    }

    fn take(&mut self, index: usize, offset: usize) -> T {
        let value = self.blocks[index].remove(offset);
        self.len -= 1;
        self.block_lens.add(index, -1);
        if self.blocks[index].is_empty() {
            self.blocks.remove(index);
            self.recount();
        }
        value
    }

    fn recount(&mut self) {
        let lens: Vec<isize> = self.blocks.iter().map(|block| block.len() as isize).collect();
        self.block_lens = Fenwick::from_slice(&lens);
    }
}

impl<T: Ord> Default for Multiset<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord> FromIterator<T> for Multiset<T> {
    fn from_iter<Values: IntoIterator<Item = T>>(values: Values) -> Self {
        let mut set = Self::new();
        values.into_iter().for_each(|value| set.insert(value));
        set
    }
}

#[cfg(test)]
mod tests {
    use super::{BLOCK, Multiset};
    use judge_harness::Random;

    #[test]
    fn agrees_with_a_sorted_list_while_it_grows_and_empties() {
        for (seed, spread) in [(0, 0), (1, 5), (2, 2000)] {
            let random = &mut Random::new(seed);
            let mut set = Multiset::new();
            let mut list: Vec<i64> = Vec::new();
            for step in 0..12 * BLOCK {
                let value = random.number(-spread..=spread);
                let n = random.within(0..=list.len());
                let rank = list.partition_point(|&other| other < value);
                let end = list.partition_point(|&other| other <= value);
                assert_eq!((set.rank(&value), set.count(&value)), (rank, end - rank));
                assert_eq!(set.count_range(0..=value), end.saturating_sub(set.rank(&0)));
                assert_eq!(set.contains(&value), rank < end);
                assert_eq!(set.at_least(&value), list.get(rank));
                assert_eq!(set.at_most(&value), list[..end].last());
                assert_eq!(set.nth(n), list.get(n));
                assert_eq!((set.first(), set.last()), (list.first(), list.last()));
                assert_eq!((set.len(), set.is_empty()), (list.len(), list.is_empty()));
                assert!(step % 100 != 0 || set.iter().eq(&list));
                if random.percent(if step < 4 * BLOCK { 90 } else { 10 }) {
                    set.insert(value);
                    list.insert(rank, value);
                } else if random.percent(30) {
                    assert_eq!(
                        set.remove(&value),
                        (rank < end).then(|| list.remove(rank)).is_some()
                    );
                } else {
                    assert_eq!(set.remove_nth(n), (n < list.len()).then(|| list.remove(n)));
                }
            }
        }
    }
}
